"""Checks that content has its words, and that a mod's text can be said wherever the game will say it."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import Any

from game.core.assets import AssetFolder, AssetStack
from game.core.definitions import Shelf, suggestion
from game.core.text import FIELD, INK_TAG, INKS, LANGUAGES, catalogue, fields_in, languages_in, writings
from game.mods.rule_texts import figures_by_rule, outgrown_rule_faults, ruled_entries
from game.systems.content.content import Content
from game.systems.run.setup import LAST_FLOOR
from game.systems.story.script import BOSS_FIELDS
from game.view.ui.relic_wording import FIGURE_FIELDS

LONGEST_TEXT = 600

_TAG = re.compile(r"</?\w+>")
_TOLD_FORMS = ("a", "the")
"""How the chronicle mentions a thing. Without either it uses the name."""
_KNACK_FORMS = ("knack", "rule")
"""The name of a class's or a monster's own rule, and what it does. Either needs the other."""
_CODEX_FORMS = ("about", "advice")
"""What the codex says of a real-time enemy or a boss, if a mod gives it."""
_INNER_KINDS = ("phase", "way_to_play", "chord", "trait", "house_rule")
"""Of the things that are named within an entry, or only if one bears them."""
_RULED_KINDS = ("relic", "chord", "trait", "house_rule")
_MOST_SUGGESTIONS = 20


def text_faults(content: Content, folder: AssetFolder) -> Iterator[str]:
    """`folder` is the top of the content's stack."""
    english = {key for each in content.assets.folders for key in writings(each, LANGUAGES[0]).templates}
    entry_keys = set()
    for kind, shelf, forms in _named_shelves(content):
        for entry_id in shelf.origins:
            entry_keys |= {f"{kind}.{entry_id}.{form}" for form in (*forms, *_TOLD_FORMS)}
            for key in (f"{kind}.{entry_id}.{form}" for form in forms):
                if key not in english:
                    yield f"{shelf.place_of(entry_id)}: text/{LANGUAGES[0]} has no {key}"
    for place, keys, is_needed in _further_texts(content, english):
        entry_keys |= set(keys)
        for key in keys if is_needed else ():
            if key not in english:
                yield f"{place}: text/{LANGUAGES[0]} has no {key}"
    known = entry_keys | catalogue(LANGUAGES[0]).templates.keys()
    known |= {f"language.{language}" for language in languages_in(content.assets)}
    for language in languages_in(AssetStack((folder,))):
        yield from _language_faults(content, folder, language, known)
    yield from outgrown_rule_faults(content, folder)


def _named_shelves(content: Content) -> tuple[tuple[str, Shelf[Any], tuple[str, ...]], ...]:
    """Each with the start of its text keys, and the forms that every entry needs."""
    described = ("name", "about")
    return (
        ("race", content.races, (*described, "title", "a")),
        ("class", content.classes, (*described, "title")),
        ("skill", content.skills, described),
        ("weapon_kind", content.weapon_kinds, described),
        ("family", content.families, described),
        ("weapon", content.weapons, described),
        ("armour", content.armours, described),
        ("item", content.items, described),
        ("move", content.moves, described),
        ("monster", content.monsters, described),
        ("champion", content.champions, described),
        ("encounter", content.encounters, described),
        ("relic", content.relics, (*described, "rule")),
        ("relic_family", content.relic_families, (*described, "build")),
        ("feat", content.feats, described),
        ("enemy", content.enemies, ("name",)),
        ("boss", content.bosses, ("name", "entrance")),
    )


def _further_texts(content: Content, english: set[str]) -> Iterator[tuple[str, list[str], bool]]:
    """The keys that depend on what an entry holds: its place, the keys, and whether they must be there."""
    for kind, shelf in (("class", content.classes), ("monster", content.monsters)):
        for entry_id in shelf.origins:
            keys = [f"{kind}.{entry_id}.{form}" for form in _KNACK_FORMS]
            yield shelf.place_of(entry_id), keys, not english.isdisjoint(keys)
    for kind, fighters in (("enemy", content.enemies), ("boss", content.bosses)):
        for entry_id in fighters.origins:
            yield fighters.place_of(entry_id), [f"{kind}.{entry_id}.{form}" for form in _CODEX_FORMS], False
    for boss in content.bosses.origins:
        yield content.bosses.place_of(boss), [f"boss.{boss}.{form}" for form in BOSS_FIELDS], False
    for place, bearer, is_shown in ruled_entries(content):
        yield place, [f"{bearer.key}.{form}" for form in ("name", "rule")], is_shown
    for feat in content.feats.values():
        if feat.look:
            yield content.feats.place_of(feat.id), [f"look.{feat.look}.name"], True
    for skill in content.skills.values():
        yield content.skills.place_of(skill.id), [f"{skill.key}.realtime"], skill.realtime is not None
    for vocation in content.classes.values():
        yield (
            content.classes.place_of(vocation.id),
            [f"way_to_play.{way}.name" for way in vocation.ways],
            True,
        )
    for foes in (content.monsters, content.champions):
        for foe in foes.values():
            keys = [f"{phase.key}.{form}" for phase in foe.phases for form in ("name", "about")]
            yield foes.place_of(foe.id), keys, True
    for encounter in content.encounters.values():
        place = content.encounters.place_of(encounter.id)
        for name, option in encounter.options.items():
            yield place, [f"{encounter.key}.{name}.{form}" for form in ("label", "told")], True
            yield place, [f"{encounter.key}.{name}.failed"], option.chance < 100


def _language_faults(content: Content, folder: AssetFolder, language: str, known: set[str]) -> Iterator[str]:
    written = writings(folder, language)
    kinds = {*(kind for kind, _, _ in _named_shelves(content)), *_INNER_KINDS}
    yield from written.faults
    own_name = f"language.{language}"
    if not any(own_name in writings(each, language).templates for each in content.assets.folders):
        yield f"{folder.name}/text/{language}, {own_name}: a language needs its own name, for the options"
    strays, figures = 0, figures_by_rule(content)
    for key, variants in written.templates.items():
        place = f"{written.origins[key]}, {key[:80]}"
        if key not in known and (content.knows_every_id or key.partition(".")[0] not in kinds):
            strays += 1
            guess = suggestion(key, known) if strays <= _MOST_SUGGESTIONS else ""
            yield f"{place}: the game says no such text{guess}"
        if key == "chronicle.ordinal" and len(variants) != LAST_FLOOR:
            yield f"{place}: it needs one word for each of the {LAST_FLOOR} floors"
        for template in variants if key in known else ():
            given = figures.get(key) or _fields_given(key, kinds)
            yield from (f"{place}: {cause}" for cause in _template_faults(template, given))


def _fields_given(key: str, kinds: set[str]) -> set[str]:
    """The game's own templates show which fields it passes. All entries of one kind are passed the same."""
    kind, *_, form = key.split(".")
    if kind in _RULED_KINDS and form == "rule":
        return {*FIGURE_FIELDS, "chance"}  # Its entry could not be read, which is fault enough.
    if kind == "boss" and form in BOSS_FIELDS:
        return set(BOSS_FIELDS[form])
    has_sex = form in ("title", "build", *_TOLD_FORMS) if kind in kinds else kind == "chronicle"
    return _own_fields()[key] | ({"sex"} if has_sex else set())


@cache
def _own_fields() -> dict[str, set[str]]:
    fields: dict[str, set[str]] = defaultdict(set)
    for language in LANGUAGES:
        for key, variants in catalogue(language).templates.items():
            fields[key] |= fields_in(*variants)
    return fields


def _template_faults(template: str, given: set[str]) -> Iterator[str]:
    if not 0 < len(template.strip()) <= LONGEST_TEXT:
        yield f"a text has 1 to {LONGEST_TEXT} characters"
        return
    for field in sorted(fields_in(template) - given):
        offered = ", ".join(f"{{{each}}}" for each in sorted(given)) or "none"
        yield f"there is no placeholder {{{field}}} here; it may have {offered}"
    if re.search("[{}]", FIELD.sub("", template)):
        yield "a brace is no part of a placeholder, which is {name} or {count:one|many}"
    for tag in _TAG.findall(INK_TAG.sub("", template)):
        yield f"{tag} is no colour; they are {', '.join(INKS[1:])}, and </> ends one"
    if any(unicodedata.category(each) in ("Cc", "Co") and each != "\n" for each in template):
        yield "it holds a control or private-use character"

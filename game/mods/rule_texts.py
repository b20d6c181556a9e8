"""The rules of relics, chords, traits and house rules, whose texts take their figures from their effects."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from game.core.assets import AssetFolder
from game.core.definitions import Shelf
from game.core.text import fields_in, languages_in, writings
from game.rpg.effects import Bearer
from game.systems.content.content import Content
from game.systems.content.house_rules import HouseRule
from game.view.ui.house_rule_wording import figures_of_house_rule
from game.view.ui.relic_wording import figures_of


class Ruled(NamedTuple):
    place: str
    bearer: Bearer
    is_shown: bool
    """A trait that only monsters bear is never named, so it needs no text."""


def ruled_entries(content: Content) -> Iterator[Ruled]:
    for relic in content.relics.values():
        yield Ruled(content.relics.place_of(relic.id), relic, is_shown=True)
    for family in content.relic_families.values():
        place = f"{content.relic_families.place_of(family.id)}, chords"
        yield from (Ruled(place, chord, is_shown=True) for chord in family.chords)
    for rules in (content.encores, content.daily_twists):
        yield from (Ruled(rules.place_of(rule.id), rule, is_shown=True) for rule in rules.values())
    showing: tuple[Shelf[Any], ...] = (content.races, content.weapons, content.armours)
    borne = {trait for shelf in showing for entry in shelf.values() for trait in entry.traits}
    for trait in content.traits.values():
        yield Ruled(content.traits.place_of(trait.id), trait, is_shown=trait.id in borne)


def _placeholders(bearer: Bearer) -> set[str]:
    return set(figures_of_house_rule(bearer) if isinstance(bearer, HouseRule) else figures_of(bearer.effects))


def figures_by_rule(content: Content) -> dict[str, set[str]]:
    """The placeholders of each `KIND.ID.rule`. Two chords with one id share a text, which must suit both."""
    given: dict[str, set[str]] = {}
    for _, bearer, _ in ruled_entries(content):
        key, figures = f"{bearer.key}.rule", _placeholders(bearer)
        given[key] = given.get(key, figures) & figures
    return given


def outgrown_rule_faults(content: Content, folder: AssetFolder) -> Iterator[str]:
    """A mod that takes an effect from an entry must replace any text beneath it that states its figure."""
    for language in languages_in(content.assets):
        beneath: dict[str, list[str]] = {}
        for each in content.assets.folders:
            beneath |= writings(each, language).templates
        for place, bearer, _ in ruled_entries(content):
            if (key := f"{bearer.key}.rule") in writings(folder, language).templates:
                continue
            for field in sorted(fields_in(*beneath.get(key, ())) - _placeholders(bearer)):
                yield f"{place}: it has no effect for {{{field}}}, so text/{language} needs a new {key}"

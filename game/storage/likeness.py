"""What a list or a chronicle needs to show a run, kept with the run so that it needs no content."""

from typing import Annotated

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from game.core.text import catalogue, languages_in, plain
from game.rpg.character import Character
from game.rpg.gear import Hand
from game.rpg.records import MOST_RELICS
from game.rpg.relics import family_counts
from game.systems.run.state import Run

_LONGEST_NAME = 200
_FORMS = ("name", "title", "a", "the", "build")

_Families = Annotated[tuple[str, ...], Meta(min_length=1, max_length=2)]


class Likeness(Struct, frozen=True, omit_defaults=True):
    """The ids are those of pictures, which a mod's race, class or weapon may have borrowed."""

    race: str
    character_class: str = field(name="class")
    held: dict[Hand, str]
    names: dict[str, dict[str, Annotated[str, Meta(max_length=_LONGEST_NAME)]]] = {}
    """By language and text key: what its mods called the things that it tells of."""
    relics: Annotated[dict[str, _Families], Meta(max_length=MOST_RELICS)] = {}
    """The families of each relic held."""

    @classmethod
    def of(cls, hero: Character) -> "Likeness":
        race, vocation = hero.race, hero.character_class
        held = {hand: weapon.kind.looks_like or weapon.kind.id for hand, weapon in hero.hands.items()}
        return cls(race.looks_like or race.id, vocation.looks_like or vocation.id, held)


def likeness_of(run: Run) -> Likeness:
    languages = languages_in(run.content.assets) if run.content.mods else []
    return replace(
        Likeness.of(run.character),
        names={language: _names(run, language) for language in languages},
        relics={relic.id: relic.families for relic in run.character.relics},
    )


def _names(run: Run, language: str) -> dict[str, str]:
    hero, text, own = run.character, catalogue(language, run.content.assets), catalogue(language)
    things = {hero.race.key, hero.character_class.key, *(weapon.key for weapon in hero.hands.values())}
    things |= {*run.ledger.by_turns, *run.ledger.in_real_time, *(relic.key for relic in hero.relics)}
    things |= {run.content.relic_families[family].key for family in family_counts(hero.relics)}
    keys = [
        f"{thing}.{form}"
        for thing in sorted(things | {deed.subject for deed in run.deeds})
        for form in _FORMS
    ]
    return {
        key: plain(text(key, sex=hero.sex))[:_LONGEST_NAME]
        for key in keys
        if key in text and text.templates[key] != own.templates.get(key)
    }

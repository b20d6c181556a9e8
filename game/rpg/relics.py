"""Relics, their families, and the chords that several of one family strike."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Annotated, Literal

from msgspec import Meta

from game.core.definitions import Definition
from game.rpg.effects import Effects, Endowed


class Relic(Endowed, frozen=True):
    id: str
    families: Annotated[tuple[str, ...], Meta(min_length=1, max_length=2)]
    has_price: bool = False
    transforms: Literal["shot", "wave", "dodge"] | None = None
    """What takes its family's look in real time. No rule reads it."""

    def __post_init__(self) -> None:
        if not (self.effects or self.traits):
            raise ValueError("a relic needs effects")
        if len(set(self.families)) < len(self.families):
            raise ValueError("`families` names one twice")

    @property
    def key(self) -> str:
        return f"relic.{self.id}"


class Chord(Definition, frozen=True):
    id: str
    relics: Annotated[int, Meta(ge=2, le=20)]
    """How many of its family it takes."""
    effects: Effects

    @property
    def key(self) -> str:
        return f"chord.{self.id}"


class RelicFamily(Definition, frozen=True):
    id: str
    chords: Annotated[tuple[Chord, ...], Meta(max_length=3)] = ()

    @property
    def key(self) -> str:
        return f"relic_family.{self.id}"


def family_counts(relics: Iterable[Relic]) -> Counter[str]:
    """A bridge counts for both of its families."""
    return Counter(family for relic in relics for family in relic.families)


def chords_of(relics: Iterable[Relic], families: Mapping[str, RelicFamily]) -> tuple[Chord, ...]:
    counts = family_counts(relics)
    return tuple(
        chord for family in families.values() for chord in family.chords if counts[family.id] >= chord.relics
    )

"""What a run remembers for its chronicle."""

from collections.abc import Sequence
from enum import StrEnum
from operator import add
from typing import Annotated, Protocol

from msgspec import Meta, Struct
from msgspec.structs import astuple

from game.rpg.attributes import Tallied
from game.systems.run.setup import FloorNumber


class DeedKind(StrEnum):
    FOUND = "found"
    LEARNED = "learned"
    CLOSE_CALL = "close_call"
    MIGHTY_BLOW = "mighty_blow"
    FLED = "fled"
    DRAINED = "drained"
    REVIVED = "revived"
    RESTED = "rested"
    BEAT_KING_IN_DUEL = "beat_king_in_duel"
    BEAT_BOSS = "beat_boss"
    BEAT_CHAMPION = "beat_champion"
    MET = "met"
    TOOK_RELIC = "took_relic"
    STRUCK_CHORD = "struck_chord"
    DIED = "died"


class Deed(Struct, frozen=True, forbid_unknown_fields=True):
    kind: DeedKind
    floor: FloorNumber
    subject: Annotated[str, Meta(max_length=64)] = ""
    """Who or what, as `KIND.ID`: "monster.gargoyle", "boss.bufo", "weapon.trident"."""
    amount: Tallied = 0
    """A find's bonus, a blow's damage, the life or hearts left, or the relics of a family's chord."""


class _WithDeeds(Protocol):
    @property
    def deeds(self) -> Sequence[Deed]: ...


def deeds_of(run: _WithDeeds, kind: DeedKind) -> list[Deed]:
    return [deed for deed in run.deeds if deed.kind is kind]


class DamageDealt(Struct, frozen=True, forbid_unknown_fields=True):
    """In real time, to life and shields. A wave's is shared between its `base` and its `combo`."""

    base: Tallied = 0
    combo: Tallied = 0
    shots: Tallied = 0
    other: Tallied = 0

    def __add__(self, more: "DamageDealt") -> "DamageDealt":
        return DamageDealt(*map(add, astuple(self), astuple(more)))


NO_DAMAGE = DamageDealt()


class Tally(Struct, forbid_unknown_fields=True):
    kills: Tallied = 0
    notes_hit: Tallied = 0
    notes_missed: Tallied = 0
    best_combo: Tallied = 0
    best_blow: Tallied = 0
    """The most damage that a killing blow has done in a duel."""
    damage: DamageDealt = NO_DAMAGE

    def count_note(self, *, hit: bool, combo: int) -> None:
        self.notes_hit += hit
        self.notes_missed += not hit
        self.best_combo = max(self.best_combo, combo)

    @property
    def share_hit(self) -> float:
        return self.notes_hit / max(1, self.notes_hit + self.notes_missed)

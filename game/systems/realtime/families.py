"""A family of weapons: the shot that each note looses, and the phrasing of its patterns."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta

from game.core.definitions import Definition
from game.rhythm.notes import Note
from game.rhythm.scheduler import EVEN, Phrasing
from game.rpg.attributes import Percent


class ShotKind(StrEnum):
    """Each is a function in `shots.py`."""

    ARC = "arc"
    BOOMERANG = "boomerang"
    QUAKE = "quake"
    SEEKER = "seeker"
    LANCE = "lance"
    BOLT = "bolt"


class WeaponFamily(Definition, frozen=True):
    id: str
    shot: ShotKind
    reach: Annotated[float, Meta(ge=20, le=320)]
    """From the hero to an enemy's edge, in px."""
    best_distance: Annotated[float, Meta(ge=10, le=320)]
    """The game's advice on where to stand, which the bots follow."""
    percent: Percent
    """Of the base, for a Perfect."""
    charged_percent: Percent = 0
    """The same for a hold note."""
    cut_radius: Annotated[float, Meta(ge=0, le=160)] = 0
    """Of the bullets that an arc, or a charged quake, clears."""
    phrasing: Phrasing = EVEN

    def __post_init__(self) -> None:
        if self.best_distance > self.reach:
            raise ValueError("`best_distance` must be within `reach`")
        if bool(self.charged_percent) != (self.phrasing.hold != "none"):
            raise ValueError("`charged_percent` and a `phrasing` with a `hold` go together")

    def is_charged_by(self, note: Note) -> bool:
        """A chart has hold notes for every family, and most have no charged shot."""
        return bool(self.charged_percent and note.hold_ms)

    def percent_of(self, *, is_charged: bool) -> int:
        return self.charged_percent if is_charged else self.percent

    @property
    def key(self) -> str:
        return f"family.{self.id}"

"""Weapons and armour."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, Literal

from msgspec import Meta

from game.core.definitions import Definition, require_range
from game.rpg.attributes import Attribute, Count
from game.rpg.effects import Effect, Endowed


class Hand(StrEnum):
    RIGHT = "right"
    LEFT = "left"


class WeaponKind(Definition, frozen=True):
    id: str
    attribute: Attribute
    hands: Literal[1, 2]
    looks_like: str | None = None
    """Another kind, whose pictures in the hero's hand it borrows."""
    family: str | None = None
    """What it plays like in real time."""


class WeaponDesign(Endowed, frozen=True):
    """A named weapon, and the range of bonuses with which chests hold it."""

    id: str
    kind: str
    bonuses: tuple[Count, Count]

    def __post_init__(self) -> None:
        require_range("bonuses", self.bonuses)


@dataclass(frozen=True, slots=True)
class Weapon:
    id: str
    kind: WeaponKind
    bonus: int
    effects: tuple[Effect, ...] = ()
    traits: tuple[str, ...] = ()

    @property
    def two_handed(self) -> bool:
        return self.kind.hands == 2

    @property
    def key(self) -> str:
        """Where the catalogues keep its name and description."""
        return f"weapon.{self.id}"


class Armour(Endowed, frozen=True):
    id: str
    bonus: Annotated[int, Meta(ge=0, le=3)]
    index: Annotated[int, Meta(ge=0, le=15)]

    @property
    def key(self) -> str:
        return f"armour.{self.id}"


Gear = Weapon | Armour


def natural_weapon(attribute: Attribute, bonus: int) -> Weapon:
    """Fists, fangs or claws."""
    return Weapon("natural", WeaponKind(id="natural", attribute=attribute, hands=1), bonus)


FISTS = natural_weapon(Attribute.STR, 0)

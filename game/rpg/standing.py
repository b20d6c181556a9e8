"""What an effect can ask of either side of either kind of fight."""

from enum import StrEnum
from typing import NamedTuple, Protocol

BURN_KEPT_PERCENT = 50
POISON_LIMIT = 3
"""To which effects raise it. A monster has little life behind its armour, so more would end any duel."""
MOST_CHILL = 5
CHILLED_DAMAGE_PERCENT = -25
MOST_ARMOUR_COUNTED = 12
WOUNDS_TO_DEATH = 5
"""A wound is a heart, or as large a share of life."""

_ROUNDING_SLACK = 1e-9


class Standing(Protocol):
    """A duel's fighter answers for itself, when asked."""

    @property
    def life_share(self) -> float: ...

    @property
    def vigour(self) -> float:
        """The share that is left of its life and its armour index or shield together."""

    @property
    def shielded(self) -> bool: ...

    @property
    def armour_points(self) -> int: ...

    @property
    def defending(self) -> bool: ...

    @property
    def dice(self) -> tuple[int, ...]:
        """The held dice that it has spent on this turn."""

    @property
    def in_tempo(self) -> bool: ...

    @property
    def about_to_strike(self) -> bool: ...

    @property
    def signature_key(self) -> str: ...

    @property
    def burning(self) -> int: ...

    @property
    def poisoned(self) -> int: ...

    @property
    def chilled(self) -> int:
        """In turns or bars."""


class PlainStanding(NamedTuple):
    life_share: float
    shielded: bool
    defending: bool = False
    dice: tuple[int, ...] = ()
    about_to_strike: bool = False
    vigour: float = 1
    armour_points: int = 0
    in_tempo: bool = False
    signature_key: str = ""
    burning: int = 0
    poisoned: int = 0
    chilled: int = 0


NOBODY = PlainStanding(1, shielded=False)


class Ailment(StrEnum):
    BURN = "burn"
    POISON = "poison"
    CHILL = "chill"

    def on(self, victim: Standing) -> int:
        if self is Ailment.BURN:
            return victim.burning
        return victim.poisoned if self is Ailment.POISON else victim.chilled


class Measure(StrEnum):
    """What an effect can count."""

    FOE_POISON = "foe_poison"
    FOE_CHILL = "foe_chill"
    FOE_AILMENTS = "foe_ailments"
    WOUNDS = "wounds"
    ARMOUR = "armour"

    @property
    def is_of_foe(self) -> bool:
        return self not in (Measure.WOUNDS, Measure.ARMOUR)

    def of(self, own: Standing, foe: Standing) -> int:
        match self:
            case Measure.FOE_POISON:
                return foe.poisoned
            case Measure.FOE_CHILL:
                return foe.chilled
            case Measure.FOE_AILMENTS:
                return bool(foe.burning) + bool(foe.poisoned) + bool(foe.chilled)
            case Measure.WOUNDS:
                return int(WOUNDS_TO_DEATH * (1 - own.life_share) + _ROUNDING_SLACK)
            case Measure.ARMOUR:
                return min(MOST_ARMOUR_COUNTED, own.armour_points)


def stacked(held: int, added: int, limit: int) -> int:
    """An ailment that is already past the limit stays as it is."""
    return max(held, min(limit, held + added))

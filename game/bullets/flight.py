"""What a bullet does after it is fired: a few steps, taken in order. After the last it flies straight on."""

from dataclasses import dataclass
from typing import TypeAlias

from game.bullets.looks import Look
from game.bullets.volleys import Volley


@dataclass(frozen=True, slots=True)
class Glide:
    """Fly for a while, curving by `turn` degrees in all.

    The speed changes evenly to `pace` times the speed of firing: 0 stops the bullet, and None leaves it be.
    """

    beats: float
    turn: float = 0
    pace: float | None = None


@dataclass(frozen=True, slots=True)
class Veer:
    """Turn clockwise at once."""

    angle: float


@dataclass(frozen=True, slots=True)
class Aim:
    """Turn at once to where the hero is."""


@dataclass(frozen=True, slots=True)
class Become:
    """Change looks, which warns the player that something else is about to change."""

    look: Look


@dataclass(frozen=True, slots=True)
class Split:
    """End as a volley, which faces the way that the bullet did."""

    volley: Volley
    look: Look
    flight: "Flight" = ()


@dataclass(frozen=True, slots=True)
class Vanish:
    """End here."""


Step: TypeAlias = Glide | Veer | Aim | Become | Split | Vanish
Flight: TypeAlias = tuple[Step, ...]

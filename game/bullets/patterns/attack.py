"""A boss's attack: a pattern, and what the fight needs to know about it."""

from collections.abc import Callable
from dataclasses import dataclass

from game.bullets.emitter import Pattern

ATTACK_BEATS = 32


@dataclass(frozen=True, slots=True)
class Attack:
    """`phase` is the first of the boss's three in which it is used. A `dense` one goes with sparse notes."""

    id: str
    pattern: Pattern
    phase: int
    dense: bool
    beats: int


def attack(*, phase: int, dense: bool = False, beats: int = ATTACK_BEATS) -> Callable[[Pattern], Attack]:
    """Make an endless pattern into an attack, whose id is the function's name."""
    return lambda pattern: Attack(pattern.__name__, pattern, phase, dense, beats)

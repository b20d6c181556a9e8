"""A boss's attack: a pattern, and what the fight needs to know about it."""

from collections.abc import Callable
from dataclasses import dataclass

from game.bullets.emitter import Emitter, Pattern, Waits

ATTACK_BEATS = 32
BOSS_MUZZLE_PX = 20
"""Inside every boss's body, so that nobody can shelter between it and the bullets."""


@dataclass(frozen=True, slots=True)
class BossAttack:
    """`phase` is the first of the boss's three in which it is used. A `dense` one goes with sparse notes."""

    id: str
    pattern: Pattern
    phase: int
    dense: bool
    beats: int


def attack(*, phase: int, dense: bool = False, beats: int = ATTACK_BEATS) -> Callable[[Pattern], BossAttack]:
    """Make an endless pattern into an attack, whose id is the function's name."""

    def declare(pattern: Pattern) -> BossAttack:
        def from_the_muzzle(boss: Emitter) -> Waits:
            boss.muzzle_px = BOSS_MUZZLE_PX
            return pattern(boss)

        return BossAttack(pattern.__name__, from_the_muzzle, phase, dense, beats)

    return declare

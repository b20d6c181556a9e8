"""Crowns."""

from game.bullets.emitter import Emitter, Waits
from game.bullets.looks import Look
from game.bullets.patterns.attack import attack
from game.bullets.volleys import petal


@attack(phase=1)
def crown_jewels(boss: Emitter) -> Waits:
    while True:
        boss.fire_aimed(petal(9, 24, 52, 66).around(9), Look.AMBER_STAR)
        yield 2

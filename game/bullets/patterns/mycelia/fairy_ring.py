"""Rings of mushrooms."""

from game.bullets.emitter import Emitter, Waits
from game.bullets.flight import Glide
from game.bullets.looks import Look
from game.bullets.patterns.attack import attack
from game.bullets.volleys import ring


@attack(phase=1)
def fairy_ring(boss: Emitter) -> Waits:
    while True:
        boss.fire_aimed(ring(24, 55), Look.PINK_PEARL, Glide(4, turn=40))
        yield 2

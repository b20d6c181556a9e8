"""Cogs."""

from game.bullets.emitter import Emitter, Waits
from game.bullets.looks import Look
from game.bullets.patterns.attack import attack
from game.bullets.volleys import fan


@attack(phase=1)
def gear_train(boss: Emitter) -> Waits:
    while True:
        boss.fire_aimed(fan(7, 20, 60).around(9), Look.AMBER_PEARL)
        yield 2

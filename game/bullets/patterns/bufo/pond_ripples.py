"""Broken rings spread as on a pond. Each has its gaps a short walk from those of the last."""

from itertools import count

from game.bullets.emitter import Emitter, Waits, together
from game.bullets.looks import Look
from game.bullets.patterns.attack import attack
from game.bullets.patterns.voices import snipe
from game.bullets.volleys import fan, shot


@attack(phase=0)
def pond_ripples(boss: Emitter) -> Waits:
    def ripples() -> Waits:
        for ripple in count():
            angle = 90 + 20 * ripple
            boss.fire(fan(9, 26, 52).around(6).turned(angle), Look.PINK_PEARL)
            yield 0.5
            boss.fire(fan(7, 18, 52).around(6).turned(angle), Look.AMBER_SEED)
            yield 3.5

    return together(ripples(), snipe(boss, shot(76), Look.AMBER_BUBBLE, every=4))

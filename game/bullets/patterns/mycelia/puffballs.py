"""Puffballs roll to a stop, ripen, and burst like dandelion clocks."""

from itertools import count

from game.bullets.emitter import Emitter, Waits, together
from game.bullets.flight import Become, Glide, Split, Vanish
from game.bullets.looks import Look
from game.bullets.patterns.attack import attack
from game.bullets.patterns.voices import snipe
from game.bullets.volleys import chevron, lance, ring


@attack(phase=1)
def puffballs(boss: Emitter) -> Waits:
    def balls() -> Waits:
        stalks = Split(lance(4, 34, 48).around(12), Look.PINK_GRAIN, (Glide(4), Glide(2, pace=0), Vanish()))
        ripen = (Glide(4, pace=0), Become(Look.PINK_BUBBLE), Glide(1), stalks)
        for crop in count():
            boss.fire(ring(5, 150).turned(36 * crop), Look.AMBER_BUBBLE, *ripen)
            yield 4

    return together(balls(), snipe(boss, chevron(7, 36, 100), Look.AMBER_GRAIN, every=2))

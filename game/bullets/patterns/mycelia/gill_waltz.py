"""In three-time, the gills of her cap sweep out to the left and then to the right."""

from itertools import cycle

from game.bullets.emitter import Emitter, Waits, together
from game.bullets.flight import Glide
from game.bullets.looks import Look
from game.bullets.patterns.attack import attack
from game.bullets.patterns.voices import snipe
from game.bullets.volleys import chevron, ring

GILLS = 14


@attack(phase=2, dense=True)
def gill_waltz(boss: Emitter) -> Waits:
    def gills() -> Waits:
        bars = cycle(((1, Look.PINK_SEED, Look.PINK_ORB), (-1, Look.AMBER_SEED, Look.AMBER_ORB)))
        for bar, (side, spore, tip) in enumerate(bars):
            sweep = (Glide(6, turn=44 * side), Glide(2, turn=20 * side, pace=0.35))
            boss.fire(ring(GILLS, 60).turned(180 / GILLS * bar), tip, *sweep)
            for step in range(1, 15):
                yield 0.125
                boss.fire(ring(GILLS, 60).turned(180 / GILLS * bar - 0.8 * step * side), spore, *sweep)
            yield 1.25

    return together(gills(), snipe(boss, chevron(5, 34, 112), Look.AMBER_STAR, every=1.5))

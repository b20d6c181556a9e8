"""Oom, and then pah in its gaps: every stop is out. The hero dances a two-step, a step to each chord."""

from itertools import count

from game.bullets.emitter import Emitter, Waits, together
from game.bullets.looks import Look
from game.bullets.patterns.attack import attack
from game.bullets.patterns.voices import linger, snipe
from game.bullets.volleys import Volley, fan, figure, ring

HORNS = 10
SPEED = 72


def _bell(bullets: int, size: float) -> Volley:
    """Half a circle, which swells as it flies."""
    rim = fan(bullets, 180, 0).advanced(size)
    return figure(rim.x + SPEED - 4, rim.y)


@attack(phase=2, dense=True)
def oom_pah(boss: Emitter) -> Waits:
    def chords() -> Waits:
        swell = linger(after=5, pace=0.48)
        looks = (
            (Look.PINK_PEARL, Look.AMBER_SEED, Look.PINK_ORB),
            (Look.AMBER_PEARL, Look.PINK_SEED, Look.AMBER_ORB),
        )
        for chord in count():
            rim, lining, heart = looks[chord % 2]
            angle = 180 / HORNS * chord
            boss.fire(_bell(12, 10).around(HORNS).turned(angle), rim, *swell)
            boss.fire(_bell(7, 6).around(HORNS).turned(angle), lining, *swell)
            boss.fire(ring(HORNS, SPEED - 4).turned(angle), heart, *swell)
            yield 2

    return together(chords(), snipe(boss, fan(5, 84, 108), Look.PINK_NEEDLE, every=1.5))

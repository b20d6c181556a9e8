"""Jets of molten iron lash from side to side and cool into slag. The hero sways between two of them."""

from itertools import count

from game.bullets.emitter import Emitter, Waits, together
from game.bullets.flight import Become, Glide
from game.bullets.geometry import swing
from game.bullets.looks import Look
from game.bullets.patterns.attack import attack
from game.bullets.patterns.voices import linger, snipe
from game.bullets.volleys import fan, ring

JETS = 9


@attack(phase=2, dense=True)
def meltdown(boss: Emitter) -> Waits:
    def jets() -> Waits:
        cool = (Glide(5), Become(Look.PINK_SEED), Glide(2, pace=0.42))
        for drop in count():
            angle = 17 * swing(drop / 64) + drop / 6
            boss.fire(ring(JETS, 74).turned(angle), Look.AMBER_PEARL, *cool)
            if drop % 4 == 0:
                boss.fire(fan(2, 9, 74).around(JETS).turned(angle), Look.PINK_GRAIN, *linger(5, pace=0.42))
            yield 0.125

    return together(jets(), snipe(boss, fan(3, 28, 116), Look.PINK_BUBBLE, every=1.5))

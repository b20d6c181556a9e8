"""Five arms of water wheel about him, and break off together so that a ring of calm follows each surge."""

from itertools import count

from game.bullets.emitter import Emitter, Waits, together
from game.bullets.flight import Glide
from game.bullets.looks import Look
from game.bullets.patterns.attack import attack
from game.bullets.patterns.voices import snipe
from game.bullets.volleys import fan, lance, ring


@attack(phase=2, dense=True)
def royal_whirlpool(boss: Emitter) -> Waits:
    def arms() -> Waits:
        swirl = (Glide(6, turn=-30), Glide(3, turn=-30, pace=0.35))
        for surge in count():
            for drop in range(17):
                angle = 50 * surge + 2.3 * drop
                boss.fire(ring(5, 52).turned(angle), Look.PINK_PEARL, *swirl)
                boss.fire(lance(2, 46, 49).around(5).turned(angle), Look.AMBER_SEED, *swirl)
                yield 0.125
            yield 1.875

    return together(arms(), snipe(boss, fan(3, 50, 84), Look.PINK_BUBBLE, every=2))

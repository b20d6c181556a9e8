"""Each blow on the anvil throws sparks, and a square of plates that is open at the corners and middles."""

from itertools import count

from game.bullets.emitter import Emitter, Waits, together
from game.bullets.looks import Look
from game.bullets.patterns.attack import attack
from game.bullets.patterns.voices import linger, snipe
from game.bullets.volleys import fan, stroke


@attack(phase=2, dense=True)
def anvil_chorus(boss: Emitter) -> Waits:
    def blows() -> Waits:
        cool = linger(after=5, pace=0.5)
        plate = stroke(13, (58, 10), (58, 38)).with_mirror().around(4)
        lining = stroke(11, (54, 11), (54, 34)).with_mirror().around(4)
        for blow in count():
            angle = 15 * blow
            boss.fire(plate.turned(angle), Look.AMBER_PEARL, *cool)
            boss.fire(lining.turned(angle), Look.PINK_SEED, *cool)
            yield 2.5

    sparks = snipe(boss, fan(9, 120, 120), Look.PINK_NEEDLE, every=1)
    return together(blows(), sparks)

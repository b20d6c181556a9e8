"""Clutches of eggs drift out in lanes. Far from him they hatch, and the tadpoles wriggle away."""

from itertools import count

from game.bullets.emitter import Emitter, Waits, together
from game.bullets.flight import Glide, Split
from game.bullets.looks import Look
from game.bullets.patterns.attack import attack
from game.bullets.patterns.voices import linger, snipe
from game.bullets.volleys import fan, hoop, ring


@attack(phase=2, dense=True)
def frogspawn(boss: Emitter) -> Waits:
    def eggs() -> Waits:
        wriggle = (Glide(1, turn=70), Glide(1, turn=-70)) * 6
        hatch = Split(fan(3, 110, 30).turned(-35), Look.AMBER_GRAIN, wriggle)
        drift = linger(after=6, pace=0.35)
        for clutch in count():
            angle = 6 * clutch
            boss.fire(hoop(15, 12, 46).around(7).turned(angle), Look.PINK_SEED, *drift)
            boss.fire(ring(7, 46).turned(angle), Look.AMBER_ORB, *drift, Glide(3), hatch)
            yield 2

    return together(eggs(), snipe(boss, fan(3, 50, 76), Look.PINK_BUBBLE, every=4))

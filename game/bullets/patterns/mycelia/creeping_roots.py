"""Roots creep out from under her, and fork, and fork again."""

from itertools import cycle

from game.bullets.emitter import Emitter, Waits, together
from game.bullets.flight import Glide, Split, Step
from game.bullets.looks import Look
from game.bullets.patterns.attack import attack
from game.bullets.patterns.voices import snipe
from game.bullets.volleys import fan, ring


def fork(look: Look, *then: Step) -> Split:
    return Split(fan(2, 56, 54), look, then)


@attack(phase=0)
def creeping_roots(boss: Emitter) -> Waits:
    def roots() -> Waits:
        twigs = fork(Look.AMBER_GRAIN, Glide(3), fork(Look.PINK_GRAIN))
        for growth, side in enumerate(cycle((1, -1))):
            winding = (Glide(1.5, turn=50 * side), Glide(1.5, turn=-50 * side))
            for _ in range(8):
                boss.fire(ring(6, 54).turned(30 * growth), Look.PINK_PEARL, *winding, twigs)
                yield 0.25
            yield 2

    return together(roots(), snipe(boss, fan(5, 70, 100), Look.PINK_ORB, every=2))

"""Chains run out along the lines of a honeycomb, parting at every corner."""

from itertools import count

from game.bullets.emitter import Emitter, Waits, together
from game.bullets.flight import Glide, Split
from game.bullets.looks import Look
from game.bullets.patterns.attack import attack
from game.bullets.patterns.voices import snipe
from game.bullets.volleys import fan, lance, ring


@attack(phase=1)
def chain_mail(boss: Emitter) -> Waits:
    def chains() -> Waits:
        straighten = Split(fan(2, 120, 72), Look.AMBER_GRAIN)
        part = Split(fan(2, 120, 72), Look.PINK_GRAIN, (Glide(2), straighten))
        for length in count():
            for _ in range(8):
                boss.fire(ring(6, 72).turned(30 * length), Look.AMBER_GRAIN, Glide(2), part)
                yield 0.25
            yield 2

    return together(chains(), snipe(boss, lance(3, 70, 88), Look.PINK_ORB, every=4))

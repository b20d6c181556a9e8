"""He spends his hoard: a galaxy of coins that halts all at once, and then wheels on."""

from itertools import cycle

from game.bullets.emitter import Emitter, Waits, together
from game.bullets.flight import Glide
from game.bullets.looks import Look
from game.bullets.patterns.attack import attack
from game.bullets.patterns.voices import snipe
from game.bullets.volleys import chevron, ring

ARMS = 7


@attack(phase=2, dense=True)
def kings_ransom(boss: Emitter) -> Waits:
    def coins() -> Waits:
        for side in cycle((1, -1)):
            start = boss.stream.uniform(0, 360)
            for coin in range(20):
                # Every coin of a bar halts on the same beat, however late it was thrown.
                until_halt = 3 - coin / 8
                halt = (Glide(until_halt), Glide(0.5, pace=0), Glide(0.5), Glide(1, pace=1))
                flight = (*halt, Glide(3, turn=-30 * side), Glide(2, turn=-20 * side, pace=0.34))
                angle = start + 1.8 * coin * side
                boss.fire(ring(ARMS, 68).turned(angle), Look.AMBER_PEARL, *flight)
                look = Look.PINK_STAR if coin % 4 == 0 else Look.PINK_SEED
                boss.fire(ring(ARMS, 68).turned(angle - 5 * side), look, *flight)
                yield 0.125
            yield 1.5

    return together(coins(), snipe(boss, chevron(5, 22, 116), Look.PINK_DART, every=1))

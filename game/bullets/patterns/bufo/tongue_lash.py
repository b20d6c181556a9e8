"""His tongue shoots out at the hero and is drawn back, while swarms of flies circle away from him."""

from itertools import cycle

from game.bullets.emitter import Emitter, Waits, together
from game.bullets.flight import Glide, Vanish, Veer
from game.bullets.looks import Look
from game.bullets.patterns.attack import attack
from game.bullets.volleys import (
    lance,
    ring,
    shot,
)


@attack(phase=0)
def tongue_lash(boss: Emitter) -> Waits:
    def tongue() -> Waits:
        out_and_back = (Glide(2), Glide(2, pace=0), Veer(180), Glide(2, pace=1), Glide(2), Vanish())
        while True:
            yield 2
            boss.fire_aimed(lance(15, 8, 100), Look.PINK_PEARL, *out_and_back)
            boss.fire_aimed(shot(110), Look.PINK_BUBBLE)
            yield 2

    def flies() -> Waits:
        for side in cycle((1, -1)):
            for fly in range(4):
                swarm = ring(9, 50).turned(3 * fly * side)
                boss.fire(swarm, Look.AMBER_STAR, Glide(10, turn=80 * side))
                yield 0.25
            yield 3

    return together(tongue(), flies())

"""He hems the hero in with rails of rivets, fires between them, and lets the strays ricochet."""

from game.bullets.emitter import Emitter, Waits
from game.bullets.looks import Look
from game.bullets.patterns.attack import attack
from game.bullets.volleys import chevron, ring, row


@attack(phase=0)
def rivet_storm(boss: Emitter) -> Waits:
    while True:
        aim = boss.aim
        for _ in range(8):
            boss.fire(row(2, 7, 124).around(8).turned(aim + 22.5), Look.AMBER_NEEDLE)
            yield 0.25
        boss.fire_aimed(chevron(5, 24, 112), Look.PINK_DART)
        boss.fire_aimed(ring(8, 84).turned(22.5), Look.PINK_ORB, bounces=1)
        yield 1

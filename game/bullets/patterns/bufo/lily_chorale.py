"""Water lilies open one inside another. The way through is between two petals."""

from itertools import count

from game.bullets.emitter import Emitter, Waits
from game.bullets.looks import Look
from game.bullets.patterns.attack import attack
from game.bullets.volleys import petal, shot


@attack(phase=1)
def lily_chorale(boss: Emitter) -> Waits:
    for bloom in count():
        boss.fire(petal(13, 28, 42, 54).around(8).turned(22.5 * bloom), Look.PINK_PEARL)
        yield 2
        boss.fire_aimed(shot(70), Look.AMBER_ORB)
        yield 2

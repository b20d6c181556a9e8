"""Water lilies open one inside another. The way through is between two petals."""

from itertools import count

from game.bullets.emitter import Emitter, Waits, together
from game.bullets.looks import Look
from game.bullets.patterns.attack import attack
from game.bullets.patterns.voices import snipe
from game.bullets.volleys import petal, shot


@attack(phase=1)
def lily_chorale(boss: Emitter) -> Waits:
    def lilies() -> Waits:
        for bloom in count():
            angle = 22.5 * bloom
            boss.fire(petal(19, 29, 41, 55).around(8).turned(angle), Look.PINK_PEARL)
            boss.fire(petal(5, 13, 39, 46).around(8).turned(angle), Look.AMBER_GRAIN)
            yield 4

    return together(lilies(), snipe(boss, shot(80), Look.AMBER_ORB, every=4))

"""Curtains of spores sway down from the roof. The hero walks between the strands."""

from itertools import cycle

from game.bullets.emitter import Emitter, Waits, together
from game.bullets.flight import Glide
from game.bullets.looks import Look
from game.bullets.patterns.attack import attack
from game.bullets.patterns.voices import snipe
from game.bullets.volleys import fan, row

STRANDS = 13
STRAND_GAP_PX = 50


@attack(phase=1)
def spore_rain(boss: Emitter) -> Waits:
    def curtains() -> Waits:
        sway = (Glide(2, turn=-70), Glide(2, turn=70)) * 6
        strands = row(STRANDS, (STRANDS - 1) * STRAND_GAP_PX, 56).veered(35).turned(90)
        for shift in cycle((0, STRAND_GAP_PX / 2)):
            curtain = strands.moved(shift, -boss.half_room[1])
            boss.fire(curtain, Look.AMBER_ORB, *sway)
            for _ in range(9):
                yield 0.25
                boss.fire(curtain, Look.PINK_PEARL, *sway)
            yield 1.75

    return together(curtains(), snipe(boss, fan(5, 80, 92), Look.AMBER_STAR, every=2))

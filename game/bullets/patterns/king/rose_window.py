"""Ring upon ring of arches builds a rose window, while shards of it close on the hero like pincers."""

from itertools import cycle

from game.bullets.emitter import Emitter, Waits, together
from game.bullets.flight import Glide
from game.bullets.looks import Look
from game.bullets.patterns.attack import attack
from game.bullets.patterns.voices import linger
from game.bullets.volleys import lance, petal, shot

PANES = 9


@attack(phase=2, dense=True)
def rose_window(boss: Emitter) -> Waits:
    def tracery() -> Waits:
        tints = cycle(((Look.PINK_PEARL, Look.PINK_SEED), (Look.AMBER_PEARL, Look.AMBER_SEED)))
        for window, (lead, glass) in enumerate(tints):
            angle = 180 / PANES * window
            harden = linger(after=5, pace=0.72)
            arch = petal(21, 24, 48, 66)
            boss.fire(arch.around(PANES).turned(angle), lead, *harden)
            boss.fire(petal(7, 10, 49, 57).around(PANES).turned(angle), glass, *harden)
            yield 3

    def shards() -> Waits:
        while True:
            yield 3
            for side in (-1, 1):
                arc = lance(4, 76, 88).turned(40 * side)
                boss.fire_aimed(arc, Look.PINK_DART, Glide(4, turn=-80 * side))
            boss.fire_aimed(shot(80), Look.AMBER_BUBBLE)

    return together(tracery(), shards())

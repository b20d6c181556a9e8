"""Cogs grow from his chest and turn against each other. The gaps are between the teeth."""

from itertools import cycle

from game.bullets.emitter import Emitter, Waits, together
from game.bullets.flight import Glide
from game.bullets.looks import Look
from game.bullets.patterns.attack import attack
from game.bullets.patterns.voices import snipe
from game.bullets.volleys import ring, row, stroke


@attack(phase=0)
def gear_train(boss: Emitter) -> Waits:
    def cogs() -> Waits:
        tooth = stroke(21, (48, -13), (50, -7), (63, -6), (63, 6), (50, 7), (48, 13))
        turns = cycle(((1, Look.AMBER_PEARL, Look.PINK_PEARL), (-1, Look.PINK_PEARL, Look.AMBER_PEARL)))
        for cog, (side, rim, rivet) in enumerate(turns):
            turning = Glide(14, turn=50 * side)
            boss.fire(tooth.around(8).turned(22.5 * cog), rim, turning)
            boss.fire(ring(8, 55).turned(22.5 * cog), rivet, turning)
            yield 4

    return together(cogs(), snipe(boss, row(3, 16, 120), Look.PINK_NEEDLE, every=1.5))

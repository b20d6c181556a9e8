"""Rings of toadstools spring up about her, stand for a moment, and wander off sideways."""

from itertools import cycle

from game.bullets.emitter import Emitter, Waits, together
from game.bullets.flight import Glide
from game.bullets.looks import Look
from game.bullets.patterns.attack import attack
from game.bullets.patterns.voices import snipe
from game.bullets.volleys import drawing, fan

CAP = """
    ##..
    #.#.
    #..#
    #..#
    #..#
    #.#.
    ##.."""


@attack(phase=0)
def fairy_ring(boss: Emitter) -> Waits:
    def toadstools() -> Waits:
        cap, stem = drawing(CAP, 5, 120), drawing("###", 6, 120).moved(-20, 0)
        for number, side in enumerate(cycle((1, -1))):
            wander = (Glide(3, pace=0), Glide(1), Glide(1, pace=0.55), Glide(8, turn=40 * side))
            boss.fire(cap.around(8).turned(22.5 * number - 90), Look.PINK_PEARL, *wander)
            boss.fire(stem.around(8).turned(22.5 * number - 90), Look.AMBER_PEARL, *wander)
            yield 4

    return together(toadstools(), snipe(boss, fan(3, 36, 92), Look.AMBER_ORB, every=2))

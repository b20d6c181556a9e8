"""Frogs hop outwards on every other beat, and a skimmed stone bounces off the walls."""

from itertools import count

from game.bullets.emitter import Emitter, Waits, together
from game.bullets.flight import Glide
from game.bullets.looks import Look
from game.bullets.patterns.attack import attack
from game.bullets.volleys import (
    drawing,
    row,
    shot,
)

FROG = """
    ##...##..
    ..#.#....
    ...###...
    ..#...#..
    ..#....#.
    ..#...#..
    ...###...
    ..#.#....
    ##...##.."""
HOP = (Glide(1, pace=0), Glide(0.75), Glide(0.25, pace=1))


@attack(phase=1)
def leapfrog(boss: Emitter) -> Waits:
    def frogs() -> Waits:
        body, eyes = drawing(FROG, 4.5, 112), row(2, 17, 112).moved(18, 0)
        for brood in count():
            boss.fire(body.around(5).turned(90 + 36 * brood), Look.PINK_PEARL, *HOP * 10)
            boss.fire(eyes.around(5).turned(90 + 36 * brood), Look.AMBER_PEARL, *HOP * 10)
            yield 4

    def stones() -> Waits:
        while True:
            yield 4
            boss.fire_aimed(shot(76), Look.AMBER_BUBBLE, bounces=1)

    return together(frogs(), stones())

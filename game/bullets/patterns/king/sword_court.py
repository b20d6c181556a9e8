"""Swords stream from the throne, and a ring of daggers halts, takes aim, and falls on the hero."""

from itertools import count

from game.bullets.emitter import Emitter, Waits, together
from game.bullets.flight import Aim, Become, Glide
from game.bullets.looks import Look
from game.bullets.patterns.attack import attack
from game.bullets.volleys import (
    drawing,
    ring,
)

BLADE = """
    ...######"""
HILT = """
    ..#......
    ..#......
    ###......
    ..#......
    ..#......"""


@attack(phase=1)
def sword_court(boss: Emitter) -> Waits:
    def swords() -> Waits:
        for rank in count():
            boss.fire(drawing(BLADE, 5, 66).around(9).turned(13 * rank), Look.PINK_GRAIN)
            boss.fire(drawing(HILT, 5, 66).around(9).turned(13 * rank), Look.AMBER_SEED)
            yield 2

    take_aim = (Glide(4, pace=0), Aim(), Become(Look.AMBER_NEEDLE), Glide(1), Glide(2, pace=0.66))

    def daggers() -> Waits:
        while True:
            boss.fire_aimed(ring(16, 180), Look.AMBER_STAR, *take_aim)
            yield 3

    return together(swords(), daggers())

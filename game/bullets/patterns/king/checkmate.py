"""A chessboard slides across the hall, while his knights leap out by two squares and one."""

from itertools import cycle

from game.bullets.emitter import Emitter, Waits, together
from game.bullets.flight import Glide, Vanish, Veer
from game.bullets.looks import Look
from game.bullets.patterns.attack import attack
from game.bullets.patterns.voices import snipe
from game.bullets.volleys import drawing, lance, ring, row

SQUARE = """
    ######
    #....#
    #....#
    #....#
    #....#
    ######"""
RANK_PX = 52
LEAP = (Glide(2), Veer(90), Glide(1), Veer(-90))


@attack(phase=1)
def checkmate(boss: Emitter) -> Waits:
    def board() -> Waits:
        squares = row(5, 8 * RANK_PX, 0).moved(16 - boss.half_room[0], 0)
        for shift, look in cycle(((0, Look.AMBER_PEARL), (RANK_PX, Look.PINK_SEED))):
            file = squares.moved(0, shift)
            for side in (file, file.turned(180)):
                boss.fire(drawing(SQUARE, 6, 58).at_each(side), look, Glide(11.5), Vanish())
            yield 2

    def knights() -> Waits:
        while True:
            yield 2
            boss.fire_aimed(ring(5, 70).turned(36), Look.PINK_ORB, *LEAP * 4)

    return together(board(), knights(), snipe(boss, lance(3, 90, 110), Look.AMBER_DART, every=1))

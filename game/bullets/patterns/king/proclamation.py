"""His decree rolls down the hall line by line, and he seals it. The gaps are between the words."""

import numpy as np

from game.bullets.emitter import Emitter, Waits, together
from game.bullets.geometry import heading
from game.bullets.looks import Look
from game.bullets.patterns.attack import attack
from game.bullets.patterns.voices import snipe
from game.bullets.volleys import (
    Volley,
    formation,
    hoop,
    shot,
)

LETTER_PX = 7
SPACE_LETTERS = 5


def line_of_words(boss: Emitter) -> Volley:
    half_width, half_height = boss.half_room
    letters = np.arange(-half_width, half_width, LETTER_PX)
    written: list[bool] = [False] * boss.stream.between(0, SPACE_LETTERS)
    while len(written) < len(letters):
        written += [True] * boss.stream.between(5, 10) + [False] * SPACE_LETTERS
    script = 3 * heading(letters * 13)[1]
    return formation(script - half_height, letters, 82).turned(90)[np.array(written[: len(letters)])]


@attack(phase=0)
def proclamation(boss: Emitter) -> Waits:
    def lines() -> Waits:
        while True:
            boss.fire(line_of_words(boss), Look.AMBER_PEARL)
            yield 2

    return together(
        lines(),
        snipe(boss, hoop(14, 14, 116), Look.PINK_SEED, every=2),
        snipe(boss, shot(116), Look.PINK_ORB, every=2),
    )

"""The gramophone that stands in the niche of the song screens."""

import math

import pygame

from game.view.sprites import icon, sheet
from game.view.ui.vignettes import PLINTH, draw_figure

_MOUTH = (PLINTH[0] + 22, PLINTH[1] - 64)
_NOTES = 3
_RISING_SECONDS = 2.4


def draw_gramophone(canvas: pygame.Surface, seconds: float, *, is_playing: bool) -> None:
    draw_figure(canvas, sheet("props/gramophone").picture("play" if is_playing else "idle", seconds))
    for number in range(_NOTES if is_playing else 0):
        risen = (seconds / _RISING_SECONDS + number / _NOTES) % 1
        x = _MOUTH[0] + 26 * risen + 5 * math.sin(6 * risen + 2 * number)
        icon(f"songs/note_{number}").draw(canvas, x, _MOUTH[1] - 44 * risen)

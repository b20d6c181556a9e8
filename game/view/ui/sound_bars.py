"""A row of bars that sway like a sound meter, lit as far as some work has got."""

import math

import pygame
from pygame import Rect

from game.view import palette

_BAR_PX, _GAP_PX, _LAMP_PX = 4, 2, 3


def draw_sound_bars(canvas: pygame.Surface, area: Rect, share: float, seconds: float) -> None:
    count, tallest = (area.width + _GAP_PX) // (_BAR_PX + _GAP_PX), area.height // _LAMP_PX
    for number in range(count):
        sway = math.sin(number * 0.55 + seconds * 3.1) + math.sin(number * 1.7 - seconds * 4.3)
        is_lit = number < share * count
        lamps = 1 + round((tallest - 1) * (sway + 2) / 4 * (1 if is_lit else 0.3))
        for lamp in range(lamps):
            lit = palette.CYAN3 if lamp == lamps - 1 else palette.CYAN2 if lamp > 3 else palette.CYAN1
            place = (area.x + number * (_BAR_PX + _GAP_PX), area.bottom - (lamp + 1) * _LAMP_PX)
            canvas.fill(lit if is_lit else palette.STONE3, (place, (_BAR_PX, _LAMP_PX - 1)))

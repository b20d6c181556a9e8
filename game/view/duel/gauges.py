"""A fighter's life and armour index, under its feet."""

import pygame
from pygame import Rect

from game.systems.events import Gauges, Side
from game.view import palette
from game.view.sprites import icon
from game.view.ui import frames, lettering

LIFE_BARS = {Side.HERO: Rect(128, 238, 88, 11), Side.MONSTER: Rect(448, 238, 88, 11)}

_INDEX_BAR_PX = 4


def draw_gauges(
    canvas: pygame.Surface, gauges: Gauges, trailing_life: float, max_index: int, phases: int
) -> None:
    """A heart stands for each phase that is still to come."""
    area = LIFE_BARS[gauges.side]
    if max_index:
        index_bar = Rect(area.x, area.y - _INDEX_BAR_PX - 1, area.width, _INDEX_BAR_PX)
        frames.bar(canvas, index_bar, gauges.armour_index / max_index, palette.BLUE3)
    frames.bar(canvas, area, gauges.life / gauges.max_life, palette.RED3, trailing_life / gauges.max_life)
    lettering.write(canvas, f"{gauges.life}/{gauges.max_life}", area.x + 5, area.y + 2, lettering.OUTLINED)
    for phase in range(phases):
        icon("interface/heart").draw(canvas, area.right + 8 + 13 * phase, area.centery)
    icon("interface/shield").draw(canvas, area.x - 9, area.centery - 3)
    index = str(gauges.armour_index)
    lettering.write(canvas, index, area.x - 9, area.y - 2, lettering.OUTLINED, lettering.CENTRE)

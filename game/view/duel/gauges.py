"""A fighter's life and armour index, under its feet."""

import pygame
from pygame import Rect

from game.systems.events import Gauges, Side
from game.view import palette
from game.view.sprites import icon
from game.view.ui import frames, lettering

LIFE_BARS = {Side.HERO: Rect(128, 238, 88, 11), Side.MONSTER: Rect(448, 238, 88, 11)}

_INDEX_BAR_PX = 4
_SHIELD_PX = 16


def index_area(side: Side, armour_index: int) -> Rect:
    """Three figures would hide the shield, so they stand beside it."""
    bar = LIFE_BARS[side]
    width = _SHIELD_PX if armour_index < 100 else _SHIELD_PX + 17
    return Rect(bar.x - 2 - width, bar.y - 2, width, 15)


def draw_gauges(
    canvas: pygame.Surface, gauges: Gauges, trailing_life: float, max_index: int, phases: int
) -> None:
    """A heart stands for each phase that is still to come."""
    area = LIFE_BARS[gauges.side]
    if max_index or gauges.barrier:
        _draw_armour(canvas, gauges, max_index)
    frames.bar(canvas, area, gauges.life / gauges.max_life, palette.RED3, trailing_life / gauges.max_life)
    lettering.write(canvas, f"{gauges.life}/{gauges.max_life}", area.x + 5, area.y + 2, lettering.OUTLINED)
    for phase in range(phases):
        icon("interface/heart").draw(canvas, area.right + 8 + 13 * phase, area.centery)
    box, index = index_area(gauges.side, gauges.armour_index), str(gauges.armour_index)
    if box.width == _SHIELD_PX:
        icon("interface/shield").draw(canvas, area.x - 9, area.centery - 3)
        lettering.write(canvas, index, area.x - 9, box.y, lettering.OUTLINED, lettering.CENTRE)
    else:
        icon("interface/shield").draw(canvas, box.x + 5, area.centery - 3)
        lettering.write(canvas, index, box.right - 1, box.y, lettering.OUTLINED, lettering.RIGHT)


def _draw_armour(canvas: pygame.Surface, gauges: Gauges, max_index: int) -> None:
    """A barrier goes first, so it lies at the end of the bar, which makes room for it."""
    life_bar, points = LIFE_BARS[gauges.side], gauges.armour_index + gauges.barrier
    bar = Rect(life_bar.x, life_bar.y - _INDEX_BAR_PX - 1, life_bar.width, _INDEX_BAR_PX)
    whole = max(max_index, points)
    frames.bar(canvas, bar, gauges.armour_index / whole, palette.BLUE3)
    if gauges.barrier:
        width = max(2, round(bar.width * gauges.barrier / whole))
        part = Rect(bar.x + round(bar.width * gauges.armour_index / whole), bar.y, width, bar.height).clamp(
            bar
        )
        pygame.draw.rect(canvas, palette.CYAN3, part)
        pygame.draw.rect(canvas, palette.WHITE, part.move_to(height=1))
        style = lettering.OUTLINED.coloured(palette.CYAN3)
        lettering.write(canvas, f"+{gauges.barrier}", bar.right, bar.y - 9, style, lettering.RIGHT)

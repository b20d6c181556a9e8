"""A fighter's life and armour index, under its feet."""

import pygame
from pygame import Rect

from game.core.text import Catalogue
from game.systems.duel.turn_steps import INDEX_PER_TURN
from game.systems.events import Gauges, Side
from game.view import palette
from game.view.sprites import icon
from game.view.ui import frames, lettering

LIFE_BARS = {Side.HERO: Rect(128, 239, 88, 11), Side.MONSTER: Rect(448, 239, 88, 11)}
ARMOUR_BARS = {side: bar.move(0, -bar.height - 1) for side, bar in LIFE_BARS.items()}
"""As large as the life bars, since most of a fight goes into breaking the monster's armour."""
_MENDING = lettering.Style(palette.WHITE, edge=lettering.Edge.OUTLINE)


def draw_gauges(
    canvas: pygame.Surface, gauges: Gauges, trailing_life: float, max_index: int, phases: int, text: Catalogue
) -> None:
    """A heart after the life bar stands for each phase that is still to come."""
    area = LIFE_BARS[gauges.side]
    if max_index or gauges.barrier:
        _draw_armour(canvas, gauges, max_index, text)
    frames.bar(canvas, area, gauges.life / gauges.max_life, palette.RED3, trailing_life / gauges.max_life)
    lettering.write(canvas, f"{gauges.life}/{gauges.max_life}", area.x + 5, area.y + 2, lettering.OUTLINED)
    for phase in range(phases):
        icon("interface/heart").draw(canvas, area.right + 8 + 13 * phase, area.centery)


def _draw_armour(canvas: pygame.Surface, gauges: Gauges, max_index: int, text: Catalogue) -> None:
    """A barrier goes first, so it lies at the end of the bar, which makes room for it."""
    bar, index = ARMOUR_BARS[gauges.side], gauges.armour_index
    whole = max(max_index, index + gauges.barrier)
    frames.bar(canvas, bar, index / whole, palette.BLUE3)
    icon("interface/shield").draw(canvas, bar.x - 8, bar.centery)
    if gauges.barrier:
        width = max(2, round(bar.width * gauges.barrier / whole))
        part = Rect(bar.x + round(bar.width * index / whole), bar.y, width, bar.height).clamp(bar)
        pygame.draw.rect(canvas, palette.CYAN3, part)
        pygame.draw.rect(canvas, palette.WHITE, part.move_to(height=1))
        style = lettering.OUTLINED.coloured(palette.CYAN3)
        lettering.write(canvas, f"+{gauges.barrier}", bar.right - 3, bar.y + 2, style, lettering.RIGHT)
    elif index < max_index:
        mending = text("combat.index_regained", amount=INDEX_PER_TURN)
        lettering.write(canvas, mending, bar.right - 3, bar.y + 2, _MENDING, lettering.RIGHT)
    lettering.write(canvas, str(index), bar.x + 5, bar.y + 2, lettering.OUTLINED)

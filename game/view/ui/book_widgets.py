"""Things on a page of the chronicle that can take focus, in inks that show on paper."""

from dataclasses import dataclass

import pygame
from pygame import Rect

from game.view import palette
from game.view.palette import Colour
from game.view.sprites import icon
from game.view.ui import frames, lettering
from game.view.ui.lettering import LINE_PX, PAGE, PAGE_HEADING, RIGHT, write
from game.view.ui.widgets import Widget

ICON_CELL_PX = 20
FAINT = PAGE.coloured(palette.WOOD3)

_BAR_PX = 5
_SHORTEST_BAR_PX = 3
_SHARE_COLUMN_PX = 28


@dataclass(kw_only=True)
class BookLine(Widget):
    """An icon, and beside it as much as two lines."""

    icon: str
    label: str = ""

    def draw(self, canvas: pygame.Surface, focused: bool) -> None:
        if focused:
            pygame.draw.rect(canvas, palette.RED2, self.area.inflate(2, 0), 1, border_radius=2)
        icon(self.icon).draw(canvas, self.area.x + ICON_CELL_PX // 2, self.area.centery)
        self.draw_beside(canvas, self.area.inflate(-ICON_CELL_PX - 2, 0).move(ICON_CELL_PX // 2, 0))

    def draw_beside(self, canvas: pygame.Surface, area: Rect) -> None:
        lines = lettering.wrap(self.label, area.width, PAGE) if self.label else ()
        lines = (lines[0], " ".join(lines[1:])) if len(lines) > 1 else lines
        top = area.centery + 2 - len(lines) * LINE_PX // 2
        for number, line in enumerate(lines):
            write(canvas, line, area.x, top + number * LINE_PX, PAGE, limit=area.width)


@dataclass(kw_only=True)
class Bar(BookLine):
    figure: str
    percent: str
    length: float
    """As a share of the longest."""
    colours: tuple[Colour, Colour]
    """Its edge and its face."""

    def draw_beside(self, canvas: pygame.Surface, area: Rect) -> None:
        y, figure_right = area.y + 3, area.right - _SHARE_COLUMN_PX
        write(canvas, self.percent, area.right, y, PAGE_HEADING, RIGHT)
        width = write(canvas, self.figure, figure_right - 4, y, FAINT, RIGHT)
        write(canvas, self.label, area.x, y, PAGE, limit=figure_right - width - area.x - 10)
        bar = Rect(area.x, y + 10, max(_SHORTEST_BAR_PX, round(area.width * self.length)), _BAR_PX)
        edge, face = self.colours
        frames.plate(canvas, bar, edge)
        pygame.draw.rect(canvas, face, bar.inflate(-2, -2))

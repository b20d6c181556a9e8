"""The bar under a replay: its speed, its floors, and the controls for both."""

from collections.abc import Sequence
from dataclasses import dataclass

import pygame
from pygame import Rect

from game.view import palette
from game.view.palette import Colour
from game.view.sprites import icon
from game.view.ui import frames, lettering
from game.view.ui.widgets import Button

Mark = tuple[str, ...]
"""A small sign, typed row by row."""

PLAY: Mark = ("##", "####", "######", "#######", "######", "####", "##")
PAUSE: Mark = ("###.###",) * 7
SLOWER: Mark = ("######",) * 2
FASTER: Mark = ("..##", "..##", "######", "######", "..##", "..##")
MENU: Mark = ("########", "", "", "########", "", "", "########")

_CAP_TO_WORDS_PX = 3
_LEGEND_HEIGHT_PX = 26
"""It covers a duel's lowest row of buttons whole, which looks better than half of it."""


@dataclass(kw_only=True, eq=False, repr=False)
class MarkButton(Button):
    mark: Mark

    def draw(self, canvas: pygame.Surface, focused: bool) -> None:
        super().draw(canvas, focused)
        draw_mark(canvas, self.mark, (self.area.centerx, self.area.centery - 1), self._inks(focused)[0])


@dataclass(kw_only=True, eq=False, repr=False)
class FloorCell(Button):
    """It fills as its floor is played. A real-time floor's is in the colour of the notes."""

    share: float
    is_realtime: bool

    def draw(self, canvas: pygame.Surface, focused: bool) -> None:
        area = self.area
        edge = palette.GOLD3 if focused else palette.GOLD1 if self.selected else palette.STONE3
        frames.plate(canvas, area, edge)
        well = area.inflate(-2, -2)
        pygame.draw.rect(canvas, palette.BLUE2 if focused else palette.STONE2, well)
        gauge = Rect(well.x, well.bottom - 3, well.width, 3)
        dim, lit = (palette.BLUE2, palette.CYAN2) if self.is_realtime else (palette.WOOD2, palette.GOLD2)
        pygame.draw.rect(canvas, dim, gauge)
        pygame.draw.rect(canvas, lit, gauge.move_to(width=round(gauge.width * self.share)))
        if isinstance(self.icon, str):
            icon(self.icon).draw(canvas, area.centerx, area.centery - 1)
        style = lettering.BODY if self.share else lettering.FAINT
        style = lettering.HEADING if self.selected else style
        lettering.write(canvas, self.label, area.centerx, area.y + 4, style, lettering.CENTRE)


def draw_mark(canvas: pygame.Surface, mark: Mark, centre: tuple[int, int], colour: Colour) -> None:
    left, top = centre[0] - max(map(len, mark)) // 2, centre[1] - len(mark) // 2
    dots = [(left + x, top + y) for y, line in enumerate(mark) for x, dot in enumerate(line) if dot == "#"]
    for ink, drop in ((palette.INK, 1), (colour, 0)):
        for x, y in dots:
            canvas.set_at((x, y + drop), ink)


def draw_legend(canvas: pygame.Surface, controls: Sequence[tuple[str, str]], bar: Rect) -> None:
    """Key caps with what each does, on a tab above the bar."""
    widths = [frames.key_width(cap) + _CAP_TO_WORDS_PX + lettering.width_of(words) for cap, words in controls]
    gap_px = (bar.width - sum(widths)) // (len(widths) + 1)
    tab = bar.move_to(height=_LEGEND_HEIGHT_PX, bottom=bar.top + 1)
    frames.panel(canvas, tab, corners=False)
    x = tab.x + gap_px
    for (cap, words), control_width in zip(controls, widths, strict=True):
        frames.key_cap(canvas, cap, x + frames.key_width(cap) // 2, tab.centery)
        lettering.write(canvas, words, x + control_width, tab.centery - 4, align=lettering.RIGHT)
        x += control_width + gap_px

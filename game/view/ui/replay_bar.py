"""The bar under a replay: its speed, its floors, and the controls for both."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import pygame
from pygame import Rect

from game.view import palette
from game.view.palette import Colour
from game.view.sprites import icon
from game.view.ui import frames, lettering
from game.view.ui.widgets import Button, row

Mark = tuple[str, ...]
"""A small sign, typed row by row."""

PLAY: Mark = ("##", "####", "######", "#######", "######", "####", "##")
PAUSE: Mark = ("###.###",) * 7
SLOWER: Mark = ("######",) * 2
FASTER: Mark = ("..##", "..##", "######", "######", "..##", "..##")
MENU: Mark = ("########", "", "", "########", "", "", "########")

_CAP_TO_WORDS_PX = 3
_LEGEND_LINE_PX = 26


class RemoteLayout(NamedTuple):
    """The heights at which a replay's controls hide the least of a scene."""

    bar_top: int
    legend_top: int
    tag_top: int
    has_tag_plate: bool = False


OVER_DESK = RemoteLayout(bar_top=335, legend_top=254, tag_top=253, has_tag_plate=True)
"""The legend covers the buttons whole, which looks better than half of a row."""
OVER_ARENA = RemoteLayout(bar_top=303, legend_top=278, tag_top=86)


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


def draw_legend(canvas: pygame.Surface, controls: Sequence[tuple[str, str]], tab: Rect) -> None:
    """Key caps with what each does, in two lines if the tab has the room."""
    frames.panel(canvas, tab, corners=False)
    lines = 2 if tab.height >= 2 * _LEGEND_LINE_PX else 1
    in_a_line = -(-len(controls) // lines)
    for number, (cap, words) in enumerate(controls):
        line, place = divmod(number, in_a_line)
        cap_px = frames.key_width(cap)
        width = cap_px + _CAP_TO_WORDS_PX + lettering.width_of(words)
        x = row(tab.inflate(-12, 0), in_a_line, 0)[place].centerx - width // 2
        y = tab.centery + _LEGEND_LINE_PX * (2 * line + 1 - lines) // 2
        frames.key_cap(canvas, cap, x + cap_px // 2, y)
        lettering.write(canvas, words, x + width, y - 4, align=lettering.RIGHT)

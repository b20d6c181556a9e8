"""The song list's own furniture: a row, the search field and the scroll bar."""

from dataclasses import dataclass

import pygame
from pygame import Rect

from game.view import palette
from game.view.sprites import icon
from game.view.ui import frames, lettering
from game.view.ui.lettering import CENTRE, RIGHT, write
from game.view.ui.widgets import Button

_FIGURES_PX = 58
_GRADE_PX = 22
_SHORTEST_THUMB_PX = 14


def as_minutes(ms: float) -> str:
    minutes, seconds = divmod(int(ms) // 1000, 60)
    return f"{minutes}:{seconds:02}"


@dataclass(kw_only=True)
class SongRow(Button):
    """The label is the title, and the detail the artist."""

    length: str = ""
    tempo: str = ""
    grade: str = ""
    is_faulty: bool = False

    def draw(self, canvas: pygame.Surface, focused: bool) -> None:
        area = self.area
        Button(area=area, act=self.act, selected=self.selected).draw(canvas, focused)
        well = Rect(0, 0, 20, 20).move_to(midleft=(area.x + 3, area.centery - 1))
        frames.plate(canvas, well, palette.STONE1)
        if isinstance(self.icon, str):
            icon(self.icon).draw(canvas, *well.center)
        upper, lower = area.centery - 10, area.centery + 1
        right = area.right - _FIGURES_PX - _GRADE_PX * bool(self.grade)
        x = well.right + 4
        resting = palette.STONE5 if self.is_faulty else palette.WHITE
        title_style = lettering.STRONG.coloured(palette.GOLD3 if focused else resting)
        small_style = lettering.BODY if focused or self.selected else lettering.QUIET
        write(canvas, self.label, x, upper + 4 * (not self.detail) + 1, title_style, limit=right - x)
        write(canvas, self.detail, x, lower + 1, small_style, limit=right - x)
        write(canvas, self.length, area.right - 6, upper + 4 * (not self.tempo) + 1, lettering.BODY, RIGHT)
        write(canvas, self.tempo, area.right - 6, lower + 1, small_style, RIGHT)
        if self.grade:
            medal = Rect(right + 3, area.centery - 10, 18, 18)
            frames.panel(canvas, medal, palette.WOOD1, palette.GOLD1, corners=False)
            write(canvas, self.grade, medal.centerx, medal.y + 5, lettering.HEADING, CENTRE)


@dataclass(kw_only=True)
class SearchField(Button):
    """The label shows for as long as nothing is typed."""

    words: str
    shows_caret: bool

    def draw(self, canvas: pygame.Surface, focused: bool) -> None:
        area = self.area.inflate(2, 2)
        frames.panel(canvas, area, palette.INK, palette.GOLD3 if focused else palette.STONE4, corners=False)
        icon("songs/search").draw(canvas, area.x + 12, area.centery)
        x, y, room_px = area.x + 23, area.centery - 3, area.width - 44
        if self.words:
            x += write(canvas, self.words, x, y, lettering.STRONG, limit=room_px) + 2
        else:
            write(canvas, self.label, x + 3, y, lettering.BODY if focused else lettering.FAINT, limit=room_px)
        if self.shows_caret:
            canvas.fill(palette.GOLD2, (x, y - 2, 1, 11))
        if self.key_label:
            frames.key_cap(canvas, self.key_label, area.right - 12, area.centery)


def draw_scroll_bar(canvas: pygame.Surface, area: Rect, first: int, shown: int, count: int) -> None:
    frames.plate(canvas, area, palette.INK)
    if count > shown:
        height = max(_SHORTEST_THUMB_PX, area.height * shown // count)
        thumb = area.move_to(height=height).move(0, (area.height - height) * first // (count - shown))
        frames.plate(canvas, thumb, palette.GOLD1)
        frames.plate(canvas, thumb.inflate(-2, -2), palette.GOLD2)

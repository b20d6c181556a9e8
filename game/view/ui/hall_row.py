"""A line of the hall of heroes: the rank, the run, whether it has a replay, and its score."""

from dataclasses import dataclass

import pygame
from pygame import Rect

from game.view import palette
from game.view.palette import Colour
from game.view.ui import frames, lettering
from game.view.ui.replay_bar import PLAY, draw_mark
from game.view.ui.widgets import Button

_RANK_WIDTH_PX = 30
_DOT_PITCH_PX = 5
_AROUND_NAME_PX = 52
"""The icon before it, and the replay's mark and the margins after."""
_MEDALS = {
    1: (palette.GOLD1, palette.GOLD3),
    2: (palette.STONE5, palette.STONE7),
    3: (palette.WOOD2, palette.WOOD4),
}


@dataclass(kw_only=True, eq=False, repr=False)
class HallRow(Button):
    rank: int | None
    score: str
    replay_colour: Colour | None

    def draw(self, canvas: pygame.Surface, focused: bool) -> None:
        area = self.area
        medal, face = _parts_of(area)
        draw_rank(canvas, medal, self.rank)
        room_px = face.width - _AROUND_NAME_PX - lettering.width_of(self.score, lettering.HEADING)
        name = lettering.cut_to_width(self.label, lettering.STRONG, room_px)
        Button(area=face, act=self.act, label=name, detail=self.detail, icon=self.icon).draw(canvas, focused)
        y = area.centery - lettering.LINE_PX + 1
        width = lettering.write(canvas, self.score, area.right - 6, y, lettering.HEADING, lettering.RIGHT)
        if self.replay_colour:
            draw_mark(canvas, PLAY, (area.right - width - 16, y + 3), self.replay_colour)


def draw_vacancy(canvas: pygame.Surface, area: Rect, rank: int, words: str) -> None:
    """A place that nobody has taken: a dim medal, and a dotted line that waits for a name."""
    medal, face = _parts_of(area)
    draw_rank(canvas, medal, rank)
    frames.veil(canvas, 0.4, palette.STONE1, medal)
    frames.panel(canvas, face.inflate(0, 2), palette.STONE1, palette.STONE3, corners=False)
    if words:
        lettering.write(canvas, words, face.centerx, face.centery - 4, lettering.WARM, lettering.CENTRE)
    else:
        for x in range(face.x + 12, face.right - 12, _DOT_PITCH_PX):
            canvas.fill(palette.STONE3, (x, face.centery + 4, 2, 1))


def _parts_of(row: Rect) -> tuple[Rect, Rect]:
    """The medal, and the rest."""
    medal = row.inflate(0, 2).move_to(width=_RANK_WIDTH_PX)
    return medal, row.move_to(width=row.width - _RANK_WIDTH_PX - 2, right=row.right)


def draw_rank(canvas: pygame.Surface, area: Rect, rank: int | None) -> None:
    """The first three are in gold, silver and bronze."""
    fill, edge = _MEDALS.get(rank or 0, (palette.STONE1, palette.STONE3))
    frames.panel(canvas, area, fill, edge, corners=False)
    style = lettering.OUTLINED if rank in _MEDALS else lettering.QUIET
    lettering.write(canvas, str(rank or "?"), area.centerx, area.centery - 4, style, lettering.CENTRE)

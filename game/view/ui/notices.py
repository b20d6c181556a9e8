"""Short messages that hang at the top of any screen for a while."""

from dataclasses import dataclass

import pygame
from pygame import Rect

from game.core.units import VIEW_WIDTH_PX
from game.view import palette
from game.view.ui import frames, lettering

MOST_SHOWN = 3
BANNER_WIDTH_PX = 360
_LEAST_WIDTH_PX = 200
"""A notice covers a page's title whole."""
_LEAST_SECONDS = 2.5
_SECONDS_PER_CHARACTER = 0.05


@dataclass
class _Notice:
    text: str
    bad: bool
    seconds_left: float


class Notices:
    def __init__(self) -> None:
        self._queue: list[_Notice] = []

    @property
    def lines(self) -> list[str]:
        return [notice.text for notice in self._queue]

    def show(self, text: str, *, bad: bool = False) -> None:
        if text not in self.lines:
            self._queue.append(_Notice(text, bad, _LEAST_SECONDS + len(text) * _SECONDS_PER_CHARACTER))

    def dismiss(self) -> None:
        """Take down those on screen. Any that wait have not been seen, and still get their turn."""
        del self._queue[:MOST_SHOWN]

    def update(self, seconds: float) -> None:
        for notice in self._queue[:MOST_SHOWN]:
            notice.seconds_left -= seconds
        self._queue = [notice for notice in self._queue if notice.seconds_left > 0]

    def draw(self, canvas: pygame.Surface, top: int) -> None:
        for notice in self._queue[:MOST_SHOWN]:
            colours = (palette.RED1, palette.RED4) if notice.bad else (palette.BLUE1, palette.BLUE3)
            top = draw_banner(canvas, notice.text, top, *colours, least_width=_LEAST_WIDTH_PX).bottom + 2


def draw_banner(
    canvas: pygame.Surface,
    text: str,
    top: int,
    fill: palette.Colour = palette.WOOD1,
    edge: palette.Colour = palette.GOLD1,
    width: int = BANNER_WIDTH_PX,
    least_width: int = 0,
) -> Rect:
    """A centred box that is as large as its text. In its own colours it is a hint."""
    lines = lettering.wrap_evenly(text, width)
    box = Rect(0, 0, max(map(lettering.width_of, lines)) + 20, len(lines) * lettering.LINE_PX + 10)
    box.width = max(box.width, least_width)
    box.midtop = (VIEW_WIDTH_PX // 2, top)
    frames.panel(canvas, box, fill, edge, corners=False)
    for number, line in enumerate(lines):
        y = box.y + 7 + number * lettering.LINE_PX
        lettering.write(canvas, line, box.centerx, y, align=lettering.CENTRE)
    return box

"""Above the counter, what the text panel has no room to say of a relic that is for sale."""

from typing import NamedTuple

import pygame
from pygame import Rect

from game.view import palette
from game.view.ui import frames, lettering
from game.view.ui.lettering import LINE_PX
from game.view.ui.passages import as_much_as_fits
from game.view.ui.relic_links import ROW_PX, Links

_LINKS_PX = 206
_MARGIN_PX = 7
_LEAST_ROOM_PX = 4 * LINE_PX
_MOST_LINKS_PX = 3 * ROW_PX + 2 * LINE_PX


class Placard(NamedTuple):
    """It takes a footnote's place. The caption and links are on the left, and the keywords on the right."""

    caption: str
    links: Links
    glossary: list[str]

    def size(self, most_width: int) -> tuple[int, int]:
        left = self._caption_height + self.links.height(_LINKS_PX, _MOST_LINKS_PX)
        if not self.glossary:
            return _LINKS_PX + 2 * _MARGIN_PX, left + _MARGIN_PX + 2
        width = most_width - _LINKS_PX - 3 * _MARGIN_PX
        words = as_much_as_fits(self.glossary, (width, max(left, _LEAST_ROOM_PX)))
        return most_width, max(left, len(lettering.wrap(words, width)) * LINE_PX) + _MARGIN_PX + 2

    def draw(self, canvas: pygame.Surface, area: Rect) -> None:
        frames.panel(canvas, area, edge=palette.GOLD1, corners=False)
        left = Rect(area.x + _MARGIN_PX, area.y + _MARGIN_PX, _LINKS_PX, area.height - _MARGIN_PX - 2)
        lettering.write_paragraph(canvas, self.caption, left)
        self.links.draw(canvas, Rect(left.x, left.y + self._caption_height - 2, _LINKS_PX, _MOST_LINKS_PX), 0)
        if self.glossary:
            right = left.move_to(x=left.right + _MARGIN_PX, width=area.width - _LINKS_PX - 3 * _MARGIN_PX)
            words = as_much_as_fits(self.glossary, right.size)
            lettering.write_paragraph(canvas, words, right, lettering.QUIET)

    @property
    def _caption_height(self) -> int:
        return len(lettering.wrap(self.caption, _LINKS_PX)) * LINE_PX

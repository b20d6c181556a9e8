"""Text of uncertain length: paragraphs that give way for lack of room, footnotes, and speech bubbles."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import Rect

from game.view import palette
from game.view.sprites import icon
from game.view.ui import frames, lettering
from game.view.ui.lettering import LINE_PX

_TAIL_PX = 7
_CAPITAL_PX = 7
_FOOTNOTE_ICON_PX = 22
_FOOTNOTE_MARGIN_PX = 4


class Footnote(NamedTuple):
    """An icon and a few lines on a dark plate."""

    icon: str
    words: str

    def size(self, most_width: int) -> tuple[int, int]:
        lines = lettering.wrap(self.words, most_width - _FOOTNOTE_ICON_PX - _FOOTNOTE_MARGIN_PX)
        return (
            max(map(lettering.width_of, lines)) + _FOOTNOTE_ICON_PX + _FOOTNOTE_MARGIN_PX,
            max(_FOOTNOTE_ICON_PX, len(lines) * LINE_PX + 2 * _FOOTNOTE_MARGIN_PX - 2),
        )

    def draw(self, canvas: pygame.Surface, area: Rect) -> None:
        frames.plate(canvas, area, palette.STONE1)
        icon(self.icon).draw(canvas, area.x + _FOOTNOTE_ICON_PX // 2, area.centery)
        width = area.width - _FOOTNOTE_ICON_PX - _FOOTNOTE_MARGIN_PX
        lines = lettering.wrap_evenly(self.words, width)
        height = (len(lines) - 1) * LINE_PX + _CAPITAL_PX
        words = Rect(area.x + _FOOTNOTE_ICON_PX, area.centery - height // 2 - 1, width, height)
        lettering.write_paragraph(canvas, "\n".join(lines), words.clip(area))


def draw_footnote(canvas: pygame.Surface, footnote: Footnote | None, area: Rect) -> Rect:
    """Along the foot of an area. Returns what is left above it."""
    if footnote is None:
        return area
    height = footnote.size(area.width)[1]
    footnote.draw(canvas, Rect(area.x, area.bottom - height, area.width, height))
    return Rect(area.topleft, (area.width, area.height - height - _FOOTNOTE_MARGIN_PX))


def fits(words: str, size: tuple[int, int]) -> bool:
    width, height = size
    return (len(lettering.wrap(words, width)) - 1) * LINE_PX + _CAPITAL_PX <= height


def as_much_as_fits(paragraphs: Sequence[str], size: tuple[int, int]) -> str:
    """The first paragraph, and each of the others that there is still room for."""
    (width, height), kept = size, list[str]()
    for paragraph in paragraphs:
        if not kept or fits(paragraph, (width, height)):
            kept.append(paragraph)
            height -= len(lettering.wrap(paragraph, width)) * LINE_PX
    return "\n".join(kept)


def draw_speech(
    canvas: pygame.Surface, words: str, mouth: tuple[int, int], width_px: int, *, beside: bool = False
) -> None:
    """A bubble above whoever speaks, or to their left. Its tail ends at `mouth`."""
    lines = lettering.wrap_evenly(words, width_px)
    box = Rect(0, 0, max(map(lettering.width_of, lines)) + 16, len(lines) * LINE_PX + 9)
    x, y = mouth
    if beside:
        box.midright = (x - _TAIL_PX, y)
        tail = [mouth, (box.right - 1, y - 4), (box.right - 1, y + 4)]
    else:
        box.bottomleft = (x - 18, y - _TAIL_PX)
        tail = [mouth, (x - 2, box.bottom - 1), (x + 7, box.bottom - 1)]
    frames.plate(canvas, box.inflate(2, 2), palette.INK)
    pygame.draw.polygon(canvas, palette.INK, tail, 3)
    frames.plate(canvas, box, palette.SKIN1)
    frames.plate(canvas, Rect(box.topleft, (box.width, box.height - 2)), palette.SKIN2)
    pygame.draw.polygon(canvas, palette.SKIN2, tail)
    for number, line in enumerate(lines):
        lettering.write(
            canvas, line, box.centerx, box.y + 5 + number * LINE_PX, lettering.PAGE, lettering.CENTRE
        )

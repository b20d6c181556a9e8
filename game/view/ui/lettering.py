"""Writes lines and paragraphs. Positions are those of the top of a capital letter."""

import logging
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame

from game.core.text import FIRST_INK_CODE, INKS, plain
from game.view import palette
from game.view.palette import Colour
from game.view.ui.glyphs import GLYPH_HEIGHT_PX, HEADROOM_PX, glyph

LINE_PX = 11
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0

log = logging.getLogger(__name__)
"""Reports each text that had to be cut short; the tests of every screen listen to it."""

_MARGIN_PX = 2
_EVENING_STEP_PX = 8
_LOWER_HALF_PX = HEADROOM_PX + 4
_INK_COLOURS = {
    "gold": palette.GOLD2,
    "red": palette.RED4,
    "green": palette.GREEN5,
    "blue": (112, 170, 240),
    "cyan": palette.CYAN3,
    "violet": (198, 144, 232),
    "grey": palette.STONE5,
    "white": palette.WHITE,
    "orange": (244, 150, 78),
}
_COLOUR_OF_CODE = {chr(FIRST_INK_CODE + number): _INK_COLOURS.get(ink) for number, ink in enumerate(INKS)}
_INK_CODES = "".join(_COLOUR_OF_CODE)


class Edge(IntEnum):
    NONE = 0
    SHADOW = 1
    OUTLINE = 2


_EDGE_OFFSETS = {
    Edge.NONE: (),
    Edge.SHADOW: ((0, 1),),
    Edge.OUTLINE: ((0, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1), (0, 2)),
}


class _Letter(NamedTuple):
    face: pygame.Surface
    edge: pygame.Surface
    advance_px: int


@dataclass(frozen=True)
class Style:
    colour: Colour = palette.STONE7
    bold: bool = False
    edge: Edge = Edge.SHADOW
    lower_colour: Colour | None = None
    """A second colour for the lower half of the letters."""
    scale: int = 1
    """1; 2 for headlines and big numbers; or 4 for a grade."""

    def coloured(self, colour: Colour) -> "Style":
        return Style(colour, self.bold, self.edge, None, self.scale)


BODY = Style()
QUIET = Style(palette.STONE6)
FAINT = Style(palette.STONE5)
ACCENT = Style(palette.GOLD2)
WARM = Style(palette.SKIN2)
STRONG = Style(palette.WHITE, bold=True)
HEADING = Style(palette.GOLD3, bold=True, lower_colour=palette.GOLD2)
OUTLINED = Style(palette.WHITE, bold=True, edge=Edge.OUTLINE)
HEADLINE = replace(HEADING, edge=Edge.OUTLINE, scale=2)
BIG_NUMBER = Style(palette.WHITE, bold=True, edge=Edge.OUTLINE, lower_colour=palette.CYAN3, scale=2)
PAGE = Style(palette.WOOD1, edge=Edge.NONE)
PAGE_HEADING = Style(palette.RED2, bold=True, edge=Edge.NONE)


class _Advances(dict[str, int]):
    """How far each character moves the pen. Wrapping a paragraph asks thousands of times."""

    def __init__(self, *, bold: bool) -> None:
        super().__init__(dict.fromkeys(_COLOUR_OF_CODE, 0))
        self._bold = bold

    def __missing__(self, character: str) -> int:
        return self.setdefault(character, len(glyph(character, self._bold)) + 1)


_ADVANCES_PX = (_Advances(bold=False), _Advances(bold=True))


@lru_cache(maxsize=2048)
def width_of(text: str, style: Style = BODY) -> int:
    return max(0, sum(map(_ADVANCES_PX[style.bold].__getitem__, text)) - 1) * style.scale


def write(
    canvas: pygame.Surface,
    text: str,
    x: float,
    y: float,
    style: Style = BODY,
    align: float = LEFT,
    limit: int | None = None,
) -> int:
    """Write one line, no wider than `limit`, and return its width."""
    if limit is not None and width_of(text, style) > limit:
        style = replace(style, bold=False)
        text = cut_to_width(text, style, limit)
    image, width = _rendered(text, style)
    canvas.blit(
        image, (round(x - width * align) - _MARGIN_PX, round(y) - HEADROOM_PX * style.scale - _MARGIN_PX)
    )
    return width


def write_paragraph(
    canvas: pygame.Surface, text: str, area: pygame.Rect, style: Style = BODY, align: float = LEFT
) -> int:
    """Write wrapped text from the top of an area, and return the height that it took."""
    lines = (wrap_evenly if align == CENTRE else wrap)(text, area.width, style)
    room = (area.height + LINE_PX - 7) // LINE_PX
    if len(lines) > room:
        log.debug("too tall for its box: %s", plain(text))
    for number, line in enumerate(lines[:room]):
        write(canvas, line, area.x + area.width * align, area.y + number * LINE_PX, style, align, area.width)
    return min(len(lines), room) * LINE_PX


@lru_cache(maxsize=256)
def wrap(text: str, width: int, style: Style = BODY) -> tuple[str, ...]:
    """Break at spaces, and inside any word, such as a file's path, that is wider than a line."""
    lines: list[str] = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split(" "):
            if line.strip(_INK_CODES) and width_of(f"{line} {word}", style) > width:
                lines.append(line)
                line = _ink_in_use(line)
            line += " " * bool(line.strip(_INK_CODES)) + word
            while width_of(line, style) > width and len(line) > 1:
                head = _longest_start(line, style, width) or line[0]
                lines.append(head)
                line = line[len(head) :]
        lines.append(line)
    return tuple(lines)


@lru_cache(maxsize=64)
def wrap_evenly(text: str, width: int, style: Style = BODY) -> tuple[str, ...]:
    """As few lines as `wrap` gives, but of like length, so that no word is left alone on the last."""
    lines: list[str] = []
    for paragraph in text.split("\n"):
        count = len(wrap(paragraph, width, style))
        longest_word = max(width_of(word, style) for word in paragraph.split(" "))
        widths = range(max(longest_word, width_of(paragraph, style) // count), width, _EVENING_STEP_PX)
        fitting = (each for each in widths if count > 1 and len(wrap(paragraph, each, style)) == count)
        lines += wrap(paragraph, next(fitting, width), style)
    return tuple(lines)


def _ink_in_use(line: str) -> str:
    return next((character for character in reversed(line) if character in _COLOUR_OF_CODE), "")


def _longest_start(text: str, style: Style, width: int) -> str:
    length = 0
    while length < len(text) and width_of(text[: length + 1], style) <= width:
        length += 1
    return text[:length]


def cut_to_width(text: str, style: Style, limit: int) -> str:
    if width_of(text, style) <= limit:
        return text
    log.debug("too wide for its box: %s", plain(text))
    return _longest_start(text, style, limit - width_of(" …", style)) + "…"


@lru_cache(maxsize=768)
def _rendered(text: str, style: Style) -> tuple[pygame.Surface, int]:
    """A line and its width. A fight's busiest frames bring new numbers, so it is made of kept letters."""
    edges, faces, x, inked = [], [], 0, style
    for character in text:
        if character in _COLOUR_OF_CODE:
            ink = _COLOUR_OF_CODE[character]
            inked = style.coloured(ink) if ink else style
            continue
        letter = _letter(character, inked)
        edges.append((letter.edge, (x, 0)))
        faces.append((letter.face, (x + _MARGIN_PX - style.scale, _MARGIN_PX)))
        x += letter.advance_px
    image = pygame.Surface((x + style.scale + 2 * _MARGIN_PX, _height_of(style)))
    image.set_colorkey((0, 0, 0))
    # A letter's edge reaches under its neighbours.
    image.fblits(edges + faces)
    return image, max(0, x - style.scale)


@lru_cache(maxsize=2048)
def _letter(character: str, style: Style) -> _Letter:
    mask = glyph(character, style.bold)
    pixels = np.zeros((len(mask) + 2, GLYPH_HEIGHT_PX, 3), np.uint8)
    cell = pixels[1:-1]
    cell[mask] = style.colour
    if style.lower_colour:
        cell[:, _LOWER_HALF_PX:][mask[:, _LOWER_HALF_PX:]] = style.lower_colour
    face = pygame.surfarray.make_surface(pixels)
    if style.scale > 1:
        face = pygame.transform.scale_by(pygame.transform.scale2x(face), style.scale // 2)
    face.set_colorkey((0, 0, 0))
    return _Letter(face, _edge_of(face, style), (len(mask) + 1) * style.scale)


def _edge_of(face: pygame.Surface, style: Style) -> pygame.Surface:
    edge = pygame.Surface((face.width + 2 * _MARGIN_PX, _height_of(style)))
    edge.set_colorkey((0, 0, 0))
    shape = pygame.mask.from_surface(face).to_surface(setcolor=palette.INK, unsetcolor=(0, 0, 0, 0))
    for dx, dy in _EDGE_OFFSETS[style.edge]:
        edge.blit(shape, (_MARGIN_PX - style.scale + dx, _MARGIN_PX + dy))
    return edge


def _height_of(style: Style) -> int:
    return GLYPH_HEIGHT_PX * style.scale + 2 * _MARGIN_PX

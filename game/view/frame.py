"""The canvas that everything is drawn on, and span stamping: numpy's way of drawing one sprite many times.

The frame's memory is viewed as overlapping items, each as long as one run of a sprite's opaque pixels
and each starting a pixel after the last. A single indexed assignment then draws that run everywhere.

numpy copies an aligned item of 4, 8 or 16 bytes four times as fast as any other. So for a crowd, each run
is cut into such words, in one way for even columns and in another for odd ones. For a handful the calls
themselves are the cost, so a single one writes every pixel.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import NamedTuple, TypeAlias

import numpy as np
import pygame
from numpy.typing import NDArray

from game.core.units import VIEW_HEIGHT_PX, VIEW_WIDTH_PX

LARGEST_STAMP_PX = 20
# Wide enough to hold a whole stamp, so that nothing is ever clipped; and it keeps rows aligned.
_MARGIN_PX = 32
_PITCH_PX = VIEW_WIDTH_PX + 2 * _MARGIN_PX
_BYTES_PER_PIXEL = 4
_XRGB_MASKS = (0xFF0000, 0x00FF00, 0x0000FF, 0)
PLACE_BITS = (_PITCH_PX * (VIEW_HEIGHT_PX + 2 * _MARGIN_PX)).bit_length()

CROWD = 1000
"""Words take six times as many calls as runs, which pays from about this many copies of one sprite."""
HANDFUL = 48
"""Up to about this many copies, writing pixel by pixel in one call is quicker than a call for each run."""
_ODD_COLUMN = 1 << PLACE_BITS - 1
_WORD_OF_PIXELS = {1: np.uint32, 2: np.uint64, 4: np.complex128}

Places: TypeAlias = NDArray[np.intp]
"""In order. Each counts pairs of pixels from the frame's start, plus `_ODD_COLUMN` for a pair's second."""


class Span(NamedTuple):
    """A run of opaque pixels as one item, and how many bytes after its stamp's place it begins."""

    offset: int
    pixels: NDArray[np.generic]


@dataclass(frozen=True)
class Stamp:
    spans: tuple[Span, ...]

    @cached_property
    def words(self) -> list[tuple[int, Span]]:
        """The same pixels as aligned items, each with 0 if it serves even columns and 1 if odd."""
        return [(odd, word) for span in self.spans for odd in (0, 1) for word in _words_of(span, odd)]

    @cached_property
    def dots(self) -> tuple[NDArray[np.intp], NDArray[np.uint32]]:
        """Each pixel's offset and colour, as columns. Runs go backwards, so copies overlap as runs do."""
        offsets: list[int] = []
        colours: list[int] = []
        for span in self.spans:
            first, run = span.offset // _BYTES_PER_PIXEL, np.frombuffer(span.pixels.tobytes(), np.uint32)
            offsets += reversed(range(first, first + len(run)))
            colours += reversed(run.tolist())
        return np.array(offsets, np.intp)[:, None], np.array(colours, np.uint32)[:, None]


def cut_stamp(pixels: NDArray[np.uint32]) -> Stamp:
    """Cut rows of 0xRRGGBB pixels, with 0 for none, into spans about the picture's centre."""
    top, left = ((LARGEST_STAMP_PX - side) // 2 for side in pixels.shape)
    middle = (len(pixels) - 1) / 2
    spans = []
    # Middle rows are stamped last, so that where copies overlap, rims do not bury the bright cores.
    for y in sorted(range(len(pixels)), key=lambda y: -abs(y - middle)):
        x, row = 0, pixels[y]
        for opaque, run in groupby(row.tolist(), key=bool):
            length = len(list(run))
            if opaque:
                item = row[x : x + length].copy().view(f"V{length * _BYTES_PER_PIXEL}").reshape(())
                spans.append(Span(((top + y) * _PITCH_PX + left + x) * _BYTES_PER_PIXEL, item))
            x += length
    return Stamp(tuple(spans))


def stamp_places(
    x: NDArray[np.float32], y: NDArray[np.float32], camera: tuple[float, float]
) -> NDArray[np.int32]:
    """Where to stamp for these centres, with `camera` at the top left. The unseen land in the margin."""
    corner = _MARGIN_PX - LARGEST_STAMP_PX // 2
    # The camera is not rounded by itself, or a bullet that kept pace with it would shimmer.
    column, row = x + np.float32(corner - camera[0]), y + np.float32(corner - camera[1])
    for coordinate, extent in ((column, VIEW_WIDTH_PX), (row, VIEW_HEIGHT_PX)):
        np.rint(coordinate, out=coordinate)
        coordinate.clip(0, _MARGIN_PX + extent, out=coordinate)
    row *= _PITCH_PX
    row += column
    pixel = row.astype(np.int32)
    return pixel >> 1 | (pixel & 1) << PLACE_BITS - 1


class Frame:
    """`surface` is the visible part of a larger picture, and is drawn on like any other surface.

    SDL owns the memory and numpy borrows it. A surface over numpy's own memory must have an alpha
    channel or swapped colours, and either slows every ordinary blit.
    """

    def __init__(self) -> None:
        self._padded = pygame.Surface((_PITCH_PX, VIEW_HEIGHT_PX + 2 * _MARGIN_PX), 0, 32, _XRGB_MASKS)
        self.surface = self._padded.subsurface((_MARGIN_PX, _MARGIN_PX, VIEW_WIDTH_PX, VIEW_HEIGHT_PX))

    def stamp(self, batches: Iterable[tuple[Stamp, Places]]) -> None:
        """Draw each stamp at all its places, later stamps over earlier ones."""
        # The surface is locked against blits for as long as this array lives.
        memory = pygame.surfarray.pixels2d(self._padded).T
        every_pixel = memory.reshape(-1)
        for stamp, places in batches:
            if len(places) <= HANDFUL:
                offsets, colours = stamp.dots
                every_pixel[offsets + _pixels_at(places)] = colours
            elif len(places) < CROWD:
                pixels = _pixels_at(places)
                for span in stamp.spans:
                    _items(memory, span, step_px=1)[pixels] = span.pixels
            else:
                evens = places.searchsorted(_ODD_COLUMN)
                pairs = (places[:evens], places[evens:] - _ODD_COLUMN)
                for odd, word in stamp.words:
                    _items(memory, word, step_px=2)[pairs[odd]] = word.pixels


def _pixels_at(places: Places) -> NDArray[np.intp]:
    """Counted from the frame's start."""
    return (places & _ODD_COLUMN - 1) << 1 | places >> PLACE_BITS - 1


def _items(memory: NDArray[np.generic], span: Span, step_px: int) -> NDArray[np.generic]:
    """The frame as overlapping items of the span's size."""
    count = _PITCH_PX * (_MARGIN_PX + VIEW_HEIGHT_PX + 1) // step_px
    return np.ndarray((count,), span.pixels.dtype, memory, span.offset, (step_px * _BYTES_PER_PIXEL,))


def _words_of(span: Span, odd: int) -> list[Span]:
    """A lone pixel at either end where one is left over, and the pairs between in as few words as will do."""
    pixels = np.frombuffer(span.pixels.tobytes(), np.uint32)
    start = span.offset // _BYTES_PER_PIXEL + odd
    first = start % 2
    end = len(pixels) - (len(pixels) - first) % 2
    cuts = [(at, 1) for at in (*range(first), *range(end, len(pixels)))]
    if end - first == 2:
        cuts.append((first, 2))
    else:
        # The last word may overlap the one before it.
        cuts += [(min(at, end - 4), 4) for at in range(first, end, 4)]
    return [
        Span(
            (start + at) * _BYTES_PER_PIXEL,
            pixels[at : at + size].copy().view(_WORD_OF_PIXELS[size]).reshape(()),
        )
        for at, size in cuts
    ]

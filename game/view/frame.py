"""The canvas that everything is drawn on, and span stamping: numpy's way of drawing one sprite many times.

The frame's memory is viewed as overlapping items, each as long as one run of a sprite's opaque pixels
and each starting a pixel after the last. A single indexed assignment then draws that run everywhere.
"""

from collections.abc import Iterable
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

Places: TypeAlias = NDArray[np.intp]


class Span(NamedTuple):
    """A run of opaque pixels as one item, and how many bytes after its stamp's place it begins."""

    offset: int
    pixels: NDArray[np.void]


Stamp: TypeAlias = tuple[Span, ...]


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
    return tuple(spans)


def places_of(
    x: NDArray[np.float32], y: NDArray[np.float32], camera: tuple[float, float]
) -> NDArray[np.int32]:
    """Where to stamp for these centres, with `camera` at the top left. The unseen land in the margin."""
    corner = _MARGIN_PX - LARGEST_STAMP_PX // 2
    column, row = x + (corner - round(camera[0])), y + (corner - round(camera[1]))
    for coordinate, extent in ((column, VIEW_WIDTH_PX), (row, VIEW_HEIGHT_PX)):
        np.rint(coordinate, out=coordinate)
        np.clip(coordinate, 0, _MARGIN_PX + extent, out=coordinate)
    row *= _PITCH_PX
    row += column
    return row.astype(np.int32)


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
        shape, strides = (_PITCH_PX * (_MARGIN_PX + VIEW_HEIGHT_PX + 1),), (_BYTES_PER_PIXEL,)
        for stamp, places in batches:
            for offset, pixels in stamp:
                np.ndarray(shape, pixels.dtype, memory, offset, strides)[places] = pixels

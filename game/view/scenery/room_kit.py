"""A region's textures and props for top-down rooms, as arrays of palette indices.

The kit's palette holds its colours once for each level of light, so lighting a pixel is one addition.
"""

from dataclasses import dataclass
from functools import cache

import numpy as np
import pygame
from numpy.typing import NDArray

from game.view.scenery.atlas import TRANSPARENT, load_atlas, region_atlas
from game.view.sprites import Picture

Pixels = NDArray[np.uint8]
Mask = NDArray[np.bool_]

LIGHT_LEVELS = 6
PLAIN_LEVEL = 2
"""The level at which colours are as painted. Those below are shade, those above lamplight."""
COLOURS_PER_LEVEL = 42
STEPS_PER_LEVEL = 32
"""Light is summed in these finer steps before it is cut into levels."""
GRAIN_STEPS = 27
"""Each stone catches from none to this many extra steps, so that light follows the masonry."""


@dataclass(frozen=True, eq=False)
class Piece:
    pixels: Pixels
    """Indexed [y, x]."""
    offset: tuple[int, int]

    def overlap(self, target: Pixels, x: int, y: int) -> tuple[Pixels, Pixels]:
        """Views of the target and of this piece, where they meet when the piece is put at (x, y)."""
        left, top = x + self.offset[0], y + self.offset[1]
        height, width = self.pixels.shape
        under = target[max(top, 0) : max(top + height, 0), max(left, 0) : max(left + width, 0)]
        return under, self.pixels[max(-top, 0) :, max(-left, 0) :][: under.shape[0], : under.shape[1]]

    def stamp(self, target: Pixels, x: int, y: int) -> None:
        under, over = self.overlap(target, x, y)
        np.copyto(under, over, where=over != TRANSPARENT)

    def tiled(self, shape: tuple[int, ...], x: int = 0, y: int = 0) -> Pixels:
        """This piece repeated to fill a shape, starting from its pixel (x, y)."""
        height, width = self.pixels.shape
        rows = self.pixels.take(np.arange(y, y + shape[0]) % height, axis=0)
        repeats = (x + shape[1]) // width + 1
        return np.concatenate([rows] * repeats, axis=1)[:, x : x + shape[1]].copy()


class RoomKit:
    def __init__(self, region: str) -> None:
        image, layout = load_atlas(region_atlas(region, "room"))
        self._palette = image.get_palette()
        pixels = np.ascontiguousarray(pygame.surfarray.pixels2d(image).T, dtype=np.uint8)
        self.pieces: dict[str, list[Piece]] = {}
        for name, patches in layout.patches.items():
            self.pieces[name] = []
            for patch in patches:
                x, y, width, height = patch.area
                self.pieces[name].append(Piece(pixels[y : y + height, x : x + width], patch.offset))
        self._pictures: dict[str, list[Picture]] = {}

    def __getitem__(self, name: str) -> Piece:
        return self.pieces[name][0]

    def surface(self, lit: Pixels) -> pygame.Surface:
        """A surface that shares the memory of these pixels, whose light has been added."""
        surface = pygame.image.frombuffer(lit.data, (lit.shape[1], lit.shape[0]), "P")
        surface.set_palette(self._palette)
        return surface

    def pictures(self, name: str) -> list[Picture]:
        """Pieces in plain light, to be drawn straight on the canvas."""
        if name not in self._pictures:
            self._pictures[name] = [self._picture(piece) for piece in self.pieces[name]]
        return self._pictures[name]

    def _picture(self, piece: Piece) -> Picture:
        solid = piece.pixels != TRANSPARENT
        surface = self.surface((piece.pixels + np.uint8(PLAIN_LEVEL * COLOURS_PER_LEVEL)) * solid)
        if not solid.all():
            surface.set_colorkey(TRANSPARENT)
        return Picture(surface.convert(), (-piece.offset[0], -piece.offset[1]))


@cache
def room_kit(region: str) -> RoomKit:
    return RoomKit(region)

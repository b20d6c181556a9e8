"""Draws a pool's bullets: one sort groups them by sprite, and each group is stamped at once."""

import math
from collections.abc import Iterator, Mapping
from functools import cache

import numpy as np
from numpy.typing import NDArray

from game.bullets.looks import HIT_RADIUS_PX, Look, Shape, Tint
from game.bullets.pool import BulletPool
from game.bullets.table import Bullets
from game.view.frame import PLACE_BITS, Frame, Places, Stamp, cut_stamp, stamp_places
from game.view.realtime.bullet_sprites import (
    COLOUR_BLIND_RAMPS,
    LONG_SHAPES,
    STANDARD_RAMPS,
    Ramp,
    coloured,
    tones_of,
)

DIRECTIONS = 24
"""How many ways a long bullet can be drawn pointing."""

_FIRST_LONG_LOOK = min(look for look in Look if look.shape in LONG_SHAPES)


class BulletPainter:
    """Get one from `bullet_painter`, since cutting the stamps takes longer than a frame."""

    def __init__(self, ramps: Mapping[Tint, Ramp]) -> None:
        self._stamps: list[Stamp] = []
        # A bullet's key has its stamp's number in the high bits, and its place in the low ones.
        self._key_of_look = np.zeros(len(Look), dtype=np.int32)
        # Large bullets go first, so that they never hide small ones.
        for shape in sorted(Shape, key=HIT_RADIUS_PX.__getitem__, reverse=True):
            directions = DIRECTIONS if shape in LONG_SHAPES else 1
            pictures = [tones_of(shape, 360 * step / directions) for step in range(directions)]
            for look in (look for look in Look if look.shape is shape):
                self._key_of_look[look] = len(self._stamps) << PLACE_BITS
                self._stamps += [cut_stamp(coloured(tones, ramps[look.tint])) for tones in pictures]
        self._key_bounds = np.arange(len(self._stamps) + 1, dtype=np.int32) << PLACE_BITS

    def draw(
        self, frame: Frame, pool: BulletPool, camera: tuple[float, float], lag_seconds: float = 0.0
    ) -> None:
        """`camera` is the point of the room at the view's top left corner.

        Each bullet is drawn where it was `lag_seconds` ago, which must be within its last move.
        """
        if len(pool):
            frame.stamp(self._batches(self._sorted_keys(pool.live, camera, lag_seconds)))

    def _sorted_keys(
        self, bullets: Bullets, camera: tuple[float, float], lag_seconds: float
    ) -> NDArray[np.int32]:
        x, y = bullets.x, bullets.y
        if lag_seconds:
            back_px = bullets.speed * lag_seconds
            x, y = x - bullets.heading_x * back_px, y - bullets.heading_y * back_px
        keys = stamp_places(x, y, camera)
        keys += self._key_of_look.take(bullets.look.astype(np.intp))
        [long] = (bullets.look >= np.float32(_FIRST_LONG_LOOK)).nonzero()
        if len(long):
            # Only the picture depends on this arctan2, so its last bit may vary with the CPU.
            angles = np.arctan2(bullets.heading_y[long], bullets.heading_x[long])
            keys[long] += (
                np.rint(angles * (DIRECTIONS / math.tau)).astype(np.int32) % DIRECTIONS << PLACE_BITS
            )
        keys.sort()
        return keys

    def _batches(self, keys: NDArray[np.int32]) -> Iterator[tuple[Stamp, Places]]:
        bounds = keys.searchsorted(self._key_bounds)
        places = (keys & (1 << PLACE_BITS) - 1).astype(np.intp)
        for number in (bounds[1:] != bounds[:-1]).nonzero()[0].tolist():
            yield self._stamps[number], places[bounds[number] : bounds[number + 1]]


@cache
def bullet_painter(colour_blind: bool = False) -> BulletPainter:
    return BulletPainter(COLOUR_BLIND_RAMPS if colour_blind else STANDARD_RAMPS)

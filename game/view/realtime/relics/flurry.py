"""Loose flames, shards and the like, which drift a little and shrink away."""

from collections import deque
from typing import NamedTuple

import pygame
from pymunk import Vec2d

from game.view.particles import cosmetic
from game.view.realtime.relics.motifs import SIZES_PX, motif_of, picture_of, step_of

MOST_MOTES = 80
"""Beyond it the oldest, and so the smallest, make way."""
LARGE, MIDDLING, SMALL = range(3)
_SECONDS = 0.42
_LAST_SIZE = len(SIZES_PX) - 1


class _Mote(NamedTuple):
    family: str
    is_lesser: bool
    first_size: int
    step: int
    x: float
    y: float
    travel_x: float
    travel_y: float
    rise_px: float
    began_seconds: float
    seconds: float


class Flurry:
    def __init__(self) -> None:
        self._seconds = 0.0
        self._motes: deque[_Mote] = deque(maxlen=MOST_MOTES)

    def __len__(self) -> int:
        return len(self._motes)

    def add(
        self, family: str, place: Vec2d, travel: Vec2d, size: int = LARGE, *, is_lesser: bool = False
    ) -> None:
        """`travel` is the whole of its way, in px."""
        seconds = _SECONDS * cosmetic.uniform(0.8, 1.15)
        rise = motif_of(family).rise_px_per_second * seconds
        step = step_of(*travel)
        self._motes.append(
            _Mote(family, is_lesser, size, step, *place, *travel, rise, self._seconds, seconds)
        )

    def puff(self, family: str, centre: Vec2d, radius: float, count: int = 4) -> None:
        """A few, outwards from the edge of a body."""
        turn = cosmetic.uniform(0, 360)
        for number in range(count):
            way = Vec2d(1, 0).rotated_degrees(turn + 360 * number / count)
            self.add(family, centre + way * radius, way * 12, SMALL, is_lesser=bool(number % 2))

    def clear(self) -> None:
        self._motes.clear()

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        motes = self._motes
        while motes and self._seconds - motes[0].began_seconds >= motes[0].seconds:
            motes.popleft()

    def draw(self, canvas: pygame.Surface, camera: Vec2d, flashes: bool) -> None:
        """Without `flashes` the lesser ones are left out."""
        (left, top), now, stamps = camera, self._seconds, []
        for family, is_lesser, size, step, x, y, travel_x, travel_y, rise, began, seconds in self._motes:
            progress = (now - began) / seconds
            if progress >= 1 or (is_lesser and not flashes):
                continue
            size += int((_LAST_SIZE + 1 - size) * progress * progress)
            picture, eased = picture_of(family, is_lesser, size, step, flashes), progress * (2 - progress)
            half = picture.anchor[0]
            place = x + travel_x * eased - left - half, y + travel_y * eased - rise * progress - top - half
            stamps.append((picture.surface, place))
        canvas.fblits(stamps)

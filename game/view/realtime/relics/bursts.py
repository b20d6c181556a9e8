"""The rings that show how far an effect has reached."""

from typing import NamedTuple

import pygame
from pymunk import Vec2d

from game.view.realtime.relics.motifs import SIZES_PX
from game.view.realtime.relics.rings import draw_edge, draw_motifs, motifs_round

MOST_BURSTS = 3
BURST_SECONDS = 0.45
"""One family has one at a time in a place, so that none flashes more than three times a second."""
_FIRST_SHARE = 0.35
_SAME_PLACE_PX = 48
_STAGGER_SECONDS = 0.06
"""Those that come together follow one another, or they would be drawn as one."""


class _Burst(NamedTuple):
    family: str
    centre: Vec2d
    reach: float
    began_seconds: float


class Bursts:
    def __init__(self) -> None:
        self._seconds = 0.0
        self._bursts: list[_Burst] = []

    def __len__(self) -> int:
        return len(self._bursts)

    def add(self, family: str, centre: Vec2d, reach: float) -> None:
        near = [burst for burst in self._bursts if burst.centre.get_distance(centre) < _SAME_PLACE_PX]
        if len(self._bursts) < MOST_BURSTS and all(burst.family != family for burst in near):
            began = max([self._seconds, *(burst.began_seconds + _STAGGER_SECONDS for burst in near)])
            self._bursts.append(_Burst(family, centre, reach, began))

    def clear(self) -> None:
        self._bursts = []

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        self._bursts = [each for each in self._bursts if self._seconds - each.began_seconds < BURST_SECONDS]

    def draw(self, canvas: pygame.Surface, camera: Vec2d, flashes: bool) -> None:
        for family, centre, reach, began in self._bursts:
            progress = (self._seconds - began) / BURST_SECONDS
            if progress < 0:
                continue
            radius, count = reach * (1 - (1 - _FIRST_SHARE) * (1 - progress) ** 3), motifs_round(reach)
            if progress < 0.8:
                draw_edge(canvas, family, centre - camera, radius, count, is_lit=flashes and progress < 0.55)
            size = int(len(SIZES_PX) * progress**2)
            draw_motifs(canvas, (family,), centre - camera, radius, count, size, flashes=flashes)

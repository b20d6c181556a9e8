"""Dust, spores and sparks. Their places are a function of time, so they need no state."""

import math

import msgspec
import pygame

from game.view.palette import COLOURS

SWAY_PIXELS = 3.0
# Multiples of these irrational numbers scatter evenly without a random generator.
_ACROSS, _DOWN, _PHASE = 0.7548777, 0.5698403, 0.6180340


class Motes(msgspec.Struct, frozen=True):
    area: tuple[int, int, int, int]
    """Where they are born."""
    colours: tuple[str, ...]
    """Palette names that each mote passes through in its life."""
    count: int
    travel: tuple[int, int]
    """Pixels moved in one life."""
    life_seconds: float

    def draw(self, canvas: pygame.Surface, seconds: float) -> None:
        left, top, width, height = self.area
        for mote in range(self.count):
            lives, age = divmod(seconds / self.life_seconds + (mote + left) * _PHASE, 1)
            birth = mote + lives * self.count + top
            sway = math.sin(age * math.tau + birth) * SWAY_PIXELS * age
            x = left + birth * _ACROSS % 1 * width + self.travel[0] * age + sway
            y = top + birth * _DOWN % 1 * height + self.travel[1] * age
            shade = min(int(age * len(self.colours)), len(self.colours) - 1)
            canvas.set_at((int(x), int(y)), COLOURS[self.colours[shade]])

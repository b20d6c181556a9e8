"""A square of palette indices and the shapes that are painted on it.

A point is a complex number, x + yj, in pixels from the centre, with y downwards. A shape is a
field: how deep inside it each pixel lies, negative outside. Bands of depth become the shades.
"""

import cmath
import math
from collections.abc import Sequence

import numpy as np
import pygame
from numpy.typing import NDArray

from tools.assets.art.colours import CLEAR, KEYS
from tools.assets.art.drawing import Mask
from tools.assets.art.masks import border

Field = NDArray[np.floating]
Ramp = str
"""Colours from dark to light, as the characters that type them in art files."""

TOWARDS_LIGHT = -0.6 - 0.8j


def polar(distance: float, degrees: float) -> complex:
    return cmath.rect(distance, math.radians(degrees))


class Canvas:
    def __init__(self, size_px: int) -> None:
        self.pixels = np.zeros((size_px, size_px), np.uint8)
        self._centre = size_px // 2
        self.x, self.y = np.indices(self.pixels.shape) - float(self._centre)
        self.points = self.x + 1j * self.y

    def fill(self, mask: Mask, colour: str) -> None:
        self.pixels[mask] = KEYS[colour]

    def glow(self, shape: Field, ramp: Ramp, band_px: float = 1.0) -> None:
        """Paint a shape dark at its rim and light at its core."""
        for step, colour in enumerate(ramp):
            self.fill(shape > step * band_px, colour)

    def outline(self, colour: str) -> None:
        self.fill(border(self.pixels != CLEAR), colour)

    def disc(self, centre: complex, radius: float, squash: float = 1.0) -> Field:
        shape: Field = radius - np.hypot(self.x - centre.real, (self.y - centre.imag) / squash)
        return shape

    def ring(self, centre: complex, radius: float, width: float, squash: float = 1.0) -> Field:
        return width / 2 - np.abs(self.disc(centre, radius, squash))

    def streak(self, tail: complex, head: complex, width: float, belly: float = 0.5) -> Field:
        """A sliver with two sharp ends, widest at the given fraction of the way to its head."""
        local = (self.points - tail) / (head - tail)
        taper = np.minimum(local.real / belly, (1 - local.real) / (1 - belly))
        shape: Field = width / 2 * taper - np.abs(local.imag) * abs(head - tail)
        return shape

    def star(self, centre: complex, radius: float, spikes: int, turn_degrees: float = 0.0) -> Field:
        """A jagged burst whose spikes are long and short by turns."""
        rays = []
        for spike in range(spikes):
            reach = polar(radius * (0.7 if spike % 2 else 1), turn_degrees + 360 * spike / spikes)
            rays.append(self.streak(centre - reach / 3, centre + reach, radius * 0.6, belly=0.25))
        shape: Field = np.max(rays, axis=0)
        return shape

    def polygon(self, corners: Sequence[complex], line_px: int = 0) -> Mask:
        """A filled polygon or, given a line width, only its edges."""
        surface = pygame.Surface(self.pixels.shape, depth=8)
        places = [(round(p.real) + self._centre, round(p.imag) + self._centre) for p in corners]
        pygame.draw.polygon(surface, 1, places, line_px)
        return pygame.surfarray.array2d(surface) > 0

    def twinkle(self, centre: complex, radius: float, ramp: Ramp) -> None:
        """A four-pointed glint, snapped to a pixel so that its arms are equal."""
        across, down = np.abs(self.x - round(centre.real)), np.abs(self.y - round(centre.imag))
        reach = radius - across - down - 2 * np.minimum(across, down)
        self.glow(reach, ramp, max(radius, 1) / (len(ramp) + 0.5))

    def puff(self, centre: complex, radius: float, ramp: Ramp, eaten: float = 0.0) -> None:
        """A lit ball of smoke. As eaten goes from 0 to 1, it thins to a crescent and is gone."""
        bite = self.disc(centre - TOWARDS_LIGHT * radius * 1.3 * (1 - eaten), radius * (0.3 + 0.8 * eaten))
        body = self.disc(centre, radius) > 0
        if eaten > 0:
            body &= bite < 0
        for step, colour in enumerate(ramp):
            share = step / len(ramp)
            lit = self.disc(centre + TOWARDS_LIGHT * radius * share * 0.6, radius * (1 - 0.6 * share))
            self.fill(body & (lit > 0), colour)

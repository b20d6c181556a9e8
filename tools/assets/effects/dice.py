"""A ten-sided die, modelled as a solid so that it really tumbles."""

import math
from dataclasses import dataclass

import numpy as np

from tools.assets.art.colours import CLEAR
from tools.assets.art.drawing import Floats, Pixels
from tools.assets.effects.canvas import Canvas, Ramp, polar

STRETCH = 1.12
"""The distance to an apex, in radii: a taller die reads better as ten-sided."""
# The one height of the zigzag equator, as a share of the apex's, at which the kites are flat.
EQUATOR_HEIGHT = math.tan(math.pi / 10) ** 2
LIGHT = np.array([-0.55, -0.6, 0.58])
WEB_SPOKES = 10


@dataclass(frozen=True)
class Model:
    size_px: int
    radius_px: float
    rest_tilt_radians: float
    bulge: float = 0.0
    """From 0 to 1, how far the middle is widened, as by a lens, to make room for a number."""

    def project(self, x: float, y: float) -> complex:
        widened = self.radius_px * math.sin(math.pi / 2 * x / self.radius_px)
        return complex(x + self.bulge * max(0.0, abs(widened) - abs(x)) * np.sign(x), y)


THROWN = Model(42, 16.5, -0.5)
HELD = Model(64, 25.5, -0.44, bulge=1.0)


def _faces(radius_px: float) -> list[Floats]:
    """Ten kites, with y downwards and z towards the viewer. The first is the front one."""
    equator = [
        (math.sin(step * math.pi / 5), EQUATOR_HEIGHT * (-1) ** step, math.cos(step * math.pi / 5))
        for step in range(10)
    ]
    return [
        radius_px
        * np.array([1, STRETCH, 1])
        * np.array([(0, -((-1) ** step), 0), *(equator[(step + side) % 10] for side in (-1, 0, 1))])
        for step in range(10)
    ]


def _rotation(first_axis: int, second_axis: int, radians: float) -> Floats:
    matrix = np.identity(3)
    matrix[first_axis, first_axis] = matrix[second_axis, second_axis] = math.cos(radians)
    matrix[first_axis, second_axis], matrix[second_axis, first_axis] = -math.sin(radians), math.sin(radians)
    return matrix


def die(model: Model, ramp: Ramp, turns: float) -> Pixels:
    """The die part of the way through a tumble; at 0 it rests with a blank face to the front.

    The ramp has three shades for faces, then two for edges.
    """
    angle = math.tau * turns
    attitude = (
        _rotation(0, 1, angle) @ _rotation(1, 2, model.rest_tilt_radians) @ _rotation(0, 2, angle * 0.6)
    )
    canvas = Canvas(model.size_px)
    visible = []
    for face in _faces(model.radius_px):
        corners = face @ attitude.T
        normal = np.cross(corners[2] - corners[0], corners[3] - corners[1])
        normal *= np.sign(normal @ corners[0]) / np.linalg.norm(normal)
        if normal[2] > 0:
            visible.append((float(normal @ LIGHT), [model.project(x, y) for x, y, _ in corners.round(6)]))
    for light, outline in sorted(visible, key=lambda face: face[0]):
        shade = (light > 0.05) + (light > 0.66)
        canvas.fill(canvas.polygon(outline), ramp[shade])
        canvas.fill(canvas.polygon(outline, 1), ramp[shade + 2 if shade else 1])
    canvas.outline("k")
    return canvas.pixels


def web() -> Pixels:
    """A spider's web to lay over a held die, with a hole where the number is."""
    canvas = Canvas(HELD.size_px)

    def knot(spoke: float, outwards: float) -> complex:
        heading = polar(1, 360 * spoke / WEB_SPOKES)
        return complex(heading.real * (16 + 13 * outwards), heading.imag * (12 + 17 * outwards) - 1)

    for spoke in range(WEB_SPOKES):
        for outwards, sag, colour in ((0, 0, "w"), (0.4, 0.16, "w"), (0.8, 0.2, "7")):
            middle = knot(spoke + 0.5, outwards - sag)
            for end in (spoke, spoke + 1):
                canvas.fill(canvas.polygon([knot(end, outwards), middle], 1), colour)
        canvas.fill(canvas.polygon([knot(spoke, 0), knot(spoke, 1)], 1), "w")
    # A shadow keeps the threads visible on a pale die.
    threads = canvas.pixels != CLEAR
    canvas.fill(np.roll(threads, 1, axis=1) & ~threads, "2")
    return canvas.pixels

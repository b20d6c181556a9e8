"""A ten-sided die, modelled as a solid so that it really tumbles."""

import math

import numpy as np

from tools.assets.art.drawing import Floats, Pixels
from tools.assets.effects.canvas import Canvas, Ramp

SIZE_PX = 42
RADIUS_PX = 16.5
STRETCH = 1.12
"""The distance to an apex, in radii: a taller die reads better as ten-sided."""
REST_TILT_RADIANS = -0.5
# The one height of the zigzag equator, as a share of the apex's, at which the kites are flat.
EQUATOR_HEIGHT = math.tan(math.pi / 10) ** 2
LIGHT = np.array([-0.55, -0.6, 0.58])


def _faces() -> list[Floats]:
    """Ten kites, with y downwards and z towards the viewer. The first is the front one."""
    equator = [
        (math.sin(step * math.pi / 5), EQUATOR_HEIGHT * (-1) ** step, math.cos(step * math.pi / 5))
        for step in range(10)
    ]
    return [
        RADIUS_PX
        * np.array([1, STRETCH, 1])
        * np.array([(0, -((-1) ** step), 0), *(equator[(step + side) % 10] for side in (-1, 0, 1))])
        for step in range(10)
    ]


def _rotation(first_axis: int, second_axis: int, radians: float) -> Floats:
    matrix = np.identity(3)
    matrix[first_axis, first_axis] = matrix[second_axis, second_axis] = math.cos(radians)
    matrix[first_axis, second_axis], matrix[second_axis, first_axis] = -math.sin(radians), math.sin(radians)
    return matrix


def die(ramp: Ramp, turns: float) -> Pixels:
    """The die part of the way through a tumble; at 0 it rests with a blank face to the front.

    The ramp has three shades for faces, then two for edges.
    """
    angle = math.tau * turns
    attitude = _rotation(0, 1, angle) @ _rotation(1, 2, REST_TILT_RADIANS) @ _rotation(0, 2, angle * 0.6)
    canvas = Canvas(SIZE_PX)
    visible = []
    for face in _faces():
        corners = face @ attitude.T
        normal = np.cross(corners[2] - corners[0], corners[3] - corners[1])
        normal *= np.sign(normal @ corners[0]) / np.linalg.norm(normal)
        if normal[2] > 0:
            visible.append((float(normal @ LIGHT), [complex(x, y) for x, y, _ in corners.round(6)]))
    for light, outline in sorted(visible, key=lambda face: face[0]):
        shade = (light > 0.05) + (light > 0.66)
        canvas.fill(canvas.polygon(outline), ramp[shade])
        canvas.fill(canvas.polygon(outline, 1), ramp[shade + 2 if shade else 1])
    canvas.outline("k")
    return canvas.pixels

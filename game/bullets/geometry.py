"""Angles that come out the same on every CPU, as replays need.

An angle is in degrees: 0 is east and, since y grows southwards, 90 is south. numpy's `arctan2`, its
float32 `sin` and its complex product all vary with the instruction set, so nothing here uses them.
"""

import math
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from game.core.units import Point

Floats: TypeAlias = NDArray[np.floating]
Indices: TypeAlias = NDArray[np.intp]
Mask: TypeAlias = NDArray[np.bool_]

# Far finer than a pixel across a room, and far coarser than the last bit in which maths libraries differ.
_BEARINGS_PER_DEGREE = 64


def heading(angle: float | Floats) -> tuple[Floats, Floats]:
    """The unit vector of an angle, or of each of many."""
    radians = np.asarray(angle, dtype=np.float64) * (math.pi / 180)
    return np.cos(radians), np.sin(radians)


def rotated(x: Floats, y: Floats, by: tuple[Floats, Floats]) -> tuple[Floats, Floats]:
    """Vectors turned from east to the unit vectors `by`."""
    cos, sin = by
    return x * cos - y * sin, x * sin + y * cos


def normalised(x: Floats, y: Floats) -> tuple[Floats, Floats, Floats]:
    """The unit vectors and the lengths of these vectors. One of no length points east."""
    length = np.sqrt(x * x + y * y)
    divisor = np.where(length > 0, length, 1)
    return np.where(length > 0, x, 1) / divisor, y / divisor, length


def bearing(origin: Point, target: Point) -> float:
    """The angle at which one point sees another."""
    degrees = math.degrees(math.atan2(target[1] - origin[1], target[0] - origin[0]))
    return round(degrees * _BEARINGS_PER_DEGREE) / _BEARINGS_PER_DEGREE


def swing(share: float) -> float:
    """A pendulum's place, from -1 to 1, after this share of its period."""
    return float(heading(360 * share)[1])

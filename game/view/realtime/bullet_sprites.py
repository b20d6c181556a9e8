"""The bullets' pictures: a dark rim, a warm body and a bright core, so that they show on any floor."""

from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from game.bullets.geometry import heading, rotated
from game.bullets.looks import Shape, Tint
from game.view.palette import GOLD3, INK, SHOT1, SHOT2, WHITE, WOOD1, Colour

Tones: TypeAlias = NDArray[np.uint8]
"""A picture as indices: 0 for nothing, then the fields of `Ramp` in order."""

_RIM, _BODY, _GLOW, _CORE = 1, 2, 3, 4


class Ramp(NamedTuple):
    rim: Colour
    body: Colour
    glow: Colour
    core: Colour


STANDARD_RAMPS: Mapping[Tint, Ramp] = {
    Tint.PINK: Ramp(WOOD1, SHOT1, (255, 176, 208), WHITE),
    Tint.AMBER: Ramp(WOOD1, SHOT2, GOLD3, WHITE),
}
COLOUR_BLIND_RAMPS: Mapping[Tint, Ramp] = {
    Tint.PINK: Ramp(INK, (232, 48, 96), WHITE, WHITE),
    Tint.AMBER: Ramp(INK, (255, 226, 48), GOLD3, WHITE),
}
"""One tint dark about its core and the other light all over, so that they differ even in grey."""

_ROUND = {
    Shape.SEED: """
        .##.
        #OO#
        #O+#
        .##.""",
    Shape.PEARL: """
        .####.
        ##OO##
        #OOOO#
        #OOO+#
        ##O+##
        .####.""",
    Shape.ORB: """
        ...####...
        .########.
        .###++###.
        ###+OO+###
        ##+OOOO+##
        ##+OOOO+##
        ###+OO+###
        .###++###.
        .########.
        ...####...""",
    Shape.BUBBLE: """
        .....####.....
        ...########...
        ..##########..
        .####++++####.
        .###+OOOO+###.
        ###+OOOOOO+###
        ###+OOOOOO+###
        ###+OOOOOO+###
        ###+OOOOOO+###
        .###+OOOO+###.
        .####++++####.
        ..##########..
        ...########...
        .....####.....""",
    Shape.STAR: """
        ....#....
        ....#....
        ...#+#...
        ..#+O+#..
        ##+OOO+##
        ..#+O+#..
        ...#+#...
        ....#....
        ....#....""",
}

# A long bullet faces east, and is a stack of outlines: its half width at even steps from tail to tip.
_LONG: dict[Shape, tuple[tuple[int, float, float, tuple[float, ...]], ...]] = {
    Shape.GRAIN: (
        (_BODY, -5.4, 5.4, (0, 1.8, 2.4, 2.4, 1.8, 0)),
        (_GLOW, -3.4, 3.4, (0, 1.1, 1.3, 1.1, 0)),
        (_CORE, -1.6, 2.2, (0.5, 0.9, 0.5)),
    ),
    Shape.NEEDLE: (
        (_BODY, -7.5, 7.0, (0.5, 1.2, 1.7, 1.6, 0.4)),
        (_CORE, -4.0, 4.5, (0.5, 0.65, 0.5)),
    ),
    Shape.DART: (
        (_BODY, -5.0, 6.0, (0.6, 3.7, 2.7, 1.5, 0.3)),
        (_GLOW, -3.2, 3.2, (0.6, 1.8, 1.1, 0.3)),
        (_CORE, -2.4, 1.4, (0.7, 1.0, 0.4)),
    ),
}
_LONG_SIDE_PX = 17
LONG_SHAPES = frozenset(_LONG)


def tones_of(shape: Shape, angle: float = 0) -> Tones:
    """A shape's picture. A long one points along the angle."""
    inside = _long(shape, angle) if shape in _LONG else _typed(_ROUND[shape])
    tones = np.pad(inside, 1)
    filled = tones > 0
    beside = [np.roll(filled, step, axis) for step in (-1, 1) for axis in (0, 1)]
    tones[np.any(beside, axis=0) & ~filled] = _RIM
    return tones


def coloured(tones: Tones, ramp: Ramp) -> NDArray[np.uint32]:
    """As 0xRRGGBB pixels, with 0 for none."""
    return np.array([0, *(red << 16 | green << 8 | blue for red, green, blue in ramp)], dtype=np.uint32)[
        tones
    ]


def _typed(grid: str) -> Tones:
    tone = {".": 0, "#": _BODY, "+": _GLOW, "O": _CORE}
    return np.array([[tone[mark] for mark in row] for row in grid.split()], dtype=np.uint8)


def _long(shape: Shape, angle: float) -> Tones:
    y, x = np.indices((_LONG_SIDE_PX, _LONG_SIDE_PX), dtype=np.float64) - _LONG_SIDE_PX // 2
    along, across = rotated(x, y, heading(-angle))
    tones = np.zeros(x.shape, dtype=np.uint8)
    for tone, tail, tip, widths in _LONG[shape]:
        half_width = np.interp(along, np.linspace(tail, tip, len(widths)), widths, left=0, right=0)
        tones[np.abs(across) < half_width] = tone
    return tones

"""The kinds of bullet: how large each is to the rules, and which sprite the view gives it."""

from enum import IntEnum

import numpy as np


class Shape(IntEnum):
    SEED = 0
    PEARL = 1
    ORB = 2
    BUBBLE = 3
    STAR = 4
    GRAIN = 5
    NEEDLE = 6
    DART = 7


class Tint(IntEnum):
    PINK = 0
    AMBER = 1


# Always smaller than the sprite, so that a near miss looks closer than it was and no hit looks like a miss.
HIT_RADIUS_PX = {
    Shape.SEED: 1.5,
    Shape.PEARL: 2.25,
    Shape.ORB: 4.0,
    Shape.BUBBLE: 6.0,
    Shape.STAR: 2.5,
    Shape.GRAIN: 2.0,
    Shape.NEEDLE: 1.5,
    Shape.DART: 2.25,
}


class Look(IntEnum):
    """A shape in a tint, as the one number that the pool keeps for each bullet."""

    PINK_SEED, AMBER_SEED = 0, 1
    PINK_PEARL, AMBER_PEARL = 2, 3
    PINK_ORB, AMBER_ORB = 4, 5
    PINK_BUBBLE, AMBER_BUBBLE = 6, 7
    PINK_STAR, AMBER_STAR = 8, 9
    PINK_GRAIN, AMBER_GRAIN = 10, 11
    PINK_NEEDLE, AMBER_NEEDLE = 12, 13
    PINK_DART, AMBER_DART = 14, 15

    @property
    def shape(self) -> Shape:
        return Shape(self // len(Tint))

    @property
    def tint(self) -> Tint:
        return Tint(self % len(Tint))


RADIUS_OF_LOOK_PX = np.array([HIT_RADIUS_PX[look.shape] for look in Look], dtype=np.float32)

"""The sizes of space and time that the rules and the screen agree on."""

from enum import StrEnum

TICKS_PER_SECOND = 60
MS_PER_TICK = 1000 / TICKS_PER_SECOND
VIEW_WIDTH_PX = 640
VIEW_HEIGHT_PX = 360
TILE_PX = 16

Point = tuple[float, float]
"""A place in a room, in pixels."""


class Direction(StrEnum):
    NORTH = "north"
    EAST = "east"
    SOUTH = "south"
    WEST = "west"

    @property
    def step(self) -> tuple[int, int]:
        """One step this way; y grows southwards."""
        return _STEPS[self]

    @property
    def opposite(self) -> "Direction":
        compass = list(Direction)
        return compass[(compass.index(self) + 2) % 4]


_STEPS = dict(zip(Direction, [(0, -1), (1, 0), (0, 1), (-1, 0)], strict=True))

"""The measures of time, space and data that all parts of the game agree on."""

from enum import StrEnum

TICKS_PER_SECOND = 60
MS_PER_TICK = 1000 / TICKS_PER_SECOND
SAMPLE_RATE_HZ = 44_100
"""Of the mixer and of our own files. A file of another rate loses a few ms on each loop."""

VIEW_WIDTH_PX = 640
VIEW_HEIGHT_PX = 360
TILE_PX = 16

MEGABYTE = 1_000_000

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
        return _OPPOSITES[self]


_STEPS = dict(zip(Direction, [(0, -1), (1, 0), (0, 1), (-1, 0)], strict=True))
_OPPOSITES = dict(
    zip(Direction, [Direction.SOUTH, Direction.WEST, Direction.NORTH, Direction.EAST], strict=True)
)

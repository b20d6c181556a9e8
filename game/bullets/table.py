"""Bullets as one float32 table: a row for each property, so that each is contiguous, and a column each."""

from itertools import count
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from game.bullets.geometry import Floats, Indices, Mask
from game.bullets.looks import RADIUS_OF_LOOK_PX

Cells: TypeAlias = NDArray[np.float32]

_rows = count()


class _Row:
    """One property of all the bullets. Reading gives a view, and assigning writes into the table."""

    def __init__(self) -> None:
        self._index = next(_rows)

    def __get__(self, bullets: "Bullets", owner: type) -> Cells:
        row: Cells = bullets.cells[self._index]
        return row

    def __set__(self, bullets: "Bullets", values: float | Floats) -> None:
        bullets.cells[self._index] = values


class Bullets:
    """Some bullets. Whole numbers are kept as floats too, so that moving a bullet is a single copy."""

    x = _Row()  # px
    y = _Row()
    heading_x = _Row()  # a unit vector, which a bullet keeps even at rest
    heading_y = _Row()
    speed = _Row()  # px/s
    acceleration = _Row()  # px/s² along the heading
    turn = _Row()  # radians/s, clockwise
    due = _Row()  # the time on the pool's clock at which the flight's next step is taken
    plan = _Row()  # the pool's number for what is left of the flight
    firing_speed = _Row()  # px/s
    beat_seconds = _Row()  # the tempo at firing
    bounces = _Row()  # how many more walls it survives
    look = _Row()
    owner = _Row()
    grazed = _Row()  # 1 once it has passed close to the hero

    def __init__(self, cells: Cells) -> None:
        self.cells = cells

    @staticmethod
    def blank(size: int) -> "Bullets":
        return Bullets(np.zeros((_ROW_COUNT, size), dtype=np.float32))

    def __len__(self) -> int:
        return int(self.cells.shape[1])

    def __getitem__(self, chosen: slice | Indices | Mask) -> "Bullets":
        """As in numpy, a slice is a view and any other choice is a copy."""
        return Bullets(self.cells[:, chosen])

    def __setitem__(self, chosen: slice | Indices, bullets: "Bullets") -> None:
        self.cells[:, chosen] = bullets.cells

    @property
    def velocity(self) -> tuple[Cells, Cells]:
        """In px/s."""
        return self.heading_x * self.speed, self.heading_y * self.speed

    @property
    def radius(self) -> Cells:
        """Of the part that hurts, in px."""
        return RADIUS_OF_LOOK_PX[self.look.astype(np.intp)]


_ROW_COUNT = next(_rows)

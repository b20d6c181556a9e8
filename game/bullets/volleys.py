"""Volleys: bullets fired together, as arrays. Each is built facing east, then turned and placed."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from game.bullets.geometry import Floats, Indices, Mask, heading, normalised, rotated

_SAMPLES_PER_PETAL = 64


@dataclass(frozen=True, eq=False, slots=True)
class Volley:
    """Where each bullet starts (px from the muzzle), its heading (a unit vector) and its speed (px/s)."""

    x: Floats
    y: Floats
    heading_x: Floats
    heading_y: Floats
    speed: Floats

    def __len__(self) -> int:
        return len(self.speed)

    def __add__(self, other: Self) -> "Volley":
        return Volley(*(np.concatenate(pair) for pair in zip(self._arrays(), other._arrays(), strict=True)))

    def __getitem__(self, chosen: slice | Mask | Indices) -> "Volley":
        return Volley(*(array[chosen] for array in self._arrays()))

    def turned(self, angle: float) -> "Volley":
        """The whole volley, swung clockwise about the muzzle."""
        by = heading(angle)
        return Volley(*rotated(self.x, self.y, by), *rotated(self.heading_x, self.heading_y, by), self.speed)

    def veered(self, angle: float | Floats) -> Self:
        """Each bullet turned clockwise on its own spot."""
        heading_x, heading_y = rotated(self.heading_x, self.heading_y, heading(angle))
        return replace(self, heading_x=heading_x, heading_y=heading_y)

    def moved(self, x: float | Floats, y: float | Floats) -> Self:
        return replace(self, x=self.x + x, y=self.y + y)

    def advanced(self, distance: float | Floats) -> Self:
        """Each bullet starts this far along its way."""
        return self.moved(self.heading_x * distance, self.heading_y * distance)

    def mirrored(self) -> Self:
        """Left and right exchanged, for one who faces east."""
        return replace(self, y=-self.y, heading_y=-self.heading_y)

    def with_mirror(self) -> "Volley":
        """Both halves of a symmetrical figure, from one."""
        return self + self.mirrored()

    def around(self, copies: int) -> "Volley":
        """Copies at equal angles all round the muzzle."""
        return self.at_each(ring(copies, 0))

    def at_each(self, places: "Volley") -> "Volley":
        """A copy where each bullet of `places` is, facing as that bullet does."""
        by = places.heading_x[:, None], places.heading_y[:, None]
        x, y = rotated(self.x, self.y, by)
        heading_x, heading_y = rotated(self.heading_x, self.heading_y, by)
        return Volley(
            (x + places.x[:, None]).ravel(),
            (y + places.y[:, None]).ravel(),
            heading_x.ravel(),
            heading_y.ravel(),
            np.tile(self.speed, len(places)),
        )

    def _arrays(self) -> tuple[Floats, ...]:
        return self.x, self.y, self.heading_x, self.heading_y, self.speed


def spray(angles: Floats, speed: float | Floats) -> Volley:
    """One bullet from the muzzle at each angle."""
    muzzle = np.zeros(len(angles))
    return Volley(muzzle, muzzle, *heading(angles), muzzle + speed)


def shot(speed: float) -> Volley:
    return spray(np.zeros(1), speed)


def ring(count: int, speed: float) -> Volley:
    return spray(np.arange(count) * (360 / count), speed)


def fan(count: int, spread: float, speed: float) -> Volley:
    """An arc of two bullets or more, `spread` degrees from first to last."""
    return spray(_across(count) * spread / 2, speed)


def lance(count: int, slowest: float, fastest: float) -> Volley:
    """Bullets on one line, which draw apart as they fly."""
    return spray(np.zeros(count), np.linspace(slowest, fastest, count))


def row(count: int, width: float, speed: float) -> Volley:
    """Bullets abreast, `width` px from first to last."""
    return spray(np.zeros(count), speed).moved(0, _across(count) * width / 2)


def chevron(count: int, width: float, speed: float) -> Volley:
    """A row whose ends trail behind, like an arrowhead."""
    return row(count, width, speed).moved(-np.abs(_across(count)) * width / 2, 0)


def figure(x: Floats, y: Floats) -> Volley:
    """A drawing that grows from the muzzle and keeps its shape. The points are where it is after a second."""
    muzzle = np.zeros(len(x))
    return Volley(muzzle, muzzle, *normalised(x, y))


def stroke(count: int, *corners: tuple[float, float]) -> Volley:
    """A `figure` of bullets evenly spaced along straight lines from corner to corner."""
    x, y = np.array(corners, dtype=np.float64).T
    return figure(*_evenly_along(count, x, y))


def petal(count: int, spread: float, base_speed: float, tip_speed: float) -> Volley:
    """A `figure` like a pointed arch, `spread` degrees wide at its base."""
    side = _across(2 * _SAMPLES_PER_PETAL + 1)
    from_tip = np.abs(side)
    reach = tip_speed - (tip_speed - base_speed) * from_tip * (0.45 + 0.55 * from_tip * from_tip)
    cos, sin = heading(side * spread / 2)
    return figure(*_evenly_along(count, reach * cos, reach * sin))


def hoop(count: int, radius: float, speed: float) -> Volley:
    """A circle of bullets that flies as one."""
    circle = ring(count, 0).advanced(radius)
    return formation(circle.x, circle.y, speed)


def formation(x: Floats, y: Floats, speed: float) -> Volley:
    """Bullets that start at these points and fly as one."""
    return spray(np.zeros(len(x)), speed).moved(x, y)


def drawing(rows: str, spacing: float, speed: float) -> Volley:
    """A `formation` typed as rows of text: a bullet for each `#`, `spacing` px apart, about the middle."""
    marks = np.array([list(line) for line in rows.split()]) == "#"
    y, x = np.nonzero(marks)
    height, width = marks.shape
    return formation((x - (width - 1) / 2) * spacing, (y - (height - 1) / 2) * spacing, speed)


def _across(count: int) -> Floats:
    return np.linspace(-1.0, 1.0, count)


def _evenly_along(count: int, x: Floats, y: Floats) -> tuple[Floats, Floats]:
    travelled = np.concatenate([[0], np.cumsum(normalised(np.diff(x), np.diff(y))[2])])
    stops = np.linspace(0, travelled[-1], count)
    return np.interp(stops, travelled, x), np.interp(stops, travelled, y)

"""Patterns that divide a surface into stones, and the brush that gives each stone its edges and wear."""

from collections.abc import Callable

import numpy as np

from tools.assets.art.colours import INDEX
from tools.assets.art.drawing import Floats, Mask
from tools.assets.art.masks import border, shifted
from tools.assets.scenery.colours import DARKER, LIGHTER
from tools.assets.scenery.painting import Labels, Painting, Places

_ROW = 1009
"""Keeps apart the numbers of stones in different rows."""


def _scatter(column: Labels, row: Labels, salt: int) -> Floats:
    """A repeatable random number from 0 to 1 for each cell."""
    mixed = (column * 73856093 ^ row * 19349663 ^ salt * 83492791) % 1000003
    return np.asarray(mixed * mixed % 9973 / 9973)


def _cell(place: Places, length: float) -> Labels:
    return np.asarray(np.floor(place / length), np.int64)


def bricks(u: Places, v: Places, width: float, height: float, uneven: float = 0.3) -> Labels:
    row = _cell(v, height)
    along = u / width + row / 2 + _scatter(row, row * 0, 1) * uneven
    return row * _ROW + _cell(along + uneven / 2 * np.sin(along * 2.3 + row * 5), 1)


def squares(u: Places, v: Places, width: float, height: float) -> Labels:
    return _cell(v, height) * _ROW + _cell(u, width)


def flagstones(u: Places, v: Places, side: float) -> Labels:
    """Squares, of which most are cut in halves or quarters."""
    row = _cell(v, side)
    along = u + row % 2 * side / 2
    column = _cell(along, side)
    cut = _scatter(column, row, 2)
    across, down = _cell(along, side / 2) % 2, _cell(v, side / 2) % 2
    return (row * _ROW + column) * 4 + across * (cut > 0.68) + 2 * down * ((cut > 0.4) & (cut < 0.84))


def cobbles(u: Places, v: Places, width: float, height: float, uneven: float = 0.9) -> Labels:
    """Each pixel belongs to the nearest of some scattered points. With no unevenness they make hexagons."""
    across, down = u / width, v / height
    nearest, labels = np.full(u.shape, np.inf), np.zeros(u.shape, np.int64)
    for step_x, step_y in np.ndindex(3, 3):
        column, row = _cell(across, 1) + step_x - 1, _cell(down, 1) + step_y - 1
        x = column + 0.25 + row % 2 / 2 + (_scatter(column, row, 3) - 0.5) * uneven
        y = row + 0.5 + (_scatter(column, row, 4) - 0.5) * uneven
        distance = np.hypot(across - x, (down - y) * 0.87)
        labels = np.where(distance < nearest, row * _ROW + column, labels)
        nearest = np.minimum(nearest, distance)
    return labels


def joints(labels: Labels) -> Mask:
    seams: Mask = (labels != np.roll(labels, -1, 0)) | (labels != np.roll(labels, -1, 1))
    corners = (shifted(seams, 1, 0) | shifted(seams, -1, 0)) & (shifted(seams, 0, 1) | shifted(seams, 0, -1))
    return seams | corners


def lay(
    art: Painting,
    labels: Labels,
    mask: Mask,
    colour: str,
    *,
    pale: float = 0.12,
    wear: float = 0.2,
    deep: bool = False,
) -> None:
    """Dressed stone. `pale` is the share of lighter stones, and `wear` dulls their top edges."""
    base, luck = INDEX[colour], art.per_stone(labels)
    gaps = joints(labels)
    gaps |= border(gaps) & (art.noise(4) > 0.26 + wear / 3)
    pits = (art.noise(5, 2) > 0.33) & (art.noise(30) > 0.05)
    bright = shifted(gaps, 0, 1) & (art.noise(9) > wear - 0.3)
    bright |= (luck < pale) & (art.noise(7, 3) > -0.05) & ~border(gaps)
    bright |= shifted(pits, 0, 1) & (luck < 0.4)
    pixels = np.where(bright, LIGHTER[base], np.uint8(base))
    pixels[pits | gaps] = DARKER[base]
    if deep:
        pixels[shifted(gaps, 0, -1) & (art.noise(7) > -0.1)] = DARKER[base]
        pixels[gaps] = DARKER[DARKER[base]]
    art.fill(mask, pixels)
    art.light_as_stones(labels, mask)


def heap(art: Painting, labels: Labels, mask: Mask, colour: str, relief: int = 4) -> None:
    """Rough rock: every boulder has a lit crown and a shaded belly."""
    base, ragged = INDEX[colour], art.noise(6, 3)

    def near_edge(x: int, y: int) -> Mask:
        return np.asarray(labels != np.roll(labels, (x, y), (0, 1)))

    pixels = np.full(art.size, base, np.uint8)
    crown = np.where(ragged > 0, near_edge(1, relief), near_edge(1, relief // 2 + 1))
    pixels[crown & (art.per_stone(labels) < 0.7)] = LIGHTER[base]
    belly = np.where(ragged > 0.05, near_edge(-2, -relief - 2), near_edge(-2, -relief))
    pixels[belly | (art.noise(6, 1.5) > 0.36)] = DARKER[base]
    pixels[joints(labels)] = DARKER[DARKER[base]]
    art.fill(mask, pixels)
    art.light_as_stones(labels, mask)


def rivet(art: Painting, labels: Labels, mask: Mask, inset: int = 3) -> None:
    """A stud in each corner of every plate."""

    def edge_at(axis: int) -> Mask:
        seam = labels != np.roll(labels, -1, axis)
        return np.asarray(np.roll(seam, inset, axis) | np.roll(seam, -inset, axis))

    studs = edge_at(0) & edge_at(1) & mask
    art.lighten(studs)
    art.lighten(studs)
    art.darken(shifted(studs, 0, 1) | shifted(studs, 1, 1))


def crack(art: Painting, x: int, y: int) -> None:
    points = [(x, y)]
    for _ in range(4):
        x, y = x + art.chance.randint(1, 5), y + art.chance.randint(-2, 3)
        points.append((x, y))
    fork_x, fork_y = points[2]
    art.darken(art.line(*points) | art.line((fork_x, fork_y), (fork_x - 3, fork_y + 4)))


def moss(art: Painting, mask: Mask, colours: str = "green1 green2 green3") -> None:
    dark, base, light = colours.split()
    mask = mask & (art.noise(3, 2) > -0.3)
    speckle = art.noise(2)
    art.darken(shifted(mask, 0, 1) & ~mask)
    art.fill(mask, base)
    cushions = mask & (art.noise(4, 2.5) > -0.08)
    art.fill(cushions & ~shifted(cushions, 0, 1) & (speckle > -0.2), light)
    art.fill(mask & shifted(cushions, 0, 1) & ~cushions, dark)
    art.fill(mask & ~shifted(mask, 0, -1) & (speckle < 0.1), dark)


Brush = Callable[[Painting, Places, Places, Mask], Labels]
"""Covers a mask with a material, and returns its stones."""

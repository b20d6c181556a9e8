"""How each region is built: its walls, its floors and the shape of its arches."""

from dataclasses import dataclass

import numpy as np

from tools.assets.art.drawing import Mask
from tools.assets.art.masks import shifted
from tools.assets.scenery.masonry import (
    Brush,
    bricks,
    cobbles,
    flagstones,
    heap,
    joints,
    lay,
    rivet,
    squares,
)
from tools.assets.scenery.painting import Labels, Painting, Places


def _brick_wall(art: Painting, u: Places, v: Places, mask: Mask) -> Labels:
    labels = bricks(u, v, 25, 12)
    lay(art, labels, mask, "stone3", pale=0.2, deep=True)
    return labels


def _rock_wall(art: Painting, u: Places, v: Places, mask: Mask) -> Labels:
    labels = cobbles(u + art.noise(7) * 4, v + u * 0.12 + art.noise(9) * 4, 36, 21)
    heap(art, labels, mask, "stone3")
    return labels


def _plated_wall(art: Painting, u: Places, v: Places, mask: Mask) -> Labels:
    plated = (v // 30 % 3 == 1) & mask
    labels = np.where(plated, squares(u, v, 40, 30) + 500, bricks(u, v, 20, 10, 0.1))
    lay(art, labels, mask, "stone3", pale=0.14, deep=True)
    rivet(art, labels, plated, 4)
    return labels


def _ashlar_wall(art: Painting, u: Places, v: Places, mask: Mask) -> Labels:
    labels = bricks(u, v, 38, 19, 0)
    lay(art, labels, mask, "stone3", pale=0, wear=0, deep=True)
    art.lighten(mask & _veins(art) & ~joints(labels))
    return labels


def _veins(art: Painting) -> Mask:
    return np.asarray((abs(art.noise(26, 14) + art.noise(5) * 0.12) < 0.012) & (art.noise(24) > 0.08))


def _flagged_floor(art: Painting, u: Places, v: Places, mask: Mask) -> Labels:
    labels = flagstones(u, v, 32)
    lay(art, labels, mask, "stone4", pale=0, wear=0.42)
    return labels


def _cave_floor(art: Painting, u: Places, v: Places, mask: Mask) -> Labels:
    labels = cobbles(u + art.noise(6) * 3, v + art.noise(6) * 3, 32, 24)
    lay(art, labels, mask, "stone4", pale=0, wear=0.45)
    silt = mask & (art.noise(44, 22) + art.noise(5, 3) * 0.2 > 0.13)
    art.fill(silt, "stone4")
    art.darken(silt & (art.noise(3, 1.2) > 0.34))
    return labels


def _basalt_floor(art: Painting, u: Places, v: Places, mask: Mask) -> Labels:
    labels = cobbles(u, v, 32, 64 / 3, 0)
    lay(art, labels, mask, "stone4", pale=0, wear=0.4)
    return labels


def _chequered_floor(art: Painting, u: Places, v: Places, mask: Mask) -> Labels:
    labels = squares(u + v * 4 / 3, u - v * 4 / 3, 128 / 3, 128 / 3)
    seams: Mask = np.diff(labels, append=labels[:, -1:]) != 0
    art.fill(mask, "stone4")
    art.fill(mask & (labels % 2 == 0), "stone3")
    art.light_as_stones(labels, mask)
    art.darken(mask & (seams | _veins(art)))
    art.lighten(mask & shifted(seams, 0, 1) & ~seams & (art.noise(14) > 0.1))
    return labels


@dataclass(frozen=True)
class Style:
    wall: Brush
    floor: Brush
    arch: str
    """One of round, rough, angular or pointed."""


STYLES = {
    "cellars": Style(_brick_wall, _flagged_floor, "round"),
    "caves": Style(_rock_wall, _cave_floor, "rough"),
    "forge": Style(_plated_wall, _basalt_floor, "angular"),
    "throne": Style(_ashlar_wall, _chequered_floor, "pointed"),
}

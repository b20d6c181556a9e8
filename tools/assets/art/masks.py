"""Rasterises shapes and stamps, and offers the small operations on masks."""

import math
from typing import TypeVar

import numpy as np
import pygame
from numpy.typing import NDArray

from tools.assets.art.drawing import Floats, Mask, Pixels, Stamp
from tools.assets.art.posing import inverse, transform

Cell = TypeVar("Cell", bound=np.generic)
Size = tuple[int, int]

SUPERSAMPLING = 4
THINNEST_LIMB_PX = 0.55
NEIGHBOURS = ((1, 0), (-1, 0), (0, 1), (0, -1))
_TURN = np.linspace(0, math.tau, 48, endpoint=False)
_CIRCLE = np.column_stack([np.cos(_TURN), np.sin(_TURN)])


def pasted(patch: NDArray[Cell], x: int, y: int, size: tuple[int, ...]) -> NDArray[Cell]:
    """An empty array of the given size with the patch's corner at x, y."""
    result = np.zeros(size, patch.dtype)
    inside = patch[max(-x, 0) : max(size[0] - x, 0), max(-y, 0) : max(size[1] - y, 0)]
    left, top = max(x, 0), max(y, 0)
    result[left : left + inside.shape[0], top : top + inside.shape[1]] = inside
    return result


def shifted(array: NDArray[Cell], x: int, y: int) -> NDArray[Cell]:
    return pasted(array, x, y, array.shape)


def border(mask: Mask) -> Mask:
    """The pixels just outside a mask."""
    touching: Mask = np.any([shifted(mask, *step) for step in NEIGHBOURS], axis=0)
    return touching & ~mask


def bounds(mask: Mask) -> tuple[slice, slice]:
    xs, ys = np.flatnonzero(mask.any(axis=1)), np.flatnonzero(mask.any(axis=0))
    return slice(int(xs[0]), int(xs[-1]) + 1), slice(int(ys[0]), int(ys[-1]) + 1)


def piece_mask(kind: str, points: Floats, matrix: Floats, thickness: float, size: Size) -> Mask:
    if kind == "line":
        return _line(transform(matrix, points + 0.5), size)
    if kind == "limb":
        spine = _spline(points, closed=False, steps=24)
        scale = thickness * math.sqrt(abs(np.linalg.det(matrix)))
        return _fill(transform(matrix, spine[:, :2]), np.maximum(spine[:, 2] * scale, THINNEST_LIMB_PX), size)
    if kind == "ball":
        points = points[0] + _CIRCLE * points[1]
    elif kind == "blob":
        points = _spline(points, closed=True, steps=8)
    return _fill(transform(matrix, points), None, size)


def stamp_pixels(stamp: Stamp, matrix: Floats, size: Size) -> Pixels:
    half = np.array(stamp.pixels.shape) / 2
    if not stamp.is_grid:
        x, y = np.floor(transform(matrix, stamp.corner + half) - half + 0.5).astype(int)
        flipped = np.linalg.det(matrix) < 0
        return pasted(stamp.pixels[::-1] if flipped else stamp.pixels, x, y, size)
    centres = np.moveaxis(np.indices(size, float), 0, -1) + 0.5
    sources = np.floor(np.round(transform(inverse(matrix), centres) - stamp.corner, 6)).astype(int)
    # Whatever falls outside the grid reads the clear ring that is padded around it.
    sources = np.clip(sources, -1, stamp.pixels.shape) + 1
    sampled: Pixels = np.pad(stamp.pixels, 1)[sources[..., 0], sources[..., 1]]
    return sampled


def _spline(points: Floats, *, closed: bool, steps: int) -> Floats:
    """A Catmull-Rom curve through the points."""
    padded = np.vstack([points[-1:], points, points[:2]] if closed else [points[:1], points, points[-1:]])
    a, b, c, d = (padded[start : len(padded) - 3 + start, None] for start in range(4))
    t = (np.arange(steps) / steps)[:, None]
    spans = b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))
    curve: Floats = spans.reshape(-1, points.shape[1])
    return curve if closed else np.vstack([curve, points[-1:]])


def _fill(points: Floats, radii: Floats | None, size: Size) -> Mask:
    """The pixels at least half covered by a polygon or, given radii, by a disc at each point."""
    reach = 1 if radii is None else radii.max() + 1
    corner = np.clip(np.floor(points.min(axis=0) - reach), 0, size).astype(int)
    width, height = np.clip(np.ceil(points.max(axis=0) + reach), 0, size).astype(int) - corner + 1
    surface = pygame.Surface((width * SUPERSAMPLING, height * SUPERSAMPLING), depth=8)
    fine = np.round((points - corner) * SUPERSAMPLING, 3).tolist()
    if radii is None:
        pygame.draw.polygon(surface, 1, fine)
    else:
        for centre, radius in zip(fine, np.round(radii * SUPERSAMPLING, 3), strict=True):
            pygame.draw.circle(surface, 1, centre, radius)
    samples = pygame.surfarray.array2d(surface).reshape(width, SUPERSAMPLING, height, SUPERSAMPLING)
    return pasted(samples.mean(axis=(1, 3)) >= 0.5, corner[0], corner[1], size)


def _line(points: Floats, size: Size) -> Mask:
    surface = pygame.Surface(size, depth=8)
    pygame.draw.lines(surface, 1, False, np.floor(np.round(points, 3)).tolist())
    return pygame.surfarray.array2d(surface) > 0

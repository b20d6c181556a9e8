"""Shades a flat mask as if it were inflated and lit from the top left."""

import random
from functools import lru_cache

import numpy as np

from tools.assets.art.colours import DEEP, GLINT, SHADOW
from tools.assets.art.drawing import Floats, Mask, Pixels
from tools.assets.art.masks import NEIGHBOURS, bounds, pasted, shifted

LIGHT_DIRECTION = (0.5, 0.68, 0.54)
SHADE_THRESHOLDS = (-0.12, 0.36, 0.8)
GLINT_THRESHOLD = 0.95
REFLECTION_BAND = (-0.3, 0.1)
FLAT_HEIGHT_PX = 2.2
MOST_INFLATION_STEPS = 500
TUFT_SPACING_PX = (3, 6)


def shade(mask: Mask, options: frozenset[str], bias: int) -> Pixels:
    """A shade from DEEP to GLINT for each pixel of the mask."""
    columns, rows = bounds(mask)
    patch = np.pad(mask[columns, rows], 1)
    shades = _shade_patch(patch.tobytes(), len(patch), options, bias)
    return pasted(shades, columns.start - 1, rows.start - 1, mask.shape)


# Most parts keep their shape from one pose to the next, and inflating is the slow step.
@lru_cache(maxsize=4096)
def _shade_patch(cells: bytes, width: int, options: frozenset[str], bias: int) -> Pixels:
    mask = np.frombuffer(cells, bool).reshape(width, -1)
    height = _inflate(mask)
    slope_x, slope_y = np.gradient(np.minimum(height, FLAT_HEIGHT_PX) if "flat" in options else height)
    x, y, z = LIGHT_DIRECTION
    light = (slope_x * x + slope_y * y + z) / np.sqrt(slope_x**2 + slope_y**2 + 1)
    if "fur" in options:
        light += _tufts(mask)
    if "folds" in options:
        light += _folds(mask)
    shades = DEEP + np.digitize(light, SHADE_THRESHOLDS)
    if "shiny" in options:
        shades[light > GLINT_THRESHOLD] = GLINT
        shades[light < REFLECTION_BAND[1]] = DEEP
        shades[light < REFLECTION_BAND[0]] = SHADOW
    return _without_lone_pixels((np.clip(shades + bias, DEEP, GLINT) * mask).astype(np.uint8))


def _inflate(mask: Mask) -> Floats:
    pressure = np.zeros(mask.shape)
    for _ in range(min(MOST_INFLATION_STEPS, (min(mask.shape) - 2) ** 2 // 3 + 6)):
        around = pressure[2:, 1:-1] + pressure[:-2, 1:-1] + pressure[1:-1, 2:] + pressure[1:-1, :-2]
        pressure[1:-1, 1:-1] = (around / 4 + 1) * mask[1:-1, 1:-1]
    return np.sqrt(pressure)


def _tufts(mask: Mask) -> Floats:
    """Short slanted strokes of light and dark. The seed is fixed so that they hold still between poses."""
    tufts = np.zeros(mask.shape)
    across, down = TUFT_SPACING_PX
    for x in range(0, mask.shape[0] - across, across):
        chance = random.Random(x)
        for row in range(x % 2 * across, mask.shape[1] - down, down):
            y = row + int(chance.random() * across)
            strength = -0.2 if chance.random() < 0.5 else 0.17
            tufts[x : x + 2, y : y + 2] = tufts[x + 1, y + 2] = tufts[x + 2, y + 2 : y + 4] = strength
    return tufts


def _folds(mask: Mask) -> Floats:
    """Pleats that fan out and deepen below the top of the cloth."""
    x, y = np.arange(mask.shape[0])[:, None], np.arange(mask.shape[1])
    folds: Floats = 0.34 * np.sin((x - np.nonzero(mask)[0].mean()) / (y + 13) * 26) * np.clip(y / 16, 0, 1)
    return folds


def _without_lone_pixels(shades: Pixels) -> Pixels:
    around = np.array([shifted(shades, *step) for step in NEIGHBOURS])
    lone = (around != shades).all(axis=0) & (around > 0).all(axis=0) & (shades > 0) & (shades < GLINT)
    return np.where(lone, np.sort(around, axis=0)[2], shades)

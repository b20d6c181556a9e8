"""A picture in progress: palette indices for every frame, and the lights that will fall on them."""

import copy
import math
import random
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.view.scenery.motes import Motes
from game.view.scenery.painting import FRAMES
from tools.assets.art.colours import INDEX
from tools.assets.art.drawing import Floats, Mask, Pixels
from tools.assets.art.masks import pasted, piece_mask
from tools.assets.scenery.colours import DARKER, LIGHTER, STONE, Region
from tools.assets.scenery.props import Prop, polygon

Labels = NDArray[np.int64]
"""A number for each pixel, the same throughout one stone."""
Places = NDArray[Any]
"""A whole or fractional coordinate for each pixel, on a surface that may be seen in perspective."""

LIGHT_THRESHOLDS = (0.1, 0.4, 0.74)
GLOOM_THRESHOLDS = (0.76, 1.04)
STONE_PULL = 0.6
"""How far a pixel takes its light from the middle of its stone rather than from its own place."""


@dataclass(frozen=True)
class Light:
    x: float
    y: float
    reach: tuple[float, float]
    strength: float = 1.0
    accent: bool = False
    flicker: float = 0.035
    phase: int = 0
    """Frames by which its flicker runs ahead."""


class Painting:
    """Arrays are indexed [x, y], and `frames` by frame first."""

    def __init__(self, size: tuple[int, int], region: Region, seed: int = 0) -> None:
        self.size, self.region = size, region
        self.chance = random.Random(seed)
        self.x: Places
        self.y: Places
        self.x, self.y = np.indices(size)
        self.everywhere: Mask = np.ones(size, bool)
        self.frames: Pixels = np.zeros((FRAMES, *size), np.uint8)
        self.lights: list[Light] = []
        self.motes: list[Motes] = []
        self.focus: tuple[float, float, float, float] | None = None
        """The centre and radii of the ellipse outside which the picture sinks into gloom."""
        self._glowing = ~self.everywhere
        self._furniture = ~self.everywhere
        self._lit_at = np.array([self.x, self.y], float)
        self._unevenness = self.noise(5, 2) * 0.05

    def copy(self) -> "Painting":
        twin = copy.deepcopy(self, {id(self.region): self.region})
        twin.motes = []
        return twin

    def box(self, x: float, y: float, width: float, height: float) -> Mask:
        inside: Mask = (self.x >= x) & (self.x < x + width) & (self.y >= y) & (self.y < y + height)
        return inside

    def distance(self, x: float, y: float, across: float = 1, down: float = 1) -> Floats:
        return np.asarray(np.hypot((self.x - x) / across, (self.y - y) / down))

    def ellipse(self, x: float, y: float, across: float, down: float) -> Mask:
        return self.distance(x, y, across, down) < 1

    def polygon(self, *points: tuple[float, float]) -> Mask:
        return polygon(list(points), self.size)

    def line(self, *points: tuple[float, float]) -> Mask:
        return piece_mask("line", np.array(points, float), np.eye(3), 1, self.size)

    def noise(self, across: float, down: float | None = None) -> Floats:
        """Fresh smooth noise from -0.5 to 0.5, with features of about this size."""
        field = np.random.default_rng(self.chance.getrandbits(32)).random(np.add(self.size, 2)) - 0.5
        for length, cell in zip(self.size, (across, down or across), strict=True):
            whole, part = np.divmod(np.arange(length) / cell, 1)
            before = whole.astype(int)
            field = (field[before] * (1 - part[:, None]) + field[before + 1] * part[:, None]).T
        return field

    def per_stone(self, labels: Labels) -> Floats:
        """A fresh random number from 0 to 1 for each stone."""
        return np.random.default_rng(self.chance.getrandbits(32)).random(8191)[labels % 8191]

    def fill(self, mask: Mask, colour: str | Pixels, *, glowing: bool = False) -> None:
        """Paint a named colour, a picture, or a picture for each frame. What glows ignores the lights."""
        np.copyto(self.frames, np.uint8(INDEX[colour]) if isinstance(colour, str) else colour, where=mask)
        self._glowing[mask] = glowing
        self._furniture[mask] = False

    def darken(self, mask: Mask, steps: int = 1) -> None:
        for _ in range(steps):
            self.frames[:, mask] = DARKER[self.frames[:, mask]]

    def lighten(self, mask: Mask) -> None:
        self.frames[:, mask] = LIGHTER[self.frames[:, mask]]

    def light_as_stones(self, labels: Labels, mask: Mask) -> None:
        _, stone = np.unique(labels[mask], return_inverse=True)
        for lit_at, place in zip(self._lit_at, (self.x[mask], self.y[mask]), strict=True):
            middle = (np.bincount(stone, place) / np.bincount(stone))[stone]
            lit_at[mask] = place + (middle - place) * STONE_PULL

    def put(self, thing: Prop | list[Prop], x: int, y: int, *, glowing: bool = False) -> Mask:
        """Paint a prop, or one for each frame, with its anchor at (x, y). Returns what it covers."""
        poses = thing if isinstance(thing, list) else [thing] * FRAMES
        pixels = np.array([pasted(p.pixels, x - p.anchor[0], y - p.anchor[1], self.size) for p in poses])
        np.copyto(self.frames, pixels, where=pixels > 0)
        covered: Mask = np.all(pixels > 0, axis=0)
        self._glowing[covered] = glowing
        self._furniture[covered] = True
        self.light_as_stones(np.zeros(self.size, np.int64), covered)
        return covered

    def stand(self, thing: Prop, x: int, y: int, *, glowing: bool = False, spread: float = 0.58) -> None:
        """Put a prop on the floor, in its own shadow."""
        radius = len(thing.pixels) * spread
        self.darken(self.ellipse(x + 2, y - 2, radius, max(3, radius * 0.22)))
        self.darken(self.ellipse(x + 2, y - 2, radius * 0.8, max(2, radius * 0.14)))
        self.put(thing, x, y, glowing=glowing)

    def as_prop(self, x: int, y: int) -> Prop:
        """The first frame, unlit, anchored at (x, y)."""
        return Prop.trimmed(self.frames[0], (x, y))

    def developed(self) -> Pixels:
        """Every frame in its final colours."""
        region = self.region
        tables = np.array([region.plain, *region.lamplight, *region.accent], np.uint8)
        gloom = np.digitize(self._away_from(*self.focus), GLOOM_THRESHOLDS) if self.focus else 0 * self.x
        falloffs = [np.clip(1 - self._away_from(at.x, at.y, *at.reach), 0, 1) for at in self.lights]
        finished = []
        for frame, painted in enumerate(self.frames):
            fields = np.array([self._unevenness] * 2)
            for light, falloff in zip(self.lights, falloffs, strict=True):
                waver = math.cos((frame + light.phase) / FRAMES * math.tau)
                fields[int(light.accent)] += falloff * light.strength * (1 + light.flicker * waver)
            level = np.digitize(fields.max(axis=0), LIGHT_THRESHOLDS) * ~self._glowing
            # Colourful props keep to the shade unless well lit, so that the fighters stand out.
            muted = self._furniture & ~np.isin(painted, STONE) & (level < 2)
            shade = np.maximum(gloom - self._furniture - level, muted) * ~self._glowing
            colours = np.choose(shade, [painted, DARKER[painted], DARKER[DARKER[painted]]])
            table = level + len(LIGHT_THRESHOLDS) * ((fields[1] > fields[0]) & (level > 0))
            finished.append(tables[table, colours])
        return np.array(finished, np.uint8)

    def _away_from(self, x: float, y: float, across: float, down: float) -> Floats:
        return np.asarray(np.hypot((self._lit_at[0] - x) / across, (self._lit_at[1] - y) / down))

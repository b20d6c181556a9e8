"""Props: those drawn in art/props/scenery/, and those that are easier to compute."""

import math
import random
from dataclasses import dataclass
from functools import cache

import numpy as np

from game.core.assets import ASSETS
from game.view.scenery.painting import FRAMES
from tools.assets.art.colours import INK
from tools.assets.art.drawing import REST, ROOT, Change, Floats, Mask, Pixels
from tools.assets.art.masks import border, bounds, piece_mask, shifted
from tools.assets.art.parse import parse
from tools.assets.art.render import margin, render
from tools.assets.scenery.colours import DARKER, ramp

SOURCES = ASSETS.parent / "art" / "props" / "scenery"
CYAN_CRYSTAL = "blue1 cyan1 cyan2 cyan3 white"
VIOLET_CRYSTAL = "stone1 violet1 violet2 violet3 white"
FIRE = "gold1 gold2 gold3 white"
BLAZE = "red3 lava gold1 gold2 gold3"


@dataclass(frozen=True, eq=False)
class Prop:
    pixels: Pixels
    anchor: tuple[int, int]

    @classmethod
    def trimmed(cls, pixels: Pixels, anchor: tuple[int, int]) -> "Prop":
        columns, rows = bounds(pixels > 0)
        return cls(pixels[columns, rows], (anchor[0] - columns.start, anchor[1] - rows.start))

    def dimmed(self, steps: int = 1) -> "Prop":
        return Prop(DARKER[self.pixels], self.anchor).dimmed(steps - 1) if steps else self

    def recoloured(self, old: str, new: str) -> "Prop":
        table = np.arange(256, dtype=np.uint8)
        table[ramp(old)] = ramp(new)
        return Prop(table[self.pixels], self.anchor)

    def mirrored(self) -> "Prop":
        return Prop(self.pixels[::-1], (len(self.pixels) - self.anchor[0], self.anchor[1]))

    def hanging(self) -> "Prop":
        return Prop(self.pixels[:, ::-1], (self.anchor[0], self.pixels.shape[1] - self.anchor[1]))


Pieces = dict[str, list[Prop]]
"""Part of a room kit: the alternatives for each name."""


@cache
def prop(name: str, scale: float = 1.0, pose: str = REST) -> Prop:
    """A drawing, at no more than one and a half times its size."""
    drawing = parse(SOURCES / f"{name}.inc")
    pixels = render(drawing, [Change(ROOT, "scale", (scale, scale))], drawing.poses[pose]).pixels
    return Prop.trimmed(pixels, (drawing.anchor[0] + margin(drawing), drawing.anchor[1] + margin(drawing)))


def polygon(points: Floats | list[tuple[float, float]], size: tuple[int, int]) -> Mask:
    return piece_mask("poly", np.array(points, float), np.eye(3), 1, size)


@cache
def crystals(height: int, colours: str = CYAN_CRYSTAL, seed: int = 0) -> Prop:
    """A fan of prisms, the tallest at the back."""
    chance, size = random.Random(seed), (2 * height + 8, height + 8)
    line, dark, base, light, glint = ramp(colours)
    pixels = np.zeros(size, np.uint8)
    fan = [(-0.14, 0.74, -24), (0.15, 0.8, 20), (0, 1, -3), (-0.2, 0.44, -48), (0.2, 0.5, 44), (0.03, 0.4, 9)]
    for place, share, degrees in fan if height > 24 else fan[2:5]:
        length = height * share * chance.uniform(0.88, 1)
        half, angle = max(2.6, length * 0.1 + height * 0.035), math.radians(degrees + chance.uniform(-6, 6))
        axes = np.array([[math.cos(angle), math.sin(angle)], [math.sin(angle), -math.cos(angle)]])
        foot, neck = np.array([size[0] / 2 + place * height, height + 4]), length - half * 1.5
        ridges = [(-half, neck), (-half * 0.4, neck - half * 0.4), (half * 0.4, neck - half * 0.4)]
        ridges.append((half, neck))
        prism = np.zeros(size, np.uint8)
        for left, right, side, tip in zip(
            ridges, ridges[1:], (light, base, dark), (glint, light, base), strict=False
        ):
            wall = [(left[0] * 0.7, -2), left, right, (right[0] * 0.7, -2)]
            prism[polygon(foot + np.array(wall) @ axes, size)] = side
            prism[polygon(foot + np.array([left, (0, length), right]) @ axes, size)] = tip
        x, y = np.indices(size)
        prism[(prism == base) & np.isin((x + y) % 23, (0, 1, 4)) & (y < foot[1] - length / 3)] = light
        prism[:, height + 4 :] = 0
        pixels[border(prism > 0)] = line
        pixels[prism > 0] = prism[prism > 0]
    return Prop.trimmed(pixels, (size[0] // 2, height + 4))


@cache
def flames(width: int, height: int, colours: str = FIRE) -> list[Prop]:
    """One prop for each frame."""
    shades = np.append(np.uint8(0), ramp(colours))
    x, y = np.indices((width + 6, height + 2))
    frames = []
    for frame in range(FRAMES):
        phase = frame / FRAMES * math.tau
        rise = np.clip((height + 1.5 - y) / (height * (0.92 + 0.08 * math.cos(phase))), 0, 1)
        across = x - (width + 5) / 2 - np.sin(rise * 6 - phase) * rise * width * 0.2
        half = width / 2 * np.sin(math.pi * (0.06 + 0.94 * rise) ** 0.58) + 0.01
        inside = 1 - abs(across) / half
        heat = np.clip(inside * (1.15 - rise) * len(shades), 1, len(shades) - 1).astype(int)
        frames.append(Prop(shades[heat * ((inside > 0) & (rise < 1))], ((width + 6) // 2, height + 2)))
    return frames


@cache
def cog(radius: int, colours: str = "wood2 wood3 wood4 gold1", turn: int = 1) -> list[Prop]:
    """One prop for each frame; the rim moves on by one tooth in a loop."""
    deep, shadow, base, light = ramp(colours)
    x, y = np.indices((2 * radius + 5,) * 2) - radius - 2
    distance, angle, teeth = np.hypot(x, y), np.arctan2(y, x), radius // 3 + 3
    frames = []
    for frame in range(FRAMES):
        turned = angle * teeth - turn * frame / FRAMES * math.tau
        wheel = distance < radius - 2.5 + np.clip(np.sin(turned) * 6, -2.5, 2.5)
        groove = (distance < radius * 0.66) & (distance > radius * 0.3)
        wheel &= ~(groove & (np.cos(turned) > 0.1) & (abs(distance - radius * 0.48) < radius * 0.12))
        pixels = np.where(groove, shadow, base) * wheel
        raised = wheel & ~groove & (distance > radius * 0.12)
        pixels[raised & ~shifted(raised, 1, 1)] = light
        pixels[wheel & ~raised & shifted(raised, 1, 2)] = deep
        pixels[border(wheel)] = INK
        frames.append(Prop(pixels.astype(np.uint8), (radius + 2, radius + 2)))
    return frames

"""Arches, pillars, steps and windows, in the style of the painting's region."""

import math

import numpy as np

from tools.assets.art.drawing import Mask
from tools.assets.art.masks import border, shifted
from tools.assets.scenery.colours import ramp
from tools.assets.scenery.masonry import bricks, cobbles, heap, joints, lay, rivet, squares
from tools.assets.scenery.painting import Light, Painting, Places
from tools.assets.scenery.styles import STYLES


def outline(art: Painting, mask: Mask, colour: str = "stone1") -> None:
    art.fill(border(mask), colour)


def arch_on(art: Painting, across: Places, up: Places, radius: int, height: int, thickness: int) -> Mask:
    """Build an arch about `across` = 0 on the ground `up` = 0, and return its opening."""
    shape = STYLES[art.region.name].arch
    rise = np.maximum(up - (height - radius * (1.3 if shape == "pointed" else 1)), 0)
    reach = np.hypot(across, rise)
    if shape == "pointed":
        reach = np.hypot(abs(across) + radius * 0.35, rise) - radius * 0.35
    elif shape == "angular":
        reach = np.maximum(np.maximum(abs(across), rise), (abs(across) + rise) * 0.68)
    elif shape == "rough":
        reach = reach + art.noise(9) * thickness * 0.6
    opening: Mask = (reach < radius) & (up > 0)
    ring = (reach < radius + thickness) & (up > 0) & ~opening
    wedges = np.arctan2(rise, across + 0.01) / math.pi * (9 if radius > 20 else 7) + 1
    labels = np.where(rise > 0, wedges, 20 + up // (thickness + 3) * 2 + (across > 0)).astype(np.int64) * ring
    art.darken(shifted(ring, 2, 2) & ~ring & (up > 0))
    if shape == "rough":
        heap(art, labels, ring, "stone4", 2)
    else:
        lay(art, labels, ring, "stone5" if radius < 40 else "stone4", pale=0, deep=True)
    if shape in ("pointed", "angular"):
        art.fill(ring & (reach < radius + 2), "gold1" if shape == "pointed" else "wood4")
    art.fill(border(ring) & (up > 0), "stone1")
    return opening & ~border(ring)


def arch(art: Painting, x: int, ground: int, radius: int, height: int, thickness: int = 9) -> Mask:
    return arch_on(art, art.x - x + 0.5, ground - art.y, radius, height, thickness)


def recess(art: Painting, opening: Mask) -> None:
    """Set the wall back inside an opening."""
    lay(art, bricks(art.x, art.y, 15, 7), opening, "stone2", pale=0.1, wear=0.3)
    art.darken(opening & ~shifted(opening, 8, 9))
    art.darken(opening & ~shifted(opening, 3, 4))


def slab(art: Painting, x: int, y: int, width: int, height: int, colour: str = "stone4") -> None:
    block = art.box(x, y, width, height)
    art.darken(shifted(block, 2, 4) & ~block)
    art.fill(block, colour)
    art.light_as_stones(art.x * 0, block)
    art.lighten(art.box(x, y, width, 2))
    art.darken(art.box(x + width * 0.76, y + 2, width * 0.24, height - 2))
    art.darken(art.box(x, y + height - 1, width * 0.76, 1))
    outline(art, block)


def pillar(art: Painting, x: int, top: int, ground: int, half: int = 15) -> None:
    shape, height = STYLES[art.region.name].arch, ground - top
    shaft = art.box(x - half, top, 2 * half, height)
    if shape == "rough":
        waist = half * (0.7 + 2.6 * ((art.y - top) / height - 0.5) ** 2) + art.noise(40, 7) * half * 0.5
        shaft = (abs(art.x - x) < waist) & (art.y >= top) & (art.y < ground - abs(art.x - x) / 5)
    art.darken(shifted(shaft, half // 3, 1) & ~shaft)
    if shape == "rough":
        heap(art, cobbles(art.x, art.y, half * 0.7, half * 2.4), shaft, "stone4", 2)
    else:
        labels = (art.y // (half * 2 if shape == "angular" else half + 2) + 1) * shaft
        lay(art, labels, shaft, "stone4", deep=shape != "pointed", pale=0.05)
        if shape == "angular":
            rivet(art, labels, shaft)
            art.darken(art.box(x - half / 3, top, half * 2 / 3, height))
        elif shape == "pointed":
            art.darken(shaft & ((art.x - x) % 5 == 0))
            art.lighten(shaft & ((art.x - x) % 5 == 2) & (art.x < x))
    art.darken(shaft & ~shifted(shaft, -half * 3 // 5, 0))
    art.darken(shaft & ~shifted(shaft, -half // 5, 0))
    outline(art, shaft)
    if shape != "rough":
        colour = {"round": "stone4", "angular": "wood3", "pointed": "gold1"}[shape]
        lip, thick = half // 4 + 1, half * 2 // 3
        slab(art, x - half - lip, ground - thick, 2 * (half + lip), thick)
        slab(art, x - half - 1, ground - thick - thick // 2, 2 * half + 2, thick // 2 - 1, colour)
        slab(art, x - half - lip, top + height // 5, 2 * (half + lip), thick - 2, colour)


def steps(art: Painting, x: int, top: int, half: int, count: int, rise: int = 5) -> None:
    """A flight that widens as it comes down towards the viewer."""
    for step in range(count):
        wide = half + step * 6
        tread = art.box(x - wide, top + step * rise, 2 * wide, rise)
        lay(art, bricks(art.x + step * 9, art.y - top, 30, rise, 0), tread, "stone3", pale=0)
        art.fill(tread & ~shifted(tread, 0, 2), "stone4")
        art.lighten(tread & ~shifted(tread, 0, 1))


def radiance(art: Painting, mask: Mask, distance: Places, colours: str) -> None:
    """Bands of glow, from the first colour at distance 1 to the last at 0."""
    shades = ramp(colours)
    band = (1 - distance) * len(shades) + (art.x + art.y) % 2 * 0.16
    art.fill(mask, shades[np.clip(band, 0, len(shades) - 1).astype(int)], glowing=True)


def bars(art: Painting, opening: Mask, x: int, gap: int = 9) -> None:
    upright = (art.x - x) % gap
    art.fill(opening & ((upright < 2) | (art.y % (2 * gap) < 2)), "ink")
    art.fill(opening & (upright == 0) & (art.y % (2 * gap) >= 2), "stone3", glowing=True)


def stained_glass(art: Painting, opening: Mask, x: int, y: int, radius: int) -> None:
    """Leaded diamonds, around a rosette of this radius at (x, y)."""
    across, down = abs(art.x - x + 0.5), art.y - y
    ring = np.hypot(across, down) / radius
    petal = np.arctan2(across, down) / math.pi * 6
    rosette = ring < 1
    band = np.digitize(ring + 0.12 * (abs(petal % 1 - 0.5) * 2) ** 2 * (ring > 0.4), (0.26, 0.55, 0.9))
    diamonds = squares(across + down * 0.6, across - down * 0.6, 9, 9)
    panes = np.where(rosette, 10**6 + band * 20 + petal.astype(int) * (band > 0), diamonds)
    blues = ramp("blue2 blue2 blue3 blue2 violet2 blue3 cyan2")[(art.per_stone(diamonds) * 7).astype(int)]
    petals = ramp("gold3 gold3 red3 red4 cyan2 cyan3 gold1 gold2")[band * 2 + petal.astype(int) % 2]
    art.fill(opening, np.where(rosette, petals, blues), glowing=True)
    leading = joints(panes) if radius > 30 else panes != np.roll(panes, 1, 1)
    art.fill(opening & (leading | (abs(ring - 1) < 1 / radius)), "blue1", glowing=True)
    art.darken(opening & ~shifted(opening, 2, 3))
    art.lights.append(Light(x, y + radius, (radius * 3, radius * 4), 0.5, accent=True, flicker=0))


def carpet(art: Painting, across: Places, along: Places, mask: Mask, half: float) -> None:
    """A red runner with gold borders, laid over whatever steps are beneath it."""
    cloth = mask & (abs(across) < half)
    art.darken(shifted(cloth, 1, 1) & ~cloth)
    art.fill(cloth, "red2")
    art.light_as_stones(art.y // 3, cloth)
    art.darken(cloth & (abs(abs(across) + abs(along % 28 - 14) - 11) < 1.4))
    art.darken(cloth & (abs(across) > half - 6))
    art.fill(cloth & (abs(abs(across) - half + 3.5) < 0.9), "gold1")


def duct(art: Painting, top: int) -> None:
    """A copper pipe that runs the width of the picture."""
    pipe = art.box(0, top, art.size[0], 9)
    collars = art.box(0, top - 2, art.size[0], 13) & (art.x % 71 < 5)
    art.darken(shifted(pipe, 0, 5))
    copper = ramp("wood2 wood3 wood4 wood3 wood2 wood2 wood1 wood1 wood2")
    art.fill(pipe | collars, copper[np.clip(art.y - top, 0, 8)], glowing=True)
    art.darken(pipe & (art.noise(14, 2) > 0.12))
    art.lighten(collars)
    art.fill(border(pipe | collars) | border(collars), "ink")


def organ_pipe(art: Painting, x: int, top: int, bottom: int, half: int = 5) -> None:
    pipe = art.box(x - half, top, 2 * half, bottom - top)
    metal = ramp("gold1 gold2 gold3 gold2 gold1 gold1 wood4 wood3 wood2 wood3")
    art.fill(pipe, metal[np.clip((art.x - x + half) * 5 // half, 0, 9)], glowing=True)
    art.darken(pipe & np.isin(art.y - top, (4, 5, 34)))
    outline(art, pipe, "ink")
    art.fill(art.ellipse(x - 0.5, top + 1, half - 1, 1.6), "wood1")
    art.fill(art.polygon((x, top + 17), (x + half - 2, top + 27), (x - half + 2, top + 27)), "wood1")

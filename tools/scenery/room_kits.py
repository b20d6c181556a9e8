"""The kits from which the game assembles top-down rooms."""

import math

import numpy as np

from game.core.assets import ContentError
from game.view.scenery.room_builder import FLICKER_FRAMES
from game.view.scenery.room_kit import (
    COLOURS_PER_LEVEL,
    GRAIN_STEPS,
    LIGHT_LEVELS,
    STEPS_PER_LEVEL,
)
from game.view.scenery.room_plan import TALL_FACE, TILE
from tools.art.colours import RGBA
from tools.art.drawing import Floats, Mask, Pixels
from tools.art.masks import border, shifted
from tools.scenery import architecture as build
from tools.scenery.atlas import Atlas
from tools.scenery.colours import DARKER, Region, ramp
from tools.scenery.masonry import bricks, cobbles, crack, heap, lay, moss, squares
from tools.scenery.painting import Labels, Painting
from tools.scenery.props import Prop, cog, flames, prop
from tools.scenery.styles import STYLES

FLOOR_SIZE = (384, 256)
TEXTURE_SIZE = (192, 128)
DAIS_RADII = (92, 62)
BRIGHTEST_STEPS = LIGHT_LEVELS * STEPS_PER_LEVEL - GRAIN_STEPS - 1
MEASURES = ("floor_grain", "face_grain", "dais_grain", "ragged", "shadow", "torch_glow", "lamp_glow")
"""Pieces that hold amounts rather than colours."""
# Dim and even, so that nothing in a pit is taken for a bullet.
PITS = {
    "cellars": "ink stone1 green1 green2",
    "caves": "ink stone1 blue1 blue2",
    "forge": "ink wood1 red1 red2",
    "throne": "ink ink stone1 blue1",
}
GROWTH = {"cellars": "green1 green2 green3", "caves": "green1 green2 cyan1"}
DAIS_INLAYS = {
    "cellars": "green2 stone2",
    "caves": "violet1 stone2",
    "forge": "wood2 stone2",
    "throne": "blue1 wood4",
}

Pieces = dict[str, list[Prop]]


def _whole(pixels: Pixels) -> list[Prop]:
    return [Prop(pixels, (0, 0))]


def _grain(art: Painting, labels: Labels) -> Pixels:
    share = art.per_stone(labels) * 0.8 + (art.noise(5, 2) + 0.5) * 0.2
    return (1 + np.round(share * (GRAIN_STEPS - 1) / 3) * 3).clip(1, GRAIN_STEPS).astype(np.uint8)


def _surfaces(region: Region) -> Pieces:
    style = STYLES[region.name]
    floor = Painting(FLOOR_SIZE, region, 1)
    flags = style.floor(floor, floor.x, floor.y, floor.everywhere)
    face = Painting((FLOOR_SIZE[0], TALL_FACE), region, 2)
    stones = style.wall(face, face.x * 1.5, face.y * 1.5, face.everywhere)
    if style.arch != "rough":
        lay(face, squares(face.x, face.y + 1, 32, 7), face.y >= TALL_FACE - 7, "stone4", deep=True)
    face.darken(face.y < 3)
    face.fill(face.y == TALL_FACE - 1, "stone1")
    return {
        "floor": _whole(floor.frames[0]),
        "floor_grain": _whole(_grain(floor, flags)),
        "face": _whole(face.frames[0]),
        "face_grain": _whole(_grain(face, stones)),
    }


def _textures(region: Region) -> Pieces:
    rough = STYLES[region.name].arch == "rough"
    cap, outside, pit, pit_face, low_face = (Painting(TEXTURE_SIZE, region, seed) for seed in range(5))
    x, y, everywhere = cap.x, cap.y, cap.everywhere
    if rough:
        heap(cap, cobbles(x, y, 12, 32 / 3), everywhere, "stone5", 2)
        lay(outside, cobbles(x, y, 24, 16), everywhere, "stone1", pale=0, wear=0.4)
    else:
        lay(cap, squares(x, y, TILE, TILE), everywhere, "stone5", pale=0, wear=0.3, deep=True)
        lay(outside, bricks(x, y, 24, 32 / 3, 0), everywhere, "stone1", pale=0, wear=0.45)
    courses = cobbles(x, y, 12, 8) if rough else bricks(x, y, 12, 6, 0)
    lay(low_face, courses, everywhere, "stone3", pale=0.1, wear=0, deep=True)
    low_face.darken(y < 2)
    ripple = pit.noise(12, 2) + pit.noise(30, 16) * 0.3
    pit.fill(everywhere, ramp(PITS[region.name])[np.digitize(ripple, (-0.3, 0, 0.34))])
    lay(pit_face, bricks(x, y, 8, 4, 0), everywhere, "stone2", pale=0.2)
    return {
        "cap": _whole(cap.frames[0]),
        "outside": _whole(outside.frames[0]),
        "pit": _whole(pit.frames[0]),
        "pit_face": _whole(pit_face.frames[0]),
        "low_face": _whole(low_face.frames[0]),
        "ragged": _whole(((cap.noise(8) > 0) & rough).astype(np.uint8)),
        "ink": _whole(ramp("ink")[:, None]),
        "rim": _whole(ramp("stone5")[:, None]),
    }


def _dais(region: Region) -> Pieces:
    across, down = DAIS_RADII
    art = Painting((3 * across, 3 * down), region)
    middle = (art.size[0] // 2, art.size[1] // 2)
    reach = art.distance(*middle, across, down)
    angle = np.arctan2((art.y - middle[1]) / down, (art.x - middle[0]) / across) / math.tau + 0.5
    apron = reach < 1.3 + np.clip(np.sin(angle * 18 * math.tau), -0.4, 0.4) * 0.2 * (region.name == "forge")
    paving = (angle * 36).astype(np.int64)
    lay(art, paving, apron, "stone3", pale=0, wear=0.3)
    art.fill(border(apron), "stone2")
    growth = GROWTH.get(region.name)
    if growth:
        moss(art, abs(reach - 1.14) + art.noise(22, 14) * 0.5 + art.noise(4) * 0.1 < 0.06, growth)
    top, ring = reach < 1, (reach * 4).astype(np.int64)
    art.darken(shifted(top, 0, 8))
    lay(art, art.x // 14, shifted(top, 0, 5), "stone3", deep=True)
    labels = np.where(top, 100 + ring * 100 + (angle * ring * 8).astype(np.int64), paving)
    lay(art, labels, top, "stone4", pale=0, wear=0.15)
    star = reach < 0.3 + 0.4 * abs(angle * 8 % 1 - 0.5) * 2
    art.darken(star & (angle * 16 % 2 < 1) | border(star))
    inlay, trim = DAIS_INLAYS[region.name].split()
    band = abs(reach - 0.79) < 0.05
    art.fill(band, inlay)
    art.fill(border(band), trim)
    art.fill(top & (reach > 0.97), "stone5")
    grain = _grain(art, labels) * (art.frames[0] > 0)
    return {"dais": [art.as_prop(*middle)], "dais_grain": [Prop.trimmed(grain, middle)]}


def _decals(region: Region) -> Pieces:
    decals, growths = [prop("pebbles")], []
    for seed in range(6):
        art = Painting((48, 32), region, seed)
        art.fill(art.everywhere, "stone3")
        crack(art, 10, 12)
        art.frames[art.frames == ramp("stone3")] = 0
        decals.append(art.as_prop(24, 16))
        art = Painting((48, 32), region, seed)
        patch = art.distance(24, 16, 12 + seed * 2, 11) + art.noise(5, 4) * 1.1 < 0.9
        if region.name in GROWTH:
            moss(art, patch, GROWTH[region.name])
            art.put(prop("tuft" if seed else "toadstools"), 20 + seed, 18)
        else:
            art.fill(patch & (art.noise(2.4, 1.6) > 0.2), "stone3")
            art.put(prop("pebbles"), 20 + seed, 18)
        growths.append(art.as_prop(24, 16))
    grate = Painting((20, 16), region)
    grate.fill(grate.box(1, 1, 17, 13), "stone3")
    grate.fill(grate.box(3, 3, 13, 9) & (grate.x % 3 > 0), "stone2")
    remains = [prop("bone").dimmed(2)]
    extra = {"cellars": [*remains, grate.as_prop(10, 16)], "caves": remains, "forge": [grate.as_prop(10, 16)]}
    return {"decal": decals + extra.get(region.name, []), "growth": growths}


def _wall_fittings(region: Region) -> Pieces:
    art = Painting((40, TALL_FACE + 8), region)
    build.pillar(art, 20, 1, TALL_FACE + 2, 7)
    if region.name == "caves":
        art.put(prop("geode", 1, "glowing"), 20, 37)
        lights = [prop("glint", 1, pose) for pose in ("rest", "rest", "wide", "rest")]
    else:
        art.put(prop("sconce"), 21, TALL_FACE - 9)
        lights = flames(8, 13)
    window = Painting((40, TALL_FACE), region)
    opening = build.arch(window, 20, 38, 8, 28, 3)
    build.radiance(window, opening, window.distance(20, 30, 14, 24), "blue1 blue2 blue3")
    build.bars(window, opening, 19, 5)
    hearth = Painting((40, TALL_FACE), region)
    mouth = build.arch(hearth, 20, TALL_FACE - 7, 12, 22, 4)
    build.radiance(hearth, mouth, hearth.distance(20, TALL_FACE - 6, 22, 26), "red1 red2 red3 gold1")
    build.bars(hearth, mouth, 19, 5)
    hangings = {
        "cellars": [(prop("banner", 0.56), 7), (prop("banner", 0.56), 7), (window.as_prop(20, 38), 10)],
        "caves": [(prop("mushroom", 0.36, "violet"), -2), (prop("mushroom", 0.28), -2)],
        "forge": [(cog(14)[0], 26), (hearth.as_prop(20, TALL_FACE), 0), (prop("crest", 0.5), 11)],
        "throne": [(prop("banner", 0.56), 7), (window.as_prop(20, 38), 10)],
    }
    return {
        "pilaster": [art.as_prop(20, TALL_FACE)],
        "flame": lights,
        "ornament": [Prop(p.pixels, (p.anchor[0], p.anchor[1] + up)) for p, up in hangings[region.name]],
    }


def _ironwork(art: Painting, upright: Mask, rail: Mask) -> None:
    art.fill(border(upright | rail), "ink")
    art.fill(rail, "stone4")
    art.fill(upright, "stone5")
    art.fill(upright & ~shifted(upright, 1, 1), "stone6")


def _doors(region: Region) -> Pieces:
    pieces: Pieces = {"arch": [], "portcullis": [], "post": [prop("post")]}
    for tiles in (1, 2, 3):
        art, gate = (Painting((80, TALL_FACE + 2), region) for _ in range(2))
        opening = build.arch(art, 40, TALL_FACE, tiles * TILE // 2, 39, 6)
        build.radiance(art, opening, (TALL_FACE - art.y) / 22, "ink stone1 stone2 stone3 stone4")
        pieces["arch"].append(art.as_prop(40, TALL_FACE))
        _ironwork(gate, opening & (gate.x % 6 < 2), opening & (gate.y % 12 < 2))
        pieces["portcullis"].append(gate.as_prop(40, TALL_FACE))
    return pieces | {"bars_across": [prop("stakes")], "bars_along": [prop("stakes", 1, "along")]}


def _standing(region: Region) -> Pieces:
    def seated(name: str, pose: str = "rest") -> Prop:
        pixels = prop(name, 1, pose).pixels
        return Prop(pixels, (len(pixels) // 2, pixels.shape[1] - 1))

    cover = {
        "cellars": [seated("keg"), seated("keg"), seated("box")],
        "caves": [seated("geode"), seated("geode"), seated("rock")],
        "forge": [seated("anvil_small"), seated("box"), seated("keg")],
        "throne": [seated("block")],
    }
    lamp = seated("geode", "glowing") if region.name == "caves" else seated("lantern")
    x, y = np.indices((24, 12))
    shadow = (np.hypot((x - 11.5) / 11, (y - 5.5) / 5.5) < 1).astype(np.uint8)
    return {"cover": cover[region.name], "lamp": [lamp], "shadow": [Prop(shadow, (10, 8))]}


def _glows(across: int, down: int, drop: int, peak: float) -> list[Prop]:
    """Pools of light, centred `drop` pixels below their source, as they swell and shrink."""
    x, y = np.indices((2 * across, 2 * down))
    glows = []
    for frame in range(FLICKER_FRAMES):
        near: Floats = 1 - np.hypot(x / across - 1, y / down - 1) * (1 + 0.035 * frame)
        steps = np.clip(near * peak * STEPS_PER_LEVEL, 0, BRIGHTEST_STEPS)
        glows.append(Prop(steps.astype(np.uint8), (across, down - drop)))
    return glows


def paint_room_kit(region: Region) -> Atlas:
    pieces = _surfaces(region) | _textures(region) | _dais(region) | _decals(region)
    pieces |= _wall_fittings(region) | _doors(region) | _standing(region)
    pieces |= {"torch_glow": _glows(96, 104, 8, 5.1), "lamp_glow": _glows(124, 96, -5, 4.5)}
    coloured = {name: group for name, group in pieces.items() if name not in MEASURES}
    used = np.unique(np.concatenate([p.pixels.ravel() for group in coloured.values() for p in group]))
    if len(used) > COLOURS_PER_LEVEL:
        raise ContentError(f"{region.name}/room: {len(used)} colours, but only {COLOURS_PER_LEVEL} fit")
    atlas = Atlas()
    atlas.patches = pieces | {
        name: [Prop(np.searchsorted(used, p.pixels).astype(np.uint8), p.anchor) for p in group]
        for name, group in coloured.items()
    }
    colours = np.resize(used, COLOURS_PER_LEVEL)
    shaded = [region.plain[shade] for shade in (DARKER[DARKER[colours]], DARKER[colours], colours)]
    atlas.palette = RGBA[np.concatenate([*shaded, *region.lamplight[:, colours]]), :3]
    return atlas

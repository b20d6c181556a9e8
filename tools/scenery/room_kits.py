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
from tools.scenery.props import CYAN_CRYSTAL, VIOLET_CRYSTAL, Prop, cog, crystals, flames, prop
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
    cap, outside, pit, pit_face = (Painting(TEXTURE_SIZE, region, seed) for seed in range(4))
    x, y, everywhere = cap.x, cap.y, cap.everywhere
    if rough:
        heap(cap, cobbles(x, y, 12, 32 / 3), everywhere, "stone5", 2)
        lay(outside, cobbles(x, y, 24, 16), everywhere, "stone1", pale=0, wear=0.4)
    else:
        lay(cap, squares(x, y, TILE, TILE), everywhere, "stone5", pale=0, wear=0.3, deep=True)
        lay(outside, bricks(x, y, 24, 32 / 3, 0), everywhere, "stone1", pale=0, wear=0.45)
    ripple = pit.noise(12, 2) + pit.noise(30, 16) * 0.3
    pit.fill(everywhere, ramp(PITS[region.name])[np.digitize(ripple, (-0.3, 0, 0.34))])
    lay(pit_face, bricks(x, y, 8, 4, 0), everywhere, "stone2", pale=0.2)
    return {
        "cap": _whole(cap.frames[0]),
        "outside": _whole(outside.frames[0]),
        "pit": _whole(pit.frames[0]),
        "pit_face": _whole(pit_face.frames[0]),
        "ragged": _whole(((cap.noise(8) > 0) & rough).astype(np.uint8)),
        "ink": _whole(ramp("ink")[:, None]),
        "rim": _whole(ramp("stone5")[:, None]),
    }


def _dais(region: Region) -> Pieces:
    across, down = DAIS_RADII
    art = Painting((2 * across + 8, 2 * down + 20), region)
    middle = (across + 4, down + 4)
    reach = art.distance(*middle, across, down)
    angle = np.arctan2((art.y - middle[1]) / down, (art.x - middle[0]) / across) / math.tau + 0.5
    top, ring = reach < 1, (reach * 4).astype(np.int64)
    art.fill(shifted(top, 0, 8), "stone3")
    lay(art, art.x // 14, shifted(top, 0, 5), "stone3", deep=True)
    labels = ring * 100 + (angle * ring * 8).astype(np.int64)
    lay(art, labels, top, "stone4", pale=0, wear=0.15)
    star = reach < 0.3 + 0.4 * abs(angle * 8 % 1 - 0.5) * 2
    art.darken(star & (angle * 16 % 2 < 1) | border(star))
    art.fill(abs(reach - 0.75) < 0.014, "stone2")
    art.fill(top & (reach > 0.97), "stone5")
    grain = _grain(art, labels) * (art.frames[0] > 0)
    return {"dais": [art.as_prop(*middle)], "dais_grain": [Prop.trimmed(grain, middle)]}


def _decals(region: Region) -> Pieces:
    growth_colours = {"cellars": "green1 green2 green3", "caves": "green1 green2 cyan1"}
    decals, growths = [prop("pebbles")], []
    for seed in range(6):
        art = Painting((48, 32), region, seed)
        art.fill(art.everywhere, "stone3")
        crack(art, 10, 12)
        art.frames[art.frames == ramp("stone3")] = 0
        decals.append(art.as_prop(24, 16))
        art = Painting((48, 32), region, seed)
        patch = art.distance(24, 16, 12 + seed * 2, 11) + art.noise(5, 4) * 1.1 < 0.9
        if region.name in growth_colours:
            moss(art, patch, growth_colours[region.name])
            art.put(prop("tuft" if seed else "toadstools"), 20 + seed, 18)
        else:
            art.fill(patch & (art.noise(2.4, 1.6) > 0.2), "stone3")
            art.put(prop("pebbles"), 20 + seed, 18)
        growths.append(art.as_prop(24, 16))
    grate = Painting((20, 16), region)
    grate.fill(grate.box(1, 1, 17, 13), "stone3")
    grate.fill(grate.box(3, 3, 13, 9) & (grate.x % 3 > 0), "stone2")
    remains = [prop("bone").dimmed(2), prop("skull").dimmed(2)]
    extra = {"cellars": [*remains, grate.as_prop(10, 16)], "caves": remains, "forge": [grate.as_prop(10, 16)]}
    return {"decal": decals + extra.get(region.name, []), "growth": growths}


def _wall_fittings(region: Region) -> Pieces:
    art = Painting((40, TALL_FACE + 8), region)
    build.pillar(art, 20, 1, TALL_FACE + 2, 7)
    if region.name == "caves":
        art.put(crystals(20), 20, 32)
        lights = [Prop(ramp("white")[:, None], (0, 6 + 2 * frame)) for frame in range(4)]
    else:
        art.put(prop("sconce"), 21, TALL_FACE - 9)
        lights = flames(8, 13)
    window = Painting((40, TALL_FACE), region)
    opening = build.arch(window, 20, 38, 8, 28, 3)
    build.radiance(window, opening, window.distance(20, 30, 14, 24), "blue1 blue2 blue3")
    build.bars(window, opening, 19, 5)
    hangings = {
        "cellars": [(prop("banner", 0.56), 7), (prop("banner", 0.56), 7), (window.as_prop(20, 38), 10)],
        "caves": [(prop("mushroom", 0.36, "violet"), -2), (prop("stalagmite", 0.5), -2)],
        "forge": [(cog(14)[0], 26), (prop("rack", 0.5), -1), (prop("crest", 0.5), 11)],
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
    art.fill(upright & ~shifted(upright, 1, 0), "stone7")


def _doors(region: Region) -> Pieces:
    pieces: Pieces = {"arch": [], "portcullis": [], "post": [prop("post")]}
    for tiles in (1, 2, 3):
        art, gate = (Painting((80, TALL_FACE + 2), region) for _ in range(2))
        opening = build.arch(art, 40, TALL_FACE, tiles * TILE // 2, 39, 6)
        build.radiance(art, opening, (TALL_FACE - art.y) / 22, "ink stone1 stone2 stone3 stone4")
        pieces["arch"].append(art.as_prop(40, TALL_FACE))
        _ironwork(gate, opening & (gate.x % 6 < 2), opening & (gate.y % 12 < 2))
        pieces["portcullis"].append(gate.as_prop(40, TALL_FACE))
    across, along = (Painting((TILE, 30), region) for _ in range(2))
    stakes = (abs(across.x % 8 - 3.5) < 1) & (across.y > 3) & (across.y < 25)
    tips = (abs(across.x % 8 - 3.5) < 2) & (abs(across.y - 6.5) < 1)
    _ironwork(across, stakes | tips, np.isin(across.y, (11, 12, 19, 20)))
    for x, top in ((4, 2), (9, 10)):
        _ironwork(along, along.box(x, top, 3, 18) | along.box(x - 1, top + 2, 5, 2), ~along.everywhere)
    return pieces | {"bars_across": [across.as_prop(8, 28)], "bars_along": [along.as_prop(8, 28)]}


def _standing(region: Region) -> Pieces:
    def on_rock(colours: str, height: int) -> Prop:
        art = Painting((40, 40), region)
        art.put(crystals(height, colours, 3), 20, 33)
        art.put(prop("boulder", 0.42), 20, 38) if height > 20 else art.put(prop("boulder", 0.3), 20, 38)
        return art.as_prop(20, 38)

    def seated(name: str) -> Prop:
        pixels = prop(name).pixels
        return Prop(pixels, (len(pixels) // 2, pixels.shape[1] - 1))

    boulder = Prop(prop("boulder", 0.47).pixels, (9, 16))
    cover = {
        "cellars": [seated("keg"), seated("keg"), seated("box")],
        "caves": [on_rock(VIOLET_CRYSTAL, 21), boulder],
        "forge": [seated("anvil_small"), seated("box"), seated("keg")],
        "throne": [seated("block")],
    }
    lamp = on_rock(CYAN_CRYSTAL, 24) if region.name == "caves" else seated("lantern")
    x, y = np.indices((24, 12))
    shadow = (np.hypot((x - 11.5) / 11, (y - 5.5) / 5.5) < 1).astype(np.uint8)
    return {"cover": cover[region.name], "lamp": [lamp], "shadow": [Prop(shadow, (10, 8))]}


def _glows(across: int, down: int, drop: int, peak: float) -> list[Prop]:
    """Pools of light, centred `drop` pixels below their source, as they swell and shrink."""
    x, y = np.indices((2 * across, 2 * down))
    glows = []
    for frame in range(FLICKER_FRAMES):
        near: Floats = 1 - np.hypot(x / across - 1, y / down - 1) * (1 + 0.035 * frame)
        steps = np.clip(40 + near * (peak * STEPS_PER_LEVEL - 40), 0, BRIGHTEST_STEPS) * (near > 0)
        glows.append(Prop(steps.astype(np.uint8), (across, down - drop)))
    return glows


def paint_room_kit(region: Region) -> Atlas:
    pieces = _surfaces(region) | _textures(region) | _dais(region) | _decals(region)
    pieces |= _wall_fittings(region) | _doors(region) | _standing(region)
    pieces |= {"torch_glow": _glows(76, 76, 6, 5.0), "lamp_glow": _glows(78, 62, -5, 4.6)}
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

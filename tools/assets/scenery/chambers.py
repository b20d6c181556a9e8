"""Explored rooms: a bare room, and layers for its doors, furniture and feature."""

from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

from game.view.exploring.chamber import DOOR_SPOTS
from game.view.scenery.motes import Motes
from tools.assets.art.drawing import Floats, Mask
from tools.assets.art.masks import border, shifted
from tools.assets.scenery import architecture as build
from tools.assets.scenery import effects
from tools.assets.scenery.atlas import Atlas
from tools.assets.scenery.colours import Region
from tools.assets.scenery.furniture import CENTREPIECES, FURNITURE, HANGINGS, NEAR_PROPS, furnish
from tools.assets.scenery.masonry import bricks, cobbles, crack, heap, joints, lay, moss, squares
from tools.assets.scenery.painting import Labels, Light, Painting, Places
from tools.assets.scenery.props import prop
from tools.assets.scenery.styles import STYLES

SIZE = (640, 253)
MIDDLE = 320
GROUND = 144
HORIZON = -20
HALF_WIDTH = 208
"""Of the back wall."""
SIDE_DOOR_DEPTH = 72
PARAPET_TOP = 238
FEATURE = (436, 196)
STAIR_DROP = 4
STAIR_TREADS = "stone6 stone6 stone5 stone5 moon4 moon4 moon3 moon3"
BEYOND = {
    "cellars": "ink stone1 blue1 blue2 blue3",
    "caves": "ink rock1 tide1 cyan1 cyan2",
    "forge": "ink wood1 red1 red2 lava",
    "throne": "ink marble1 violet1 violet2 violet3",
}
"""The glow of the passages."""


def _wall_places(art: Painting) -> tuple[Floats, Floats]:
    """How far each pixel of a side wall is from the back corner, and how high on any wall."""
    nearness = np.maximum(abs(art.x - MIDDLE + 0.5) / HALF_WIDTH, 1)
    return 400 * (1 - 1 / nearness), GROUND - HORIZON - (art.y - HORIZON) / nearness


def _floor_places(art: Painting) -> tuple[Floats, Floats]:
    nearness = (art.y - HORIZON) / (GROUND - HORIZON)
    return (art.x - MIDDLE) / nearness * 0.9, -400 / nearness


def _bare_room(region: Region, variant: int) -> Painting:
    art, style = Painting(SIZE, region, 10 + variant), STYLES[region.name]
    depth, up = _wall_places(art)
    wall, side = up > 0, depth > 0
    along = np.where(side, depth * 1.3 + 900 + (art.x > MIDDLE) * 900, art.x)
    style.wall(art, along, GROUND - up, wall)
    style.floor(art, *_floor_places(art), ~wall)
    if style.arch == "rough":
        heap(art, cobbles(art.x, art.y, 20, 12), abs(up - 3 + art.noise(12) * 12) < 6, "stone4", 2)
    else:
        for low, high in ((0, 11), (112, 119)):
            course = (up > low) & (up <= high)
            art.darken(shifted(course, 0, 3) & ~course)
            lay(art, bricks(along, up - low, 36, 12, 0) * course, course, "stone4", deep=True)
    art.darken(wall & side & (art.x > MIDDLE) & (depth < 16))
    art.darken(~wall & (up > -6))
    for _ in range(18):
        crack(art, art.chance.randrange(100, 540), art.chance.randrange(GROUND + 8, SIZE[1]))
    lamps = (246, 394) if variant == 0 else (262, 378)
    if variant == 1 and style.arch != "rough":
        for x in (184, 456):
            build.recess(art, build.arch(art, x, GROUND, 42, 98))
    for x in (MIDDLE - HALF_WIDTH, MIDDLE + HALF_WIDTH, *(lamps if variant == 0 else ())):
        build.pillar(art, x, 0, GROUND + 6, 12)
    _dress(art, up, lamps, variant)
    art.focus = (MIDDLE, 160, 400, 180)
    art.lights.append(Light(MIDDLE + 20, 196, (230, 60), 0.62, flicker=0))
    art.lights += [Light(x, 136, (66, 90), 0.42, flicker=0) for x in (54, SIZE[0] - 54)]
    return art


def _dress(art: Painting, up: Floats, lamps: tuple[int, int], variant: int) -> None:
    """The lights and the growth of the region."""
    damp = art.noise(30, 14) + art.noise(4) * 0.4 - abs(up + 4) / 40 > 0.02
    match art.region.name:
        case "cellars":
            moss(art, damp)
            effects.litter(art, "tuft pebbles", 12, 214, PARAPET_TOP)
            effects.vines(art, 130 + variant * 290, 190 + variant * 290, 60)
            art.put(prop("web"), 125, 30)
        case "caves":
            moss(art, damp, "green1 green2 tide4")
            effects.litter(art, "pebbles toadstools tuft", 16, 208, PARAPET_TOP)
            for x in range(10, SIZE[0], 44):
                art.put(prop("stalagmite", art.chance.choice((0.4, 0.55, 0.7))).hanging(), x, -3)
            effects.vines(art, 150, 220, 70, "cyan3")
            effects.vines(art, 420, 490, 60, "cyan3")
        case "forge":
            build.duct(art, 12)
            for x, bottom in ((150, 57), (158, 37), (486, 47)):
                effects.chain(art, x, bottom)
            art.motes.append(Motes((60, 120, 520, 90), effects.SPARKS, 16, (14, -90), 5))
        case _:
            across, along = _floor_places(art)
            build.carpet(art, across, along, up < 0, 30)
    for index, x in enumerate(lamps):
        if art.region.name == "caves":
            build.slab(art, x - 13, 92, 26, 5)
            effects.crystal(art, x, 90, 34, violet=index == variant)
        elif variant == 0:
            effects.torch(art, x, 80, 86)
        else:
            effects.brazier(art, x, GROUND + 12, 90)


def _passage(art: Painting, opening: Mask, across: Places, up: Places) -> None:
    """A corridor that runs away from the room, towards a glow."""
    nearness = np.maximum(np.maximum(abs(across) / 29, (30 - up) / 30), np.hypot(across, up - 30) / 60) + 0.01
    _glow_on_stones(art, opening, squares(1 / nearness, (up - 30) / nearness, 0.3, 13), nearness - 0.2)
    path = opening & (up < 19) & (abs(across) < 30 - up)
    art.fill(path, "stone4")
    art.darken(path & (np.isin(up, (5, 10, 14, 17)) | (up > 10)))
    art.fill(opening & (nearness < 0.37), BEYOND[art.region.name].split()[-1], glowing=True)


def _glow_on_stones(art: Painting, mask: Mask, stones: Labels, distance: Places) -> None:
    build.radiance(art, mask, distance + (art.per_stone(stones) - 0.5) * 0.16, BEYOND[art.region.name])
    art.darken(mask & joints(stones))


def _north_door(art: Painting) -> None:
    opening = build.arch(art, MIDDLE, GROUND + 1, 29, 92, 10)
    _passage(art, opening, art.x - MIDDLE + 0.5, GROUND + 1.0 - art.y)
    if art.region.name != "caves":
        raised_gate = ((art.x - MIDDLE) % 8 < 2) & (art.y < 72) | (abs(art.y - 65.5) < 1)
        art.fill(opening & raised_gate, "stone4", glowing=True)
    build.steps(art, MIDDLE, GROUND, 34, 1)


def _side_places(art: Painting, sign: int) -> tuple[Floats, Floats]:
    depth, up = _wall_places(art)
    return np.where((art.x - MIDDLE) * sign > HALF_WIDTH, depth - SIDE_DOOR_DEPTH, 999), up


def _side_door(sign: int, art: Painting) -> None:
    across, up = _side_places(art, sign)
    opening = build.arch_on(art, across, up, 30, 80, 10)
    _glow_on_stones(art, opening, bricks(art.x, art.y, 15, 8), np.hypot((across - 22) / 70, (up - 20) / 76))
    # Through a side door one sees the passage's far wall, and its floor running level.
    sill = int(art.y[opening & (up < 2)].min())
    path = opening & (art.y > sill)
    lay(art, bricks(art.x, art.y - sill, 22, 9), path, "stone4", pale=0, wear=0.5)
    art.darken(path & (art.y < sill + 4))
    art.darken(path & (up > 15))
    jamb = opening & ~shifted(opening, sign * 7, 0) & ~path
    lay(art, art.y // 11, jamb, "stone3", deep=True)
    x, y = DOOR_SPOTS["east" if sign > 0 else "west"]
    art.lights.append(Light(x, y - 4, (46, 26), 0.62, flicker=0))


def _side_wall(sign: int, art: Painting) -> None:
    """Where there is no door, something hangs or grows."""
    if art.region.name == "caves":
        effects.mushroom(art, MIDDLE + sign * 262, 196, 0.6, violet=sign > 0)
        return
    across, up = _side_places(art, sign)
    pixels = prop("crest" if art.region.name == "forge" else "banner").dimmed().pixels
    width, height = pixels.shape
    column, row = np.floor(across * 0.9 + width / 2).astype(int), np.floor(92 - up).astype(int)
    hung = np.pad(pixels, 1)[np.clip(column + 1, 0, width + 1), np.clip(row + 1, 0, height + 1)]
    art.darken(shifted(hung > 0, 2, 3))
    art.fill(hung > 0, hung)


def _parapet(art: Painting, gap: int = 0) -> None:
    """The near wall, cut away so that the room can be seen."""
    rough = STYLES[art.region.name].arch == "rough"
    wall = (art.y >= PARAPET_TOP + art.noise(12, 90) * 8 * rough) & (abs(art.x - MIDDLE + 0.5) > gap)
    art.darken(shifted(wall, 0, -3))
    if rough:
        heap(art, cobbles(art.x, art.y, 26, 14), wall, "stone3", 3)
    else:
        lay(art, bricks(art.x, art.y - PARAPET_TOP, 34, 10, 0), wall, "stone3", wear=0, deep=True)
    art.darken(wall & (art.y >= PARAPET_TOP + 10))
    build.outline(art, wall, "ink")


def _south_door(art: Painting) -> None:
    _parapet(art, 38)
    for top in range(PARAPET_TOP, SIZE[1], 5):
        build.steps(art, MIDDLE, top, 38, 1)
    art.lights.append(Light(MIDDLE, 250, (60, 22), 0.7, flicker=0))
    for x in (MIDDLE - 48, MIDDLE + 48):
        pier = art.box(x - 9, 226, 18, 30)
        lay(art, bricks(art.x - x, art.y, 18, 8, 0) * pier, pier, "stone4", deep=True)
        build.outline(art, pier, "ink")
        build.slab(art, x - 12, 220, 24, 7, "stone5")
        art.put(prop("lantern"), x, 225, glowing=True)


def _chest(art: Painting, pose: str = "rest") -> None:
    x, y = FEATURE
    plinth = art.box(x - 48, y - 20, 96, 20)
    art.darken(shifted(plinth, 3, 9))
    lay(art, bricks(art.x - x, art.y - y, 24, 10, 0), plinth, "stone5", pale=0)
    build.outline(art, plinth)
    build.slab(art, x - 48, y, 96, 6, "stone3")
    art.stand(
        prop("chest", 0.9, "rest" if pose == "rest" else "emptied"), x, y - 5, glowing=True, spread=0.52
    )
    art.motes.append(Motes((x - 30, y - 56, 60, 20), effects.SPARKS, 4, (0, -26), 2))


def _bed(art: Painting, pose: str = "rest") -> None:
    x, y = FEATURE
    inset = np.minimum(68 + (art.y - y) * 0.4 - abs(art.x - x - 2), (17 - abs(art.y - y + 3)) * 1.6)
    art.fill((inset > -3) & (art.y % 2 == 0) & (abs(art.y - y + 3) < 17), "skin1")
    art.fill(inset > 0, "blue2")
    art.darken((inset > 7) | (inset > 0) & (inset < 2))
    art.fill((abs(inset - 4.5) < 1.2) & (art.x % 4 > 0), "gold1")
    art.stand(prop("bed", 0.95, pose), x + 8, y, glowing=True, spread=0.44)


def _stairs(art: Painting) -> None:
    """A round well, with steps that wind down from the hero's side into a glow."""
    x, y, across, down = FEATURE[0] + 8, FEATURE[1] - 10, 58, 25
    turn = np.arctan2((y - art.y) / down, (x - art.x) / across) / np.pi
    rim, well = art.ellipse(x, y, across + 9, down + 6), art.ellipse(x, y, across, down)
    art.darken(shifted(rim, 2, 7))
    lay(art, art.x // 15, shifted(rim, 0, 4), "stone3", deep=True)
    lay(art, (turn * 9 + 10).astype(np.int64) * rim, rim, "stone5", pale=0, wear=0)
    build.outline(art, rim | shifted(rim, 0, 4), "ink")
    build.radiance(art, well, art.distance(x + 30, y + 24, 76, 56), "ink stone1 blue1 blue2 blue3")
    art.darken(well & joints(bricks(art.x, art.y - (art.x - x) ** 2 / 200, 13, 6)))
    for step, colour in reversed(list(enumerate(STAIR_TREADS.split()))):
        wedge = well & (turn >= step / 7 - 0.08 - 0.1 * (step == 0)) & (turn < step / 7 + 0.07)
        tread = shifted(wedge, 0, step * STAIR_DROP)
        riser = np.any([shifted(tread, 0, drop + 1) for drop in range(STAIR_DROP)], axis=0) & well
        art.fill((border(riser) | border(tread)) & well, "ink")
        art.fill(riser, "stone2", glowing=True)
        art.fill(tread & well, colour, glowing=True)
        art.lighten(tread & well & ~shifted(tread, -1, -1))
    build.outline(art, well, "stone1")
    build.slab(art, x - 3, y - 2, 7, down + 1, "stone3")
    art.put(prop("lantern"), x + 1, y + 3, glowing=True)
    art.stand(prop("signpost"), x + across + 4, y - 14, glowing=True, spread=0.2)
    art.motes.append(Motes((x + 10, y, 40, 20), effects.SPORES, 9, (-4, -44), 3))


def _lair(art: Painting) -> None:
    x, y = FEATURE
    art.stand(prop("ribcage"), x + 50, y + 26, spread=0.45)
    for name, across, down in (("skull", 8, 28), ("bone", -8, 22), ("bone", -270, 10), ("skull", -284, 16)):
        art.stand(prop(name), x + across, y + down)
    for claw in range(3):
        art.darken(art.line((196 + claw * 6, 208), (204 + claw * 6, 215), (208 + claw * 6, 224)), 2)


def _rubble(art: Painting) -> None:
    x, y = FEATURE
    puddle = art.distance(x, y + 14, 34, 7) + art.noise(9, 3) * 0.6 < 1
    effects.pool(art, puddle, "stone2 moon2 moon3 moon4")
    for scale, across, down in ((0.6, 40, -14), (0.35, 22, -10), (0.25, 56, -8)):
        art.stand(prop("boulder", scale), x + across, y + down)


def _near_corners(name: str, scale: float, art: Painting) -> None:
    thing = prop(name, scale).dimmed()
    art.put(thing, 18, SIZE[1] + 8)
    art.put(thing.mirrored(), 622, SIZE[1] + 14)


def _layers(region: Region) -> Iterator[tuple[str, Callable[[Painting], None]]]:
    yield "door_north", _north_door
    yield "wall_north", partial(CENTREPIECES[region.name], x=MIDDLE, ground=GROUND)
    for side, sign in (("west", -1), ("east", 1)):
        yield f"door_{side}", partial(_side_door, sign)
        yield f"wall_{side}", partial(_side_wall, sign)
    yield "door_south", _south_door
    yield "wall_south", _parapet
    for index, group in enumerate(FURNITURE[region.name]):
        place, x = (("left", 180), ("right", 460))[index % 2]
        yield f"{place}{index}", partial(furnish, group=group, x=x, ground=GROUND + 8)
    for index, group in enumerate(HANGINGS[region.name]):
        yield f"above{index}", partial(furnish, group=group, x=456, ground=GROUND + 8)
    for index, (name, scale) in enumerate(NEAR_PROPS[region.name]):
        yield f"front{index}", partial(_near_corners, name, scale)
    yield "chest_closed", _chest
    yield "chest_open", partial(_chest, pose="open")
    yield "bed_made", _bed
    yield "bed_used", partial(_bed, pose="used")
    yield from {"stairs": _stairs, "lair": _lair, "rubble": _rubble}.items()


def paint_chamber(region: Region, variant: int) -> Atlas:
    room = _bare_room(region, variant)
    atlas, bare = Atlas.of(room), room.developed()
    for name, brush in _layers(region):
        layer = room.copy()
        brush(layer)
        atlas.add_layer(name, layer, bare)
    return atlas

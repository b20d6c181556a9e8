"""Explored rooms: a bare room, and layers for its doors, furniture and feature."""

from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

from game.view.scenery.chamber import DOOR_SPOTS
from game.view.scenery.motes import Motes
from tools.art.drawing import Floats, Mask
from tools.art.masks import shifted
from tools.scenery import architecture as build
from tools.scenery import effects
from tools.scenery.atlas import Atlas
from tools.scenery.colours import Region
from tools.scenery.furniture import CENTREPIECES, FURNITURE, NEAR_PROPS, furnish
from tools.scenery.masonry import bricks, cobbles, crack, heap, lay, moss
from tools.scenery.painting import Light, Painting
from tools.scenery.props import prop
from tools.scenery.styles import STYLES

SIZE = (640, 253)
MIDDLE = 320
GROUND = 144
HORIZON = -20
HALF_WIDTH = 208
"""Of the back wall."""
SIDE_DOOR_DEPTH = 72
PARAPET_TOP = 238
FEATURE = (436, 196)
BEYOND = {
    "cellars": "ink stone1 blue1 blue2",
    "caves": "ink rock1 tide1 cyan1",
    "forge": "ink wood1 red1 red2",
    "throne": "ink marble1 violet1 violet2",
}
"""The glow of the passages."""

Brush = Callable[[Painting], None]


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
    along = np.where(side, depth * 1.3 + 900, art.x)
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
    art.lights.append(Light(MIDDLE, 196, (220, 58), 0.6, flicker=0))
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


def _passage(art: Painting, opening: Mask, across: Floats, up: Floats) -> None:
    """A corridor that runs away from the room: nested arches, and a floor that catches the light."""
    build.radiance(art, opening, np.hypot(across / 32, (up - 26) / 62), BEYOND[art.region.name])
    path = opening & (up < 22) & (abs(across) < 27 - up * 0.7)
    art.fill(path, "stone4")
    art.darken(path & (up % 6 < 1.3))
    art.darken(path & (up > 8))
    art.darken(path & (up > 15))


def _north_door(art: Painting) -> None:
    opening = build.arch(art, MIDDLE, GROUND + 1, 29, 92, 10)
    _passage(art, opening, art.x - MIDDLE + 0.5, GROUND + 1.0 - art.y)
    art.fill(opening & ((art.x - MIDDLE) % 8 < 2) & (art.y < 72), "stone3", glowing=True)
    art.fill(opening & (abs(art.y - 65.5) < 1), "stone3", glowing=True)
    build.steps(art, MIDDLE, GROUND, 34, 1)


def _side_places(art: Painting, sign: int) -> tuple[Floats, Floats]:
    depth, up = _wall_places(art)
    return np.where((art.x - MIDDLE) * sign > HALF_WIDTH, depth - SIDE_DOOR_DEPTH, 999), up


def _side_door(sign: int, art: Painting) -> None:
    across, up = _side_places(art, sign)
    opening = build.arch_on(art, across, up, 30, 80, 10)
    build.radiance(art, opening, np.hypot((across - 6) / 44, (up - 22) / 66), BEYOND[art.region.name])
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
    pixels = prop("crest" if art.region.name == "forge" else "banner").pixels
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
    build.steps(art, MIDDLE, PARAPET_TOP, 38, 1)
    for step in (1, 2):
        build.steps(art, MIDDLE, PARAPET_TOP + step * 5, 38, 1)
    art.lights.append(Light(MIDDLE, 250, (60, 22), 0.7, flicker=0))
    for x in (MIDDLE - 48, MIDDLE + 48):
        build.slab(art, x - 9, 226, 18, 30)
        build.slab(art, x - 12, 220, 24, 7, "stone5")
        art.put(prop("lantern"), x, 225, glowing=True)


def _chest(art: Painting, pose: str = "rest") -> None:
    x, y = FEATURE
    build.slab(art, x - 48, y - 14, 96, 13)
    build.steps(art, x, y - 1, 48, 1)
    art.stand(prop("chest", 0.9, pose), x, y - 5, glowing=True, spread=0.52)
    art.motes.append(
        Motes((x - 30, y - 56, 60, 20), effects.SPARKS, 4 if pose == "rest" else 14, (0, -26), 2)
    )


def _bed(art: Painting, pose: str = "rest") -> None:
    x, y = FEATURE
    rug = art.ellipse(x - 8, y - 2, 72, 13)
    art.fill(rug, "blue1")
    art.fill(rug & ~art.ellipse(x - 8, y - 2, 68, 11) & art.ellipse(x - 8, y - 2, 70, 12), "gold1")
    art.stand(prop("bed", 0.95, pose), x + 8, y, glowing=True, spread=0.5)


def _stairs(art: Painting) -> None:
    """A well in the floor, with steps that go down to the right into a glow."""
    left, top, width, height = 384, 166, 112, 40
    rim = art.box(left - 5, top - 5, width + 12, height + 11)
    lay(art, bricks(art.x, art.y - top, 16, 20, 0) * rim, rim, "stone5", pale=0, deep=True)
    build.outline(art, rim, "ink")
    well = art.box(left, top, width, height)
    build.radiance(
        art, well, art.distance(left + width, top + height, 120, 60), "ink blue1 blue2 blue3 cyan2"
    )
    art.darken(well & ((art.y % 7 == 0) | ((art.x + art.y // 7 * 7) % 14 == 0)))
    for step, colour in enumerate(["stone6", "stone6", "stone5", "stone5", "moon4", "moon3", "moon3"]):
        tread = well & art.box(left + step * 13, top + step * 5, 13, height)
        art.fill(tread, colour, glowing=True)
        art.fill(tread & (art.x < left + step * 13 + 3) & (step > 0), "stone3", glowing=True)
        art.fill(tread & (art.x == left + step * 13 + 12), "stone7", glowing=True)
        art.fill(shifted(tread, 0, -1) & ~tread & well, "ink")
    for x in range(left + 8, left + width, 10):
        build.slab(art, x, top - 24, 3, 20, "wood3")
    build.slab(art, left - 2, top - 27, width + 4, 4, "wood4")
    for x in (left - 2, left + width + 2):
        build.slab(art, x - 6, top - 30, 12, 29, "stone5")
        art.put(prop("lantern"), x, top - 27, glowing=True)
    art.motes.append(Motes((left + 60, top + 10, 50, 26), effects.SPORES, 9, (-6, -44), 3))


def _lair(art: Painting) -> None:
    x, y = FEATURE
    moss(art, art.distance(x + 14, y - 12, 54, 13) + art.noise(4, 1.4) * 0.7 < 1, "wood2 wood3 wood4")
    for name, across, down in (("skull", 44, -14), ("bone", -12, -8), ("bone", 20, -18), ("skull", -58, 22)):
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
    thing = prop(name, scale).dimmed(2)
    art.put(thing, 18, SIZE[1] + 8)
    art.put(thing.mirrored(), 622, SIZE[1] + 14)


def _layers(region: Region) -> Iterator[tuple[str, Brush]]:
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

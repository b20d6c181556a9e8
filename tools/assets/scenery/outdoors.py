"""The hillside at the dungeon's gate: by night for the title, and at dawn for a victor."""

import numpy as np

from game.view.scenery.motes import Motes
from game.view.scenery.painting import FRAMES
from tools.assets.art.drawing import Floats, Mask
from tools.assets.art.masks import shifted
from tools.assets.scenery import architecture as build
from tools.assets.scenery import effects
from tools.assets.scenery.atlas import Atlas
from tools.assets.scenery.colours import CELLARS, STONE, ramp
from tools.assets.scenery.lettering import logo_letters
from tools.assets.scenery.masonry import bricks, cobbles, heap, joints, lay, moss
from tools.assets.scenery.painting import Light, Painting
from tools.assets.scenery.props import prop

SIZE = (640, 360)
GATE_X = 524
CAMP_GROUND_Y = 298
FIREFLIES = ("green3", "green4", "green5", "green4", "green3")
_GLITTER = ("gold2", "white", "gold3", "gold2")
_GRASS = ramp("green1 green2 green3")


def _sky(art: Painting, height: Floats, colours: str) -> None:
    """Streaky bands, from the first colour where the height is 1 to the last where it is 0."""
    build.radiance(art, art.everywhere, height + art.noise(70, 3) * 0.07, colours)


def _cloud(art: Painting, x: int, y: int, width: int, colours: str) -> None:
    body, edge = colours.split()
    cloud = art.ellipse(x, y, width * 0.62, 3)
    for puff in range(-width // 2, width // 2, 11):
        size = (1 - abs(puff) / width * 1.7) * art.chance.uniform(7, 15)
        cloud |= art.ellipse(x + puff, y - size * 0.3, size * 1.5, size) & (art.y < y + 2)
    art.fill(cloud, edge, glowing=True)
    art.fill(cloud & shifted(cloud, 1, 2), body, glowing=True)


def _peaks(art: Painting, foot: int, height: int, spacing: int, colours: str) -> None:
    """A range of mountains, each lit on the side towards the light."""
    dark, light, shaded_top, lit_top = colours.split()
    rough, crag = art.noise(7, 900) * 7, art.noise(40, 5) * 16
    for x in art.chance.sample(range(-20, SIZE[0], spacing), SIZE[0] // spacing):
        summit = foot - height * art.chance.uniform(0.55, 1)
        mountain = art.y > summit + abs(art.x - x) * 0.72 + rough
        art.fill(mountain, dark, glowing=True)
        lit = (art.x - x) * np.sign(150 - x) > crag - (art.y - summit) * 0.15
        art.fill(mountain & lit & (art.y < foot + crag), light, glowing=True)
        top = mountain & (art.y < foot - height * 0.58 + art.noise(4, 30) * 22)
        art.fill(top, shaded_top, glowing=True)
        art.fill(top & lit, lit_top, glowing=True)


def _forest(art: Painting, foot: int, height: int, colour: str) -> None:
    trees = art.y > foot
    for x in range(0, SIZE[0], height // 4):
        below = art.y - foot + height * art.chance.uniform(0.4, 1)
        trees |= (below > 0) & (abs(art.x - x) < below * 0.22 + below % 5 * 0.45)
    art.fill(trees, colour, glowing=True)


def _hillside(art: Painting, ground: int, pose: str) -> Mask:
    """The meadow, the crag and the gate. Returns the inside of the gate's mouth."""
    slope = ground - 168 + np.maximum(abs(art.x - 560) - 84, 0) * 1.9 + art.noise(14, 900) * 18
    crag = art.y > slope
    heap(art, cobbles(art.x, art.y + art.x * 0.2, 30, 22), crag, "stone3")
    build.outline(art, crag, "ink")
    meadow = art.y > ground - 14 + art.noise(60, 900) * 10 + art.noise(1.5, 900) * 5
    art.fill(meadow, "green2")
    art.light_as_stones(cobbles(art.x, art.y, 9, 4), meadow)
    art.darken(meadow & (art.noise(30, 6) + art.noise(1.4, 4) * 0.6 + (art.y - ground - 20) / 110 > 0.1))
    art.lighten(meadow & ~shifted(meadow, 0, 2))
    bend = ground + 12 + np.sin(art.x / 70) * 5
    path = (abs(art.y - bend) < 13 + art.noise(10, 4) * 10) & (art.x > 40 + art.noise(9) * 40)
    lay(art, cobbles(art.x, art.y, 20, 8), path, "stone4", pale=0)
    gate = art.put(prop("gate", 1, pose), GATE_X, ground + 2)
    masonry = gate & np.isin(art.frames[0], ramp("stone3 stone4 stone5"))
    blocks = bricks(art.x + art.noise(20) * 5, art.y + (art.x - GATE_X) ** 2 / 700, 34, 19)
    seams = masonry & joints(blocks) & (art.noise(13) > -0.16)
    art.darken(seams | masonry & (art.noise(4, 2) > 0.33))
    art.lighten(masonry & shifted(seams, 0, 1) & ~seams & (art.noise(8) > 0))
    art.fill(gate & ~np.isin(art.frames[0], STONE), art.frames[0], glowing=True)
    mouth: Mask = gate & art.box(GATE_X - 46, ground - 66, 92, 68) & (art.frames[0] == ramp("ink"))
    overgrown = art.noise(16, 8) + art.noise(3) * 0.4 > 0.3
    moss(art, overgrown & crag & ~meadow & ~art.ellipse(GATE_X, ground - 70, 62, 100))
    build.steps(art, GATE_X, ground, 46, 3)
    effects.litter(art, "tuft tuft tuft pebbles flower", 70, ground + 24, SIZE[1])
    art.stand(prop("pine", 1.5), 10, ground - 2, glowing=True, spread=0.4)
    art.stand(prop("boulder"), 618, ground + 22)
    return mouth


def _night_sky() -> Painting:
    art = Painting(SIZE, CELLARS, 3)
    _sky(art, 1 - art.y / 270, "ink stone1 blue1 violet1 bloom2 violet2")
    for star in range(150):
        x, y = art.chance.randrange(SIZE[0]), int(art.chance.triangular(0, 200, 0))
        shine = np.roll(ramp("moon3 moon4 white moon4" if star % 3 else "moon3 moon3 moon4 moon3"), star)
        art.fill(art.box(x, y, 1, 1), shine.reshape(FRAMES, 1, 1), glowing=True)
        if star % 16 == 1:
            art.fill((abs(art.x - x) + abs(art.y - y)) == 1, "moon3", glowing=True)
    build.radiance(art, art.ellipse(92, 92, 50, 50), art.distance(92, 92, 50, 50), "blue1" + " moon2" * 5)
    moon = art.ellipse(92, 92, 33, 33)
    art.fill(moon, "stone7", glowing=True)
    art.lighten(moon & art.ellipse(86, 86, 31, 31))
    for x, y, size in ((80, 82, 7), (102, 100, 9), (84, 108, 4), (104, 76, 4), (72, 98, 3)):
        art.darken(art.ellipse(x, y, size, size * 0.85))
    for x, y, width in ((128, 122, 100), (30, 70, 70), (350, 160, 130), (590, 44, 90)):
        _cloud(art, x, y, width, "moon2 moon3")
    _peaks(art, 252, 96, 70, "moon2 moon3 moon3 moon4")
    _peaks(art, 278, 70, 90, "moon1 moon2 moon1 moon2")
    _forest(art, 276, 30, "stone1")
    _forest(art, 292, 34, "green1")
    return art


def _dawn_sky(art: Painting, sun: tuple[int, int]) -> None:
    rays = np.sin(np.arctan2(art.y - sun[1], art.x - sun[0]) * 13) > 0.3
    height = art.distance(*sun, 560, 215) - rays * 0.05
    _sky(art, height, "blue2 bloom3 dawn1 dawn2 dawn3 skin2 gold3")
    art.fill(art.ellipse(*sun, 30, 30), "white", glowing=True)
    for x, y, width in ((80, 110, 120), (330, 128, 110), (250, 56, 140), (540, 52, 110)):
        _cloud(art, x, y, width, "dawn3 skin2")
    for x, y in ((290, 92), (308, 100), (322, 86), (120, 64), (134, 72)):
        art.fill(art.line((x - 4, y - 2), (x - 2, y - 2), (x, y), (x + 2, y - 2), (x + 4, y - 2)), "violet1")
    _peaks(art, sun[1] + 50, 56, 70, "dawn2 dawn3 dawn2 dawn3")
    _peaks(art, sun[1] + 70, 52, 90, "dawn1 dawn2 dawn1 dawn2")
    _forest(art, sun[1] + 68, 26, "bloom2")
    _forest(art, sun[1] + 84, 30, "green1")


def _camp() -> Painting:
    ground = CAMP_GROUND_Y
    land = Painting(SIZE, CELLARS, 5)
    mouth = _hillside(land, ground, "rest")
    glow = ramp("ink blue1 blue2 cyan1 cyan2 cyan3")
    # The glow is at its widest on the beat, which is the first frame.
    across, up = land.x - GATE_X, ground - 14 - land.y
    rib = np.maximum(np.hypot(across, np.maximum(up - 8, 0)), -up * 3.2) / 7
    bands = [
        6.6 - np.floor(rib) * (0.86 + 0.1 * frame) - (rib % 1 > 0.8) * (rib > 2) for frame in range(FRAMES)
    ]
    land.fill(mouth, glow[np.clip(bands, 0, 5).astype(int)], glowing=True)
    land.lights.append(Light(GATE_X, ground - 6, (130, 70), 0.8, accent=True, flicker=0.12))
    land.lights.append(Light(430, 150, (110, 130), 0.45, accent=True, flicker=0))
    land.stand(prop("tent", 0.9), 52, ground - 2, spread=0.5)
    land.stand(prop("logs"), 92, ground + 26)
    effects.fire(land, 92, ground + 18, 18, 60)
    land.lights.append(Light(124, ground + 14, (120, 40), 0.7))
    land.motes.append(Motes((0, 240, 440, 100), FIREFLIES, 14, (10, -14), 5))
    return land


def paint_title() -> Atlas:
    atlas = Atlas()
    atlas.add_layer("sky", _night_sky())
    for index, rank in enumerate((-4, 4, -3, 3, -2, 2, -1, 1, 0)):
        pipe = Painting(SIZE, CELLARS)
        build.organ_pipe(pipe, GATE_X + rank * 13, 62 + abs(rank) * 10, 170, 6)
        atlas.patches[f"pipe{index}"] = [pipe.as_prop(0, 0)]
    atlas.add_layer("land", _camp())
    atlas.patches |= {"note0": [prop("notes")], "note1": [prop("notes", 1, "double")]}
    atlas.patches |= {f"letter{index}": [letter] for index, letter in enumerate(logo_letters(316))}
    return atlas


def paint_title_at_dawn() -> Atlas:
    """The sky and the land that take the place of the title's, once an Adventure has been won."""
    atlas, sky, land = Atlas(), Painting(SIZE, CELLARS, 3), _camp()
    _dawn_sky(sky, (110, 208))
    land.lighten(land.box(0, CAMP_GROUND_Y - 22, SIZE[0], 60) & np.isin(land.frames[0], _GRASS))
    land.stand(prop("hoard"), 38, CAMP_GROUND_Y + 34, glowing=True)
    land.motes.append(Motes((6, 280, 70, 48), _GLITTER, 12, (0, -24), 2.2))
    land.lights += [Light(200, 306, (330, 60), 0.6, flicker=0), Light(410, 190, (170, 190), 0.6, flicker=0)]
    atlas.add_layer("sky", sky)
    atlas.add_layer("land", land)
    return atlas


def paint_ending(*, with_treasure: bool) -> Atlas:
    art, ground, sun = Painting(SIZE, CELLARS, 5), 276, (190, 186)
    _dawn_sky(art, sun)
    for rank in (-4, 4, -3, 3, -2, 2, -1, 1, 0):
        build.organ_pipe(art, GATE_X + rank * 13, 40 + abs(rank) * 10, 150, 6)
    _hillside(art, ground, "asleep")
    art.lighten(art.box(0, ground - 22, SIZE[0], 60) & np.isin(art.frames[0], _GRASS))
    if with_treasure:
        art.stand(prop("chest", 0.8, "open"), 378, 286, glowing=True)
        art.stand(prop("hoard"), 322, 294, glowing=True)
        art.motes.append(Motes((290, 226, 120, 56), _GLITTER, 18, (0, -24), 2.2))
    art.stand(prop("sack"), 186, 290)
    art.lights += [Light(270, 286, (330, 60), 0.8, flicker=0), Light(410, 170, (170, 190), 0.8, flicker=0)]
    art.darken(art.y + art.noise(1.4, 5) * 8 > 308)
    art.darken(art.y + art.noise(1.4, 5) * 8 > 314)
    return Atlas.of(art)

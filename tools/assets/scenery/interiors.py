"""The desk, the book and the wall behind the menus."""

import numpy as np

from tools.assets.art.drawing import Mask
from tools.assets.art.masks import shifted
from tools.assets.scenery import architecture as build
from tools.assets.scenery import effects
from tools.assets.scenery.atlas import Atlas
from tools.assets.scenery.colours import CELLARS
from tools.assets.scenery.masonry import bricks, lay, moss
from tools.assets.scenery.painting import Light, Painting
from tools.assets.scenery.props import prop
from tools.assets.scenery.styles import STYLES

SIZE = (640, 360)
DESK_TOP = 253
SPINE = 320
PLINTH = (100, 200)


def _planks(art: Painting, mask: Mask, colour: str, width: int) -> None:
    boards = bricks(art.x, art.y - DESK_TOP - 4, width * 11, width)
    lay(art, boards, mask, colour, pale=0, wear=0.35)
    art.darken(mask & (art.noise(46, 1.1) > 0.3))


def paint_desk() -> Atlas:
    art = Painting(SIZE, CELLARS)
    _planks(art, art.y >= DESK_TOP, "wood1", 13)
    for row, colour in enumerate(("ink", "wood4", "wood3", "wood2", "ink")):
        art.fill(art.y == DESK_TOP + row, colour)
    return Atlas.of(art)


def paint_book() -> Atlas:
    art = Painting(SIZE, CELLARS, 2)
    _planks(art, art.everywhere, "wood2", 24)
    art.darken(art.distance(SPINE, 160, 390, 250) + art.noise(40, 2) * 0.12 > 0.86)
    out = abs(art.x - SPINE + 0.5)
    cover = art.box(26, 12, 588, 311)
    art.darken(shifted(cover, 4, 5), 2)
    art.fill(cover, "red2")
    art.darken(cover & ((art.noise(2) > 0.25) | ~shifted(cover, -2, -2)))
    art.fill(cover & (out + abs(art.y - 167) > 424), "gold1")
    art.lighten(cover & ~shifted(cover, 1, 1))
    build.outline(art, cover, "ink")
    # Pages swell out of the spine, and each lies a little further in than the one below.
    sag = 7 * np.exp(-out / 16)
    for leaf in range(4):
        page = (out < 288 - leaf * 2) & (art.y > 17 - leaf + sag) & (art.y < 313 - leaf * 2 + sag + 6)
        build.outline(art, page, "ember3" if leaf else "wood2")
        art.fill(page, "paper2")
    art.fill(page, "paper3")
    margin = (out > 274) | (out < 14) | (art.y < 26) | (art.y > 309)
    art.darken(page & margin & (art.noise(9, 5) + art.noise(2) * 0.4 > 0.2))
    for reach in (11, 5, 1):
        art.darken(page & (out + (art.x + art.y) % 2 * (reach > 1) < reach))
    frame = (out > 13) & (out < 276) & (art.y > 23) & (art.y < 311)
    corners = (abs(out - 145) > 108) & (abs(art.y - 167) > 122) & (out > 145)
    art.fill(frame & ~((out < 275) & (art.y > 24) & (art.y < 310)) & corners, "gold1")
    ribbon = art.polygon((317, 20), (323, 20), (324, 324), (320, 319), (316, 324))
    art.darken(shifted(ribbon, 1, 0))
    art.fill(ribbon, "red3")
    art.darken(ribbon & (art.x > 320))
    art.stand(prop("quill"), 624, 346, glowing=True, spread=0.5)
    return Atlas.of(art)


def paint_menu() -> Atlas:
    art, ground, (x, y) = Painting(SIZE, CELLARS, 4), 300, PLINTH
    style = STYLES[CELLARS.name]
    style.wall(art, art.x, art.y, art.y < ground)
    depth = np.maximum(art.y - 150.0, 1)
    style.floor(art, (art.x - SPINE) * 130 / depth, -56000 / depth, art.y >= ground)
    lay(art, bricks(art.x, art.y, 40, 12, 0), art.box(0, ground - 12, SIZE[0], 12), "stone4", deep=True)
    art.darken(art.box(0, ground, SIZE[0], 5))
    moss(art, art.noise(30, 14) + art.noise(4) * 0.4 - abs(art.y - ground - 3) / 40 > 0.02)
    for middle in (x, SIZE[0] - x):
        build.recess(art, build.arch(art, middle, y + 18, 54, 158, 11))
        build.slab(art, middle - 70, y + 18, 140, 9)
    art.darken((abs(art.x - SPINE) < 130) & (art.y < ground - 12))
    for side in (16, 184, 456, 624):
        build.pillar(art, side, 0, ground + 8, 12)
        effects.torch(art, side, 124, 62)
    effects.hang(art, "banner", SIZE[0] - x, 176, 1.3)
    effects.candles(art, SIZE[0] - x + 26, y + 17)
    drum = art.ellipse(x, y + 12, 40, 9) | art.box(x - 39, y, 79, 12)
    lay(art, (art.x + 3) // 16 * drum, drum, "stone4", deep=True)
    art.darken(drum & (art.x > x + 22))
    top = art.ellipse(x, y - 1, 42, 9)
    build.outline(art, drum | top, "ink")
    art.fill(shifted(top, 0, 2), "gold1")
    art.fill(top, "stone5")
    art.darken(art.ellipse(x, y - 1, 33, 6.5) & ~art.ellipse(x, y - 1, 31, 5.5))
    art.lights += [Light(x, y - 4, (70, 34), 0.6, flicker=0), Light(x, y - 50, (60, 90), 0.6, True, 0)]
    for name, across, down in (("barrel", 60, 16), ("sack", 92, 20), ("crate", 580, 16), ("pot", 550, 20)):
        art.stand(prop(name), across, ground + down)
    art.focus = (250, 150, 440, 190)
    return Atlas.of(art)

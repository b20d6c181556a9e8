"""The landing between two floors: a flight comes down on the left, and another goes on through an arch."""

import numpy as np

from game.view.scenery.motes import Motes
from tools.assets.art.masks import shifted
from tools.assets.scenery import architecture as build
from tools.assets.scenery import effects
from tools.assets.scenery.atlas import Atlas
from tools.assets.scenery.chambers import BEYOND
from tools.assets.scenery.colours import Region
from tools.assets.scenery.masonry import bricks, crack, joints, lay, moss
from tools.assets.scenery.painting import Light, Painting
from tools.assets.scenery.props import prop
from tools.assets.scenery.styles import STYLES

SIZE = (640, 253)
MIDDLE = 320
GROUND = 158
STAIR_FOOT = (196, 180)
TREAD_PX, RISE_PX = 18, 11
STAIR_WIDTH_PX = 20
"""As it is seen from the front, and a little from above."""
WAY_DOWN = 574
HORN_PILLAR = 344


def _room(art: Painting) -> None:
    style, depth = STYLES[art.region.name], np.maximum(art.y - 10.0, 1)
    style.wall(art, art.x, art.y, art.y < GROUND)
    style.floor(art, (art.x - MIDDLE) * 130 / depth, -56000 / depth, art.y >= GROUND)
    art.darken(art.box(0, GROUND, SIZE[0], 5))
    for _ in range(14):
        crack(art, art.chance.randrange(SIZE[0]), art.chance.randrange(GROUND + 10, SIZE[1]))
    if style.arch != "rough":
        plinth = art.box(0, GROUND - 12, SIZE[0], 12)
        lay(art, bricks(art.x, art.y - GROUND, 40, 12, 0), plinth, "stone4", deep=True)
    build.pillar(art, HORN_PILLAR, 0, GROUND + 6, 14)


def _flight_from_above(art: Painting) -> None:
    foot_x, foot_y = STAIR_FOOT
    step = (foot_x - 1 - art.x) // TREAD_PX
    edge = foot_y - (step + 1) * RISE_PX
    side = (step >= 0) & (art.y >= edge) & (art.y < foot_y)
    art.darken(art.box(0, foot_y, foot_x + 8, 6))
    lay(art, bricks(art.x, art.y - foot_y, 24, RISE_PX, 0), side, "stone3", deep=True)
    cupboard = build.arch(art, 52, foot_y, 24, 56, 7)
    build.recess(art, cupboard)
    # Each step runs back and to the right, so that its riser shows as well as its tread.
    for number in range(foot_x // TREAD_PX + 2):
        right, top = foot_x - number * TREAD_PX, foot_y - (number + 1) * RISE_PX
        back_x, back_y = right + STAIR_WIDTH_PX, top - STAIR_WIDTH_PX * 0.6
        riser = art.polygon(
            (right, top), (back_x, back_y), (back_x, back_y + RISE_PX), (right, top + RISE_PX)
        )
        tread = art.polygon(
            (right - TREAD_PX, top), (back_x - TREAD_PX, back_y), (back_x, back_y), (right, top)
        )
        build.outline(art, riser | tread)
        lay(art, art.x * 0 + 1, riser, "stone3", pale=0, wear=0.3)
        lay(art, art.x * 0 + 1, tread, "stone5", pale=0, wear=0.3)
        art.lighten(tread & ~shifted(tread, -1, -1))
        art.lights.append(Light(right, top - 4, (34, 24), 0.2, flicker=0))
    art.stand(prop("barrel"), 50, foot_y + 2)
    art.stand(prop("sack"), 98, foot_y + 8)


def _way_down(art: Painting) -> None:
    opening = build.arch(art, WAY_DOWN, GROUND + 1, 32, 96, 10)
    stones = bricks(art.x, art.y - (art.x - WAY_DOWN) * 0.6, 15, 8)
    glow = art.distance(WAY_DOWN + 22, GROUND, 70, 104) + (art.per_stone(stones) - 0.5) * 0.16
    build.radiance(art, opening, glow, BEYOND[art.region.name])
    art.darken(opening & joints(stones))
    treads = opening & (art.y > GROUND - 26 + (art.x - WAY_DOWN + 32) // 12 * 6)
    art.fill(treads, "stone2", glowing=True)
    art.fill(treads & ~shifted(treads, -1, 2), "stone5", glowing=True)
    build.steps(art, WAY_DOWN, GROUND, 37, 1)
    art.lights.append(Light(WAY_DOWN, GROUND + 6, (70, 40), 0.6, accent=True, flicker=0))
    art.motes.append(Motes((WAY_DOWN - 20, GROUND - 20, 44, 20), effects.SPORES, 7, (-4, -44), 3))


def _dress(art: Painting) -> None:
    damp = art.noise(30, 14) + art.noise(4) * 0.4 - abs(art.y - GROUND - 3) / 40 > 0.04
    on_the_landing = (art.x > STAIR_FOOT[0] + STAIR_WIDTH_PX) & (art.x < WAY_DOWN - 44)
    match art.region.name:
        case "cellars":
            moss(art, damp & on_the_landing)
            effects.vines(art, 380, 520, 56)
        case "caves":
            moss(art, damp & on_the_landing, "green1 green2 tide4")
            for x in range(10, SIZE[0], 44):
                art.put(prop("stalagmite", art.chance.choice((0.4, 0.55, 0.7))).hanging(), x, -3)
        case "forge":
            build.duct(art, 12)
            for x, bottom in ((500, 57), (508, 37)):
                effects.chain(art, x, bottom)
    if art.region.name == "caves":
        effects.crystal(art, HORN_PILLAR - 14, GROUND + 14, 40)
        effects.crystal(art, 516, GROUND + 10, 30, violet=True)
        effects.mushroom(art, 136, STAIR_FOOT[1] + 8, 0.4)
    else:
        effects.torch(art, 214, 112, 96)
        effects.torch(art, 514, 104)


def paint_landing(region: Region) -> Atlas:
    art = Painting(SIZE, region, 20)
    _room(art)
    _way_down(art)
    _flight_from_above(art)
    _dress(art)
    art.focus = (MIDDLE, 150, 400, 180)
    art.lights.append(Light(MIDDLE + 20, 192, (220, 56), 0.7, flicker=0))
    return Atlas.of(art)

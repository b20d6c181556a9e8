"""The stages of turn fights: three for each region."""

from collections.abc import Callable
from itertools import pairwise

import numpy as np

from game.view.scenery.motes import Motes
from tools.assets.art.drawing import Floats, Mask
from tools.assets.art.masks import shifted
from tools.assets.scenery import architecture as build
from tools.assets.scenery import effects
from tools.assets.scenery.atlas import Atlas
from tools.assets.scenery.colours import Region, ramp
from tools.assets.scenery.masonry import bricks, cobbles, crack, heap, lay, moss
from tools.assets.scenery.painting import Light, Painting
from tools.assets.scenery.props import BLAZE, Prop, cog, flames, prop
from tools.assets.scenery.styles import STYLES

SIZE = (640, 253)
GROUND = 168
MIDDLE = 320
LEFT_BAY, RIGHT_BAY = 106, 534
PILLARS = (213, 427)
FIGHTERS = (184, 470)


def _floor_places(art: Painting) -> tuple[Floats, Floats]:
    depth = np.maximum(art.y - 20.0, 1)
    return (art.x - MIDDLE) * 130 / depth, -56000 / depth


def _ground(art: Painting) -> None:
    style = STYLES[art.region.name]
    style.wall(art, art.x, art.y, art.y < GROUND)
    style.floor(art, *_floor_places(art), art.y >= GROUND)
    art.darken(art.box(0, GROUND, SIZE[0], 5))
    for _ in range(16):
        crack(art, art.chance.randrange(SIZE[0]), art.chance.randrange(GROUND + 10, SIZE[1]))
    art.focus = (MIDDLE, 165, 370, 175)
    art.lights += [Light(x, 216, (130, 42), 0.66, flicker=0) for x in FIGHTERS]


def _hall(art: Painting) -> list[Mask]:
    """Three bays between pillars. Returns their openings."""
    _ground(art)
    plinth = art.box(0, GROUND - 12, SIZE[0], 12)
    lay(art, bricks(art.x, art.y - GROUND, 40, 12, 0), plinth, "stone4", deep=True)
    bays = [build.arch(art, x, GROUND, 58, 134, 12) for x in (LEFT_BAY, MIDDLE, RIGHT_BAY)]
    for bay in bays:
        build.recess(art, bay)
    for x in (0, *PILLARS, SIZE[0]):
        build.pillar(art, x, 0, GROUND + 8)
    return bays


def _arrange(art: Painting, *things: tuple[str, int, int]) -> None:
    for name, x, y in things:
        art.stand(prop(name), x, y)


def _foreground(art: Painting, thing: Prop) -> None:
    """Dark shapes in the near corners give the stage its depth."""
    art.put(thing.dimmed(), 8, SIZE[1] + 12)
    art.put(thing.dimmed().mirrored(), 630, SIZE[1] + 18)


def _cellar(art: Painting) -> list[Mask]:
    bays = _hall(art)
    damp = art.noise(30, 14) + art.noise(4) * 0.4 - abs(art.y - GROUND - 5) / 40 > 0.02
    moss(art, damp & (abs(art.x - MIDDLE) > 60))
    for x in PILLARS:
        effects.torch(art, x, 98)
    effects.litter(art, "tuft tuft pebbles toadstools", 18, GROUND + 8, GROUND + 26)
    _foreground(art, prop("barrel", 1.5))
    return bays


def _moonbeam(art: Painting, x: int) -> None:
    art.lights.append(Light(x, GROUND + 14, (74, 26), 0.7, accent=True, flicker=0))
    art.motes.append(Motes((x - 40, 80, 80, 90), effects.DUST, 12, (6, 14), 6))


def _cask_vault(art: Painting) -> None:
    _cellar(art)
    gate = build.arch(art, MIDDLE, GROUND - 18, 28, 76, 7)
    build.radiance(art, gate, art.distance(MIDDLE, 136, 38, 66), "blue1 blue2 blue3")
    build.bars(art, gate, MIDDLE)
    build.steps(art, MIDDLE, GROUND - 18, 36, 4)
    _moonbeam(art, MIDDLE)
    for x, y in ((74, 172), (136, 172), (105, 121), (562, 172)):
        art.put(prop("cask"), x, y)
    effects.hang(art, "banner", 534, 112)
    _arrange(art, ("crate", 606, 194), ("pot", 578, 197), ("barrel", 28, 196), ("pot", 56, 198))
    _arrange(art, ("skull", 102, 216), ("bone", 90, 222), ("bone", 556, 210))
    for x in (262, 380):
        effects.candles(art, x, 174)
    for x, bottom in ((160, 57), (168, 37), (470, 47)):
        effects.chain(art, x, bottom)


def _sewer(art: Painting) -> None:
    left, _, right = _cellar(art)
    for x, bay in ((LEFT_BAY, left), (RIGHT_BAY, right)):
        build.radiance(art, bay, art.distance(x, 160, 80, 130), "ink stone1 green1 green2")
        art.put(prop("skeleton" if x < MIDDLE else "sack").dimmed(), x + 8, GROUND - 2)
        build.bars(art, bay, x, 11)
    rim = art.ellipse(MIDDLE, 88, 35, 35)
    wedges = (np.arctan2(art.y - 88, art.x - MIDDLE) * 6 / np.pi + 7).astype(np.int64)
    lay(art, wedges * rim, rim, "stone4", deep=True)
    build.outline(art, rim)
    drain = art.ellipse(MIDDLE, 88, 25, 25)
    build.radiance(art, drain, art.distance(MIDDLE, 112, 36, 44), "ink green1 green2")
    build.bars(art, drain, MIDDLE, 8)
    effects.pool(art, art.ellipse(MIDDLE, GROUND + 5, 76, 12), "green1 green2 green3 green4")
    fall = (abs(art.x - MIDDLE) < 14 + (art.y - 104) / 16) & art.box(0, 104, SIZE[0], 68)
    effects.cascade(art, fall, effects.SLUDGE)
    effects.vines(art, 240, 300, 70)
    effects.vines(art, 356, 400, 54)
    _arrange(art, ("barrel", 604, 196), ("sack", 574, 198), ("crate", 30, 196), ("bone", 100, 214))


def _larder(art: Painting) -> None:
    _cellar(art)
    window = build.arch(art, MIDDLE, 104, 20, 48, 6)
    build.radiance(art, window, art.distance(MIDDLE - 6, 76, 30, 36), "blue2 blue3 moon4")
    art.fill(art.ellipse(313, 74, 7, 7) & ~art.ellipse(317, 72, 6, 6), "white")
    build.bars(art, window, MIDDLE, 10)
    build.slab(art, MIDDLE - 29, 104, 58, 6)
    art.lights.append(Light(MIDDLE, 110, (56, 70), 0.6, accent=True, flicker=0))
    _moonbeam(art, MIDDLE)
    _arrange(art, ("shelf", 80, 172), ("wine_rack", 548, 172), ("table", MIDDLE, 180), ("barrel", 138, 176))
    _arrange(art, ("sack", 276, 180), ("sack", 500, 178), ("crate", 604, 196), ("pot", 36, 196))
    effects.hang(art, "larder", 538, 94, 0.9)
    art.put(prop("pot"), 138, 146)
    effects.candles(art, 346, 152)
    art.put(prop("web"), 16, 44)
    art.put(prop("web").mirrored(), 624, 44)


def _vista(art: Painting, opening: Mask, shades: list[str]) -> None:
    """Ranks of dripstone, each nearer and darker than the last, and edged with the glow behind it."""
    mist = art.distance(MIDDLE, 122, 250, 100) + art.noise(50, 4) * 0.2
    build.radiance(art, opening, mist, " ".join(shades[-3:]))
    for rank, (edge, colour) in enumerate(pairwise(shades[-2::-1])):
        swell = art.noise(30, 900) * 18
        rock = (art.y < 64 - rank * 15 + (art.x - MIDDLE) ** 2 / 1100 + swell) | (
            art.y > 138 + rank * 11 + swell
        )
        ledges = art.noise(30, 5) * (4 + rank * 2)
        for place in range(70, 580, 23 + rank * 17):
            x = place + art.chance.randint(-9, 9)
            # Where the gap is below zero, roof and floor have grown together into a column.
            gap = art.chance.uniform(0, 36) + rank * 14 - abs(x - MIDDLE) * 0.2
            rock |= (
                abs(art.x - x) + ledges < (abs(art.y - 108 - x % 13) - gap) * 0.2 + (art.y - 108) ** 2 / 1100
            )
        art.fill(opening & rock, colour, glowing=True)
        lit_side = np.where(art.x < MIDDLE, shifted(rock, -2, 0), shifted(rock, 2, 0))
        art.fill(opening & rock & ~(lit_side & shifted(rock, 0, 1)), edge, glowing=True)
        glints = (art.noise(1.2) > 0.44) & (art.noise(20) > 0.14)
        art.fill(opening & rock & glints, shades[-1], glowing=True)


def _cavern(art: Painting, haze: str) -> Mask:
    """A rock wall that opens on ranks of distant columns. Returns the opening."""
    _ground(art)
    reach = art.distance(MIDDLE, 150, 236, 128) + art.noise(26) * 0.2 + art.noise(7) * 0.05
    opening: Mask = (reach < 1) & (art.y < GROUND + art.noise(18, 200) * 8)
    _vista(art, opening, haze.split())
    lip = (reach < 1.12) & ~opening & (art.y < GROUND - 4)
    heap(art, cobbles(art.x, art.y, 22, 15), lip, "stone4", 3)
    build.outline(art, opening)
    for x in range(20, SIZE[0], 47):
        tooth = prop("stalagmite", art.chance.choice((0.5, 0.7, 0.9)))
        art.put(tooth.hanging().dimmed(), x + art.chance.randint(-12, 12), -3)
    for x in (34, 610):
        build.pillar(art, x, 0, GROUND + 16, 20)
    lichen = art.noise(30, 12) + art.noise(4) * 0.4 - abs(art.y - GROUND - 10) / 44 > 0.04
    moss(art, lichen & ~opening, "green1 green2 tide4")
    effects.litter(art, "toadstools tuft", 16, GROUND + 8, GROUND + 24)
    effects.litter(art, "pebbles", 18, GROUND + 8, SIZE[1])
    _foreground(art, prop("stalagmite", 1.2))
    return opening


def _geode(art: Painting) -> None:
    _cavern(art, "stone1 bloom1 bloom2 bloom3 bloom4")
    effects.crystal(art, MIDDLE, 176, 112)
    for x, y, height, violet in ((92, 182, 66, True), (556, 182, 72, True), (250, 178, 30, True)):
        effects.crystal(art, x, y, height, violet=violet)
    effects.crystal(art, 396, 178, 26)
    effects.crystal(art, 52, 204, 28)
    _arrange(art, ("boulder", 596, 204))


def _grove(art: Painting) -> None:
    _cavern(art, "rock2 tide1 tide2 tide3 tide4")
    for x, scale in ((216, 0.6), (420, 0.7), (150, 0.8), (482, 0.5)):
        distant = art.put(prop("mushroom", scale), x, GROUND)
        spots = distant & np.isin(art.frames[0], ramp("white cyan3"))
        art.fill(distant, "tide1", glowing=True)
        art.fill(spots | distant & ~shifted(distant, 1, 2), "tide3", glowing=True)
    effects.mushroom(art, 312, 178, 1.3, violet=True)
    for x, y, scale in ((365, 180, 0.6), (267, 182, 0.36), (70, 186, 1.0), (574, 188, 0.9), (108, 192, 0.3)):
        effects.mushroom(art, x, y, scale)
    effects.mushroom(art, 607, 202, 0.4, violet=True)
    effects.vines(art, 150, 240, 74, "cyan3")
    effects.vines(art, 410, 500, 66, "cyan3")


def _falls(art: Painting) -> None:
    opening = _cavern(art, "rock1 moon1 moon2 moon3 moon4")
    lake = art.distance(MIDDLE, 166, 170, 20) + art.noise(14, 5) * 0.2 < 1
    effects.pool(art, lake | opening & (art.y > 152), "blue1 blue2 cyan1 cyan2")
    width = 22 + art.y / 18 + art.noise(90, 12) * 4
    effects.cascade(art, opening & (abs(art.x - MIDDLE) < width) & (art.y < 162), effects.WATER)
    for x, scale in ((298, 0.6), (342, 0.5), (318, 0.4)):
        art.put(prop("stalagmite", scale).hanging(), x, 14)
    art.lights.append(Light(MIDDLE, 110, (150, 130), 0.7))
    _arrange(art, ("boulder", 268, 176), ("stalagmite", 394, 180), ("cart", 84, 190), ("boulder", 530, 184))
    effects.crystal(art, 572, 192, 50)
    effects.mushroom(art, 40, 202, 0.45, violet=True)
    effects.crystal(art, 236, 184, 22, violet=True)


def _smithy(art: Painting) -> list[Mask]:
    bays = _hall(art)
    build.duct(art, 14)
    for x in PILLARS:
        effects.torch(art, x, 98, 60)
    for x in (LEFT_BAY, RIGHT_BAY):
        art.lights.append(Light(x, GROUND - 6, (80, 96), 0.56, accent=True, phase=x))
    for x, bottom in ((176, 67), (184, 47), (462, 57), (250, 37)):
        effects.chain(art, x, bottom)
    effects.litter(art, "pebbles", 14, GROUND + 8, SIZE[1])
    art.motes.append(Motes((0, 120, SIZE[0], 90), effects.SPARKS, 22, (14, -90), 5))
    _foreground(art, prop("anvil", 1.3))
    return bays


def _furnace(art: Painting) -> None:
    _smithy(art)
    hood = art.polygon((296, 0), (344, 0), (350, 48), (384, 84), (384, 170), (256, 170), (256, 84), (290, 48))
    art.darken(shifted(hood, 5, 0))
    lay(art, bricks(art.x, art.y, 16, 8), hood, "stone4", deep=True)
    build.outline(art, hood)
    build.slab(art, 250, 80, 140, 8, "wood3")
    build.slab(art, 286, 42, 68, 6, "wood3")
    mouth = build.arch(art, MIDDLE, 160, 38, 58)
    build.radiance(art, mouth, art.distance(MIDDLE, 160, 56, 70), "red1 red2 red3 lava")
    for x, height in ((296, 32), (344, 36), (308, 44), (332, 42), (320, 52)):
        blaze = flames(22, height, BLAZE)
        art.put(blaze[x % 3 :] + blaze[: x % 3], x, 162, glowing=True)
    build.bars(art, mouth & (art.y > 142), MIDDLE)
    build.steps(art, MIDDLE, 160, 58, 3)
    art.lights.append(Light(MIDDLE, 150, (130, 84), 1.0, accent=True))
    _arrange(art, ("rack", 92, 174), ("anvil", 548, 182), ("coal", 140, 178), ("barrel", 30, 198))
    _arrange(art, ("ingots", 598, 200))
    effects.hang(art, "tools", RIGHT_BAY, 122)
    effects.hang(art, "crest", LEFT_BAY, 96, 0.8)


def _lava_falls(art: Painting) -> None:
    bays = _smithy(art)
    for x, y, radius, turn in ((300, 96, 34, 1), (349, 132, 26, -1), (346, 66, 18, -1), (288, 146, 16, -1)):
        art.put(cog(radius, turn=turn), x, y)
    for x, bay in ((LEFT_BAY, bays[0]), (RIGHT_BAY, bays[2])):
        effects.pool(art, art.box(x - 58, GROUND - 8, 116, 14), "red3 lava gold1 gold2")
        effects.cascade(art, bay & art.box(x - 13, 72, 26, 94), effects.LAVA)
        build.slab(art, x - 20, 60, 40, 13)
        build.slab(art, x - 62, GROUND + 5, 124, 7)
        art.lights.append(Light(x, 128, (84, 96), 1.0, accent=True))
    _arrange(art, ("coal", 372, 180), ("ingots", 30, 204))


def _foundry(art: Painting) -> None:
    _, middle, _ = _smithy(art)
    build.radiance(art, middle, art.distance(MIDDLE, 165, 110, 150), "ink wood1 red1 red2 red3")
    stacks = art.y > 128 + art.per_stone(art.x // 11) * 70 - 44
    art.fill(middle & stacks, "red1", glowing=True)
    art.fill(middle & (art.y > 126 + art.per_stone(art.x // 17) * 34), "wood1", glowing=True)
    for x in (297, 343):
        effects.chain(art, x, 84)
    effects.cascade(art, art.box(316, 100, 8, 40), effects.LAVA)
    art.put(cog(24), MIDDLE, 84)
    art.stand(prop("crucible"), MIDDLE, 182, glowing=True)
    art.lights.append(Light(MIDDLE, 150, (110, 70), 0.9, accent=True))
    _arrange(art, ("bellows", 560, 176), ("rack", 78, 174), ("anvil", 136, 180), ("ingots", 508, 178))
    _arrange(art, ("coal", 604, 200), ("crate", 28, 198))
    effects.hang(art, "tools", RIGHT_BAY, 116)
    art.put(cog(22, turn=-1), 126, 78)


def _palace(art: Painting) -> list[Mask]:
    bays = _hall(art)
    for x in PILLARS:
        effects.hang(art, "banner", x, 118, 0.9)
    build.carpet(art, *_floor_places(art), art.y >= GROUND, 34)
    _foreground(art, prop("urn", 1.4))
    return bays


def _window(art: Painting, x: int, radius: int = 30) -> None:
    build.stained_glass(art, build.arch(art, x, 146, radius, 96, 5), x, 92, radius - 6)
    build.slab(art, x - radius - 8, 146, 2 * radius + 16, 6)
    _moonbeam(art, x)


def _throne_room(art: Painting) -> None:
    _, middle, _ = _palace(art)
    art.fill(middle, "red1")
    art.lighten(middle & (np.sin(abs(art.x - MIDDLE) / 2.1 + art.y / 50) > 0.2))
    art.darken(middle & ~shifted(middle, 4, 7))
    build.steps(art, MIDDLE, 156, 54, 4)
    art.stand(prop("throne", 0.85), MIDDLE, 160, glowing=True)
    for x in (LEFT_BAY, RIGHT_BAY):
        _window(art, x)
    for x in (250, 390):
        effects.candelabra(art, x, 182, 70)
    _arrange(art, ("urn", 36, 196), ("ingots", 600, 198))


def _gallery(art: Painting) -> None:
    _palace(art)
    _window(art, MIDDLE, 42)
    for x in (LEFT_BAY, RIGHT_BAY):
        art.stand(prop("statue", 1.1), x, 178)
        for side in (-52, 52):
            effects.candelabra(art, x + side, 182)
    _arrange(art, ("urn", 256, 180), ("urn", 384, 180))


def _organ_loft(art: Painting) -> None:
    _palace(art)
    for rank in range(-4, 5):
        build.organ_pipe(art, MIDDLE + rank * 12, 46 + abs(rank) * 11, 140)
    build.slab(art, 262, 132, 116, 40, "wood3")
    keys = art.box(274, 144, 92, 9)
    art.fill(keys, "stone7", glowing=True)
    art.fill(keys & ((art.x % 4 == 0) | (art.y < 149) & (art.x % 4 == 1) & (art.x % 28 > 5)), "ink")
    build.outline(art, keys, "gold1")
    art.darken(art.box(284, 158, 72, 13), 2)
    for x in (LEFT_BAY, RIGHT_BAY):
        _window(art, x, 22)
    for x in (246, 394):
        effects.brazier(art, x, 184, 70)
    _arrange(art, ("urn", 600, 196), ("urn", 40, 196))


STAGES: dict[str, tuple[Callable[[Painting], None], ...]] = {
    "cellars": (_cask_vault, _sewer, _larder),
    "caves": (_geode, _grove, _falls),
    "forge": (_furnace, _lava_falls, _foundry),
    "throne": (_throne_room, _gallery, _organ_loft),
}


def paint_stage(region: Region, variant: int) -> Atlas:
    art = Painting(SIZE, region, variant)
    STAGES[region.name][variant](art)
    return Atlas.of(art)

"""The dim places that lie below and around top-down rooms. Each repeats in both directions."""

import math

import numpy as np

from tools.assets.art.drawing import Mask, Pixels
from tools.assets.art.masks import border, shifted
from tools.assets.scenery import architecture as build
from tools.assets.scenery.colours import Region, ramp
from tools.assets.scenery.masonry import bricks, cobbles, heap, lay, moss, squares
from tools.assets.scenery.painting import Painting
from tools.assets.scenery.props import VIOLET_CRYSTAL, Prop, cog, crystals, prop
from tools.assets.scenery.room_floors import lily_pad, pave
from tools.assets.scenery.room_light import light_levels
from tools.assets.scenery.room_props import scaled
from tools.assets.scenery.styles import STYLES

SIZE = (576, 384)
GALLERY_PIXELS = 192
"""The built regions are rows of galleries: a wall, a walk at its foot, and a channel or an aisle."""
WALL_PIXELS = 68
BAY_PIXELS = 96
CAP_COLOURS = "violet1 violet2 violet3 marble6 white stone7 stone6 stone5 stone4"
DIM_CAPS = {
    "violet": "violet1 violet2 violet2 violet3 violet3 violet3 stone5 stone5 stone4",
    "blue": "moon2 moon3 moon3 moon4 moon4 moon4 stone5 stone5 stone4",
}
GALLERIES = range(0, SIZE[1], GALLERY_PIXELS)
BAYS = range(BAY_PIXELS // 2, SIZE[0], BAY_PIXELS)


class _Place:
    """Painted at full brightness and then sunk into shade, which lamps lift only a little."""

    def __init__(self, region: Region) -> None:
        self.art = Painting(SIZE, region, 3)
        self.row = self.art.y % GALLERY_PIXELS
        self.lit: Mask = ~self.art.everywhere
        """What is one level brighter than the rest."""
        self.clear: Mask = ~self.art.everywhere
        """What is two levels brighter, and so keeps the colours in which it was painted."""
        self._standing: list[tuple[Prop, int, int]] = []

    def stand(self, thing: Prop, x: int, y: int) -> None:
        self._standing.append((thing, x, y))

    def lamp(self, x: int, y: int, reach: int) -> None:
        ragged = self.art.noise(9, 4) * 0.3
        for across, down in _repeats(x, y, reach):
            self.lit |= self.art.distance(across, down, reach, reach * 0.8) + ragged < 1

    def galleries(self) -> None:
        art = self.art
        pave(art)
        STYLES[art.region.name].wall(art, art.x * 4 / 3, self.row * 1.5, self.row < WALL_PIXELS)
        art.lighten(self.row < WALL_PIXELS)
        lay(art, squares(art.x, self.row, 16, 8), self.row < 8, "stone4", pale=0, deep=True)
        art.fill((self.row == 8) | (self.row == WALL_PIXELS), "ink")
        art.darken(abs(self.row - WALL_PIXELS - 3) < 3)

    def channel(self, top: int, bottom: int, colours: str) -> Mask:
        art, row = self.art, self.row
        lay(art, art.x // 16, (row >= top - 5) & (row < bottom + 5), "stone5", pale=0)
        lay(art, bricks(art.x, row - top, 12, 5, 0), (row >= top) & (row < top + 10), "stone3", deep=True)
        liquid: Mask = (row >= top + 10) & (row < bottom)
        self.ripple(liquid, colours)
        return liquid

    def ripple(self, mask: Mask, colours: str) -> None:
        swell = self.art.noise(15, 2) + self.art.noise(40, 12) * 0.4 - 0.4 * ~shifted(mask, 0, 4)
        self.art.fill(mask, ramp(colours)[np.digitize(swell, (-0.25, 0.14, 0.38))])

    def developed(self) -> Pixels:
        art = self.art
        solid = ~art.everywhere
        for thing, x, y in sorted(self._standing, key=lambda standing: standing[2]):
            for across, down in _repeats(x, y, max(thing.pixels.shape)):
                radius = len(thing.pixels) * 0.5
                art.darken(art.ellipse(across + 2, down - 1, radius, radius * 0.25) & ~solid)
                solid |= art.put(thing, across, down)
        levels = light_levels(art.region)
        return np.asarray(levels[np.where(self.clear & ~solid, 2, self.lit), art.frames[0]])


def _repeats(x: int, y: int, reach: int) -> list[tuple[int, int]]:
    """A place, and its twins beyond each edge that it is near."""
    return [
        (across, down)
        for across in (x - SIZE[0], x, x + SIZE[0])
        for down in (y - SIZE[1], y, y + SIZE[1])
        if -reach < across < SIZE[0] + reach and -reach < down < SIZE[1] + reach
    ]


def _clutter(place: _Place, names: str, top: int) -> None:
    """Huddles of props along the walk of one gallery."""
    chance = place.art.chance
    for x in range(0, SIZE[0], BAY_PIXELS):
        for across, down in chance.sample(
            ((-17, 4), (0, 0), (18, 5), (-6, 14), (11, 17)), chance.randint(2, 5)
        ):
            name, scale = chance.choice(names.split(",")).split()
            place.stand(scaled(name, float(scale)), x + across, top + down)


def _cellars(place: _Place) -> None:
    art, chance = place.art, place.art.chance
    place.galleries()
    water = place.channel(116, 187, "moon2 moon3 moon3 moon4")
    art.fill(water & (art.noise(12, 1.4) > 0.36), "blue3")
    moss(art, (abs(place.row - 113) < 9) & (art.noise(30, 14) + art.noise(4) * 0.3 > 0.14))
    for top in GALLERIES:
        ground = top + WALL_PIXELS
        for index, x in enumerate(BAYS):
            build.recess(art, build.arch(art, x, ground, 30, 52, 6))
            is_cask = (index + top // GALLERY_PIXELS) % 3
            place.stand(prop("cask", 0.74) if is_cask else prop("wine_rack", 0.66), x, ground + 4)
            if not is_cask:
                place.stand(prop("lamp_post"), x + 18, ground + 34)
                place.lamp(x + 18, ground + 14, 62)
            for _ in range(chance.randint(1, 4)):
                lily_pad(
                    art, x + chance.randint(-30, 30), top + chance.randint(138, 178), chance.randint(5, 9)
                )
            if index % 3 == 1:
                afloat = prop("barrel", 0.6).pixels[:, :16]
                art.fill(border(art.ellipse(x, top + 160, 14, 4)), "blue3")
                art.put(Prop(afloat, (10, 15)), x, top + 160)
        _clutter(place, "barrel .62,barrel .62,crate .62,sack .6", ground + 14)


def _fungus(scale: float, hue: str) -> Prop:
    return scaled("mushroom", scale).recoloured(CAP_COLOURS, DIM_CAPS[hue])


def _caves(place: _Place) -> None:
    art, chance = place.art, place.art.chance
    heap(art, cobbles(art.x, art.y, 32, 24), art.everywhere, "stone3", 2)
    turn = art.x / SIZE[0] * math.tau
    off_stream = abs(art.y - 190 - 46 * np.sin(turn) - 18 * np.sin(3 * turn + 1)) + art.noise(14, 8) * 10
    moss(art, art.noise(48, 30) + art.noise(5) * 0.25 > 0.08, "green1 green2 green3")
    stream = off_stream < 26
    art.fill(shifted(stream, 0, -6), "stone2")
    place.ripple(stream, "moon2 moon3 moon3 moon4")
    art.fill(stream & (art.noise(12, 1.4) > 0.36), "blue3")
    for column, row in np.ndindex(SIZE[0] // 48, SIZE[1] // 48):
        x, y = column * 48 + chance.randrange(40), row * 48 + chance.randrange(40)
        if off_stream[x, y] < 34:
            continue
        luck = chance.random()
        if luck < 0.58:
            cap = _fungus(chance.choice((0.3, 0.4, 0.5, 0.66, 0.85)), "violet" if luck < 0.36 else "blue")
            place.stand(cap.mirrored() if x % 2 else cap, x, y)
            place.lamp(x, y - cap.pixels.shape[1] // 2, cap.pixels.shape[1] * 3 // 4)
            place.stand(_fungus(0.22, "violet"), x + 14, y + 6)
        elif luck < 0.7:
            place.stand(crystals(30, VIOLET_CRYSTAL, x).dimmed(), x, y)
            place.lamp(x, y - 10, 48)
        else:
            place.stand(prop("stalagmite", chance.choice((0.5, 0.7, 0.9))), x, y)
            place.stand(prop("boulder", 0.5), x - 12, y + 5)


def _forge(place: _Place) -> None:
    art = place.art
    place.galleries()
    lava = place.channel(128, 176, "red1 wood3 wood3 lava")
    crust = cobbles(art.x + art.noise(6) * 5, art.y + art.noise(8) * 4, 18, 9)
    floes = lava & (art.per_stone(crust) < 0.75) & (crust == np.roll(crust, (2, 2), (0, 1)))
    art.fill(lava & border(floes) & (art.noise(14) > 0.05), "lava")
    art.fill(floes, "wood1")
    art.fill(floes & border(~floes), "red1")
    place.clear = lava
    place.lit |= abs(place.row - 152) < 26 + art.noise(16, 5) * 8
    for top in GALLERIES:
        ground = top + WALL_PIXELS
        build.duct(art, top + 14)
        for index, x in enumerate(BAYS):
            kind = (index + top // GALLERY_PIXELS) % 3
            if kind == 0:
                mouth = build.arch(art, x, ground, 20, 34, 6)
                build.radiance(art, mouth, art.distance(x, ground, 30, 38), "red2 red3 red4 gold1")
                build.bars(art, mouth, x, 7)
                place.lamp(x, ground, 50)
                place.stand(prop("anvil", 0.6), x, ground + 42)
            elif kind == 1:
                art.put(cog(26, "wood2 wood3 wood4 gold1")[0], x - 14, ground - 28)
                art.put(cog(15, "stone3 stone4 stone5 stone6")[1], x + 24, ground - 18)
                plate = art.box(x - 16, top + 121, 32, 62)
                lay(art, art.y // 6, plate, "stone4", deep=True, pale=0)
                build.outline(art, plate, "ink")
                place.clear &= ~(plate | border(plate))
            else:
                place.stand(prop("crucible", 0.8).dimmed(), x, ground + 24)
        _clutter(place, "coal .7,coal .6,crate .62,ingots .6,barrel .62", ground + 14)


def _throne(place: _Place) -> None:
    art = place.art
    place.galleries()
    build.carpet(art, place.row - 142, art.x * 28 / 32, art.everywhere, 20)
    art.lighten(abs(place.row - 142) < 14)
    for top in GALLERIES:
        ground = top + WALL_PIXELS
        for index, x in enumerate(BAYS):
            opening = build.arch(art, x, ground - 8, 15, 44, 4)
            if (index + top // GALLERY_PIXELS) % 2:
                build.stained_glass(art, opening, x, ground - 34, 11)
                art.fill(opening & np.isin(art.frames[0], ramp("cyan2 cyan3 gold3")), "violet3")
                place.lit |= opening | art.polygon(
                    (x - 12, ground + 6), (x + 14, ground + 6), (x + 34, ground + 50), (x + 2, ground + 50)
                )
            else:
                build.recess(art, opening)
                place.stand(prop("statue", 0.56), x, ground + 14)
                place.stand(prop("urn", 0.56), x, top + 184)
            column = Painting((40, 104), art.region, index)
            build.pillar(column, 20, 12, 102, 9)
            build.slab(column, 6, 2, 28, 12, "stone5")
            place.stand(column.as_prop(20, 102), x + BAY_PIXELS // 2, ground + 44)


_PAINTERS = {"cellars": _cellars, "caves": _caves, "forge": _forge, "throne": _throne}


def paint_surroundings(region: Region) -> Pixels:
    """In final colours."""
    place = _Place(region)
    _PAINTERS[region.name](place)
    return place.developed()

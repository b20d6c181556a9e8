"""What stands along the back wall of an explored room, region by region."""

from typing import Protocol

from tools.assets.scenery import architecture as build
from tools.assets.scenery import effects
from tools.assets.scenery.painting import Light, Painting
from tools.assets.scenery.props import cog, prop

Group = tuple[tuple[str, int, int], ...]
"""Things from back to front, each with its place relative to the foot of the wall."""

# Groups stand on the left and on the right by turns.
FURNITURE: dict[str, tuple[Group, ...]] = {
    "cellars": (
        (("cask", -14, 0), ("barrel", 32, 4), ("pot", -38, 12)),
        (("wine_rack", 10, 0), ("sack", -32, 4)),
        (("shelf", -12, 0), ("crate", 34, 2), ("pot", 20, 10)),
        (("banner", 0, -52), ("barrel", 28, 0), ("barrel", -6, 2), ("sack", -32, 4)),
        (("crest", 0, -50), ("table", 0, 8), ("candles", 10, -20)),
        (("cask", 12, 0), ("crate", -32, 2)),
        (("crate", -26, 0), ("crate", -24, -25), ("skeleton", 22, 4), ("candles", -24, -56)),
        (("larder", 0, -44), ("crate", 16, 2), ("pot", -22, 2)),
    ),
    "caves": (
        (("mushroom", -10, 4), ("small_mushroom", 28, 8)),
        (("violet_crystal", 6, 2), ("boulder", -30, 4)),
        (("crystal", -8, 4), ("stalagmite", 32, 2)),
        (("stalagmite", 30, 0), ("cart", -10, 4)),
        (("stalagmite", -28, 2), ("skeleton", 16, 6), ("small_mushroom", -14, 12)),
        (("boulder", -26, 2), ("ribcage", 14, 6)),
    ),
    "forge": (
        (("rack", -14, 0), ("barrel", 34, 4)),
        (("cog", 10, -64), ("coal", 22, 2), ("ingots", -22, 4)),
        (("crest", 0, -50), ("anvil", -8, 8), ("ingots", 32, 12)),
        (("crucible", 10, 2), ("crate", -34, 2)),
        (("cog", -6, -68), ("crucible", -10, 6), ("coal", 30, 10)),
        (("tools", 0, -46), ("bellows", 4, 4)),
    ),
    "throne": (
        (("statue", -4, 4), ("urn", 36, 6)),
        (("statue", 4, 2),),
        (("banner", 0, -52), ("ingots", -14, 4), ("sack", 22, 4)),
        (("banner", 0, -52), ("urn", 30, 2), ("urn", -30, 2)),
        (("shelf", -14, 0), ("candelabra", 32, 6)),
        (("crest", 0, -54), ("table", 0, 4)),
    ),
}
# Behind a chest, a bed or stairs, the floor is kept clear.
HANGINGS: dict[str, tuple[Group, ...]] = {
    "cellars": ((("banner", 0, -36),), (("crest", 0, -42),)),
    "caves": ((("small_mushroom", 28, -4),), (("boulder", 30, -4),)),
    "forge": ((("cog", 0, -70),), (("tools", 0, -50),)),
    "throne": ((("banner", 0, -36),), (("crest", 0, -42),)),
}
NEAR_PROPS = {
    "cellars": (("barrel", 1.4), ("crate", 1.3), ("sack", 1.4)),
    "caves": (("stalagmite", 0.9), ("boulder", 1.4), ("mushroom", 0.6)),
    "forge": (("anvil", 1.1), ("coal", 1.5), ("barrel", 1.4)),
    "throne": (("urn", 1.2), ("urn", 1.0)),
}


def furnish(art: Painting, group: Group, x: int, ground: int) -> None:
    for name, across, down in group:
        place = (x + across, ground + down)
        match name:
            case "banner" | "crest" | "larder" | "tools":
                effects.hang(art, name, *place, 0.9)
            case "candles":
                effects.candles(art, *place)
            case "candelabra":
                effects.candelabra(art, *place, 34)
            case "crystal" | "violet_crystal":
                effects.crystal(art, *place, 58, violet=name != "crystal")
            case "mushroom":
                effects.mushroom(art, *place, 0.85)
            case "small_mushroom":
                effects.mushroom(art, *place, 0.36, violet=True)
            case "cog":
                art.put(cog(26), *place)
            case _:
                art.stand(prop(name), *place)


def _coat_of_arms(art: Painting, x: int, ground: int) -> None:
    effects.hang(art, "crest", x, ground - 42)
    furnish(art, (("barrel", 12, 0), ("sack", -16, 2)), x, ground + 6)


def _spring(art: Painting, x: int, ground: int) -> None:
    effects.pool(art, art.ellipse(x, ground + 7, 42, 8), "blue1 blue2 cyan1 cyan2")
    art.fill(art.ellipse(x, 56, 16, 8), "ink")
    fall = (abs(art.x - x) < 6 + art.y / 24) & (art.y > 56) & (art.y < ground + 5)
    effects.cascade(art, fall, effects.WATER)


def _lava_spout(art: Painting, x: int, ground: int) -> None:
    effects.cascade(art, art.box(x - 8, 66, 16, ground - 76), effects.LAVA)
    build.slab(art, x - 15, 56, 30, 11)
    build.slab(art, x - 32, ground - 10, 64, 18)
    art.lights.append(Light(x, 108, (44, 60), 1.1, accent=True))


def _rose_window(art: Painting, x: int, ground: int) -> None:
    build.stained_glass(art, build.arch(art, x, ground - 36, 22, 70, 5), x, 72, 16)
    build.slab(art, x - 30, ground - 36, 60, 6)


class Centrepiece(Protocol):
    def __call__(self, art: Painting, x: int, ground: int) -> None:
        """Fill the middle of a back wall that has no door."""


CENTREPIECES: dict[str, Centrepiece] = {
    "cellars": _coat_of_arms,
    "caves": _spring,
    "forge": _lava_spout,
    "throne": _rose_window,
}

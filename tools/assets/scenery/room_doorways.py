"""The doorways of top-down rooms: arches, bridges, sills and gates, for widths of one to three tiles."""

import numpy as np

from game.view.scenery.room_plan import MARGIN, OUTWARDS, TALL_FACE, TILE
from tools.assets.art.drawing import Mask
from tools.assets.art.masks import border, shifted
from tools.assets.scenery import architecture as build
from tools.assets.scenery.colours import Region
from tools.assets.scenery.masonry import bricks, lay, squares
from tools.assets.scenery.painting import Painting
from tools.assets.scenery.props import Pieces, Prop, prop

WIDTHS_TILES = (1, 2, 3)
SPAN_PIXELS = MARGIN + TILE
PARAPET_PIXELS = 7


def _ironwork(art: Painting, upright: Mask, rail: Mask) -> None:
    art.fill(border(upright | rail), "ink")
    art.fill(rail, "stone4")
    art.fill(upright, "stone5")
    art.fill(upright & ~shifted(upright, 1, 1), "stone6")


def _arch(region: Region, tiles: int) -> tuple[Prop, Prop]:
    """An arch, and its portcullis."""
    art, gate = (Painting((80, TALL_FACE + 2), region) for _ in range(2))
    opening = build.arch(art, 40, TALL_FACE, tiles * TILE // 2, 39, 6)
    build.radiance(art, opening, (TALL_FACE - art.y) / 22, "ink stone1 stone2 stone3 stone4")
    _ironwork(gate, opening & (gate.x % 6 < 2), opening & (gate.y % 12 < 2))
    return art.as_prop(40, TALL_FACE), gate.as_prop(40, TALL_FACE)


def _bridge(region: Region, tiles: int, *, southwards: bool) -> Prop:
    """One span, which joins up with the next."""
    art = Painting((112, SPAN_PIXELS) if southwards else (SPAN_PIXELS, 112), region)
    along, across = (art.y, art.x - 56) if southwards else (art.x, art.y - 56)
    half = tiles * TILE // 2
    off_middle = abs(across + 0.5)
    whole, deck = off_middle < half + PARAPET_PIXELS, off_middle < half
    if not southwards:
        drop = across - half - PARAPET_PIXELS
        pier = (drop >= 0) & (drop < 22) & (np.hypot((along % 40 - 19.5) / 15, (drop - 22) / 16) > 1)
        lay(art, bricks(art.x, art.y, 10, 5, 0), pier, "stone3", deep=True)
        whole = whole | pier
    art.fill(border(whole) | shifted(whole, 4 * southwards, 0) & ~whole, "ink")
    parapets = (off_middle < half + PARAPET_PIXELS) & ~deck
    lay(art, squares(along, across, 16, 112), parapets, "stone5", pale=0, deep=True)
    if region.name == "caves":
        lay(art, along // 5, deck, "ember2", pale=0, wear=0.6)
    else:
        lay(art, bricks(across, along, 16, 8, 0), deck, "stone4", pale=0, wear=0.3)
    art.darken(deck & (across < 3 - half))
    art.fill(parapets & (off_middle < half + 1), "ink")
    return Prop.trimmed(art.frames[0], (art.size[0] // 2, art.size[1] // 2))


def _sill(region: Region, side: str, tiles: int) -> Prop:
    """A pale threshold that juts into the room, with chevrons that point the way out."""
    art = Painting((80, 80), region)
    east, south = OUTWARDS[side]
    x, y = art.x - 39.5, art.y - 39.5
    outwards, aside = x * east + y * south, abs(x * south + y * east)
    half = tiles * TILE / 2
    # An arch fills the north doorway, so there only the part on the floor is laid.
    last = -TILE / 2 if side == "north" else TILE / 2
    slab = (outwards > -24 + np.maximum(aside - half + 5, 0)) & (outwards < last) & (aside < half)
    art.fill(border(slab) & (outwards < last), "stone2")
    art.fill(slab, "stone4")
    art.fill(slab & border(~slab), "stone5")
    for tip in (-10, 3):
        chevron = slab & (abs(outwards + aside - tip + 1.5) < 2) & (aside < 8)
        art.fill(shifted(chevron, 0, 1) & slab, "stone2")
        art.fill(chevron, "stone6")
    return art.as_prop(40, 40)


def doorway_pieces(region: Region) -> Pieces:
    arches = [_arch(region, tiles) for tiles in WIDTHS_TILES]
    return {
        "arch": [arch for arch, _ in arches],
        "portcullis": [gate for _, gate in arches],
        "bridge_along": [_bridge(region, tiles, southwards=True) for tiles in WIDTHS_TILES],
        "bridge_across": [_bridge(region, tiles, southwards=False) for tiles in WIDTHS_TILES],
        "post": [prop("post", 1, "violet" if region.name == "caves" else "rest")],
        "bars_across": [prop("stakes")],
        "bars_along": [prop("stakes", 1, "along")],
    } | {f"sill_{side}": [_sill(region, side, tiles) for tiles in WIDTHS_TILES] for side in OUTWARDS}

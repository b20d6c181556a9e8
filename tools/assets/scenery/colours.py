"""Look-up tables that move colours along their ramps, and the stone and light of each region.

Everything is painted in the `stone` ramp. A region then swaps that ramp for its own, and for one of three
brighter ones wherever light falls.
"""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from tools.assets.art.colours import INDEX
from tools.assets.art.drawing import Pixels

# From dark to light. Where a colour is in two chains, the earlier one decides.
_CHAINS = (
    "ink stone1 stone2 stone3 stone4 stone5 stone6 stone7 white",
    "ink wood1 wood2 wood3 wood4 skin1 skin2 gold3",
    "stone2 ember1 ember2 ember3 skin1",
    "wood4 gold1 gold2 gold3",
    "stone1 red1 red2 red3 red4",
    "stone1 green1 green2 green3 green4 green5",
    "stone1 blue1 blue2 blue3",
    "blue1 cyan1 cyan2 cyan3",
    "stone1 violet1 violet2 violet3",
    "ember3 paper1 paper2 paper3",
    "red3 lava gold1",
)
STONE = [INDEX[f"stone{tone}"] for tone in range(1, 7)]


def ramp(names: str) -> Pixels:
    return np.array([INDEX[name] for name in names.split()], np.uint8)


def _stepping(direction: int) -> Pixels:
    table = np.arange(256, dtype=np.uint8)
    for chain in reversed(_CHAINS):
        for old, new in pairwise(ramp(chain)[::direction]):
            table[old] = new
    return table


LIGHTER, DARKER = _stepping(1), _stepping(-1)


def _stone_as(names: str, *, bright: bool = False) -> Pixels:
    table = np.arange(256, dtype=np.uint8)
    if bright:
        dull = ramp("wood1 wood2 wood3 red1 red2 green1 green2 green3")
        table[dull] = LIGHTER[dull]
    table[STONE] = ramp(names)
    return table


def _light(faint: str, full: str, bright: str) -> Pixels:
    return np.array([_stone_as(faint), _stone_as(full), _stone_as(bright, bright=True)])


@dataclass(frozen=True, eq=False)
class Region:
    name: str
    plain: Pixels
    """The table for where no light falls."""
    lamplight: Pixels
    """Three tables, from faint to bright, for the region's usual light."""
    accent: Pixels
    """The same for its second light."""


_FIRE = _light(
    "stone1 ember1 dusk1 dusk2 ember3 stone6",
    "wood1 ember1 ember2 ember3 skin1 skin2",
    "wood2 ember2 ember3 skin1 skin2 gold3",
)
_MOON = _light(
    "stone1 moon1 moon2 moon3 moon4 stone6",
    "moon1 moon2 moon3 moon4 stone6 stone7",
    "blue1 blue2 blue3 moon4 stone7 white",
)
CELLARS = Region("cellars", _stone_as("stone1 stone2 stone3 stone4 stone5 stone6"), _FIRE, _MOON)
CAVES = Region(
    "caves",
    _stone_as("rock1 rock2 rock3 rock4 rock5 rock6"),
    _light(
        "rock1 tide1 tide2 tide3 tide4 rock6",
        "rock2 tide2 tide3 tide4 rock6 stone7",
        "tide1 cyan1 tide4 cyan2 cyan3 white",
    ),
    _light(
        "stone1 bloom1 bloom2 bloom3 bloom4 stone6",
        "bloom1 bloom2 bloom3 bloom4 marble6 stone7",
        "violet1 violet2 bloom4 violet3 marble6 white",
    ),
)
FORGE = Region(
    "forge",
    _stone_as("basalt1 basalt2 basalt3 basalt4 basalt5 basalt6"),
    _light(
        "basalt1 rust1 rust2 rust3 ember3 basalt6",
        "wood1 wood2 rust3 rust4 skin1 skin2",
        "wood2 wood3 wood4 skin1 skin2 gold3",
    ),
    _light(
        "basalt1 rust1 rust2 rust3 ember3 basalt6",
        "red1 wood2 wood3 wood4 skin1 skin2",
        "red1 red2 lava gold1 gold2 gold3",
    ),
)
THRONE = Region(
    "throne",
    _stone_as("marble1 marble2 marble3 marble4 marble5 marble6"),
    _light(
        "marble1 rose1 rose2 rose3 rose4 marble6",
        "rose1 rose2 rose3 rose4 paper1 paper3",
        "rose2 rose3 rose4 paper1 paper2 white",
    ),
    _MOON,
)
REGIONS = (CELLARS, CAVES, FORGE, THRONE)

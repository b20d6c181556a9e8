"""How each colour of a top-down room looks at each level of light."""

import numpy as np

from tools.assets.art.drawing import Pixels
from tools.assets.scenery.colours import DARKER, STONE, Region, ramp

# Seen from above, the caves are lit violet, because cyan belongs to the notes. The forge is paved in a
# cooler, paler stone than its stages, so that its firelight stands out from the floor.
_STONE = {
    "caves": (
        "rock1 rock2 rock3 rock4 rock5 rock6",
        "rock1 bloom1 bloom2 bloom3 stone5 stone6",
        "bloom1 bloom2 bloom3 bloom4 marble6 stone7",
        "violet1 bloom2 bloom3 bloom4 marble6 stone7",
    ),
    "forge": (
        "basalt1 basalt2 dusk1 dusk2 stone5 stone6",
        "basalt1 rust1 ember2 ember3 paper1 basalt6",
        "wood1 wood2 rust3 rust4 skin1 skin2",
        "wood2 wood3 rust4 skin1 skin2 gold3",
    ),
}
_WATER = ramp("moon1 moon2 moon3 moon4")


def light_levels(region: Region) -> Pixels:
    """A table of colours for each level, from deep shade to full lamplight."""
    plain, *lit = tables = np.array([region.plain, *region.lamplight])
    for table, names in zip(tables, _STONE.get(region.name, ()), strict=False):
        table[STONE] = ramp(names)
    darker = DARKER.copy()
    darker[_WATER[1:]] = _WATER[:-1]
    darker[ramp("marble6 bloom4 bloom3 bloom2")] = ramp("violet3 bloom3 bloom2 bloom1")
    lit[1][_WATER[:-1]] = lit[2][_WATER[:-1]] = _WATER[1:]
    return np.array([plain[darker[darker]], plain[darker], plain, *lit], np.uint8)

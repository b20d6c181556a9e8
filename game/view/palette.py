"""The game's one palette, read from assets/palette.gpl. Ramps run from dark to light."""

from game.core.assets import ASSETS, read_text

Colour = tuple[int, int, int]


def _read_palette() -> dict[str, Colour]:
    rows = (line.split() for line in read_text(ASSETS / "palette.gpl").splitlines())
    return {row[3]: (int(row[0]), int(row[1]), int(row[2])) for row in rows if row and row[0].isdigit()}


COLOURS = _read_palette()


def _ramp(name: str, length: int) -> list[Colour]:
    return [COLOURS[f"{name}{step}"] for step in range(1, length + 1)]


INK = COLOURS["ink"]
WHITE = COLOURS["white"]
STONE1, STONE2, STONE3, STONE4, STONE5, STONE6, STONE7 = _ramp("stone", 7)
WOOD1, WOOD2, WOOD3, WOOD4 = _ramp("wood", 4)
SKIN1, SKIN2 = _ramp("skin", 2)
GOLD1, GOLD2, GOLD3 = _ramp("gold", 3)
RED1, RED2, RED3, RED4 = _ramp("red", 4)
GREEN1, GREEN2, GREEN3, GREEN4, GREEN5 = _ramp("green", 5)
BLUE1, BLUE2, BLUE3 = _ramp("blue", 3)
CYAN1, CYAN2, CYAN3 = _ramp("cyan", 3)
VIOLET1, VIOLET2, VIOLET3 = _ramp("violet", 3)
SHOT1, SHOT2 = _ramp("shot", 2)

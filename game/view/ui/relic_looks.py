"""The icons and colours of relics and their families. A mod's may bring none, and are stood in for."""

from game.rpg.relics import Relic
from game.view import media, palette
from game.view.palette import COLOURS, Colour
from game.view.sprites import has_icon

FamilyColours = tuple[Colour, Colour, Colour, Colour]
"""Deep, shadow, base and light."""

GENERIC_ICON = "relic_families/relic"
FAMILY_INKS = {
    "fire": "orange",
    "venom": "green",
    "frost": "cyan",
    "guard": "blue",
    "luck": "gold",
    "tempo": "violet",
    "blood": "red",
}
_RAMPS: dict[str, FamilyColours] = {
    "fire": (COLOURS["rust1"], palette.WOOD3, COLOURS["lava"], COLOURS["dawn3"]),
    "venom": (palette.GREEN1, palette.GREEN2, palette.GREEN4, palette.GREEN5),
    "frost": (COLOURS["tide1"], palette.CYAN1, palette.CYAN2, palette.CYAN3),
    "guard": (palette.BLUE1, palette.BLUE2, palette.BLUE3, palette.STONE7),
    "luck": (palette.WOOD2, palette.GOLD1, palette.GOLD2, palette.GOLD3),
    "tempo": (palette.VIOLET1, palette.VIOLET2, palette.VIOLET3, COLOURS["marble6"]),
    "blood": (palette.RED1, palette.RED2, palette.RED3, palette.RED4),
}
_PLAIN_RAMP = (palette.STONE2, palette.STONE4, palette.STONE6, palette.WHITE)


def icon_of_relic(relic: Relic) -> str:
    return _or_generic(f"relics/{relic.id}")


def icon_of_relic_family(family_id: str) -> str:
    return _or_generic(f"relic_families/{family_id}")


def ink_of_family(family_id: str) -> str:
    return FAMILY_INKS.get(family_id, "white")


def colours_of_family(family_id: str) -> FamilyColours:
    return _RAMPS.get(family_id, _PLAIN_RAMP)


@media.kept(None)
def _or_generic(name: str) -> str:
    return name if has_icon(name) else GENERIC_ICON

"""The baked form of scenery: an indexed PNG of patches, and a JSON file that names them."""

import msgspec
import pygame

from game.core.assets import ContentError
from game.view import media
from game.view.scenery.motes import Motes

REGIONS = ("cellars", "caves", "forge", "throne")
TRANSPARENT = 0
"""The palette index that is never drawn."""


class Patch(msgspec.Struct, frozen=True, array_like=True):
    area: tuple[int, int, int, int]
    """Where it lies in the PNG."""
    offset: tuple[int, int]
    """Where its corner goes, from the position at which it is drawn."""


class AtlasLayout(msgspec.Struct, frozen=True, omit_defaults=True):
    patches: dict[str, list[Patch]]
    motes: dict[str, list[Motes]] = {}


def load_atlas(name: str) -> tuple[pygame.Surface, AtlasLayout]:
    """Load scenery/NAME.png and NAME.json."""
    picture, description = (media.shown().path_of(f"scenery/{name}.{suffix}") for suffix in ("png", "json"))
    try:
        layout = msgspec.json.decode(description.read_bytes(), type=AtlasLayout)
        image = pygame.image.load(picture)
    except (OSError, msgspec.DecodeError, pygame.error) as error:
        raise ContentError(f"scenery/{name}: {error}") from error
    if image.get_bitsize() != 8:
        raise ContentError(f"scenery/{name}: the PNG must use indexed colour")
    image.set_colorkey(TRANSPARENT)
    return image, layout


def region_atlas(region: str, part: str) -> str:
    """The name of one of a region's atlases."""
    if region not in REGIONS:
        raise ContentError(f"scenery: no region '{region}'; there are {', '.join(REGIONS)}")
    return f"{region}/{part}"

"""Looks, as sprites/looks.toml gives them: other colours for the hero's outfit. No rule reads them."""

from typing import Literal

import pygame

from game.core.assets import AssetStack
from game.core.definitions import Definition, Reader, Shelf, suggestion
from game.view import media
from game.view.palette import COLOURS
from game.view.sprites import Picture

DyedPart = Literal["body", "head"]
_Ramp = tuple[str, str, str, str]
"""Colours of the palette: deep, shadow, base and light."""

_BULLET_RAMP = "shot"

_RED = ("red1", "red2", "red3", "red4")
_GOLD = (None, "gold1", "gold2", "gold3")
_ROBE = (None, "violet1", "violet2", "violet3")
_CLOAK = ("rock2", "tide2", "cyan1", "cyan2")
# The colours in which each garment is baked, shade by shade. Hair is red and gold too, so heads have few.
_GARMENTS: dict[tuple[str, DyedPart], dict[str, tuple[str | None, ...]]] = {
    ("warrior", "body"): {
        "cloth": _RED,
        "lining": ("blue1", "blue2", "blue3", "cyan2"),
        "trim": _GOLD,
        "plate": ("stone3", "stone4", "stone6", "stone7"),
    },
    ("rogue", "body"): {"cloth": _CLOAK, "lining": _RED},
    ("rogue", "head"): {"cloth": _CLOAK},
    ("mage", "body"): {"cloth": _ROBE, "lining": ("blue1", "blue2", "blue3", "cyan2"), "trim": _GOLD},
    ("mage", "head"): {"cloth": _ROBE},
}

_FLECK_SPACING_PX = 7
_SPARKLE_FPS = 5
_SPARKLE_ARMS_PX = (0, 1, 2, 1, 0)
"""A sparkle's size in each frame of its life."""
_SPARKLE_PLACES = ((0.12, 0.3), (0.85, 0.62), (0.2, 0.72), (0.8, 0.14))
"""As shares of the figure's width and height."""
_FRAMES_BETWEEN_SPARKLES = 4
_SPARKLE_CYCLE_FRAMES = _FRAMES_BETWEEN_SPARKLES * len(_SPARKLE_PLACES)


class Dye(Definition, frozen=True):
    id: str
    cloth: _Ramp
    """A warrior's cape, a rogue's cloak and hood, a mage's robe and hat."""
    lining: _Ramp
    """A warrior's tabard, a rogue's scarf, a mage's mantle."""
    trim: _Ramp | None = None
    plate: _Ramp | None = None
    flecks: str | None = None
    """The colour of single pixels strewn over the cloth."""
    sparkles: str | None = None
    """Their colour. Only the large hero has them: among bullets, they would be taken for more."""

    def __post_init__(self) -> None:
        ramps = (*self.cloth, *self.lining, *(self.trim or ()), *(self.plate or ()))
        for colour in (*ramps, self.flecks, self.sparkles):
            if colour is None:
                continue
            if colour not in COLOURS:
                raise ValueError(f"the palette has no {colour[:40]!r}{suggestion(colour, COLOURS)}")
            if colour.startswith(_BULLET_RAMP):
                raise ValueError(f"{colour} is for hostile bullets only")


def read_dyes(assets: AssetStack) -> tuple[Shelf[Dye], Reader]:
    """The sound ones, and the reader, which has the faults of the rest."""
    reader = Reader(assets, "sprites")
    return reader.shelf("looks.toml", Dye), reader


def dyed(layer: Picture, part: DyedPart, hero_class: str, look: str) -> Picture:
    """A frame of a body or a head, in the look's colours."""
    dye, garments = _dye(look), _GARMENTS.get((hero_class, part))
    if dye is None or garments is None:
        return layer
    surface = layer.surface.copy()
    for garment, baked in garments.items():
        for old, new in zip(baked, getattr(dye, garment) or (), strict=False):
            if old is None:
                continue
            # Found in the undyed frame, or one garment's new colour could be taken for another's old one.
            patch = pygame.mask.from_threshold(layer.surface, COLOURS[old], (1, 1, 1))
            patch.to_surface(surface, setcolor=COLOURS[new], unsetcolor=None)
            if garment == "cloth" and dye.flecks:
                _strew(surface, patch, dye.flecks)
    return Picture(surface, layer.anchor)


def with_sparkles(figure: Picture, look: str, seconds: float) -> Picture:
    dye = _dye(look)
    if dye is None or dye.sparkles is None:
        return figure
    return _sparkling(figure, dye.sparkles, int(seconds * _SPARKLE_FPS) % _SPARKLE_CYCLE_FRAMES)


def _dye(look: str) -> Dye | None:
    return _shown_dyes().get(look) if look else None


@media.kept(1)
def _shown_dyes() -> Shelf[Dye]:
    return read_dyes(media.shown())[0]


def _strew(surface: pygame.Surface, patch: pygame.Mask, colour: str) -> None:
    """Each row and column is shifted by its own amount, so that the flecks form no grid."""
    width, height = patch.get_size()
    for row, top in enumerate(range(0, height, _FLECK_SPACING_PX)):
        for column, left in enumerate(range(0, width, _FLECK_SPACING_PX)):
            x, y = left + (3 * row + column**2) % 5, top + (2 * column + row**2) % 5
            if x < width and y < height and patch.get_at((x, y)):
                surface.set_at((x, y), COLOURS[colour])


@media.kept_for_floor(64)
def _sparkling(figure: Picture, colour: str, frame: int) -> Picture:
    """They keep within the figure's box, by which others place things."""
    surface = figure.surface.copy()
    for turn, (across, down) in enumerate(_SPARKLE_PLACES):
        age = (frame + 2 - turn * _FRAMES_BETWEEN_SPARKLES) % _SPARKLE_CYCLE_FRAMES
        if age < len(_SPARKLE_ARMS_PX):
            x, y, arm = round(across * surface.width), round(down * surface.height), _SPARKLE_ARMS_PX[age]
            pygame.draw.line(surface, COLOURS[colour], (x - arm, y), (x + arm, y))
            pygame.draw.line(surface, COLOURS[colour], (x, y - arm), (x, y + arm))
            surface.set_at((x, y), COLOURS["white"])
    return Picture(surface, figure.anchor)

"""The large picture of an article, and the small one that stands for it."""

from dataclasses import dataclass
from typing import ClassVar, Protocol

import pygame
from pygame import Rect

from game.core.units import VIEW_HEIGHT_PX, VIEW_WIDTH_PX
from game.rpg.relics import Relic
from game.view import media, palette
from game.view.hero_look import HeroLook, stage_picture
from game.view.palette import Colour
from game.view.scenery import StageBackdrop
from game.view.sprites import Picture, icon, sheet, silhouette, twice_as_large
from game.view.ui import frames
from game.view.ui.relic_card import draw_window
from game.view.ui.relic_looks import colours_of_family, icon_of_relic
from game.view.ui.showing import Showing

_STAGE_FEET = (320, 212)
_FEET_ABOVE_FRAME_PX = 7
_UNMET_GLOOM = 0.5
_GROUND_OF_REGION = {"caves": palette.COLOURS["tide1"], "forge": palette.WOOD1, "throne": palette.VIOLET1}
_ARMOURY_REGION = "cellars"
_WEAPON_WINDOW_PX = 64


class Plate(Protocol):
    height_px: ClassVar[int]

    @property
    def ground(self) -> Colour:
        """Behind its small picture."""

    def likeness(self) -> Picture:
        """A still one, of any size."""

    def draw(self, canvas: pygame.Surface, area: Rect, showing: Showing, *, is_met: bool) -> None: ...


@dataclass(frozen=True)
class CreaturePlate:
    """At home in its region."""

    height_px: ClassVar[int] = 120
    sheet_name: str
    region: str
    is_small: bool = False

    @property
    def ground(self) -> Colour:
        return _GROUND_OF_REGION.get(self.region, palette.STONE3)

    def likeness(self) -> Picture:
        return sheet(self.sheet_name).picture()

    def draw(self, canvas: pygame.Surface, area: Rect, showing: Showing, *, is_met: bool) -> None:
        picture = sheet(self.sheet_name).picture(*showing.pose("attack"))
        picture = twice_as_large(picture) if self.is_small else picture
        feet = _draw_stage(canvas, area, self.region, is_lit=is_met)
        _draw_figure(canvas, picture, feet, is_met=is_met)


@dataclass(frozen=True)
class RelicPlate:
    height_px: ClassVar[int] = 70
    relic: Relic

    @property
    def ground(self) -> Colour:
        return colours_of_family(self.relic.families[0])[0]

    def likeness(self) -> Picture:
        return icon(icon_of_relic(self.relic))

    def draw(self, canvas: pygame.Surface, area: Rect, showing: Showing, *, is_met: bool) -> None:
        if is_met:
            draw_window(canvas, area, icon_of_relic(self.relic), self.relic.families, showing.seconds)
        else:
            canvas.fill(self.ground, area)
            silhouette(twice_as_large(self.likeness()), palette.STONE5).draw(canvas, *area.center)


@dataclass(frozen=True)
class WeaponPlate:
    """The weapon itself, and a hero who holds one of its kind."""

    height_px: ClassVar[int] = 104
    icon_name: str
    bearer: HeroLook

    @property
    def ground(self) -> Colour:
        return palette.BLUE1

    def likeness(self) -> Picture:
        return twice_as_large(icon(self.icon_name))

    def draw(self, canvas: pygame.Surface, area: Rect, showing: Showing, *, is_met: bool) -> None:
        x, y = _draw_stage(canvas, area, _ARMOURY_REGION, is_lit=is_met)
        bearer = stage_picture(self.bearer, *showing.pose("attack"))
        _draw_figure(canvas, bearer, (x - area.width // 5, y), is_met=is_met)
        case = Rect(0, 0, _WEAPON_WINDOW_PX, _WEAPON_WINDOW_PX).move_to(
            center=(x + area.width // 4, area.centery)
        )
        frames.panel(canvas, case, self.ground, palette.GOLD2)
        (self.likeness() if is_met else silhouette(self.likeness(), palette.STONE5)).draw(
            canvas, *case.center
        )


def _draw_stage(canvas: pygame.Surface, area: Rect, region: str, *, is_lit: bool) -> tuple[int, int]:
    """The middle of a region's stage. Returns where a figure stands on it."""
    feet = (area.centerx, area.bottom - _FEET_ABOVE_FRAME_PX)
    canvas.blit(
        _still_stage(region, is_lit), area, area.move(_STAGE_FEET[0] - feet[0], _STAGE_FEET[1] - feet[1])
    )
    return feet


def _draw_figure(canvas: pygame.Surface, picture: Picture, feet: tuple[int, int], *, is_met: bool) -> None:
    frames.ground_shadow(canvas, *feet, 52)
    (picture if is_met else silhouette(picture, palette.INK)).draw(canvas, *feet)


@media.kept_for_floor(4)
def _still_stage(region: str, is_lit: bool) -> pygame.Surface:
    still = pygame.Surface((VIEW_WIDTH_PX, VIEW_HEIGHT_PX))
    StageBackdrop(region, 0).draw(still)
    frames.veil(still, 0 if is_lit else _UNMET_GLOOM, palette.STONE4)
    return still

"""Small framed pictures of the game's own scenery and sprites: a hero's niche, and the help's figures."""

from dataclasses import replace
from typing import NamedTuple

import pygame
from pygame import Rect

from game.core.units import VIEW_HEIGHT_PX, VIEW_WIDTH_PX
from game.view import media, palette
from game.view.hero_look import HeroLook, small_picture, stage_picture
from game.view.notes import draw_note_face, draw_ring
from game.view.scenery import MenuBackdrop, StageBackdrop
from game.view.sprites import Picture, icon, sheet
from game.view.ui import frames

PLINTH = (100, 200)
"""Where a figure stands on the menus' backdrop."""

_PLINTH_DEPTH_PX = 22
_FIGURE_SHADOW_PX = 52
_STAGE_FLOOR = (184, 226)
_MODEL = HeroLook("halfling", "warrior", "female", "athletic", "sword")
_REPEAT_SECONDS = 1.2


class Part(NamedTuple):
    """A sheet, "icons", "note", "hold_note", "hero" or "small_hero", placed from the lower edge's middle."""

    sheet: str
    animation: str = "idle"
    x: int = 0
    y: int = -8
    weapon: str = "sword"
    """The kind that "hero" holds."""


def draw_niche(canvas: pygame.Surface, area: Rect, figure: Picture) -> None:
    feet = (area.centerx, area.bottom - _PLINTH_DEPTH_PX)
    _draw_framed(canvas, area, niche_wall(), area.move(PLINTH[0] - feet[0], PLINTH[1] - feet[1]))
    draw_figure(canvas, figure, feet)


def draw_figure(canvas: pygame.Surface, figure: Picture, feet: tuple[int, int] = PLINTH) -> None:
    draw_figures_shadow(canvas, feet)
    figure.draw(canvas, *feet)


def draw_figures_shadow(canvas: pygame.Surface, feet: tuple[int, int] = PLINTH) -> None:
    frames.ground_shadow(canvas, *feet, _FIGURE_SHADOW_PX)


def draw_vignette(canvas: pygame.Surface, area: Rect, parts: tuple[Part, ...], seconds: float) -> None:
    _draw_framed(canvas, area, _stage(), area.move_to(midbottom=(_STAGE_FLOOR[0], _STAGE_FLOOR[1] + 20)))
    canvas.set_clip(area.inflate(-6, -6))
    for part in parts:
        place = (area.centerx + part.x, area.bottom + part.y)
        if part.sheet in ("note", "hold_note"):
            draw_note_face(canvas, place, part.animation, is_next=True, is_hold=part.sheet == "hold_note")
            draw_ring(canvas, place, 28 - 16 * (seconds / _REPEAT_SECONDS % 1), palette.WHITE)
        else:
            _picture_of(part, seconds % _REPEAT_SECONDS).draw(canvas, *place)
    canvas.set_clip(None)


def _picture_of(part: Part, seconds: float) -> Picture:
    match part.sheet:
        case "icons":
            return icon(part.animation)
        case "hero":
            return stage_picture(replace(_MODEL, right=part.weapon), part.animation, seconds)
        case "small_hero":
            return small_picture(_MODEL, part.animation, seconds % 0.5)
    return sheet(part.sheet).picture(part.animation, seconds)


def _draw_framed(canvas: pygame.Surface, area: Rect, backdrop: pygame.Surface, view: Rect) -> None:
    frames.panel(canvas, area, palette.INK, palette.GOLD1, corners=False)
    canvas.blit(backdrop, area.inflate(-6, -6), view.inflate(-6, -6))


@media.kept(1)
def niche_wall() -> pygame.Surface:
    still = pygame.Surface((VIEW_WIDTH_PX, VIEW_HEIGHT_PX))
    MenuBackdrop().draw(still)
    return still


@media.kept(1)
def _stage() -> pygame.Surface:
    still = pygame.Surface((VIEW_WIDTH_PX, VIEW_HEIGHT_PX))
    StageBackdrop("cellars", 0).draw(still)
    return still

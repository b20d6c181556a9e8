"""The pictures in front of which the story is told."""

from typing import Protocol

import pygame
from pygame import Rect

from game.core.units import VIEW_WIDTH_PX
from game.systems.story.script import Line, Speaker
from game.view import palette
from game.view.hero_look import HeroLook, stage_picture
from game.view.scenery import StageBackdrop, TitleBackdrop
from game.view.sprites import Picture, mirrored, sheet
from game.view.ui import frames
from game.view.ui.passages import draw_speech

_STAGE = Rect(0, 58, VIEW_WIDTH_PX, 253)
_GROUND_Y = _STAGE.top + 222
_HERO_SHADOW_PX = 48
_SPEECH_PX = 230
_THRONE_VARIANT, _ORGAN_VARIANT, _BARRED_VARIANT = 0, 2, 0

_CAMP_SPOT, _GATE_SPOT = (150, 310), (330, 310)
_GATE_MOUTH = (462, 190)
_WALK_PX_PER_SECOND = 130
_HORN_SPOT, _HORN_MOUTH = (500, 130), (471, 128)
_KING_X, _KING_MOUTH = 490, (436, 168)
_MERCHANT_X, _MERCHANT_PX_PER_SECOND = 66, 5
_MERCHANT_CRAWL_PX = 40
_ABOVE_MERCHANT = (80, _GROUND_Y - 108)


class Tableau(Protocol):
    def draw(self, canvas: pygame.Surface, told: list[Line], seconds: float, beat: float) -> None:
        """`told` are the lines so far, of which the last is being said. It draws that one if it is speech."""


def stand(canvas: pygame.Surface, picture: Picture, spot: tuple[float, float], shadow_px: int) -> None:
    frames.ground_shadow(canvas, *spot, shadow_px)
    picture.draw(canvas, *spot)


class Gate:
    """The title's night, in which the hero leaves the campfire and the gate speaks for the king."""

    def __init__(self, hero: HeroLook) -> None:
        self._hero = hero
        self._backdrop = TitleBackdrop(with_logo=False)

    def draw(self, canvas: pygame.Surface, told: list[Line], seconds: float, beat: float) -> None:
        self._backdrop.draw(canvas, seconds, beat)
        x = min(_GATE_SPOT[0], _CAMP_SPOT[0] + _WALK_PX_PER_SECOND * seconds)
        pose = stage_picture(self._hero, "move" if x < _GATE_SPOT[0] else "idle", seconds)
        stand(canvas, pose, (x, _GATE_SPOT[1]), _HERO_SHADOW_PX)
        _draw_kings_speech(canvas, told[-1], _GATE_MOUTH)


class _Interior:
    """A fight's stage between black bands, with the hero on it."""

    def __init__(self, hero: HeroLook, region: str, variant: int) -> None:
        self._hero = hero
        self._backdrop = StageBackdrop(region, variant)

    def _draw_set(self, canvas: pygame.Surface, hero_x: int, seconds: float) -> None:
        canvas.fill(palette.INK)
        self._backdrop.draw(canvas.subsurface(_STAGE), seconds)
        pygame.draw.rect(canvas, palette.GOLD1, _STAGE.inflate(2, 2), 1)
        stand(canvas, stage_picture(self._hero, "idle", seconds), (hero_x, _GROUND_Y), _HERO_SHADOW_PX)


class BarredDoor(_Interior):
    """Where an Escape begins, under the king's horn."""

    def __init__(self, hero: HeroLook, region: str) -> None:
        super().__init__(hero, region, _BARRED_VARIANT)

    def draw(self, canvas: pygame.Surface, told: list[Line], seconds: float, beat: float) -> None:
        self._draw_set(canvas, 230, seconds)
        sheet("props/speaking_horn").picture("idle", seconds).draw(canvas, *_HORN_SPOT)
        _draw_kings_speech(canvas, told[-1], _HORN_MOUTH)


class Throne(_Interior):
    """The king receives the hero, before their duel. `king` names his sheet."""

    def __init__(self, hero: HeroLook, region: str, king: str) -> None:
        super().__init__(hero, region, _THRONE_VARIANT)
        self._king = sheet(king)

    def draw(self, canvas: pygame.Surface, told: list[Line], seconds: float, beat: float) -> None:
        self._draw_set(canvas, 170, seconds)
        stand(canvas, self._king.picture("idle", seconds), (_KING_X, _GROUND_Y), 96)
        _draw_kings_speech(canvas, told[-1], _KING_MOUTH)


class OrganLoft(_Interior):
    """The beaten king by Coda's organ. The merchant comes in with her line, as fast as she can."""

    def __init__(self, hero: HeroLook, region: str, king: str) -> None:
        super().__init__(hero, region, _ORGAN_VARIANT)
        self._king = sheet(king)
        self._came_at_seconds: float | None = None

    def draw(self, canvas: pygame.Surface, told: list[Line], seconds: float, beat: float) -> None:
        self._draw_set(canvas, 215, seconds)
        stand(canvas, sheet("props/treasure").picture("idle", seconds), (305, _GROUND_Y + 8), 72)
        stand(canvas, self._king.picture("idle", seconds / 2), (_KING_X, _GROUND_Y), 96)
        if any(line.speaker is Speaker.MERCHANT for line in told):
            self._draw_merchant(canvas, seconds)
        if told[-1].speaker is Speaker.MERCHANT:
            draw_speech(canvas, told[-1].words, _ABOVE_MERCHANT, _SPEECH_PX)
        _draw_kings_speech(canvas, told[-1], _KING_MOUTH)

    def _draw_merchant(self, canvas: pygame.Surface, seconds: float) -> None:
        if self._came_at_seconds is None:
            self._came_at_seconds = seconds
        crawled = min(_MERCHANT_CRAWL_PX, _MERCHANT_PX_PER_SECOND * (seconds - self._came_at_seconds))
        picture = mirrored(sheet("props/merchant").picture("pleased", seconds))
        stand(canvas, picture, (_MERCHANT_X - _MERCHANT_CRAWL_PX / 2 + crawled, _GROUND_Y), 124)


def _draw_kings_speech(canvas: pygame.Surface, line: Line, mouth: tuple[int, int]) -> None:
    if line.speaker is Speaker.KING:
        draw_speech(canvas, line.words, mouth, _SPEECH_PX, beside=True)

"""The pictures behind whole screens, and behind a turn fight."""

import math

import pygame

from game.view.scenery.atlas import region_atlas
from game.view.scenery.painting import FRAMES, draw_layers, painting

STAGE_VARIANTS = 3

LETTER_HOP_PIXELS = 3
LETTER_LAG_BEATS = 0.07
PIPE_JUMP_PIXELS = 6
NOTE_COUNT = 12
NOTE_SOURCE = (516, 262)
NOTE_TRAVEL = (-500, -130)
NOTE_WAVE_PIXELS = 22


class _Backdrop:
    def __init__(self, name: str) -> None:
        self._layers = [painting(name).layer("base")]

    def draw(self, canvas: pygame.Surface, seconds: float = 0.0) -> None:
        draw_layers(canvas, self._layers, seconds)


class StageBackdrop(_Backdrop):
    """The stage of a turn fight, in (0, 0, 640, 253)."""

    def __init__(self, region: str, variant: int) -> None:
        super().__init__(region_atlas(region, f"stage{variant % STAGE_VARIANTS}"))


class LandingBackdrop(_Backdrop):
    """The stairway above a floor of this region, in (0, 0, 640, 253)."""

    def __init__(self, region: str) -> None:
        super().__init__(region_atlas(region, "landing"))


class EndingBackdrop(_Backdrop):
    """Dawn outside the dungeon."""

    def __init__(self, *, with_treasure: bool = True) -> None:
        super().__init__("ending" if with_treasure else "escape")


class BookBackdrop(_Backdrop):
    """An open book with two blank pages."""

    def __init__(self) -> None:
        super().__init__("book")


class MenuBackdrop(_Backdrop):
    """A quiet wall, and a lit plinth for the hero."""

    def __init__(self) -> None:
        super().__init__("menu")


def draw_desk(canvas: pygame.Surface) -> None:
    """The wooden strip under the panels, in (0, 253, 640, 107)."""
    painting("desk").layer("base").draw(canvas)


def _bounce(beat: float) -> float:
    """1 on the beat, easing to 0 before the next."""
    return (1 - beat % 1) ** 2


class TitleBackdrop:
    """The dungeon's gate. Its organ pipes, its glow, its notes and the logo follow the beat."""

    def __init__(self, *, at_dawn: bool = False, with_logo: bool = True) -> None:
        title = painting("title")
        hour = painting("title_at_dawn") if at_dawn else title
        self._sky, self._land = hour.layer("sky"), hour.layer("land")
        self._pipes = [title.layer(name) for name in title.names("pipe")]
        self._notes = [title.layer(name) for name in title.names("note")]
        self._letters = [title.layer(name) for name in title.names("letter") if with_logo]

    def draw(self, canvas: pygame.Surface, seconds: float, beat: float) -> None:
        draw_layers(canvas, [self._sky], seconds / 2)
        for index, pipe in enumerate(self._pipes):
            sounding = (index + math.floor(beat)) % 2 == 0
            pipe.draw(canvas, y=-PIPE_JUMP_PIXELS * _bounce(beat) * sounding)
        self._land.draw(canvas, int(beat % 1 * FRAMES))
        for motes in self._land.motes:
            motes.draw(canvas, seconds)
        self._draw_notes(canvas, beat)
        for index, letter in enumerate(self._letters):
            # One ripple runs through the name in each bar of four beats.
            since_ripple = (beat - index * LETTER_LAG_BEATS) % 4
            letter.draw(canvas, y=-LETTER_HOP_PIXELS * math.sin(min(since_ripple, 1) * math.pi))

    def _draw_notes(self, canvas: pygame.Surface, beat: float) -> None:
        """The gate sings one note a beat, and the wind carries them off."""
        for index in range(NOTE_COUNT):
            age = (beat + index) % NOTE_COUNT / NOTE_COUNT
            x = NOTE_SOURCE[0] + NOTE_TRAVEL[0] * age * 1.06
            y = NOTE_SOURCE[1] + NOTE_TRAVEL[1] * age + NOTE_WAVE_PIXELS * math.sin(age * 2 * math.tau)
            self._notes[index % len(self._notes)].draw(canvas, x=x, y=y - 4 * _bounce(beat))

"""A Recital at a glance: a bar for each moment, as tall as the song is loud there, and red for the boss."""

import math

import pygame
from pygame import Rect

from game.rhythm.tracks import loudness_at
from game.systems.recital.programme import Programme
from game.view import palette
from game.view.palette import Colour
from game.view.ui import frames

_PITCH_PX = 3
_LOWEST_SHARE = 0.25
_RIPPLE_SHARE = 0.22
"""How far a bar is shortened where there are few notes."""


class SongOutline:
    def __init__(self, programme: Programme, length_ms: float, area: Rect) -> None:
        self.area = area
        self._length_ms = length_ms
        self._climax_ms = programme.climax_ms
        self._ahead, self._played = (
            _picture(programme, length_ms, area.size, *colours)
            for colours in ((palette.CYAN1, palette.RED2), (palette.CYAN2, palette.RED3))
        )

    @property
    def climax_x(self) -> int:
        return self._x_of(sum(self._climax_ms) / 2)

    def draw(self, canvas: pygame.Surface, now_ms: float | None = None) -> None:
        """With no time, all of it is lit."""
        area = self.area
        x = area.right if now_ms is None else self._x_of(now_ms)
        canvas.blit(self._ahead, area)
        canvas.blit(self._played, area, (0, 0, x - area.x, area.height))
        if now_ms is not None:
            canvas.fill(palette.WHITE, (x, area.y - 1, 1, area.height + 2))

    def _x_of(self, ms: float) -> int:
        return self.area.x + round(min(max(ms / self._length_ms, 0), 1) * (self.area.width - 1))


def _picture(
    programme: Programme, length_ms: float, size: tuple[int, int], plain: Colour, climax: Colour
) -> pygame.Surface:
    image, (width, height) = pygame.Surface(size), size
    image.set_colorkey((0, 0, 0))
    step_ms = length_ms / math.ceil(width / _PITCH_PX)
    starts_ms = [number * step_ms for number in range(math.ceil(width / _PITCH_PX))]
    counts = [len(programme.notes_within(ms, ms + step_ms)) for ms in starts_ms]
    for number, (ms, count) in enumerate(zip(starts_ms, counts, strict=True)):
        share = _LOWEST_SHARE + (1 - _LOWEST_SHARE) * loudness_at(programme.sections, ms + step_ms / 2)
        tall = max(2, round(height * share * (1 - _RIPPLE_SHARE * (1 - count / max(1, *counts)))))
        colour = climax if programme.climax_ms[0] <= ms + step_ms / 2 < programme.climax_ms[1] else plain
        bar = Rect(number * _PITCH_PX, height - tall, _PITCH_PX - 1, tall)
        image.fill(colour, bar)
        image.fill(frames.shade(colour, 1), bar.move_to(height=1))
    return image

"""A whole song at a glance: its loud and quiet sections, and how far it has played."""

from dataclasses import dataclass

import numpy as np
import pygame
from pygame import Rect

from game.rhythm.listening import Hearing, Verdict
from game.view import palette
from game.view.palette import Colour
from game.view.ui import frames
from game.view.ui.widgets import Chooser

LOUDNESS_COLOURS = (palette.BLUE3, palette.CYAN2, palette.GOLD2)
"""For quiet, middling and loud sections."""
_LOUDNESS_STEPS = (0.45, 0.8)
_BAR_PX, _STEP_PX = 2, 3
_RIM_PX = 4
_GROUND_SHARE = 0.76
"""The bars stand this far down, over their reflections."""


class Skyline:
    def __init__(self, hearing: Hearing, area: Rect) -> None:
        self.area = area
        self._inside = area.inflate(-2 * _RIM_PX, -2 * _RIM_PX)
        self._ahead, self._played = (_painted(hearing, self._inside.size, steps) for steps in (-1, 0))

    def share_at(self, x: int) -> float:
        return min(max((x - self._inside.x) / self._inside.width, 0.0), 0.999)

    def draw(self, canvas: pygame.Surface, share: float, *, focused: bool) -> None:
        inside = self._inside
        frames.panel(
            canvas, self.area, palette.INK, palette.GOLD3 if focused else palette.STONE4, corners=False
        )
        played_px = int(inside.width * share)
        canvas.blit(self._ahead, inside)
        canvas.blit(self._played, inside, (0, 0, played_px, inside.height))
        x = inside.x + played_px
        canvas.fill(palette.WHITE, (x, inside.y, 1, inside.height))
        pygame.draw.polygon(
            canvas, palette.WHITE, [(x - 2, inside.y - 1), (x + 2, inside.y - 1), (x, inside.y + 1)]
        )


@dataclass(kw_only=True)
class SeekBar(Chooser):
    skyline: Skyline

    def draw(self, canvas: pygame.Surface, focused: bool) -> None:
        self.skyline.draw(canvas, self.share or 0.0, focused=focused)


def _painted(hearing: Hearing, size: tuple[int, int], shade_steps: int) -> pygame.Surface:
    image = pygame.Surface(size)
    image.fill(palette.INK)
    ground, count = round(size[1] * _GROUND_SHARE), (size[0] + 1) // _STEP_PX
    times_ms = (np.arange(count) + 0.5) * hearing.length_ms / count
    sections = np.searchsorted([section.ms for section in hearing.sections], times_ms, "right") - 1
    for bar, (number, liveliness) in enumerate(zip(sections, _liveliness(hearing, count), strict=True)):
        x, loudness = bar * _STEP_PX, hearing.sections[number].loudness
        if number % 2:
            image.fill(palette.STONE1, (x, 0, _STEP_PX, size[1]))
        height = round((ground - 2) * (0.16 + 0.84 * loudness) * (0.6 + 0.4 * liveliness))
        if hearing.verdict is Verdict.SILENT:
            height, loudness = 1, 0
        colour = frames.shade(_colour_of(loudness), shade_steps)
        image.fill(colour, (x, ground - height, _BAR_PX, height))
        image.fill(frames.shade(colour, 1), (x, ground - height, _BAR_PX, 1 + (height > 12)))
        for y in range(1, height // 3, 2):
            image.fill(frames.shade(_colour_of(loudness), -1), (x, ground + y, _BAR_PX, 1))
    return image


def _colour_of(loudness: float) -> Colour:
    return LOUDNESS_COLOURS[sum(loudness >= step for step in _LOUDNESS_STEPS)]


def _liveliness(hearing: Hearing, count: int) -> list[float]:
    """How much strikes under each bar, from 0 to 1."""
    struck, _ = np.histogram(
        hearing.onsets_ms, count, (0, hearing.length_ms), weights=hearing.onset_strengths
    )
    most = np.percentile(struck, 95)
    return list(np.minimum(struck / most, 1)) if most > 0 else [0.5] * count

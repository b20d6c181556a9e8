"""How grades, accuracies and a song's times are shown."""

import math
from dataclasses import replace

import pygame

from game.core.text import Catalogue
from game.systems.recital.bests import RecitalScore
from game.view import palette
from game.view.ui import frames, lettering

GRADE_COLOURS = {
    "S": palette.GOLD2,
    "A": palette.GREEN4,
    "B": palette.CYAN2,
    "C": palette.VIOLET3,
    "D": palette.RED3,
}
_MEDAL_RADIUS_PX = 34
_MEDAL_TEETH = 16


def as_percent(accuracy: float) -> str:
    """Rounded down, so that it never shows the figure of a grade that was missed."""
    return f"{math.floor(accuracy * 1000 + 1e-9) / 10:.1f}%"


def describe_best_recital(key: str, best: RecitalScore, text: Catalogue) -> str:
    return text(key, grade=best.grade, accuracy=as_percent(best.accuracy), combo=best.best_combo)


def grade_style(grade: str, scale: int) -> lettering.Style:
    colour = GRADE_COLOURS[grade]
    return replace(lettering.OUTLINED, colour=frames.shade(colour, 1), lower_colour=colour, scale=scale)


def draw_medal(canvas: pygame.Surface, centre: tuple[int, int], grade: str | None, seconds: float) -> None:
    """A rosette that turns slowly. With no grade it is bare stone."""
    colour = GRADE_COLOURS[grade] if grade else palette.STONE4
    (x, y), dark = centre, frames.shade(colour, -1)
    for way in (-1, 1):
        tail = [(4, 10), (22, 4), (32, 44), (21, 39), (14, 50)]
        corners = [(x + way * across, y + down) for across, down in tail]
        pygame.draw.polygon(canvas, palette.RED2 if grade else palette.STONE3, corners)
        pygame.draw.polygon(canvas, palette.INK, corners, 1)
    turn = 8 * seconds if grade else 0
    teeth = [
        centre + pygame.Vector2(_MEDAL_RADIUS_PX - 5 * (tip % 2), 0).rotate(turn + 180 * tip / _MEDAL_TEETH)
        for tip in range(2 * _MEDAL_TEETH)
    ]
    pygame.draw.polygon(canvas, dark, teeth)
    pygame.draw.polygon(canvas, palette.INK, teeth, 1)
    for radius, ring in (
        (27, frames.shade(colour, 1)),
        (26, colour),
        (23, palette.INK),
        (22, palette.STONE2),
    ):
        pygame.draw.circle(canvas, ring, centre, radius)
    if grade:
        lettering.write(canvas, grade, x, y - 14, grade_style(grade, 4), lettering.CENTRE)

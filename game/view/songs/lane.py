"""A few seconds of a song going by: its sounds as spikes, and the beats that should fall on them."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence

import pygame
from pygame import Rect

from game.rhythm.listening import Hearing
from game.view import palette
from game.view.ui import frames

_PX_PER_MS = 0.11
_NOW_SHARE = 0.3
_GLOW_MS = 160
_BEAD_PX = 4


def draw_lane(
    canvas: pygame.Surface, area: Rect, hearing: Hearing, now_ms: float, marks_ms: Sequence[float]
) -> None:
    """`marks_ms` ascend: the beats, or the player's taps."""
    frames.panel(canvas, area, palette.INK, corners=False)
    inside = area.inflate(-6, -6)
    now_x, rail_y, middle_y = inside.x + round(inside.width * _NOW_SHARE), inside.y + 11, inside.centery + 10
    first_ms = now_ms - (now_x - inside.x + _BEAD_PX) / _PX_PER_MS
    last_ms = now_ms + (inside.right - now_x + _BEAD_PX) / _PX_PER_MS

    def in_sight(times_ms: Sequence[float]) -> Iterator[tuple[int, int]]:
        for number in range(bisect_left(times_ms, first_ms), bisect_left(times_ms, last_ms)):
            yield number, now_x + round((times_ms[number] - now_ms) * _PX_PER_MS)

    canvas.set_clip(inside)
    canvas.fill(palette.STONE1, inside.move_to(height=22))
    canvas.fill(palette.STONE3, (inside.x, rail_y, inside.width, 1))
    canvas.fill(palette.STONE2, (inside.x, middle_y, inside.width, 1))
    for number, x in in_sight(hearing.onsets_ms):
        reach = 2 + round((inside.bottom - middle_y - 4) * hearing.onset_strengths[number])
        colour = palette.CYAN2 if x > now_x else palette.CYAN1
        pygame.draw.polygon(
            canvas, colour, [(x - 1, middle_y - reach), (x + 5, middle_y), (x - 1, middle_y + reach)]
        )
    for _, x in in_sight(marks_ms):
        colour = palette.GOLD2 if x > now_x else palette.GOLD1
        canvas.fill(colour, (x - 1, rail_y, 1, inside.height))
        _draw_bead(canvas, x - 1, rail_y, colour)
    canvas.fill(palette.WHITE, (now_x - 1, rail_y + 8, 1, inside.height))
    passed = bisect_left(marks_ms, now_ms + 1)
    if passed and (since_ms := now_ms - marks_ms[passed - 1]) < _GLOW_MS:
        pygame.draw.circle(canvas, palette.GOLD3, (now_x, rail_y + 1), 8 - 6 * since_ms / _GLOW_MS)
    pygame.draw.circle(canvas, palette.WHITE, (now_x, rail_y + 1), 9, 1)
    canvas.set_clip(None)


def _draw_bead(canvas: pygame.Surface, x: int, y: int, colour: palette.Colour) -> None:
    for reach, ink in ((_BEAD_PX + 1, palette.INK), (_BEAD_PX, colour), (1, frames.shade(colour, 1))):
        pygame.draw.polygon(canvas, ink, [(x - reach, y), (x, y - reach), (x + reach, y), (x, y + reach)])

"""A ring in the look of some families: a wave, or the burst of an effect that reaches all round."""

import math
from functools import cache

import pygame
from pymunk import Vec2d

from game.view.realtime.relics.dress import Families
from game.view.realtime.relics.motifs import SIZES_PX, picture_of, step_of
from game.view.ui.relic_looks import colours_of_family

_MOTIF_GAP_PX = 38
_FEWEST_MOTIFS, _MOST_MOTIFS = 8, 24
_LESSER_INSET_PX = 15
_LEAST_RADIUS_FOR_LESSER_PX = 90
_MOST_SHARE_FILLED = 0.65
"""Of a ring's length. Bullets must be seen against the floor, between the motifs."""
# How many corners its line has for each motif, and how far in every other one lies, in px.
_EDGES = {
    "fire": (2, 9),
    "venom": (2, 3),
    "frost": (2, 10),
    "guard": (0.25, 0),
    "luck": (0.5, 10),
    "tempo": (0.5, 0),
    "blood": (2, -7),
}
_PLAIN_EDGE = (1, 4)
_ECHO_GAP_PX = 8


def motifs_round(reach: float) -> int:
    """A multiple of four, and the same all the while that the ring grows."""
    return min(_MOST_MOTIFS, max(_FEWEST_MOTIFS, 4 * round(math.tau * reach / _MOTIF_GAP_PX / 4)))


def draw_edge(
    canvas: pygame.Surface, family: str, centre: Vec2d, radius: float, count: int, *, is_lit: bool
) -> None:
    """Never a plain circle, which is a note's."""
    corners_each, depth = _EDGES.get(family, _PLAIN_EDGE)
    (x, y), (_, shadow, base, _) = centre, colours_of_family(family)
    ways = _ways(max(6, 2 * round(count * corners_each / 2)))
    for echo in range(2 if family == "tempo" else 1):
        outer = max(1, radius - echo * _ECHO_GAP_PX)
        radii = outer, max(1, outer - depth)
        line = [(x + dx * radii[at % 2], y + dy * radii[at % 2]) for at, (dx, dy, _) in enumerate(ways)]
        pygame.draw.lines(canvas, base if is_lit and not echo else shadow, True, line)


def draw_motifs(
    canvas: pygame.Surface,
    families: Families,
    centre: Vec2d,
    radius: float,
    count: int,
    size: int,
    *,
    flashes: bool,
) -> None:
    """The families take turns. Lesser shapes follow within a wide ring, unless `flashes` is off."""
    (x, y), stamps = centre, []
    room_px = _MOST_SHARE_FILLED * math.tau * radius / count
    size = max(size, sum(px > room_px for px in SIZES_PX[:-1]))
    has_lesser = flashes and radius >= _LEAST_RADIUS_FOR_LESSER_PX
    for at, (dx, dy, step) in enumerate(_ways(2 * count)):
        is_lesser = at % 2 == 1
        if is_lesser and not (has_lesser and at % 4 == 1):
            continue
        family = families[at // 2 % len(families)]
        picture = picture_of(family, is_lesser, max(size, 2 * is_lesser), step, flashes)
        out, half = radius - _LESSER_INSET_PX * is_lesser, picture.anchor[0]
        stamps.append((picture.surface, (x + dx * out - half, y + dy * out - half)))
    canvas.fblits(stamps)


@cache
def _ways(count: int) -> tuple[tuple[float, float, int], ...]:
    ways = (Vec2d.from_polar(1, number * math.tau / count) for number in range(count))
    return tuple((way.x, way.y, step_of(*way)) for way in ways)

"""Ways round a room's obstacles, for walkers one or two tiles wide."""

from functools import lru_cache
from math import ceil

from game.core.units import TILE_PX, Point
from game.dungeon.rooms import FLOOR, Cell, Layout

_STRAIGHT = ((1, 0), (-1, 0), (0, 1), (0, -1))
_DIAGONAL = ((1, 1), (1, -1), (-1, 1), (-1, -1))
_REMEMBERED_GOALS = 16


class Paths:
    """The spots where a walker fits, and the way from any of them to any other.

    A spot is a square of floor as wide as the walker, named by its top left tile. One search from the
    goal serves every walker that is heading there, as all of a room's enemies are.
    """

    def __init__(self, layout: Layout, radius_px: float) -> None:
        self._span = ceil(2 * radius_px / TILE_PX)
        floor = layout.cells(FLOOR)
        is_floor = set(floor).issuperset
        square = [(across, down) for across in range(self._span) for down in range(self._span)]
        fitting = dict.fromkeys((x, y) for x, y in floor if is_floor((x + a, y + d) for a, d in square))
        self._beside = {
            (x, y): [(x + a, y + d) for a, d in _STRAIGHT if (x + a, y + d) in fitting] for x, y in fitting
        }
        self._steps_to = lru_cache(_REMEMBERED_GOALS)(self._search)

    def spots_reached_from(self, start: Point) -> list[Point]:
        """Everywhere that the walker can get to, nearest first."""
        return [self._centre(spot) for spot in self._steps_to(self._nearest(start))]

    def waypoint(self, start: Point, goal: Point) -> Point:
        """Where to walk next, in a straight line. The goal itself when it is close, or there is no way."""
        steps = self._steps_to(self._nearest(goal))
        x, y = here = self._nearest(start)
        if not steps.get(here):
            return goal
        # A diagonal step needs both of its sides free, or it would clip a corner.
        diagonal = [
            (x + a, y + d) for a, d in _DIAGONAL if {(x + a, y), (x, y + d), (x + a, y + d)} <= steps.keys()
        ]
        return self._centre(min(self._beside[here] + diagonal, key=steps.__getitem__))

    def _search(self, goal: Cell) -> dict[Cell, int]:
        steps = {goal: 0}
        frontier = [goal]
        for spot in frontier:
            further = steps[spot] + 1
            for neighbour in self._beside[spot]:
                if neighbour not in steps:
                    steps[neighbour] = further
                    frontier.append(neighbour)
        return steps

    def _centre(self, spot: Cell) -> Point:
        return (spot[0] + self._span / 2) * TILE_PX, (spot[1] + self._span / 2) * TILE_PX

    def _nearest(self, point: Point) -> Cell:
        x, y = point[0] / TILE_PX - self._span / 2, point[1] / TILE_PX - self._span / 2
        underfoot = round(x), round(y)
        if underfoot in self._beside:
            return underfoot
        around = [(underfoot[0] + a, underfoot[1] + d) for a, d in _STRAIGHT + _DIAGONAL]
        candidates = [spot for spot in around if spot in self._beside] or list(self._beside)
        return min(candidates, key=lambda spot: (spot[0] - x) * (spot[0] - x) + (spot[1] - y) * (spot[1] - y))

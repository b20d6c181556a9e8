"""Where a bot steps in a fight: it scores a few hundred short walks at once, and begins the best."""

from itertools import product

import numpy as np
from numpy.typing import NDArray

from game.core.units import TICKS_PER_SECOND, TILE_PX
from game.dungeon.rooms import FLOOR
from game.playtest.bots.realtime.eyes import MOMENTS, TICKS_PER_MOMENT, Array, Forecast, enemies_in_view
from game.systems.realtime.commands import Tick
from game.systems.realtime.definitions import ticks_in
from game.systems.realtime.world import World

STAY = (0, 0)
DIRECTIONS = [(x, y) for x in (0, -1, 1) for y in (0, -1, 1)]

HIT_COST = 100.0
NEAR_MISS_COST = 4.0
NEAR_MISS_PX = 7.0
LAST_MOMENT_WEIGHT = 0.1
"""Trouble at the end of the forecast matters this much less than trouble now."""
WALL_COST = 1e6
DODGE_COST = 120.0
TURNING_COST = 0.4
OUT_OF_RANGE_COST_PER_PX = 0.25
CROWDING_COST_PER_PX = 0.12
CORNERED_COST = 1.0
RANGE_SLACK_PX = 25
PERSONAL_SPACE_PX = 85
ELBOW_ROOM_PX = 20

_SHOULDER_PX = 4
"""Half the side of the square that fits inside the hero's body."""
_PADDING_PX = 160
"""Further than the fastest hero that content allows can go in a forecast."""
_BATCH = 64
_LONG_LEG_TICKS = 22
_WEIGHTS = np.linspace(1, LAST_MOMENT_WEIGHT, MOMENTS, dtype=np.float32)


class Feet:
    """For one room. A walk goes one way, then another, then stops; arrays have a column for each walk."""

    def __init__(self, world: World, holding_ticks: int, *, may_dodge: bool) -> None:
        self._world = world
        self.room = world.room
        hero = world.tuning.hero
        legs = product((holding_ticks, _LONG_LEG_TICKS), repeat=2)
        self._commands: list[Tick] = []
        walks = []
        for (first_ticks, second_ticks), first, second in product(legs, DIRECTIONS, DIRECTIONS):
            self._commands.append(Tick(*first))
            walks.append(
                _trace((first, first_ticks, hero.walk_speed), (second, second_ticks, hero.walk_speed))
            )
        rolling_ticks = ticks_in(hero.dodge_seconds)
        for direction in DIRECTIONS[1:] if may_dodge else ():
            self._commands.append(Tick(*direction, dodge=True))
            walks.append(_trace((direction, rolling_ticks, hero.dodge_speed)))
        self._x, self._y = np.ascontiguousarray(np.array(walks, dtype=np.float32).transpose(2, 1, 0))
        self._reach = np.maximum(abs(self._x), abs(self._y)).max(axis=1)
        self._is_dodge = np.array([command.dodge for command in self._commands])
        self._steps = np.array([(command.move_x, command.move_y) for command in self._commands])
        immune = (np.arange(MOMENTS)[:, None] < rolling_ticks // TICKS_PER_MOMENT) & self._is_dodge
        self._weights = _WEIGHTS[:, None] * ~immune
        self._blocked, self._cramped = _near_walls(world, _SHOULDER_PX), _near_walls(world, ELBOW_ROOM_PX)
        self._last_step = STAY

    def choose(self, forecast: Forecast) -> Tick:
        cost = self._danger(forecast) + self._wall_cost() + self._placing_cost()
        cost += TURNING_COST * (self._steps != self._last_step).any(axis=1)
        cost += self._is_dodge * (DODGE_COST if self._world.dodge.is_ready else WALL_COST)
        command = self._commands[int(cost.argmin())]
        self._last_step = command.move_x, command.move_y
        return command

    def _danger(self, forecast: Forecast) -> NDArray[np.float64]:
        hero = self._world.hero.position
        x, y = forecast.x - hero.x, forecast.y - hero.y
        radius = forecast.radius + self._world.tuning.hero.hit_radius
        margin = radius + NEAR_MISS_PX
        reachable = np.flatnonzero(np.maximum(abs(x), abs(y)) < self._reach[forecast.moment] + margin)
        danger = np.zeros(len(self._commands))
        # In batches that fit the CPU's cache. Only the few pairs of circle and walk that touch are priced.
        for batch in np.split(reachable, range(_BATCH, len(reachable), _BATCH)):
            moment = forecast.moment[batch]
            across, down = self._x[moment] - x[batch, None], self._y[moment] - y[batch, None]
            squared = (across * across + down * down).ravel()
            touching = np.flatnonzero(squared.reshape(across.shape) < np.square(margin[batch, None]))
            circle, walk = np.divmod(touching, len(danger))
            gap = np.sqrt(squared[touching]) - radius[batch][circle]
            # A graze is cheap and a bullet's heart dear, so when all walks are bad the least bad wins.
            cost = NEAR_MISS_COST * np.square(1 - gap / NEAR_MISS_PX) + HIT_COST * (gap < 1)
            danger += np.bincount(walk, cost * self._weights[moment[circle], walk], len(danger))
        return danger

    def _wall_cost(self) -> Array:
        hero = self._world.hero.position
        x, y = (
            (self._x + (hero.x + _PADDING_PX)).astype(np.intp),
            (self._y + (hero.y + _PADDING_PX)).astype(np.intp),
        )
        cost: Array = (
            WALL_COST * self._blocked[y, x].any(axis=0) + CORNERED_COST * self._cramped[y[-1], x[-1]]
        )
        return cost

    def _placing_cost(self) -> Array:
        """Halfway and at the end, be near enough to the nearest enemy, and not too near any."""
        world, hero = self._world, self._world.hero.position
        enemies = [(*(body.position - hero), body.radius) for body in enemies_in_view(world)]
        if not enemies:
            return np.zeros(len(self._commands), dtype=np.float32)
        x, y, radius = np.array(enemies, dtype=np.float32).T[:, :, None, None]
        moments = [MOMENTS // 4, MOMENTS - 1]
        across, down = self._x[moments] - x, self._y[moments] - y
        gap = np.sqrt(across * across + down * down) - radius
        too_far = np.maximum(gap.min(axis=0) - (world.tuning.cast.wave_range - RANGE_SLACK_PX), 0)
        too_near = np.maximum(PERSONAL_SPACE_PX - gap, 0).sum(axis=0)
        cost: Array = (OUT_OF_RANGE_COST_PER_PX * too_far + CROWDING_COST_PER_PX * too_near).sum(axis=0)
        return cost


def _trace(*legs: tuple[tuple[int, int], int, float]) -> NDArray[np.float64]:
    """How far legs of (direction, ticks, speed) have taken the hero at each moment."""
    strides = np.zeros((MOMENTS * TICKS_PER_MOMENT, 2))
    start = 0
    for (x, y), ticks, speed in legs:
        strides[start : start + ticks] = (
            np.array([x, y]) * speed / TICKS_PER_SECOND / np.sqrt(x * x + y * y or 1)
        )
        start += ticks
    return strides.cumsum(axis=0)[TICKS_PER_MOMENT - 1 :: TICKS_PER_MOMENT]


def _near_walls(world: World, distance_px: int) -> NDArray[np.bool_]:
    """For each pixel of the room and of a wide border, whether it is this near to something solid."""
    tiles = np.array([[tile != FLOOR for tile in row] for row in world.room.tiles])
    near = np.pad(tiles.repeat(TILE_PX, axis=0).repeat(TILE_PX, axis=1), _PADDING_PX, constant_values=True)
    for axis in (0, 1):
        for _ in range(distance_px // _SHOULDER_PX):
            near = near | np.roll(near, _SHOULDER_PX, axis) | np.roll(near, -_SHOULDER_PX, axis)
    return near

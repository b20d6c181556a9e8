"""What a bot expects the bullets to do next."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.core.streams import Stream
from game.core.units import TICKS_PER_SECOND, VIEW_HEIGHT_PX, VIEW_WIDTH_PX
from game.systems.realtime.components import Body, Threat
from game.systems.realtime.world import World

Array = NDArray[np.float32]

TICKS_PER_MOMENT = 2
MOMENTS = 21
"""A bot looks this many moments ahead: 0.7 s."""
MOMENT_SECONDS = np.arange(1, MOMENTS + 1, dtype=np.float32) * np.float32(TICKS_PER_MOMENT / TICKS_PER_SECOND)

PLACE_ERROR_PX = 2
VELOCITY_ERROR = 0.1


class Forecast(NamedTuple):
    """Circles that will hurt, in any order: at which moment, where, and how large."""

    moment: NDArray[np.intp]
    x: Array
    y: Array
    radius: Array


class Glance(NamedTuple):
    """What was on screen in one tick: rows of x, y, their velocities and radius, a column for each danger."""

    song_tick: int
    dangers: Array


def foresee(world: World) -> Forecast:
    """The exact flight of each bullet that has been fired, and nothing of those to come."""
    pool = world.pool.copy()
    seen = []
    for moment in range(MOMENTS):
        for _ in range(TICKS_PER_MOMENT):
            pool.step(world.hero.position, 0, vulnerable=False)
        live = pool.live
        seen.append((np.full(len(live), moment), live.x.copy(), live.y.copy(), live.radius))
    return Forecast(*map(np.concatenate, zip(*seen, strict=True)))


def glance_at(world: World) -> Glance:
    """The bullets on screen, and the spots that melee enemies have marked."""
    live, hero, pace = world.pool.live, world.hero.position, world.pool.speed_scale
    velocity_x, velocity_y = live.velocity
    bullets = np.stack([live.x, live.y, velocity_x * pace, velocity_y * pace, live.radius])
    on_screen = (abs(live.x - hero.x) < VIEW_WIDTH_PX / 2) & (abs(live.y - hero.y) < VIEW_HEIGHT_PX / 2)
    strikes = [
        (*mark.position, 0, 0, mark.radius) for mark in world.telegraphs if mark.threat is Threat.STRIKE
    ]
    marks = np.array(strikes, dtype=np.float32).reshape(-1, len(bullets)).T
    return Glance(world.song_tick, np.hstack([bullets[:, on_screen], marks]))


def enemies_in_view(world: World) -> list[Body]:
    """Those of which some part is on screen."""
    hero = world.hero.position
    return [
        body
        for _, _, body in world.enemies
        if abs(body.position.x - hero.x) - body.radius < VIEW_WIDTH_PX / 2
        and abs(body.position.y - hero.y) - body.radius < VIEW_HEIGHT_PX / 2
    ]


def guess(glance: Glance, song_tick: int, stream: Stream) -> Forecast:
    """Carry a glance forward in straight lines, misjudging its places and velocities a little."""
    x, y, velocity_x, velocity_y, radius = glance.dangers
    seconds = MOMENT_SECONDS[:, None] + (song_tick - glance.song_tick) / TICKS_PER_SECOND
    along, across = (stream.uniform(-VELOCITY_ERROR, VELOCITY_ERROR) for _ in range(2))
    off_x, off_y = (stream.uniform(-PLACE_ERROR_PX, PLACE_ERROR_PX) for _ in range(2))
    return Forecast(
        np.arange(MOMENTS).repeat(len(x)),
        (x + off_x + (velocity_x * (1 + along) - velocity_y * across) * seconds).ravel(),
        (y + off_y + (velocity_y * (1 + along) + velocity_x * across) * seconds).ravel(),
        np.tile(radius, MOMENTS),
    )

"""Workloads that run the real game, whole frames and all, in a 1920x1080 window of SDL's dummy driver."""

import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pygame

from benchmarks.swarm import Swarm
from game.bullets.pool import BulletPool
from game.core.units import TICKS_PER_SECOND, TILE_PX, VIEW_HEIGHT_PX, VIEW_WIDTH_PX
from game.playtest.bots.autoplay import AutoplayBot
from game.scenes.menus.launcher import Wishes
from game.systems.realtime.floor import RealtimeFloor
from tools.driving.hands import Hands

WINDOW_PX = (1920, 1080)
DRAWN_SECONDS_PER_ROOM = 12
DRAWN_SECONDS_OF_BOSS = 60
_LARGEST_CROWD = 1_000_000
_BESIDE_THE_BOSS_PX = (0, 44)
_WALLS_PX = 2 * TILE_PX


@contextmanager
def game_on(floor: int, *, at_boss: bool = False) -> Iterator[tuple[Hands, RealtimeFloor]]:
    with tempfile.TemporaryDirectory() as data:
        hands = Hands(Path(data), Wishes(seed=1, invincible=True))
        pygame.display.set_mode(WINDOW_PX, depth=32)
        hands.launcher.begin(hands.launcher.setup(floor=floor, at_boss=at_boss))
        assert hands.session.play.realtime
        yield hands, hands.session.play.realtime
        hands.close()


class CrowdedBossRoom:
    """The boss fights on and notes come and go, while the room is kept filled with more bullets."""

    def __init__(self, hands: Hands, floor: RealtimeFloor) -> None:
        self._hands = hands
        self._floor = floor
        floor.pool = BulletPool(floor.pool.walls, capacity=_LARGEST_CROWD)
        floor.hero.position = floor.enemies[0][2].position + _BESIDE_THE_BOSS_PX
        self._view = pygame.Rect(0, 0, VIEW_WIDTH_PX, VIEW_HEIGHT_PX).move_to(
            center=floor.hero.position.int_tuple
        )
        hands.until(lambda: len(floor.pool) and floor.caster.notes)

    def workload(self, count: int) -> Callable[[], None]:
        floor = self._floor
        room = pygame.Rect(0, 0, floor.room.width * TILE_PX, floor.room.height * TILE_PX)
        area = room.inflate(-2 * _WALLS_PX, -2 * _WALLS_PX).clip(self._view)
        floor.pool.clear()
        swarm = Swarm(floor.pool, count, (area.left, area.top, area.right, area.bottom))

        def play_frame() -> None:
            swarm.refill()
            self._hands.app.frame()

        return play_frame

    def share_on_screen(self) -> float:
        live, view = self._floor.pool.live, self._view
        is_seen = (
            (live.x >= view.left) & (live.x < view.right) & (live.y >= view.top) & (live.y < view.bottom)
        )
        return float(is_seen.mean())


def frame_times_ms(number: int, *, whole: bool) -> np.typing.NDArray[np.float64]:
    """Wall-clock times of the bot playing a floor, its own thinking included.

    Unless `whole`, only the start of each room and of the boss fight is drawn and timed. That keeps the
    benchmark short, and gives the room changes more than their share.
    """
    times = []
    with game_on(number) as (hands, floor):
        hands.session.pilot = AutoplayBot(1)
        room, frames_in_room = None, 0
        while hands.run.floor == number:
            frames_in_room, room = frames_in_room + 1 if room == hands.run.room_id else 0, hands.run.room_id
            seconds = DRAWN_SECONDS_OF_BOSS if floor.in_boss_room else DRAWN_SECONDS_PER_ROOM
            if whole or frames_in_room < seconds * TICKS_PER_SECOND or not floor.in_fight:
                start = time.perf_counter()
                hands.app.frame()
                times.append(1000 * (time.perf_counter() - start))
            else:
                hands.wait()
    return np.array(times)

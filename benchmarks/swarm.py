"""The baseline's bullets, in our pool: each turns, accelerates, ages and is replaced when it dies."""

import numpy as np

from game.bullets.looks import Look
from game.bullets.pool import BulletPool
from game.bullets.table import Bullets

# 6, 8, 8, 11, 12 and 16 px across, against the baseline's 6, 8, 8, 10, 12 and 16.
LOOKS = (Look.PINK_SEED, Look.PINK_PEARL, Look.AMBER_PEARL, Look.AMBER_STAR, Look.PINK_ORB, Look.AMBER_BUBBLE)


class Swarm:
    """Keeps a pool at `count` random bullets, which start inside an area: left, top, right and bottom."""

    def __init__(self, pool: BulletPool, count: int, area: tuple[float, float, float, float]) -> None:
        self._pool = pool
        self._count = count
        self._area = area
        self._random = np.random.default_rng(1)

    def refill(self) -> None:
        left, top, right, bottom = self._area
        missing = max(0, self._count - len(self._pool))
        uniform = self._random.uniform
        fresh = Bullets.blank(missing)
        fresh.x, fresh.y = uniform(left, right, missing), uniform(top, bottom, missing)
        angle = uniform(0, 2 * np.pi, missing).astype(np.float32)
        fresh.heading_x, fresh.heading_y = np.cos(angle), np.sin(angle)
        fresh.speed = uniform(40, 140, missing)
        fresh.acceleration = uniform(-6, 10, missing)
        fresh.turn = uniform(-1, 1, missing)
        fresh.due = self._pool.clock_seconds + uniform(1, 6, missing)
        fresh.look = self._random.choice(np.array(LOOKS, dtype=np.float32), missing)
        self._pool.add(fresh)

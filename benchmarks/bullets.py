"""Measures how many bullets are moved and drawn in 1/60 s, at 640x360.

python benchmarks/bullets.py [--json] [--whole-floor]
"""

import argparse
import json
import os
import sys
from collections.abc import Callable
from pathlib import Path

# Run as a script, this file has only its own folder on the path.
sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import numpy as np
import pygame

from benchmarks import sprite_baseline
from benchmarks.scenes import CrowdedBossRoom, frame_times_ms, game_on
from benchmarks.search import most_bullets
from benchmarks.swarm import Swarm
from game.bullets.pool import BulletPool
from game.bullets.walls import Walls
from game.core.units import TILE_PX, VIEW_HEIGHT_PX, VIEW_WIDTH_PX
from game.view.frame import Frame
from game.view.realtime.bullets import bullet_painter

VIEW_PX = VIEW_WIDTH_PX, VIEW_HEIGHT_PX
SPAWN_INSET_PX = 40


def sprite_workload(count: int) -> Callable[[], None]:
    screen = pygame.Surface(VIEW_PX).convert()
    world = sprite_baseline.World(count, VIEW_PX)

    def play_frame() -> None:
        world.update()
        world.draw(screen)

    return play_frame


def pool_workload(count: int) -> Callable[[], None]:
    """The baseline's work, in the baseline's room, by the game's own pool and painter."""
    scale = sprite_baseline.TILE // TILE_PX
    solid = np.array(sprite_baseline.make_room(*VIEW_PX)).repeat(scale, axis=0).repeat(scale, axis=1)
    pool, frame, painter = BulletPool(Walls(solid), capacity=count), Frame(), bullet_painter()
    inset = SPAWN_INSET_PX
    swarm = Swarm(pool, count, (inset, inset, VIEW_WIDTH_PX - inset, VIEW_HEIGHT_PX - inset))
    swarm.refill()

    def play_frame() -> None:
        pool.step((VIEW_WIDTH_PX / 2, VIEW_HEIGHT_PX / 2), sprite_baseline.PLAYER_RADIUS)
        swarm.refill()
        frame.surface.fill(sprite_baseline.BACKGROUND)
        painter.draw(frame, pool, (0, 0))

    return play_frame


def measure(*, whole_floor: bool) -> dict[str, float]:
    with game_on(3, at_boss=True) as (hands, floor):
        room = CrowdedBossRoom(hands, floor)
        most = most_bullets({"sprite": sprite_workload, "pool": pool_workload, "scene": room.workload})
        # Bullets that have strayed out of view cost time too, but are not counted.
        scene_max = int(most["scene"] * room.share_on_screen())
    sprite_max, pool_max = most["sprite"], most["pool"]
    frames_ms = frame_times_ms(9, whole=whole_floor)
    return {
        "sprite_max": sprite_max,
        "pool_max": pool_max,
        "pool_ratio": round(pool_max / sprite_max, 1),
        "scene_max": scene_max,
        "scene_ratio": round(scene_max / sprite_max, 1),
        "play_median_ms": round(float(np.median(frames_ms)), 2),
        "play_p99_ms": round(float(np.percentile(frames_ms, 99)), 2),
        "play_worst_ms": round(float(frames_ms.max()), 2),
        "play_frames": len(frames_ms),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.add_argument("--whole-floor", action="store_true", help="time every frame of floor 9")
    arguments = parser.parse_args()
    as_json, figures = arguments.json, measure(whole_floor=arguments.whole_floor)
    print(json.dumps(figures) if as_json else "\n".join(f"{name:15} {figures[name]:>9,}" for name in figures))


if __name__ == "__main__":
    main()

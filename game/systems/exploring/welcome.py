"""Choosing a newcomer's first dungeon. No rule differs: it is one that any player could be dealt."""

from collections.abc import Iterable
from itertools import islice

from game.dungeon.floor_map import START_ROOM
from game.systems.content.content import Content
from game.systems.exploring.planning import plan_floor
from game.systems.run.setup import FIRST_FLOOR

MOST_SEEDS_TRIED = 40
"""About one in three will do, but a mod's floors may never."""


def welcoming_seed(content: Content, seeds: Iterable[int]) -> int:
    """The first whose first room has a fight next door, and no champion to be explained before it."""
    tried = list(islice(seeds, MOST_SEEDS_TRIED))
    return next((seed for seed in tried if _is_welcoming(content, seed)), tried[0])


def _is_welcoming(content: Content, seed: int) -> bool:
    plan = plan_floor(content, seed, FIRST_FLOOR)
    neighbours = [
        plan.monsters[room] for room in plan.map.rooms[START_ROOM].doors.values() if room in plan.monsters
    ]
    return bool(neighbours) and not any(monster.champion for monster in neighbours)

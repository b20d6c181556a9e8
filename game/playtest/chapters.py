"""The floors of a replay, to each of which a watcher can jump."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.storage.replays import Replay, Sitting
from game.systems.commands import TakeStairs
from game.systems.run.snapshot import Snapshot


@dataclass(eq=False)
class Chapter:
    floor: int
    is_kings_room: bool
    sitting: int
    tick: int
    """Counted from the replay's start, through all its sittings."""
    start: Snapshot | None
    """A replay from before there were bookmarks has none, until it has been played this far."""


def chapters_of(replay: Replay) -> list[Chapter]:
    """A floor that took several sittings is one chapter."""
    chapters: list[Chapter] = []
    first_tick = 0
    for number, sitting in enumerate(replay.sittings):
        for tick, floor, start in _beginnings(sitting):
            place = floor, start is not None and start.floor.is_kings_room
            if not chapters or place > (chapters[-1].floor, chapters[-1].is_kings_room):
                chapters.append(Chapter(*place, number, first_tick + tick, start))
        first_tick += sitting.ticks
    return chapters


def _beginnings(sitting: Sitting) -> Iterator[tuple[int, int, Snapshot | None]]:
    for tick, start in ((0, sitting.start), *sitting.bookmarks):
        yield tick, start.floor.number, start
    if not sitting.bookmarks:
        below = [floor for floor in sitting.start.setup.mode.floors if floor > sitting.start.floor.number]
        for tick, floor in zip(_descents(sitting), below, strict=False):
            yield tick, floor, None


def _descents(sitting: Sitting) -> Iterator[int]:
    tick = 0
    for step in sitting.steps:
        tick += step.repeats
        if isinstance(step.command, TakeStairs):
            yield tick

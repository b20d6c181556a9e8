"""How a pattern fires, and how it is kept to the beat."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import TypeAlias

from game.bullets.flight import Step
from game.bullets.geometry import bearing
from game.bullets.looks import Look
from game.bullets.pool import BulletPool, Firing
from game.bullets.volleys import Volley
from game.core.streams import Stream
from game.core.units import TILE_PX, Point

# Waits such as a third of a beat do not add up exactly.
_BEAT_TOLERANCE = 1e-6


@dataclass(slots=True)
class Emitter:
    """A creature as its pattern knows it. The creature's system keeps the fields up to date."""

    pool: BulletPool
    stream: Stream
    position: Point
    target: Point
    ms_per_beat: float
    owner: int = 0
    muzzle_px: float = 0
    """How far along their way bullets start, so that they do not hide the creature's face."""

    @property
    def aim(self) -> float:
        """The angle to the target."""
        return bearing(self.position, self.target)

    @property
    def half_room(self) -> Point:
        """From the middle of the room to the inner face of its east wall, and of its south wall."""
        width, height = self.pool.walls.size_px
        return width / 2 - TILE_PX, height / 2 - TILE_PX

    def fire(self, volley: Volley, look: Look, *flight: Step, bounces: int = 0) -> None:
        firing = Firing(self.owner, self.ms_per_beat)
        self.pool.fire(volley.advanced(self.muzzle_px), look, self.position, firing, flight, bounces)

    def fire_aimed(self, volley: Volley, look: Look, *flight: Step, bounces: int = 0) -> None:
        """Fire a volley turned to face the target."""
        self.fire(volley.turned(self.aim), look, *flight, bounces=bounces)


Waits: TypeAlias = Iterator[float]
Pattern: TypeAlias = Callable[[Emitter], Waits]
"""A generator that fires, yields how many beats to wait, and fires again."""


class Runner:
    """Plays a pattern from a beat of the music on, to its end or for so many beats."""

    def __init__(
        self, pattern: Pattern, emitter: Emitter, start_beat: float, beats: float = math.inf
    ) -> None:
        self.emitter = emitter
        self.finished = False
        self._waits = pattern(emitter)
        self._next_beat = start_beat
        self._end_beat = start_beat + beats

    def advance(self, beat: float) -> bool:
        """Fire all that is due by this beat, and say whether anything was."""
        before = len(self.emitter.pool)
        while not self.finished and self._next_beat <= beat + _BEAT_TOLERANCE:
            over = self._next_beat >= self._end_beat - _BEAT_TOLERANCE
            wait = None if over else next(self._waits, None)
            if wait is None:
                self.finished = True
            else:
                self._next_beat = min(self._next_beat + wait, self._end_beat)
        return len(self.emitter.pool) > before


def together(*voices: Waits) -> Waits:
    """Play several patterns at once, each to its own rhythm, until all have ended."""
    now = 0.0
    due = dict.fromkeys(voices, now)
    while due:
        voice = min(due, key=due.__getitem__)
        if due[voice] > now:
            yield due[voice] - now
            now = due[voice]
        wait = next(voice, None)
        if wait is None:
            del due[voice]
        else:
            due[voice] += wait

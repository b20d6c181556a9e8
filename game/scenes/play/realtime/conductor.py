"""Keeps a real-time floor in step with its music: says how many ticks are due, and counts the player in."""

import math

from game.core.units import MS_PER_TICK
from game.rhythm.calibration import LARGEST_OFFSET_MS
from game.scenes.shell.context import Context
from game.systems.realtime.floor import RealtimeFloor

COUNT_IN_BEATS = 3
LONGEST_CATCH_UP_TICKS = 12
"""After a longer stall the world is not hurried through what the player never saw; the music goes back."""
LONGEST_LAG_TICKS = 2 * LARGEST_OFFSET_MS / MS_PER_TICK
"""No audio delay puts the music further behind than this, so something else must have started it again."""


class Conductor:
    def __init__(self, context: Context, floor: RealtimeFloor) -> None:
        self._context = context
        self._floor = floor
        self._is_counting_in = False
        self._last_count = 0

    @property
    def count(self) -> int:
        """The beats left of a count-in; 0 once the world moves."""
        if not self._is_counting_in:
            return 0
        beats_left = self._floor.beat - self._context.clock.beat()
        return max(0, min(COUNT_IN_BEATS, math.ceil(beats_left)))

    @property
    def shown_ms(self) -> float:
        """The song time to draw. It stands still with the world."""
        clock, floor = self._context.clock, self._floor
        if clock.track is not floor.track:
            return floor.song_ms
        return min(max(clock.now_ms(), floor.song_ms), floor.song_ms + 2 * MS_PER_TICK)

    def resume(self, *, count_in: bool) -> None:
        """Start the music where the world stands, or a few beats before."""
        floor = self._floor
        self._is_counting_in, self._last_count = count_in, 0
        start_ms = floor.track.ms_of_beat(floor.beat - COUNT_IN_BEATS) if count_in else floor.song_ms
        self._context.clock.play(floor.track, start_ms)

    def hold(self) -> None:
        self._context.clock.stop()

    def ticks_due(self) -> int:
        if self._context.headless:
            return 1
        due = math.floor(self._context.clock.now_ms() / MS_PER_TICK) - self._floor.song_tick
        has_restarted = due < -LONGEST_LAG_TICKS and not self._is_counting_in
        if due > LONGEST_CATCH_UP_TICKS or has_restarted:
            self.resume(count_in=self._floor.in_fight)
            return 0
        if self.count and self.count != self._last_count:
            self._last_count = self.count
            self._context.mixer.play("tick_accent")
        self._is_counting_in &= due <= 0
        return max(0, due)

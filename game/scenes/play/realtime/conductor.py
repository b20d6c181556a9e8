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

MOST_SILENT_TICKS = 20
"""In one frame. A machine that can't keep up with a fast replay plays it slower, and still answers."""


class Conductor:
    def __init__(self, context: Context, floor: RealtimeFloor) -> None:
        self._context = context
        self._floor = floor
        self._is_counting_in = False
        self._is_in_silence = False
        self._last_count = 0
        self._furthest_ms = floor.song_ms

    @property
    def is_counting_in(self) -> bool:
        """Until the first tick, which comes a moment after the count has reached 0."""
        return self._is_counting_in

    @property
    def count(self) -> int:
        """The beats left of a count-in; 0 once the world moves."""
        if not self._is_counting_in:
            return 0
        beats_left = self._floor.beat - self._context.clock.beat()
        return max(0, min(COUNT_IN_BEATS, math.ceil(beats_left)))

    @property
    def shown_ms(self) -> float:
        """The song time to draw, between the last tick and the next. It stands still with the world."""
        last_tick_ms = self._floor.song_ms
        return min(max(self._furthest_ms, last_tick_ms), last_tick_ms + MS_PER_TICK)

    def resume(self, *, count_in: bool) -> None:
        """Start the music where the world stands, or a few beats before."""
        floor = self._floor
        self._is_counting_in, self._is_in_silence, self._last_count = count_in, False, 0
        if self._furthest_ms != self.shown_ms:
            # The time that was reached is that of another track.
            self._furthest_ms = floor.song_ms
        start_ms = floor.track.ms_of_beat(floor.beat - COUNT_IN_BEATS) if count_in else floor.song_ms
        self._context.clock.play(floor.track, start_ms)

    def hold(self) -> None:
        self._context.clock.stop()

    def ticks_in_silence(self, seconds: float) -> int:
        """In place of `ticks_due`, for a replay at another speed than its music's, which stops meanwhile."""
        if self._context.clock.track:
            self.hold()
        self._is_counting_in, self._is_in_silence = False, True
        self._furthest_ms = self.shown_ms + min(1000 * seconds, MOST_SILENT_TICKS * MS_PER_TICK)
        return max(0, math.floor(self._furthest_ms / MS_PER_TICK) - self._floor.song_tick)

    def ticks_due(self) -> int:
        """Ask once a frame. It goes by the moment that the frame shows, which steps evenly."""
        context = self._context
        if context.headless:
            return 1
        if self._is_in_silence:
            self.resume(count_in=False)
            return 0
        song_ms = context.clock.song_ms_at(context.pace.frame_ms)
        due = math.floor(song_ms / MS_PER_TICK) - self._floor.song_tick
        # By the clock, since a frame that loaded a floor shows a moment from before its music began.
        lag_ticks = self._floor.song_tick - context.clock.now_ms() / MS_PER_TICK
        has_restarted = lag_ticks > LONGEST_LAG_TICKS and not self._is_counting_in
        if due > LONGEST_CATCH_UP_TICKS or has_restarted:
            self.resume(count_in=self._floor.in_fight)
            return 0
        self._furthest_ms = max(self._furthest_ms, song_ms)
        if self.count and self.count != self._last_count:
            self._last_count = self.count
            context.mixer.play("tick_accent")
        self._is_counting_in &= due <= 0
        return max(0, due)

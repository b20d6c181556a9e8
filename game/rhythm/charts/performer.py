"""Judges a chart, whose patterns follow one another with no rest and never wait for the player."""

from collections import deque
from collections.abc import Iterable

from game.core.events import Event
from game.core.streams import Stream
from game.rhythm.caster import Caster
from game.rhythm.notes import Judgement, Note, Press
from game.rhythm.tiers import Tier

_NOTES_IN_HAND = 2
"""However far off they are, so that the end of a pattern is seen as its last note is judged."""


class ChartCaster(Caster):
    def __init__(self, stream: Stream, chart: Iterable[Note], tier: Tier) -> None:
        super().__init__(stream)
        self.tier = tier
        self._to_come = deque(chart)

    def is_ready(self, now_ms: float) -> bool:
        return False

    def press(self, press: Press) -> list[Event]:
        """Where windows overlap, a note that was skipped must not spoil all those after it."""
        events = self.advance(press.ms)
        if len(self.notes) > 1 and not (self.is_holding or self.automatic):
            skipped, meant = self.notes[0], self.notes[1]
            is_in_time = press.ms >= skipped.due_ms and abs(press.ms - meant.due_ms) <= self.ok_window_ms
            if is_in_time and meant.is_meant_by(press) and not skipped.is_meant_by(press):
                events += self._judge(Judgement.MISS, None, press.ms)
        return events + super().press(press)

    def advance(self, now_ms: float) -> list[Event]:
        horizon_ms = now_ms + 2 * self.tier.approach_ms
        while self._to_come and (len(self.notes) < _NOTES_IN_HAND or self.notes[-1].due_ms < horizon_ms):
            self.notes.append(self._to_come.popleft())
        return super().advance(now_ms)

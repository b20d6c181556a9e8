"""PowerCast: judges presses against the pattern in play, and keeps the combo."""

from collections import Counter, deque

from game.core.events import Event
from game.core.streams import Stream
from game.rhythm.notes import Judgement, Note, Press, Windows
from game.rhythm.scheduler import EVEN, Phrasing, compose
from game.rhythm.tiers import TIERS, Tier, tier_for
from game.rhythm.tracks import Track

TOO_EARLY_MS = 250
"""A press this long before a note's window spoils the note, so that hammering the button never pays."""
STRAY_CLICKS_FORGIVEN = 1
WIDE_TIMING_FACTOR = 1.5
RELEASE_TIMING_FACTOR = 1.5
"""Letting go in time is harder than pressing in time."""
REST_MS = 250
ACCURACY_WORTH = {Judgement.PERFECT: 1.0, Judgement.GOOD: 2 / 3, Judgement.OK: 1 / 3, Judgement.MISS: 0.0}


class NoteJudged(Event, frozen=True):
    note: Note
    judgement: Judgement
    error_ms: int | None
    """Negative when early. None if the note was let pass, or the press was not aimed at it."""
    combo: int


class HoldBegan(Event, frozen=True):
    """The note is judged once it is let go."""

    note: Note
    error_ms: int = 0
    """Of the press."""


class PatternEnded(Event, frozen=True):
    share_hit: float
    combo: int
    all_perfect: bool = False


class Caster:
    """Give it each tick's presses with `press` and `release`, and only then move time on with `advance`."""

    def __init__(self, stream: Stream) -> None:
        self.wide_timing = False
        self.window_scale = 1.0
        """What effects make of the timing windows."""
        self.automatic = False
        self.spare_notes = 0
        """So many of the next misses count as Perfect."""
        self.combo = 0
        self.best_combo = 0
        self.tally: Counter[Judgement] = Counter()
        self.notes: deque[Note] = deque()
        """What is left of the pattern, next note first."""
        self.tier = TIERS[0]
        self._stream = stream
        self._press_of_hold: Judgement | None = None
        self._played: Counter[Judgement] = Counter()
        """In this pattern."""
        self._strays = 0
        self._rest_until_ms = float("-inf")

    @property
    def notes_hit(self) -> int:
        return self.tally.total() - self.tally[Judgement.MISS]

    @property
    def accuracy(self) -> float:
        """From 0 to 1; it is 1 before any note."""
        worth = sum(ACCURACY_WORTH[judgement] * count for judgement, count in self.tally.items())
        return worth / self.tally.total() if self.tally else 1.0

    @property
    def ok_window_ms(self) -> float:
        return self.tier.windows.ok_ms * self._timing_factor

    @property
    def is_holding(self) -> bool:
        """Whether the next note is a hold note that has been pressed."""
        return self._press_of_hold is not None

    def visible_notes(self, now_ms: float) -> list[Note]:
        return [note for note in self.notes if note.due_ms - now_ms <= self.tier.approach_ms]

    def is_ready(self, now_ms: float) -> bool:
        """Whether the last pattern and the rest after it are over."""
        return not self.notes and now_ms >= self._rest_until_ms

    def begin(
        self, track: Track, now_ms: float, *, tier: Tier | None = None, phrasing: Phrasing = EVEN
    ) -> None:
        """Start a pattern to suit the combo, unless a tier is given."""
        self.tier = tier or tier_for(self.combo)
        self.notes = deque(compose(track, now_ms, self.tier, self._stream, phrasing))
        self._played, self._strays = Counter(), 0

    def reset(self, combo: int = 0) -> None:
        """Drop the pattern unjudged, as a fight begins or ends."""
        self.notes.clear()
        self.combo, self.spare_notes = combo, 0
        self._press_of_hold = None
        self._rest_until_ms = float("-inf")

    def add_combo(self, count: int) -> None:
        self.combo += count
        self.best_combo = max(self.best_combo, self.combo)

    def press(self, press: Press) -> list[Event]:
        events = self.advance(press.ms)
        if self.is_holding and self._judge_release(press.ms) is not Judgement.MISS:
            # Another finger has gone on to the next note before the first was lifted.
            events += self.release(press.ms)
        if not self.notes or self.automatic or self.is_holding:
            return events
        note = self.notes[0]
        error_ms = press.ms - note.due_ms
        if error_ms < -self.ok_window_ms - TOO_EARLY_MS:
            return events
        if note.is_meant_by(press):
            judgement = self.tier.windows.scaled(self._timing_factor).judge(error_ms)
            return events + self._play(judgement, error_ms, press.ms)
        self._strays += 1
        if press.button is not None or self._strays > STRAY_CLICKS_FORGIVEN:
            return events + self._judge(Judgement.MISS, None, press.ms)
        return events

    def release(self, ms: int) -> list[Event]:
        """A hold note is worth the worse of its press and its release."""
        events = self.advance(ms)
        if self._press_of_hold is None or self.automatic:
            return events
        judgement = min(self._press_of_hold, self._judge_release(ms), key=ACCURACY_WORTH.__getitem__)
        return events + self._judge(judgement, ms - self.notes[0].end_ms, ms)

    def advance(self, now_ms: float) -> list[Event]:
        """Settle the notes whose time has passed."""
        events: list[Event] = []
        while self.notes and (settled := self._settle(self.notes[0], now_ms)):
            events += settled
        return events

    @property
    def _timing_factor(self) -> float:
        return self.window_scale * (WIDE_TIMING_FACTOR if self.wide_timing else 1.0)

    @property
    def _release_windows(self) -> Windows:
        return self.tier.windows.scaled(self._timing_factor * RELEASE_TIMING_FACTOR)

    def _settle(self, note: Note, now_ms: float) -> list[Event]:
        if self.automatic and self.is_holding:
            return self._judge(Judgement.PERFECT, 0, now_ms) if now_ms >= note.end_ms else []
        if self.automatic:
            return self._play(Judgement.PERFECT, 0, now_ms) if now_ms >= note.due_ms else []
        if self.is_holding:
            # Held too long it still counts, so a release that is lost to a pause breaks no combo.
            is_overdue = now_ms - note.end_ms > self._release_windows.ok_ms
            return self._judge(Judgement.OK, None, now_ms) if is_overdue else []
        return self._judge(Judgement.MISS, None, now_ms) if now_ms > note.due_ms + self.ok_window_ms else []

    def _judge_release(self, ms: int) -> Judgement:
        return self._release_windows.judge(ms - self.notes[0].end_ms)

    def _play(self, judgement: Judgement, error_ms: int, now_ms: float) -> list[Event]:
        if self.notes[0].hold_ms and judgement is not Judgement.MISS:
            self._press_of_hold = judgement
            return [HoldBegan(self.notes[0], error_ms)]
        return self._judge(judgement, error_ms, now_ms)

    def _judge(self, judgement: Judgement, error_ms: int | None, now_ms: float) -> list[Event]:
        if judgement is Judgement.MISS and self.spare_notes:
            self.spare_notes -= 1
            judgement, error_ms = Judgement.PERFECT, None
        hit = judgement is not Judgement.MISS
        self._strays, self._press_of_hold = 0, None
        self._played[judgement] += 1
        self.tally[judgement] += 1
        self.combo = self.combo + 1 if hit else 0
        self.best_combo = max(self.best_combo, self.combo)
        events: list[Event] = [NoteJudged(self.notes.popleft(), judgement, error_ms, self.combo)]
        if not self.notes or self.notes[0].number == 1:
            played, self._played, self._rest_until_ms = self._played, Counter(), now_ms + REST_MS
            count = played.total()
            share_hit = (count - played[Judgement.MISS]) / count
            events.append(PatternEnded(share_hit, self.combo, played[Judgement.PERFECT] == count))
        return events

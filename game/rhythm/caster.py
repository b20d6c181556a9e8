"""PowerCast: judges presses against the pattern in play, and keeps the combo."""

from collections import Counter, deque

from game.core.events import Event
from game.core.streams import Stream
from game.rhythm.notes import Judgement, Note, Press
from game.rhythm.scheduler import TIERS, Tier, compose, tier_for
from game.rhythm.tracks import Track

TOO_EARLY_MS = 250
"""A press this long before a note's window spoils the note, so that hammering the button never pays."""
STRAY_CLICKS_FORGIVEN = 1
WIDE_TIMING_FACTOR = 1.5
REST_MS = 250
ACCURACY_WORTH = {Judgement.PERFECT: 1.0, Judgement.GOOD: 2 / 3, Judgement.OK: 1 / 3, Judgement.MISS: 0.0}


class NoteJudged(Event, frozen=True):
    note: Note
    judgement: Judgement
    error_ms: int | None
    """Negative when early. None if the note was let pass, or the press was not aimed at it."""
    combo: int


class PatternEnded(Event, frozen=True):
    share_hit: float
    combo: int
    all_perfect: bool = False


class Caster:
    """Give it each tick's presses with `press`, and only then move time on with `advance`."""

    def __init__(self, stream: Stream) -> None:
        self.wide_timing = False
        self.automatic = False
        self.combo = 0
        self.best_combo = 0
        self.tally: Counter[Judgement] = Counter()
        self.notes: deque[Note] = deque()
        """What is left of the pattern, next note first."""
        self.tier = TIERS[0]
        self._stream = stream
        self._hits = self._perfects = 0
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

    def visible_notes(self, now_ms: float) -> list[Note]:
        return [note for note in self.notes if note.due_ms - now_ms <= self.tier.approach_ms]

    def is_ready(self, now_ms: float) -> bool:
        """Whether the last pattern and the rest after it are over."""
        return not self.notes and now_ms >= self._rest_until_ms

    def begin(self, track: Track, now_ms: float, *, sparse: bool = False, tier: Tier | None = None) -> None:
        """Start a pattern to suit the combo, unless a tier is given."""
        self.tier = tier or tier_for(self.combo, sparse)
        self.notes = deque(compose(track, now_ms, self.tier, self._stream))
        self._hits = self._perfects = self._strays = 0

    def reset(self) -> None:
        """Drop the pattern unjudged, and the combo, as a fight ends or the track changes."""
        self.notes.clear()
        self.combo = 0
        self._rest_until_ms = float("-inf")

    def press(self, press: Press) -> list[Event]:
        events = self.advance(press.ms)
        if not self.notes or self.automatic:
            return events
        note = self.notes[0]
        error_ms = press.ms - note.due_ms
        if error_ms < -self.ok_window_ms - TOO_EARLY_MS:
            return events
        if note.is_meant_by(press):
            judgement = self.tier.windows.scaled(self._timing_factor).judge(error_ms)
            return events + self._judge(judgement, error_ms, press.ms)
        self._strays += 1
        if press.button is not None or self._strays > STRAY_CLICKS_FORGIVEN:
            return events + self._judge(Judgement.MISS, None, press.ms)
        return events

    def advance(self, now_ms: float) -> list[Event]:
        """Settle the notes whose time has passed."""
        events: list[Event] = []
        while self.notes and self.automatic and now_ms >= self.notes[0].due_ms:
            events += self._judge(Judgement.PERFECT, 0, now_ms)
        while self.notes and now_ms > self.notes[0].due_ms + self.ok_window_ms:
            events += self._judge(Judgement.MISS, None, now_ms)
        return events

    @property
    def _timing_factor(self) -> float:
        return WIDE_TIMING_FACTOR if self.wide_timing else 1.0

    def _judge(self, judgement: Judgement, error_ms: int | None, now_ms: float) -> list[Event]:
        hit = judgement is not Judgement.MISS
        self._strays = 0
        self._hits += hit
        self._perfects += judgement is Judgement.PERFECT
        self.tally[judgement] += 1
        self.combo = self.combo + 1 if hit else 0
        self.best_combo = max(self.best_combo, self.combo)
        events: list[Event] = [NoteJudged(self.notes.popleft(), judgement, error_ms, self.combo)]
        if not self.notes:
            self._rest_until_ms = now_ms + REST_MS
            events.append(
                PatternEnded(self._hits / self.tier.notes, self.combo, self._perfects == self.tier.notes)
            )
        return events

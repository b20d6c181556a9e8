"""The hand on the mouse: when and where a bot clicks for each note."""

import math

from game.core.streams import Stream
from game.core.units import MS_PER_TICK
from game.playtest.bots.realtime.arithmetic import bell, exp2, log2
from game.playtest.bots.realtime.person import Person
from game.rhythm.caster import Caster
from game.rhythm.notes import NOTE_RADIUS_PX, Note, Press
from game.rhythm.tiers import Tier

DUE_MS = 300
"""From this long before a note until its click, the note has a claim on attention."""
SPREADS_PER_WIDTH = 4.133
"""Fitts's law counts a target as being as wide as the middle 96% of the clicks at it."""
SIDEWAYS_SCATTER = 0.5
"""Clicks scatter less across a hop than along it."""
LATE_SHARE = 0.5
"""Of the time that a hop lacks, this much is taken by being late, and the rest by hurrying."""
QUICKEST_CLICK_MS = 100
"""A finger cannot click again sooner."""

_NOTE_WIDTH_PX = 2 * NOTE_RADIUS_PX


def travel_ms(person: Person, distance_px: float) -> float:
    """Fitts's law: the time that it takes to land within a note as it is drawn."""
    return 1000 * log2(distance_px / _NOTE_WIDTH_PX + 1) / person.throughput_bits_per_second


def scatter_px(person: Person, distance_px: float, taken_ms: float) -> float:
    """The same law solved for the width. With time to spare, nobody aims finer than the note looks."""
    bits = person.throughput_bits_per_second * taken_ms / 1000
    return max(distance_px / (exp2(bits) - 1), _NOTE_WIDTH_PX) / SPREADS_PER_WIDTH


class ExactHand:
    """Plays the notes in turn, each dead on. It goes on to the next whatever came of the last."""

    def __init__(self) -> None:
        self._note: Note | None = None
        self._press: Press | None = None
        self._release_ms: int | None = None
        self._free_ms = -math.inf
        """When it was, or will be, done with the last note."""

    @property
    def is_busy(self) -> bool:
        return self._press is not None

    def is_note_due(self, now_ms: float) -> bool:
        """A press or a release."""
        return self.is_busy or (self._release_ms is not None and self._release_ms - now_ms <= DUE_MS)

    def presses(self, caster: Caster, now_ms: float, pressure: float = 0) -> tuple[Press, ...]:
        """Those of the coming tick. The pressure is that of the bullets, from 0 to 1."""
        if not caster.notes:
            # The song's clock may start again before the next pattern.
            self._note, self._press, self._release_ms, self._free_ms = None, None, None, -math.inf
            return ()
        if not self.is_busy and (note := self._next_note(caster)) and note.due_ms - now_ms <= DUE_MS:
            self._note, self._press = note, self._click(note, caster.tier, now_ms, pressure)
            self._free_ms = self._press.ms
        press = self._press
        if press is None or press.ms > now_ms + MS_PER_TICK:
            return ()
        self._press = None
        if self._note and self._note.hold_ms:
            self._release_ms = max(press.ms + 1, self._let_go(self._note, pressure))
        return (press,)

    def releases(self, now_ms: float) -> tuple[int, ...]:
        """Likewise. The pointer is free during a hold, so it is already on its way to the next note."""
        if (ms := self._release_ms) is None or ms > now_ms + MS_PER_TICK:
            return ()
        self._release_ms = None
        return (ms,)

    def _next_note(self, caster: Caster) -> Note | None:
        """A note that it clicked beside stays on screen for a while, and is passed over."""
        done_ms = self._note.due_ms if self._note and self._note in caster.notes else -math.inf
        for note in caster.notes:
            if note.due_ms > done_ms:
                return note
        return None

    def _click(self, note: Note, tier: Tier, now_ms: float, pressure: float) -> Press:
        return Press(note.due_ms, note.x, note.y)

    def _let_go(self, note: Note, pressure: float) -> int:
        return note.end_ms


class HumanHand(ExactHand):
    """Sets off for a note once it has seen it and is done with the last, and arrives late or wide if that
    leaves too little time."""

    def __init__(self, person: Person, stream: Stream) -> None:
        super().__init__()
        self._person = person
        self._stream = stream
        self._pointer = (0, 0)
        """Measured from the hero, as the notes are, so walking does not move it."""

    def _click(self, note: Note, tier: Tier, now_ms: float, pressure: float) -> Press:
        person = self._person
        across, down = note.x - self._pointer[0], note.y - self._pointer[1]
        distance_px = math.sqrt(across * across + down * down)
        start_ms = max(self._free_ms, note.due_ms - tier.approach_ms + person.note_reaction_ms)
        lacking_ms = max(start_ms + travel_ms(person, distance_px) - note.due_ms, 0)
        # It knows about how late is too late, and would rather be wide.
        meant_ms = note.due_ms + min(LATE_SHARE * lacking_ms, tier.windows.good_ms)
        click_ms = meant_ms + self._error(person.press_spread_ms, pressure)
        click_ms = max(click_ms, start_ms + QUICKEST_CLICK_MS, now_ms)

        spread_px = scatter_px(person, distance_px, click_ms - start_ms)
        beyond, aside = self._error(spread_px, pressure), self._error(spread_px * SIDEWAYS_SCATTER, pressure)
        x, y = (across / distance_px, down / distance_px) if distance_px else (1, 0)
        self._pointer = round(note.x + beyond * x - aside * y), round(note.y + beyond * y + aside * x)
        return Press(round(click_ms), *self._pointer)

    def _let_go(self, note: Note, pressure: float) -> int:
        return round(note.end_ms + self._error(self._person.release_spread_ms, pressure))

    def _error(self, spread: float, pressure: float) -> float:
        """Of time or of place: bell-shaped, and wider while bullets press."""
        return bell(self._stream) * spread * (1 + self._person.spoiling * pressure)

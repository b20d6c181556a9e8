"""A run's score. It is worked out from the run alone, so one that ended in any release has one."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from game.rpg.attributes import MOST_TALLIED
from game.systems.run.deeds import Deed, DeedKind, Tally, deeds_of
from game.systems.run.setup import Difficulty, Mode, Setup
from game.systems.run.state import Outcome

POINTS_FOR_EACH = {
    "floors": 500,
    "kills": 20,
    "champions": 150,
    "bosses": 1000,
    "hearts": 100,
    "combo": 10,
    "coins": 2,
    "victory": 5000,
}
LONGEST_COMBO_COUNTED = 200
"""Or a fight would be worth dragging out."""
PERCENT_FOR_EACH_ENCORE = 20

_PERCENT_FOR_DIFFICULTY = {Difficulty.EASY: -40, Difficulty.NORMAL: 0, Difficulty.HARD: 40}


class _Floor(Protocol):
    @property
    def number(self) -> int: ...


class _Way(Protocol):
    @property
    def floor(self) -> int: ...


class Scorable(Protocol):
    """A snapshot, or as much of one as the hall reads to put thousands in order."""

    @property
    def setup(self) -> Setup: ...
    @property
    def outcome(self) -> Outcome | None: ...
    @property
    def deeds(self) -> Sequence[Deed]: ...
    @property
    def tally(self) -> Tally: ...
    @property
    def coins(self) -> int: ...
    @property
    def floor(self) -> _Floor: ...
    @property
    def trails(self) -> Sequence[_Way]: ...


class ScoreLine(NamedTuple):
    name: str
    times: int
    points: int


class RunScore(NamedTuple):
    lines: list[ScoreLine]
    difficulty_percent: int
    encore_percent: int

    @property
    def total(self) -> int:
        """No more than a career can hold, whatever a file that was edited by hand may claim."""
        percent = 100 + self.difficulty_percent + self.encore_percent
        return min(MOST_TALLIED, sum(line.points for line in self.lines) * percent // 100)


def score_of(run: Scorable) -> RunScore:
    """Assists cost nothing, and floors that were skipped give nothing."""
    is_won = run.outcome is Outcome.VICTORY
    bosses = deeds_of(run, DeedKind.BEAT_BOSS)
    counts = {
        "floors": sum(is_won or trail.floor < run.floor.number for trail in run.trails),
        "kills": run.tally.kills,
        "champions": len(deeds_of(run, DeedKind.BEAT_CHAMPION)),
        "bosses": len(bosses),
        "hearts": sum(deed.amount for deed in bosses),
        "combo": min(run.tally.best_combo, LONGEST_COMBO_COUNTED),
        "coins": run.coins,
        "victory": int(is_won),
    }
    lines = [ScoreLine(name, times, times * POINTS_FOR_EACH[name]) for name, times in counts.items()]
    return RunScore(lines, _difficulty_percent(run.setup), PERCENT_FOR_EACH_ENCORE * run.setup.encore)


def _difficulty_percent(setup: Setup) -> int:
    """The mean of the kinds of floor that the mode has."""
    levels = [setup.realtime_difficulty, *([setup.turn_difficulty] if setup.mode is Mode.ADVENTURE else [])]
    return sum(_PERCENT_FOR_DIFFICULTY[level] for level in levels) // len(levels)

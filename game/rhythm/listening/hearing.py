"""What the listener made of a song. It is kept in the player's folder, so it is checked when read back."""

from collections.abc import Sequence
from enum import StrEnum
from itertools import pairwise
from statistics import median

import msgspec

from game.rhythm.tracks import Section

LISTENER_VERSION = 4
"""Raised whenever the same song would be heard differently, so that stored hearings are made again."""
PLAIN_BEAT_MS = 500.0
"""The beat that silence and noise are given."""
CLOSEST_BEATS_MS = 50.0
_LONGEST_MS = 24 * 3_600_000.0


class Verdict(StrEnum):
    SURE = "sure"
    DOUBTFUL = "doubtful"
    NOISE = "noise"
    SILENT = "silent"


class Hearing(msgspec.Struct, frozen=True):
    length_ms: float
    beats_ms: tuple[float, ...]
    """Every beat from the start to the end, ascending. There is at least one."""
    onsets_ms: tuple[float, ...]
    """Where sounds begin, ascending. They owe nothing to the beat, so a mend needs no second listening."""
    onset_strengths: tuple[float, ...]
    """From 0 to 1, one for each onset."""
    sections: tuple[Section, ...]
    """The first is at 0, and each other on a beat."""
    confidence: float
    """From 0 to 1: how clearly this beat stood out from every other."""
    verdict: Verdict
    silences_ms: tuple[tuple[float, float], ...] = ()
    """The start and end of each stretch in which nothing sounds, ascending."""

    def __post_init__(self) -> None:
        if not 0 < self.length_ms <= _LONGEST_MS:
            raise ValueError("`length_ms` must be above 0, and at most a day")
        if not self.beats_ms:
            raise ValueError("`beats_ms` needs a beat")
        if any(later - earlier < CLOSEST_BEATS_MS for earlier, later in pairwise(self.beats_ms)):
            raise ValueError(f"`beats_ms` must ascend by at least {CLOSEST_BEATS_MS:.0f} each")
        if not self.sections or self.sections[0].ms != 0:
            raise ValueError("`sections` must begin at 0")
        if len(self.onset_strengths) != len(self.onsets_ms):
            raise ValueError("`onset_strengths` needs one entry for each of `onsets_ms`")
        self._check_times("beats_ms", self.beats_ms)
        self._check_times("onsets_ms", self.onsets_ms)
        self._check_times("sections", [section.ms for section in self.sections])
        self._check_times("silences_ms", [ms for silence in self.silences_ms for ms in silence])
        _check_shares("onset_strengths", self.onset_strengths)
        _check_shares("sections", [section.loudness for section in self.sections])
        _check_shares("confidence", [self.confidence])

    @property
    def bpm(self) -> float:
        """The tempo that most of the song keeps."""
        gaps_ms = [later - earlier for earlier, later in pairwise(self.beats_ms)]
        return 60_000 / (median(gaps_ms) if gaps_ms else PLAIN_BEAT_MS)

    def _check_times(self, name: str, times_ms: Sequence[float]) -> None:
        ascending = all(earlier < later for earlier, later in pairwise([*times_ms, self.length_ms]))
        if not ascending or (times_ms and times_ms[0] < 0):
            raise ValueError(f"`{name}` must ascend from 0, and stay below `length_ms`")


def _check_shares(name: str, shares: Sequence[float]) -> None:
    if not all(0 <= share <= 1 for share in shares):
        raise ValueError(f"`{name}` must be from 0 to 1")

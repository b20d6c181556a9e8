"""The player's ways to put a wrong beat right with one press."""

import numpy as np

from game.rhythm.listening.curves import counts_at, times_of
from game.rhythm.listening.grids import beats_of, with_beats
from game.rhythm.listening.hearing import Hearing

SLOWEST_BPM, FASTEST_BPM = 60, 240
_ON_THE_BEAT = 0.1
"""An onset within this share of a beat belongs to it."""


def can_halve(hearing: Hearing) -> bool:
    return round(hearing.bpm / 2) >= SLOWEST_BPM and len(hearing.beats_ms) >= 4


def can_double(hearing: Hearing) -> bool:
    return round(hearing.bpm * 2) <= FASTEST_BPM


def shifted(hearing: Hearing) -> Hearing:
    """By half a beat."""
    return _recounted(hearing, first=0.5, step=1)


def doubled(hearing: Hearing) -> Hearing:
    return _recounted(hearing, first=0, step=0.5)


def halved(hearing: Hearing) -> Hearing:
    """Of each two beats it keeps the one that is struck harder. `shifted` then gives the other."""
    counts = counts_at(beats_of(hearing), np.array(hearing.onsets_ms))
    strengths = np.array(hearing.onset_strengths) * (np.abs(counts - counts.round()) <= _ON_THE_BEAT)
    even, odd = (strengths[counts.round() % 2 == parity].sum() for parity in (0, 1))
    return _recounted(hearing, first=int(odd > even), step=2)


def _recounted(hearing: Hearing, first: float, step: float) -> Hearing:
    beats_ms = beats_of(hearing)
    return with_beats(hearing, times_of(beats_ms, np.arange(first, len(beats_ms) + 2 * step, step)))

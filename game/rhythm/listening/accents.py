"""The moments of a song that notes fall on."""

import numpy as np

from game.rhythm.listening.curves import counts_at, times_of
from game.rhythm.listening.grids import beats_of
from game.rhythm.listening.hearing import Hearing
from game.rhythm.listening.series import Series
from game.rhythm.tracks import Accent

CLOSEST_MS = 60.0
_FAINTEST = 0.2
"""Weaker onsets are the ticking of a hi-hat or the tail of another sound."""
_SNAP_MS = 20.0
_PARTS_OF_A_BEAT = (3, 4, 2)
"""An onset that is near several goes to the last, which is the plainest."""
_LONGEST_GAP_MS = 2500.0
_FILLER_STRENGTH = 0.5


def accents_of(hearing: Hearing) -> tuple[Accent, ...]:
    """Ascending, and never empty."""
    struck = _spaced(_snapped(hearing), np.array(hearing.onset_strengths))
    fillers_ms = _beats_in_gaps(hearing, np.array([accent.ms for accent in struck]))
    strength = _FILLER_STRENGTH if struck else 1.0
    if not struck and not len(fillers_ms):
        fillers_ms = np.array(hearing.beats_ms)
    return tuple(sorted([*struck, *(Accent(ms, None, strength) for ms in fillers_ms.tolist())]))


def _snapped(hearing: Hearing) -> Series:
    beats_ms, onsets_ms = beats_of(hearing), np.array(hearing.onsets_ms)
    counts, snapped_ms = counts_at(beats_ms, onsets_ms), onsets_ms
    for parts in _PARTS_OF_A_BEAT:
        nearest_ms = times_of(beats_ms, (counts * parts).round() / parts).round(1)
        is_near = np.abs(nearest_ms - onsets_ms) <= _SNAP_MS
        is_within = (nearest_ms >= 0) & (nearest_ms < hearing.length_ms)
        snapped_ms = np.where(is_near & is_within, nearest_ms, snapped_ms)
    return snapped_ms


def _spaced(times_ms: Series, strengths: Series) -> list[Accent]:
    """Of any that are too close together, the strongest."""
    kept: list[Accent] = []
    for ms, strength in sorted(zip(times_ms.tolist(), strengths.tolist(), strict=True)):
        if strength < _FAINTEST:
            continue
        if not kept or ms - kept[-1].ms >= CLOSEST_MS:
            kept.append(Accent(ms, None, strength))
        elif strength > kept[-1].strength:
            kept[-1] = Accent(ms, None, strength)
    return kept


def _beats_in_gaps(hearing: Hearing, struck_ms: Series) -> Series:
    """The beats at which something sounds, but nothing has been struck for long."""
    beats_ms: Series = np.array(hearing.beats_ms)
    room_ms = 30_000 / hearing.bpm
    bounds_ms = np.concatenate([[-room_ms], struck_ms, [hearing.length_ms + room_ms]])
    following = np.searchsorted(bounds_ms, beats_ms)
    since_ms, until_ms = beats_ms - bounds_ms[following - 1], bounds_ms[following] - beats_ms
    is_bare = (since_ms + until_ms > _LONGEST_GAP_MS) & (np.minimum(since_ms, until_ms) >= room_ms)
    # An odd number of starts and ends have passed while a silence lasts.
    is_silent = np.searchsorted(np.ravel(hearing.silences_ms), beats_ms, side="right") % 2 == 1
    return np.extract(is_bare & ~is_silent, beats_ms)

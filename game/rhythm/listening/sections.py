"""Divides a song into stretches that are each about equally loud."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from game.core.progress import Progress
from game.rhythm.listening.curves import Curve
from game.rhythm.listening.series import TINY, Series, steps
from game.rhythm.tracks import Section

_SHORTEST_BEATS = 16
_LONGEST_BEATS = 256
"""It keeps the search linear. Longer stretches are found in pieces and joined."""
_LEAST_STEP_DB = 1.0
_HUSH_DB = 20.0
"""This far below the loud parts, all is equally quiet."""
_HALF_LOUDNESS_DB = 3.0
"""Loudness halves with each of these, since a mastered chorus is only a few dB above its verse."""


def sections_of(fullness: Curve, beats_ms: Sequence[float], progress: Progress) -> tuple[Section, ...]:
    if len(beats_ms) < 2 * _SHORTEST_BEATS:
        return (Section(0.0, 1.0),)
    levels_db = _levels_db(fullness, np.array(beats_ms))
    bounds = _joined(_best_bounds(levels_db, progress), levels_db)
    means_db = np.array([levels_db[start:end].mean() for start, end in pairwise(bounds)])
    loudnesses = 0.5 ** ((means_db.max() - means_db) / _HALF_LOUDNESS_DB)
    starts_ms = [0.0, *(beats_ms[beat] for beat in bounds[1:-1])]
    return tuple(map(Section, starts_ms, loudnesses.round(2).tolist()))


def _levels_db(fullness: Curve, beats_ms: Series) -> Series:
    """From each beat to the next."""
    sums = np.cumsum(fullness.values, dtype=np.float64)
    places = beats_ms / fullness.step_ms
    means = np.diff(np.interp(places, np.arange(1, len(sums) + 1), sums)) / np.diff(places)
    # Fullness grows as the root of the amplitude.
    levels_db = 40 * np.log10(means + TINY)
    audible_db: Series = np.maximum(levels_db, np.percentile(levels_db, 95) - _HUSH_DB)
    return audible_db


def _best_bounds(levels_db: Series, progress: Progress) -> list[int]:
    """The beats at which to cut for the least squared error, if each cut must earn its place."""
    # What a cut gains between two of the shortest sections that are the least step apart.
    cut_cost = _SHORTEST_BEATS / 2 * _LEAST_STEP_DB**2
    sums = np.concatenate([[0], np.cumsum(levels_db - levels_db.mean())])
    gains, starts = np.full(len(sums), -np.inf), np.zeros(len(sums), np.intp)
    gains[0] = 0
    for end in steps(len(sums), progress):
        tried = np.arange(max(0, end - _LONGEST_BEATS), end - _SHORTEST_BEATS + 1)
        if len(tried):
            options = gains[tried] + np.square(sums[end] - sums[tried]) / (end - tried) - cut_cost
            starts[end], gains[end] = tried[options.argmax()], options.max()
    bounds = [len(levels_db)]
    while bounds[-1]:
        bounds.append(int(starts[bounds[-1]]))
    return bounds[::-1]


def _joined(bounds: list[int], levels_db: Series) -> list[int]:
    """Without the cuts that nobody would hear."""
    kept = bounds[:1]
    for cut, end in pairwise(bounds[1:]):
        if abs(levels_db[kept[-1] : cut].mean() - levels_db[cut:end].mean()) >= _LEAST_STEP_DB:
            kept.append(cut)
    return [*kept, bounds[-1]]

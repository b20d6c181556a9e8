"""Puts beats that are nearly right onto their attacks, as evenly as the playing allows."""

import numpy as np

from game.rhythm.listening.curves import Curve, times_of
from game.rhythm.listening.series import TINY, Series, blurred

_REACH_MS = 30.0
_SEARCH_STEP_MS = 2.0
_HALF_BEAT_WEIGHT = 0.25
_PEAK_TOP = 0.7
"""The middle of what stands above this share of a peak times it more finely than the search's steps."""
_SPANS_BEATS = (128, 64, 32, 16, 8, 4, 2)
"""How many beats on either side a line may be fitted through: many for a machine, few for a person."""
_JUDGING_BEATS = 16
"""On either side, over which the lines are compared."""
_TOLERANCE = 1.1
_SLACK_MS = 0.5
"""A long line is good enough if it misses by no more than that times the best, and this."""
_WORST_MISS_MS = 40.0
_LEAST_WEIGHT = 1e-3
"""So that a line can be drawn through a silence."""
_FAINT_SHARE = 0.2
"""Where the attacks weigh less than this share of the usual, they hardly count against a long line."""


def exactly_timed(attack: Curve, beats_ms: Series) -> Series:
    # A second round catches the attacks that were out of reach of the first.
    for _ in range(2):
        beats_ms = _evened(*_nearest_attacks(attack, beats_ms))
    return beats_ms


def _nearest_attacks(attack: Curve, beats_ms: Series) -> tuple[Series, Series]:
    """Where each beat seems to be by itself, and how far that can be trusted."""
    shifts_ms = np.arange(-_REACH_MS, _REACH_MS + 1, _SEARCH_STEP_MS)
    counts = np.arange(len(beats_ms), dtype=np.float64)
    early_ms, late_ms = times_of(beats_ms, counts - 0.5), times_of(beats_ms, counts + 0.5)

    def height(shift_ms: float) -> Series:
        halves = attack.at(early_ms + shift_ms) + attack.at(late_ms + shift_ms)
        return attack.at(beats_ms + shift_ms) + _HALF_BEAT_WEIGHT * halves

    heights = np.stack([height(shift_ms) for shift_ms in shifts_ms], axis=1)
    heights = np.maximum(heights, 0) * np.exp(-0.5 * (shifts_ms / _REACH_MS) ** 2)
    peaks = heights.max(axis=1)
    tops = np.maximum(heights - _PEAK_TOP * peaks[:, None], 0)
    return beats_ms + np.vecdot(tops, shifts_ms) / (tops.sum(axis=1) + TINY), np.square(peaks) + _LEAST_WEIGHT


def _evened(times_ms: Series, weights: Series) -> Series:
    """Each time from the longest line that foretells its neighbours about as well as any shorter one."""
    say = blurred(weights, _JUDGING_BEATS) + _FAINT_SHARE * weights.mean()
    fits, misses = [], []
    for span in _SPANS_BEATS:
        fit_ms, foretold_ms = _local_lines(times_ms, weights, span)
        fits.append(fit_ms)
        miss_ms = np.minimum(np.abs(foretold_ms - times_ms), _WORST_MISS_MS)
        misses.append(blurred(weights * miss_ms, _JUDGING_BEATS) / say)
    is_good = np.array(misses) <= _TOLERANCE * np.min(misses, axis=0) + _SLACK_MS
    evened_ms: Series = np.choose(is_good.argmax(axis=0), fits)
    return evened_ms


def _local_lines(times_ms: Series, weights: Series, span: int) -> tuple[Series, Series]:
    """Each time as a weighted line through its neighbours gives it: with its own say, and without."""
    offsets = np.arange(-span, span + 1)
    bell = np.hanning(2 * span + 3)[1:-1]

    def sums(values: Series, power: int) -> Series:
        return np.correlate(np.pad(values, span), bell * offsets**power)

    total, lean, spread = (sums(weights, power) for power in range(3))
    level, rise = (sums(weights * times_ms, power) for power in range(2))
    fit = (spread * level - lean * rise) / (spread * total - lean**2)
    others = (spread * (level - weights * times_ms) - lean * rise) / (spread * (total - weights) - lean**2)
    return fit, others

"""Picks out the moments at which sounds begin, and the stretches in which there are none at all."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from game.rhythm.listening.curves import Curve
from game.rhythm.listening.series import TINY, Series, moving_mean

SILENT_POWER = 1e-7
"""70 dB below full scale."""
_SILENT_SHARE = 1e-4
"""Of the song's mean power."""
_SHORTEST_SILENCE_MS = 500.0

_APART_MS = 30.0
_BACKGROUND_REACH_MS = 100.0
_LEAST_SWELL = 0.09
"""As a share of all that sounds. Hiss and held notes flutter by less."""
_NEIGHBOURS = 12
"""On either side, that an onset's strength is measured against."""
_FULL_STRENGTH_RANK = -3
"""The third strongest among them, so that one crash does not make all the others faint."""


def onsets_in(attack: Curve, swell: Curve, fullness: Curve) -> tuple[Series, Series]:
    """Their times, and their strengths from 0 to 1."""
    values = attack.values
    is_peak = np.ones(len(values), np.bool_)
    is_peak[[0, -1]] = False
    for apart in range(1, attack.steps_in(_APART_MS) + 1):
        is_peak[apart:] &= values[apart:] > values[:-apart]
        is_peak[:-apart] &= values[:-apart] >= values[apart:]
    peaks = np.flatnonzero(is_peak)
    before, top, after = (values[peaks + step].astype(np.float64) for step in (-1, 0, 1))
    # The top of the parabola through three values.
    places = peaks + 0.5 * (after - before) / (2 * top - before - after + TINY)
    times_ms = np.maximum(attack.first_ms + places * attack.step_ms, 0)
    heights = top - moving_mean(values, attack.steps_in(_BACKGROUND_REACH_MS))[peaks]
    sounding = np.maximum(fullness.at(times_ms), fullness.values.mean() / 4)
    swells = swell.at(times_ms)
    is_clear = (heights > 0) & (swells > _LEAST_SWELL * sounding)
    return times_ms[is_clear], _strengths(np.sqrt(heights[is_clear] * swells[is_clear]))


def _strengths(heights: Series) -> Series:
    if not len(heights):
        return heights
    around = sliding_window_view(np.pad(heights, _NEIGHBOURS, mode="reflect"), 2 * _NEIGHBOURS + 1)
    return np.minimum(heights / np.sort(around)[:, _FULL_STRENGTH_RANK], 1)


def silences_in(power: Curve) -> Series:
    """A row for each, of its start and its end."""
    is_silent = power.values < max(SILENT_POWER, _SILENT_SHARE * float(power.values.mean()))
    edges = np.flatnonzero(np.diff(is_silent, prepend=False, append=False))
    spans_ms = edges.reshape(-1, 2).astype(np.float64) * power.step_ms
    return spans_ms[spans_ms[:, 1] - spans_ms[:, 0] >= _SHORTEST_SILENCE_MS]

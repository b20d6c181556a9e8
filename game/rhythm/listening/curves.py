"""Measures of a song that change over time, and the times of beats at which to read them."""

from typing import NamedTuple

import numpy as np

from game.rhythm.listening.series import TINY, Samples, Series, blurred, moving_mean

_BACKGROUND_REACH_MS = 250
_SPREAD_REACH_MS = 2000
_LEAST_VARIANCE_SHARE = 0.1
"""Of the whole song's, so that the hiss in a pause is not raised to the level of the music."""


class Curve(NamedTuple):
    values: Samples
    step_ms: float
    first_ms: float = 0.0

    def at(self, times_ms: Series) -> Series:
        """Linear between its values, and 0 beyond its ends. The times may have any shape."""
        places = (times_ms - self.first_ms) / self.step_ms
        below = np.floor(places).astype(np.intp)
        low, high = self.values.take(below, mode="clip"), self.values.take(below + 1, mode="clip")
        return np.where((below >= -1) & (below < len(self.values)), low + (places - below) * (high - low), 0)

    def holding(self, values: Series | Samples) -> "Curve":
        return self._replace(values=values.astype(np.float32, copy=False))

    def steps_in(self, ms: float) -> int:
        return round(ms / self.step_ms)

    def blurred(self, reach_ms: float) -> "Curve":
        return self.holding(blurred(self.values, self.steps_in(reach_ms)))

    def contrasted(self) -> "Curve":
        """In standard deviations above its surroundings, so that a soft verse counts like a loud chorus."""
        values = self.values.copy()
        values -= moving_mean(values, self.steps_in(_BACKGROUND_REACH_MS))
        variance = moving_mean(np.square(values), self.steps_in(_SPREAD_REACH_MS))
        variance += _LEAST_VARIANCE_SHARE * variance.mean() + TINY
        values /= np.sqrt(variance, out=variance)
        return self.holding(values)


def times_of(beats_ms: Series, counts: Series) -> Series:
    """When the count of beats has each value. Before the first and after the last, their tempo carries on."""
    whole = np.clip(np.floor(counts).astype(np.intp), 0, len(beats_ms) - 2)
    return beats_ms[whole] + (counts - whole) * (beats_ms[whole + 1] - beats_ms[whole])


def counts_at(beats_ms: Series, times_ms: Series) -> Series:
    """The inverse of `times_of`."""
    whole = np.clip(np.searchsorted(beats_ms, times_ms, side="right") - 1, 0, len(beats_ms) - 2)
    return whole + (times_ms - beats_ms[whole]) / (beats_ms[whole + 1] - beats_ms[whole])


def by_beat(curve: Curve, beats_ms: Series, columns: int) -> Samples:
    """A row for each beat but the last: the curve, read at even steps from that beat to the next."""
    rows = np.empty((len(beats_ms) - 1, columns), np.float32)
    shares, gaps_ms = np.arange(columns) / columns, np.diff(beats_ms)
    rows_at_once = 1024
    for first in range(0, len(rows), rows_at_once):
        part = slice(first, first + rows_at_once)
        rows[part] = curve.at(beats_ms[:-1][part, None] + gaps_ms[part, None] * shares)
    return rows


def moved(beats_ms: Series, delays: Series) -> Series:
    """New beats that fall later by a share of a beat, which is given for each row of a fold and may wrap."""
    middles = np.arange(len(delays)) + 0.5
    delays = np.unwrap(delays, period=1)
    counts = middles - delays
    wanted = np.arange(np.floor(counts[0]) - 1, np.ceil(counts[-1]) + 2)
    return times_of(beats_ms, wanted + np.interp(wanted, counts, delays))

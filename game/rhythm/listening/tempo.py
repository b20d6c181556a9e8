"""Finds how long a beat lasts, all through a song, from how the music repeats itself."""

from collections.abc import Iterable
from itertools import pairwise

import numpy as np

from game.core.progress import Progress
from game.rhythm.listening.curves import Curve, counts_at
from game.rhythm.listening.series import Samples, Series, WholeNumbers, best_path

BLOCK_MS = 1500.0
"""The song has one tempo in each block."""
_STEP_MS = BLOCK_MS / 128
_LONGEST_LAG_STEPS = 448
_FFT_SIZE = 1024
_BLOCKS_AT_ONCE = 64
_BLUR_MS = 18.0
"""Players are not exact, nor is the list of tempos."""

_PER_OCTAVE = 120
PERIODS_MS = 60_000 / 70 / 2 ** (np.arange(round(1.6 * _PER_OCTAVE)) / _PER_OCTAVE)
"""The beats that are tried: from 70 to 210 BPM."""
_USUAL_PERIOD_MS = 480.0
_PREFERENCE_OCTAVES = 2.0
_SHORTEST_PERIOD_MS = 60_000 / 181
"""A beat is halved or doubled until it lasts from this to twice this."""
_LEEWAY = 1.1

_DRIFT_COST = 0.02
"""For each step between tempos, in the unit of the evidence: a correlation that lasts one block."""
_JUMP_COST = 1.0
_JUMP_STEPS = 12
"""A greater change from one block to the next is a new tempo, not a drift."""

_THIRDS_WEIGHT = 0.5
_THREE_TIME_WEIGHT = 0.95
"""Both are rarer than their even kin, and a dotted rhythm passes for either."""


def tempo_evidence(curves: Iterable[Curve], length_ms: float, progress: Progress) -> Samples:
    """For each block and each of `PERIODS_MS`, how well the music repeats at that beat, bar and part."""
    blurred = []
    for curve in curves:
        progress(0.0)
        blurred.append(curve.blurred(_BLUR_MS))
    blocks = int(length_ms // BLOCK_MS) + 1
    evidence = np.empty((blocks, len(PERIODS_MS)), np.float32)
    for first in range(0, blocks, _BLOCKS_AT_ONCE):
        progress(first / blocks)
        count = min(_BLOCKS_AT_ONCE, blocks - first)
        likeness = np.mean([_likeness(curve, first, count) for curve in blurred], axis=0)
        evidence[first : first + count] = _metre_fit(likeness)
    return evidence


def _likeness(curve: Curve, first_block: int, blocks: int) -> Series:
    """The correlation of each block with what comes each lag before and after it."""
    size, reach = round(BLOCK_MS / _STEP_MS), _LONGEST_LAG_STEPS
    start, end = first_block * size - reach, (first_block + blocks) * size + reach
    values = curve.at(np.arange(start, end, dtype=np.float64) * _STEP_MS)
    surroundings = np.lib.stride_tricks.sliding_window_view(values, size + 2 * reach)[::size]
    own = np.fft.rfft(surroundings[:, reach:-reach], _FFT_SIZE)
    products = np.fft.irfft(np.fft.rfft(surroundings) * own.conj())
    return (products[:, reach : 2 * reach + 1] + products[:, reach::-1]) / (2 * size)


def _metre_fit(likeness: Series) -> Series:
    def at(beats: float) -> Series:
        lags = np.minimum(beats * PERIODS_MS / _STEP_MS, _LONGEST_LAG_STEPS - 1)
        below = lags.astype(np.intp)
        read: Series = likeness[:, below] + (lags - below) * (likeness[:, below + 1] - likeness[:, below])
        return read

    parts = np.maximum(at(1 / 2), _THIRDS_WEIGHT * (at(1 / 3) + at(2 / 3)) / 2)
    bars = np.maximum(at(2) + at(4), _THREE_TIME_WEIGHT * (at(3) + at(6)))
    return (at(1) + parts + bars) / 4


def tempo_path(scores: Samples, progress: Progress) -> WholeNumbers:
    """A tempo for each block, which changes only for good reason."""
    tempos = np.arange(len(PERIODS_MS))
    apart = np.abs(tempos[:, None] - tempos)
    costs = np.where(apart <= _JUMP_STEPS, _DRIFT_COST * apart, _JUMP_COST)
    return best_path(scores, lambda _: costs, progress)


def preferred(evidence: Samples) -> Samples:
    """Of tempos that fit equally well, people tap the one nearest to a walk."""
    liking = np.exp(-0.5 * (np.log2(PERIODS_MS / _USUAL_PERIOD_MS) / _PREFERENCE_OCTAVES) ** 2)
    return evidence * liking.astype(np.float32)


def octaves_apart(periods_ms: Series, others_ms: float | Series) -> Series:
    """From 0 to a half, since half and double tempos count as the same."""
    octaves = np.log2(periods_ms / others_ms)
    apart: Series = np.abs(octaves - octaves.round())
    return apart


def stretches(path: WholeNumbers) -> list[tuple[int, int]]:
    """The first block of each run between jumps, and the one after its last."""
    jumps = np.flatnonzero(np.abs(np.diff(path)) > _JUMP_STEPS) + 1
    return list(pairwise([0, *jumps.tolist(), len(path)]))


def playable_periods_ms(path: WholeNumbers) -> Series:
    """Each stretch is halved or doubled as a whole, so that a drift never changes its octave."""
    # A jump by an octave is the same tempo counted another way.
    jumps = np.diff(path, prepend=path[0])
    octaves = np.round(jumps / _PER_OCTAVE).astype(np.intp) * _PER_OCTAVE
    path = path - np.cumsum(np.where(np.abs(jumps - octaves) <= _JUMP_STEPS, octaves, 0))
    periods_ms: Series = PERIODS_MS[0] / 2 ** (path / _PER_OCTAVE)
    for start, end in stretches(path):
        stretch = periods_ms[start:end]
        stretch /= 2 ** np.floor(np.log2(np.median(stretch) / _SHORTEST_PERIOD_MS))
    # A song at 170 BPM that hurries on to 190 must not seem to slow to 95.
    usual_ms = np.median(periods_ms)
    for start, end in stretches(path):
        own_ms = np.median(periods_ms[start:end])
        factor = 2 ** np.round(np.log2(usual_ms / own_ms))
        if _SHORTEST_PERIOD_MS / _LEEWAY <= own_ms * factor <= 2 * _SHORTEST_PERIOD_MS * _LEEWAY:
            periods_ms[start:end] *= factor
    return periods_ms


def ticks_of(periods_ms: Series) -> Series:
    """Times that keep these tempos from 0 to beyond the last block, not yet in step with the music."""
    counts = np.concatenate([[0], np.cumsum(BLOCK_MS / periods_ms)])
    return BLOCK_MS * counts_at(counts, np.arange(int(counts[-1]) + 2.0))

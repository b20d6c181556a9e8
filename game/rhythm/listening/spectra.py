"""Boils a stream of samples down to a few curves. No more than some seconds of sound are ever held."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from game.rhythm.listening.curves import Curve
from game.rhythm.listening.series import TINY, Samples

LISTENING_RATE_HZ = 22_050
_MS_PER_SAMPLE = 1000 / LISTENING_RATE_HZ
_LOUDEST_SAMPLE = 8.0
"""Float audio may pass 1, but this far out it is damage."""

# Quick frames say when a sound begins, and slow ones which pitches sound.
_QUICK_HOP, _QUICK_SIZE = 128, 256
_SLOW_HOP, _SLOW_SIZE = 512, 2048
_QUICK_STEP_MS, _SLOW_STEP_MS = _QUICK_HOP * _MS_PER_SAMPLE, _SLOW_HOP * _MS_PER_SAMPLE
_HALVINGS = 2
_THINNING = 2**_HALVINGS
"""Pitches are read from every fourth sample, which leaves all below 2.7 kHz."""
_PIECE = 256 * _SLOW_HOP
_MARGIN = 18 * _SLOW_HOP
"""Samples on either side of a piece, for its outermost frames and those that they are compared with."""

_BAND_STARTS = np.unique(np.geomspace(1, _QUICK_SIZE * 0.45, 30).round().astype(np.intp))
_REGISTER_STARTS = np.searchsorted(_BAND_STARTS * LISTENING_RATE_HZ / _QUICK_SIZE, [0, 300, 2500])
"""Roughly the bass drum, the tune and the cymbals."""
_ATTACK_FRAMES = 2
_FORESIGHT_SHARE = 0.4
"""Growth counts only above this share of the next frame's level."""
_HUSH_SHARE = 0.3
"""Below this share of the usual level, a change of notes counts for less: it may be only a click's edge."""
_SWELL_FRAMES = 8
_PITCH_BINS = slice(4, 190)
"""From 43 Hz to 2 kHz."""
_NOTE_FRAMES = 2
_CHORD_FRAMES = 10
"""About half a beat."""

_PITCHES_HZ = np.arange(_SLOW_SIZE)[_PITCH_BINS] * LISTENING_RATE_HZ / _SLOW_SIZE
_PITCH_CLASSES = np.eye(12, dtype=np.float32)[np.round(12 * np.log2(_PITCHES_HZ / 440)).astype(np.intp) % 12]
_PITCH_CLASSES[_PITCHES_HZ < 90] = 0  # Down there one bin spans several semitones.


class Sound(NamedTuple):
    """All that is kept of a song's samples."""

    length_ms: float
    attacks: tuple[Curve, ...]
    """How sharply the sound grows, in the low, middle and high registers."""
    edges: Curve
    """The same in all registers, timed more exactly but heard less well."""
    note_change: Curve
    """How unlike the notes just before a moment are to those just after."""
    chord_change: Curve
    """The same over about half a beat, and for every partial."""
    swell: Curve
    """How much the sound grows over about 50 ms, which the throb of a held chord does not last."""
    fullness: Curve
    """Loudness much as the ear sums it: band by band, so that more instruments count even under a limiter."""
    power: Curve
    """The mean square of the samples, without any constant offset."""
    tonality: Curve
    """The share of the spectrum that stands out as pitches."""


def sound_of(blocks: Iterable[Samples]) -> Sound:
    quick, slow, samples = [], [], 0
    for piece, count in _pieces(blocks):
        registers, levels = _quick_measures(piece, count)
        quick.append(registers)
        slow.append(_slow_measures(piece, count, levels))
        samples += count
    # A change lies between the frame that bears its number and the one before.
    *attacks, edges = [Curve(row, _QUICK_STEP_MS, -_QUICK_STEP_MS / 2) for row in np.hstack(quick)]
    measures = np.hstack(slow)
    changes = [Curve(row, _SLOW_STEP_MS, -_SLOW_STEP_MS / 2) for row in measures[:2]]
    means = [Curve(row, _SLOW_STEP_MS, _SLOW_STEP_MS / 2) for row in measures[2:]]
    return Sound(samples * _MS_PER_SAMPLE, tuple(attacks), edges, *changes, *means)


def _pieces(blocks: Iterable[Samples]) -> Iterator[tuple[Samples, int]]:
    """Pieces with their margins, cut alike whatever the blocks' sizes, and how many samples each is about."""
    buffer, filled = np.zeros(_PIECE + 2 * _MARGIN, np.float32), _MARGIN
    for block in blocks:
        while len(block):
            taken, block = block[: len(buffer) - filled], block[len(buffer) - filled :]
            buffer[filled : filled + len(taken)] = np.where(np.abs(taken) <= _LOUDEST_SAMPLE, taken, 0)
            filled += len(taken)
            if filled == len(buffer):
                yield buffer, _PIECE
                buffer, filled = np.pad(buffer[_PIECE:], (0, _PIECE)), 2 * _MARGIN
    left = filled - _MARGIN
    yield buffer, min(left, _PIECE)
    if left > _PIECE:
        yield np.pad(buffer[_PIECE:], (0, _PIECE)), left - _PIECE


def _frames_in(count: int, hop: int) -> int:
    return max(1, -(-count // hop))


def _spectra(samples: Samples, size: int, hop: int, first: int, frames: int) -> Samples:
    """The power in each bin, of frames whose middles are `hop` apart from sample `first`."""
    windows = sliding_window_view(samples, size)[first - size // 2 :: hop][:frames]
    spectra = np.fft.rfft(windows * np.hanning(size).astype(np.float32), norm="forward")
    power: Samples = np.square(spectra.real) + np.square(spectra.imag)
    return power


def _after_and_before(rows: Samples, span: int) -> tuple[Samples, Samples]:
    """The sums of `span` rows from each row on, and of as many before it. The outer `span` rows have none."""
    sums = rows[: len(rows) - span + 1].copy()
    for later in range(1, span):
        sums += rows[later : later + len(sums)]
    return sums[span:-1], sums[: -span - 1]


def _quick_measures(piece: Samples, count: int) -> tuple[Samples, list[Samples]]:
    """The attacks and edges for each quick frame, and the swell and the fullness for each slow one."""
    per_slow = _SLOW_HOP // _QUICK_HOP
    frames = _frames_in(count, _SLOW_HOP) * per_slow
    first = _MARGIN - _SWELL_FRAMES * _QUICK_HOP
    power = _spectra(piece, _QUICK_SIZE, _QUICK_HOP, first, frames + 2 * _SWELL_FRAMES)
    # A root hears soft sounds beside loud ones as a logarithm does, but need not know the song's volume.
    bands = np.sqrt(np.sqrt(np.add.reduceat(power, _BAND_STARTS, axis=1)))
    spare = _SWELL_FRAMES - _ATTACK_FRAMES
    attacks = np.add.reduceat(_growth(bands[spare:-spare], _ATTACK_FRAMES), _REGISTER_STARTS, axis=1)
    after, before = _after_and_before(bands[spare:], _ATTACK_FRAMES)
    # The root makes much of the first trace of a sound in a frame, so one out of silence would seem early.
    floor = np.maximum(before[:frames], _FORESIGHT_SHARE * after[1 : frames + 1])
    edges = np.maximum(after[:frames] - floor, 0).sum(axis=1) / _ATTACK_FRAMES
    swell = _growth(bands, _SWELL_FRAMES).sum(axis=1).reshape(-1, per_slow).max(axis=1)
    fullness = bands[_SWELL_FRAMES:-_SWELL_FRAMES].sum(axis=1).reshape(-1, per_slow).mean(axis=1)
    return np.vstack([attacks.T, edges]), [swell, fullness]


def _growth(rows: Samples, span: int) -> Samples:
    after, before = _after_and_before(rows, span)
    growth: Samples = np.maximum(after - before, 0) / span
    return growth


def _slow_measures(piece: Samples, count: int, levels: list[Samples]) -> Samples:
    frames = _frames_in(count, _SLOW_HOP)
    thinned = piece
    for _ in range(_HALVINGS):
        thinned = np.divide(2 * thinned[::2] + thinned[1::2] + np.roll(thinned[1::2], 1), 4, dtype=np.float32)
    size, hop, first = _SLOW_SIZE // _THINNING, _SLOW_HOP // _THINNING, _MARGIN // _THINNING
    spectra = np.sqrt(_spectra(thinned, size, hop, first - _CHORD_FRAMES * hop, frames + 2 * _CHORD_FRAMES))
    # What stands above the bins around it is a pitch. The rest is drums and hiss.
    low, high = _PITCH_BINS.start, _PITCH_BINS.stop
    around = (spectra[:, low - 2 : high - 2] + spectra[:, low + 2 : high + 2]) / 2
    pitches = np.maximum(spectra[:, _PITCH_BINS] - around, 0)
    notes = np.einsum("fb,bc->fc", pitches, _PITCH_CLASSES)
    sizes = np.linalg.norm(notes, axis=1, keepdims=True)
    notes /= np.maximum(sizes, _HUSH_SHARE * sizes.mean()) + TINY
    spare = _CHORD_FRAMES - _NOTE_FRAMES
    own = slice(_CHORD_FRAMES, -_CHORD_FRAMES)
    return np.stack(
        [
            _change(notes[spare:-spare], _NOTE_FRAMES),
            _change(np.sqrt(pitches), _CHORD_FRAMES),
            *levels,
            piece[_MARGIN : _MARGIN + frames * _SLOW_HOP].reshape(frames, -1).var(axis=1),
            pitches[own].sum(axis=1) / (spectra[own, _PITCH_BINS].sum(axis=1) + TINY),
        ]
    )


def _change(rows: Samples, span: int) -> Samples:
    """How far the mix turns at each row, whatever its volume does."""
    after, before = _after_and_before(rows, span)
    sizes = np.sqrt(np.vecdot(after, after)) * np.sqrt(np.vecdot(before, before))
    turn = np.maximum(sizes - np.vecdot(after, before), 0)
    change: Samples = np.sqrt(turn / (np.maximum(sizes, _HUSH_SHARE * sizes.mean()) + TINY))
    return change

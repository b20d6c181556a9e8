"""The oscillators. Each wave is summed from the harmonics under the ceiling, so none can alias."""

from functools import lru_cache
from typing import Annotated, Literal

import msgspec
import numpy as np

from game.core.definitions import Definition
from tools.assets.music.audio import CEILING_HZ, SAMPLE_RATE_HZ, Samples, amplitude, band, filtered, frames_in
from tools.assets.music.theory import OCTAVE, frequency_hz

Positive = Annotated[float, msgspec.Meta(gt=0)]
Share = Annotated[float, msgspec.Meta(ge=0, le=1)]

_TABLE_SIZE = 8192
_VIBRATO_HZ = 5.6
_VIBRATO_DELAY_MS = 160
_VIBRATO_GROWTH_MS = 250
_NOISE_BANDS = 6
# An envelope of exp(-5) is 43 dB down: quiet enough to count as having died away.
_DIES_AWAY = 5
_EDGE_MS = 0.7


class Instrument(Definition, frozen=True):
    # A named shape, or the strength of each harmonic from the first.
    wave: Literal["pulse", "saw", "triangle"] | tuple[float, ...]
    duty: Annotated[float, msgspec.Meta(gt=0, lt=1)] = 0.5
    # A low-pass filter starts wide open at each note and closes to `cutoff_hz`.
    cutoff_hz: Positive = 4000
    closing_ms: Positive = 30
    attack_ms: Positive = 1.5
    decay_ms: Positive = 150
    sustain: Share = 0.65
    release_ms: Positive = 50
    vibrato_cents: float = 0
    # Two quieter copies this far out of tune, one on each side.
    chorus_cents: float = 0
    # Inharmonic partials of struck metal and wood: frequency ratio, strength, decay in ms.
    overtones: tuple[tuple[Positive, float, Positive], ...] = ()
    gain_db: float = 0


def _harmonics(instrument: Instrument, numbers: Samples) -> Samples:
    match instrument.wave:
        case "pulse":
            return np.sin(np.pi * numbers * instrument.duty) / numbers
        case "saw":
            return 1 / numbers
        case "triangle":
            return np.sin(np.pi * numbers / 2) / numbers**2
        case strengths:
            return np.pad(np.array(strengths, dtype=np.float64), (0, len(numbers)))[: len(numbers)]


def _tables(instrument: Instrument, highest_hz: float) -> tuple[Samples, Samples]:
    """One cycle with the filter open, and one with it closed."""
    numbers = np.arange(1, max(1, CEILING_HZ // highest_hz) + 1, dtype=np.float64)
    bright = _harmonics(instrument, numbers)
    dark = bright / np.sqrt(1 + (numbers * highest_hz / instrument.cutoff_hz) ** 4)
    # A pulse is a sum of cosines; the other waves are sums of sines.
    phase = 1 if instrument.wave == "pulse" else -1j
    scale = phase * _TABLE_SIZE / np.sqrt(2 * np.sum(bright**2))
    return (
        np.fft.irfft(np.pad(bright, (1, 0)) * scale, _TABLE_SIZE),
        np.fft.irfft(np.pad(dark, (1, 0)) * scale, _TABLE_SIZE),
    )


def _look_up(table: Samples, cycles: Samples) -> Samples:
    position = cycles * _TABLE_SIZE
    index = position.astype(np.int64)
    before, after = table[index % _TABLE_SIZE], table[(index + 1) % _TABLE_SIZE]
    return np.asarray(before + (after - before) * (position - index))


def _ramp(progress: Samples) -> Samples:
    """Rises from 0 to 1 without corners, which would be heard as clicks."""
    return np.asarray(np.sin(np.clip(progress, 0, 1) * np.pi / 2) ** 2)


def _clock_ms(length_ms: float) -> Samples:
    return np.arange(max(1, frames_in(length_ms)), dtype=np.float64) * 1000 / SAMPLE_RATE_HZ


@lru_cache(maxsize=256)
def tone(instrument: Instrument, pitch: float, hold_ms: float, slide: float = 0) -> Samples:
    """One stereo note, release included. It slides by `slide` semitones, fastest at first.

    Scores repeat their notes, so the result is cached and must not be changed in place.
    """
    time = _clock_ms(hold_ms + instrument.release_ms)
    vibrato = np.sin(2 * np.pi * _VIBRATO_HZ * time / 1000) * instrument.vibrato_cents / 100
    bend = vibrato * _ramp((time - _VIBRATO_DELAY_MS) / _VIBRATO_GROWTH_MS)
    bend += slide * (1 - np.exp(-3 * time / hold_ms))
    hertz = frequency_hz(pitch) * 2 ** (bend / OCTAVE)
    cycles = np.cumsum(hertz) / SAMPLE_RATE_HZ
    bright, dark = _tables(instrument, hertz.max())
    openness = np.exp(-time / instrument.closing_ms)

    def oscillator(cents: float) -> Samples:
        detuned = cycles * 2 ** (cents / 100 / OCTAVE)
        return np.asarray(_look_up(bright, detuned) * openness + _look_up(dark, detuned) * (1 - openness))

    centre = oscillator(0)
    for ratio, strength, decay_ms in instrument.overtones:
        if ratio * hertz.max() < CEILING_HZ:
            centre += strength * np.sin(2 * np.pi * ratio * cycles) * np.exp(-time / decay_ms)
    sides = [centre, centre]
    if instrument.chorus_cents:
        sides = [0.9 * centre + 0.4 * oscillator(side * instrument.chorus_cents) for side in (-1, 1)]

    envelope = instrument.sustain + (1 - instrument.sustain) * np.exp(-time / instrument.decay_ms)
    envelope *= _ramp(time / instrument.attack_ms) * _ramp((time[-1] - time) / instrument.release_ms)
    return np.asarray(np.column_stack(sides) * (envelope * amplitude(instrument.gain_db))[:, None])


def noise(start_hz: float, end_hz: float, length_ms: float, swell_ms: float = 0) -> Samples:
    """A stereo burst of noise whose centre moves from one frequency to another as it dies away."""
    time = _clock_ms(length_ms)
    white = np.random.default_rng(round(start_hz + length_ms)).standard_normal(len(time))
    journey = np.linspace(0, _NOISE_BANDS - 1, len(time))
    burst = np.zeros(len(time))
    for index, centre_hz in enumerate(np.geomspace(start_hz, end_hz, _NOISE_BANDS)):
        colour = filtered(white, band(len(time), centre_hz / 1.4, centre_hz * 1.4))
        burst += colour / colour.std() * np.clip(1 - np.abs(journey - index), 0, 1)
    burst *= np.exp(-_DIES_AWAY * np.maximum(time - swell_ms, 0) / (length_ms - swell_ms))
    # A swell starts from an audible level: an effect must answer its cause at once.
    burst *= 0.2 + 0.8 * _ramp(time / max(swell_ms, _EDGE_MS))
    burst *= _ramp(time / _EDGE_MS) * _ramp((time[-1] - time) / (length_ms / 10))
    return np.column_stack([burst, burst])

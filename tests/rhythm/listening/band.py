"""A small synthetic band, which plays to any list of beats."""

from functools import cache

import numpy as np

from game.rhythm.listening import LISTENING_RATE_HZ, Hearing, Verdict, listen
from game.rhythm.tracks import Section

CHORDS = ((0, 4, 7), (-3, 0, 4), (5, 9, 12), (2, 7, 11))
"""Semitones above 220 Hz."""


def seconds_of(ms):
    return np.arange(round(ms * LISTENING_RATE_HZ / 1000)) / LISTENING_RATE_HZ


def hiss(ms, seed=0):
    return np.random.default_rng(seed).normal(0, 0.1, len(seconds_of(ms))).astype(np.float32)


@cache
def pluck(semitones, ms=400):
    seconds = seconds_of(ms)
    turns = 2 * np.pi * 220 * 2 ** (semitones / 12) * seconds
    return 0.1 * (np.sin(turns) + 0.4 * np.sin(2 * turns)) * (1 - seconds / seconds[-1]) ** 2


KICK = 0.4 * np.sin(2 * np.pi * 60 * seconds_of(150)) * np.exp(-seconds_of(150) / 0.03)
SNARE = 1.5 * hiss(150) * np.exp(-seconds_of(150) / 0.03)
HAT = 0.4 * np.diff(hiss(50), prepend=0) * np.exp(-seconds_of(50) / 0.01)


def steady(bpm, seconds, first_ms=130.0):
    return np.arange(first_ms, 1000 * seconds, 60_000 / bpm)


def mixed(sounds, length_ms):
    """From pairs of a time and a sound."""
    samples = np.zeros(len(seconds_of(length_ms)), np.float32)
    for ms, sound in sounds:
        under = samples[round(ms * LISTENING_RATE_HZ / 1000) :][: len(sound)]
        under += sound[: len(under)]
    return samples


def played(beats_ms, bar=4, off_beat=0.5, hat=1.0):
    """Drums and a note on every beat, a chord on every bar, and a hi-hat between the beats."""
    gaps_ms = np.append(np.diff(beats_ms), beats_ms[-1] - beats_ms[-2])
    sounds = []
    for beat, (ms, gap_ms) in enumerate(zip(beats_ms, gaps_ms, strict=True)):
        chord, place = CHORDS[beat // bar % len(CHORDS)], beat % bar
        sounds += [(ms, SNARE if place % 2 else KICK), (ms, pluck(chord[place % 3] + 12))]
        sounds += [(ms, pluck(note - 12, 1200)) for note in chord if place == 0]
        sounds.append((ms + off_beat * gap_ms, hat * HAT))
    return mixed(sounds, beats_ms[-1] + 0.9 * gaps_ms[-1])


@cache
def heard(bpm, seconds=16):
    """The true beats of a steady song, and what the listener makes of it."""
    beats_ms = steady(bpm, seconds)
    return beats_ms, listen([played(beats_ms)])


def written(beats_ms, length_ms, onsets=(), sections=((0.0, 1.0),), silences_ms=()):
    """A hearing of no sound. The onsets are pairs of a time and a strength."""
    return Hearing(
        length_ms,
        tuple(map(float, beats_ms)),
        tuple(float(ms) for ms, _ in onsets),
        tuple(strength for _, strength in onsets),
        tuple(Section(*each) for each in sections),
        0.3,
        Verdict.DOUBTFUL,
        silences_ms,
    )

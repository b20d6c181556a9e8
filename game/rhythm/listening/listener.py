"""Listens to a song once, from its samples to a `Hearing`."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from game.core.progress import Progress, unwatched
from game.rhythm.listening.hearing import PLAIN_BEAT_MS, Hearing, Verdict
from game.rhythm.tracks import Section

LISTENING_RATE_HZ = 22_050
HOP = 128


def listen(blocks: Iterable[NDArray[np.float32]], progress: Progress = unwatched) -> Hearing:
    samples = np.nan_to_num(np.concatenate([np.zeros(1, np.float32), *blocks]), posinf=0, neginf=0)
    length_ms = max(round(1000 * (len(samples) - 1) / LISTENING_RATE_HZ, 1), 0.1)
    level = np.sqrt(np.mean(samples[: len(samples) // HOP * HOP].reshape(-1, HOP) ** 2, axis=1))
    progress(0.5)
    first_ms, beat_ms, verdict = 0.0, PLAIN_BEAT_MS, Verdict.SILENT
    if len(level) > 1 and level.max() > 1e-4:
        rise = np.maximum(np.diff(level, prepend=0), 0)
        times_ms = np.arange(len(rise)) * 1000 * HOP / LISTENING_RATE_HZ
        turns = {bpm: np.sum(rise * np.exp(2j * np.pi * times_ms * bpm / 60_000)) for bpm in range(90, 180)}
        bpm = max(turns, key=lambda bpm: abs(turns[bpm]))
        beat_ms, verdict = 60_000 / bpm, Verdict.SURE
        first_ms = float(np.angle(turns[bpm]) / (2 * np.pi) % 1 * beat_ms)
    beats = tuple(np.arange(first_ms, length_ms - 0.1, beat_ms).round(1).tolist()) or (0.0,)
    progress(1.0)
    return Hearing(length_ms, beats, (), (), (Section(0.0, 1.0),), float(verdict is Verdict.SURE), verdict)

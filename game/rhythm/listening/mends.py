"""The player's ways to put a wrong beat right."""

from collections.abc import Sequence

import numpy as np
from msgspec.structs import replace

from game.rhythm.listening.hearing import Hearing

SLOWEST_BPM, FASTEST_BPM = 60, 240
TAPS_NEEDED = 12


def can_halve(hearing: Hearing) -> bool:
    return hearing.bpm / 2 >= SLOWEST_BPM


def can_double(hearing: Hearing) -> bool:
    return hearing.bpm * 2 <= FASTEST_BPM


def shifted(hearing: Hearing) -> Hearing:
    return replace(hearing, beats_ms=doubled(hearing).beats_ms[1::2] or hearing.beats_ms)


def halved(hearing: Hearing) -> Hearing:
    return replace(hearing, beats_ms=hearing.beats_ms[::2])


def doubled(hearing: Hearing) -> Hearing:
    count = len(hearing.beats_ms)
    beats = np.interp(np.arange(2 * count - 1) / 2, np.arange(count), hearing.beats_ms)
    return replace(hearing, beats_ms=tuple(beats.round(1).tolist()))


def tapped(hearing: Hearing, taps_ms: Sequence[float]) -> Hearing | None:
    if len(taps_ms) < TAPS_NEEDED:
        return None
    beat_ms, first_ms = np.polyfit(np.arange(len(taps_ms)), taps_ms, 1)
    if not SLOWEST_BPM <= 60_000 / max(beat_ms, 1) <= FASTEST_BPM:
        return None
    beats = np.arange(first_ms % beat_ms, hearing.length_ms - 0.1, beat_ms)
    return replace(hearing, beats_ms=tuple(beats.round(1).tolist()))

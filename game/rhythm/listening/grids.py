"""Goes between the beats that a hearing stores and the arrays that are worked on."""

import numpy as np
from msgspec.structs import replace

from game.rhythm.listening.curves import counts_at, times_of
from game.rhythm.listening.hearing import CLOSEST_BEATS_MS, PLAIN_BEAT_MS, Hearing
from game.rhythm.listening.series import Series

_EDGE_MS = 25.0
"""A beat this near the file's start is its first sound, and one this near its end is the next loop's."""


def stored_beats(beats_ms: Series, length_ms: float) -> tuple[float, ...]:
    """Two or more beats, carried on or cut short to fill the song."""
    first, last = counts_at(beats_ms, np.array([-_EDGE_MS, length_ms - _EDGE_MS]))
    within_ms = np.maximum(times_of(beats_ms, np.arange(np.ceil(first), last)), 0)
    # Beats on either side of a cut may crowd or even cross each other.
    within_ms = np.sort(within_ms).round(1)
    return tuple(within_ms[np.diff(within_ms, prepend=-np.inf) >= CLOSEST_BEATS_MS].tolist()) or (0.0,)


def beats_of(hearing: Hearing) -> Series:
    """At least two, so that they have a tempo."""
    first_ms, *others_ms = hearing.beats_ms
    return np.array([first_ms, *(others_ms or [first_ms + PLAIN_BEAT_MS])])


def with_beats(hearing: Hearing, beats_ms: Series) -> Hearing:
    """Each section moves to the nearest of the new beats."""
    stored = stored_beats(beats_ms, hearing.length_ms)
    stored_ms = np.array(stored)
    sections = [hearing.sections[0]]
    for section in hearing.sections[1:]:
        ms = stored[np.abs(stored_ms - section.ms).argmin()]
        if ms > sections[-1].ms:
            sections.append(section._replace(ms=ms))
    return replace(hearing, beats_ms=stored, sections=tuple(sections))

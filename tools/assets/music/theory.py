"""Names of notes and chords. A pitch is a MIDI number: 60 is C4, and each unit is a semitone."""

import re
from dataclasses import dataclass

MIDDLE_C = 60
OCTAVE = 12
BEATS_PER_BAR = 4

_LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_SIGNS = {"": 0, "#": 1, "b": -1}
_QUALITIES = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
    "dim": (0, 3, 6),
    "sus2": (0, 2, 7),
    "sus4": (0, 5, 7),
}
# Each degree is an index into the chord's tones, and a number of octaves above them.
DEGREES = {"1": (0, 0), "3": (1, 0), "5": (2, 0), "7": (3, 0), "8": (0, 1), "10": (1, 1), "12": (2, 1)}


@dataclass(frozen=True)
class Chord:
    root: int
    intervals: tuple[int, ...]

    def transposed(self, semitones: int) -> "Chord":
        return Chord(self.root + semitones, self.intervals)

    def voicing(self, lowest: int) -> list[int]:
        """Three tones within the octave above `lowest`, so that changing chord moves each voice little.

        A seventh chord leaves its root to the bass: packed beside the seventh it would sound rough.
        """
        return sorted(lowest + (self.root + interval - lowest) % OCTAVE for interval in self.intervals[-3:])

    def degree(self, name: str, lowest: int) -> int:
        """A tone counted from the first root at or above `lowest`. A triad's seventh is its octave."""
        index, octaves = DEGREES[name]
        root = lowest + (self.root - lowest) % OCTAVE
        return root + (*self.intervals, OCTAVE)[index] + octaves * OCTAVE


def parse_pitch(name: str) -> int:
    match = re.fullmatch(r"([A-G])([#b]?)([0-7])", name)
    if match is None:
        raise ValueError(f"'{name}' is not a note such as C4, F#5 or Bb3")
    return _LETTERS[match[1]] + _SIGNS[match[2]] + (int(match[3]) + 1) * OCTAVE


def parse_chord(name: str) -> Chord:
    match = re.fullmatch(r"([A-G])([#b]?)(.*)", name)
    if match is None or match[3] not in _QUALITIES:
        raise ValueError(f"'{name}' is not a chord such as C, F#m or Bb7")
    return Chord(_LETTERS[match[1]] + _SIGNS[match[2]], _QUALITIES[match[3]])


def frequency_hz(pitch: float) -> float:
    return float(440 * 2 ** ((pitch - 69) / OCTAVE))

"""What the game keeps of an osu! beatmap."""

from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

from game.core.worded import WordedError


class BeatmapError(WordedError):
    """A song cannot be read or played. The message names the file and the cause."""

    section = "beatmap"


class Kind(IntEnum):
    """The values are the bits of an object's type field."""

    CIRCLE = 1
    SLIDER = 2
    SPINNER = 8


class HitObject(NamedTuple):
    ms: float
    kind: Kind
    span_ms: float = 0.0
    """How long a spinner lasts, or a slider takes from one end to the other."""
    spans: int = 0
    x: float = 0.0
    y: float = 0.0
    begins_combo: bool = False


class Tempo(NamedTuple):
    """From this moment on, which is a beat, beats are this long."""

    ms: float
    beat_ms: float


@dataclass(frozen=True)
class Beatmap:
    """Times are as written in the file. There is at least one tempo and one object, each in order of time."""

    title: str
    artist: str
    difficulty: str
    audio_name: str
    offset_ms: float
    """How much later than written everything sounds."""
    tempos: tuple[Tempo, ...]
    objects: tuple[HitObject, ...]
    skipped_lines: int = 0
    skipped: BeatmapError | None = None
    """What to tell the player of the lines that could not be read."""

    def count(self, kind: Kind) -> int:
        return sum(hit.kind is kind for hit in self.objects)

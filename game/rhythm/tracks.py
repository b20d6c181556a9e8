"""A piece of music as the rules see it: where its beats and accents fall, loop after loop."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count, pairwise
from pathlib import Path
from typing import Annotated, NamedTuple

from msgspec import Meta

from game.core.assets import AssetStack, ContentError
from game.core.definitions import Definition, load_toml

HIGHEST_PITCH = 24
LAYER_SUFFIX = ".layer"
"""music/ID.layer.ogg is the combo layer of music/ID.ogg."""


class Accent(NamedTuple):
    """A moment at which the music strikes, so that a note belongs there."""

    ms: float
    pitch: int | None
    """Semitones above middle C of a sound that is in key here, if that is known."""
    strength: float = 1.0
    """From 0 to 1, against those around it."""


class Section(NamedTuple):
    """A stretch of a song that is about equally loud. It lasts until the next."""

    ms: float
    loudness: float
    """0 for a hush, and 1 for the song's loudest."""


def loudness_at(sections: Sequence[Section], ms: float) -> float:
    """With no sections, middling."""
    passed = bisect_right(sections, ms, key=lambda section: section.ms)
    return sections[max(0, passed - 1)].loudness if sections else 0.5


class MapObject(NamedTuple):
    """A circle, slider or spinner of a beatmap, as a note needs it."""

    ms: float
    hold_ms: float
    """0 for a circle."""
    x: float
    """Where it begins, on osu!'s field of 512 by 384."""
    y: float
    begins_combo: bool


class SongRef(NamedTuple):
    """Which of the player's own songs: a music file, or one map of an .osu or .osz file."""

    path: Path
    difficulty: str | None = None
    """For a beatmap. Without it, the easiest."""


@dataclass(frozen=True, eq=False)
class Track:
    """Times are song time: ms since the track began, counting on across loops, and negative before it."""

    id: str
    title: str
    audio: Path
    length_ms: float
    beats_ms: tuple[float, ...]
    """Every beat of one loop, ascending, from 0 up to the length. There is at least one."""
    accents: tuple[Accent, ...]
    """Every accent of one loop, likewise."""
    seamless: bool = False
    """Whether the mixer loops this file sample for sample. Any other is started anew on each loop."""
    source: SongRef | None = None
    """For a player's own song."""
    layer: Path | None = None
    """An extra part, as long as the audio, that is heard over it as the combo climbs."""
    plays_once: bool = False
    """Whether there is silence before time 0 and after the length. Beats and accents go round regardless."""
    is_silent: bool = False
    """A replay's song, whose audio the player no longer has."""
    keeps_to_accents: bool = False
    """Whether notes fall on nothing else. Otherwise a bare half-beat will do."""
    objects: tuple[MapObject, ...] = ()
    """A beatmap's, ascending, within the length."""
    sections: tuple[Section, ...] = ()
    """Ascending from 0, once the audio has been listened to."""

    def ms_of_beat(self, beat: float) -> float:
        whole = math.floor(beat)
        start = self._whole_beat_ms(whole)
        return start + (beat - whole) * (self._whole_beat_ms(whole + 1) - start)

    def beat_at(self, ms: float) -> float:
        loop, within = divmod(ms, self.length_ms)
        whole = int(loop) * len(self.beats_ms) + bisect_right(self.beats_ms, within) - 1
        start = self._whole_beat_ms(whole)
        return whole + (ms - start) / (self._whole_beat_ms(whole + 1) - start)

    def beat_length_ms(self, ms: float) -> float:
        whole = math.floor(self.beat_at(ms))
        return self._whole_beat_ms(whole + 1) - self._whole_beat_ms(whole)

    def loudness_at(self, ms: float) -> float:
        return loudness_at(self.sections, ms)

    def accents_from(self, ms: float) -> Iterator[Accent]:
        """The accents at or after this time, without end."""
        first_loop, within = divmod(ms, self.length_ms)
        first = bisect_left(self.accents, within, key=lambda accent: accent.ms)
        for number in count(int(first_loop) * len(self.accents) + first):
            loop, index = divmod(number, len(self.accents))
            accent = self.accents[index]
            yield accent._replace(ms=loop * self.length_ms + accent.ms)

    def _whole_beat_ms(self, beat: int) -> float:
        loop, index = divmod(beat, len(self.beats_ms))
        return loop * self.length_ms + self.beats_ms[index]


class TrackFile(Definition, frozen=True):
    """assets/music/ID.toml, which describes ID.ogg."""

    title: str
    bpm: Annotated[float, Meta(ge=60, le=240)]
    beats: Annotated[int, Meta(ge=1, le=10_000)]
    accents: Annotated[list[Annotated[float, Meta(ge=0, le=10_000)]], Meta(min_length=1)]
    pitches: list[Annotated[int, Meta(ge=0, le=HIGHEST_PITCH)]]

    def __post_init__(self) -> None:
        if len(self.pitches) != len(self.accents):
            raise ValueError("`pitches` needs one entry for each of `accents`")
        if any(earlier >= later for earlier, later in pairwise([*self.accents, self.beats])):
            raise ValueError("`accents` must ascend, and stay below `beats`")

    def track(self, audio: Path, *, seamless: bool = True, layer: Path | None = None) -> Track:
        beat_ms = 60_000 / self.bpm
        return Track(
            id=audio.stem.lower(),
            title=self.title,
            audio=audio,
            length_ms=self.beats * beat_ms,
            beats_ms=tuple(beat * beat_ms for beat in range(self.beats)),
            accents=tuple(map(Accent, (beat * beat_ms for beat in self.accents), self.pitches)),
            seamless=seamless,
            layer=layer,
        )


def track_in(assets: AssetStack, track_id: str) -> Track:
    """One of the game's own tracks, or a mod's. A layer's name stands for its track."""
    track_id = track_id.removesuffix(LAYER_SUFFIX)
    layer = f"music/{track_id}{LAYER_SUFFIX}.ogg"
    description, audio = f"music/{track_id}.toml", f"music/{track_id}.ogg"
    for given, needed in ((description, audio), (audio, description), (layer, audio)):
        if given in assets and needed not in assets:
            raise ContentError(f"{assets.top(given).label(given)}: it needs {needed} beside it")
    holder = assets.top(description)
    described = load_toml(holder.path_of(description), TrackFile, holder.label(description))
    # A layer belongs to the audio that it came with or lies on top of, and would clash with a replacement.
    height = assets.folders.index
    has_layer = layer in assets and height(assets.top(layer)) >= height(assets.top(audio))
    # Only our own audio is known to be exactly as long as its description says.
    return described.track(
        assets.path_of(audio),
        seamless=assets.top(audio) is assets.folders[0],
        layer=assets.path_of(layer) if has_layer else None,
    )

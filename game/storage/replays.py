"""A replay: where a run stood, each command given from there, and checksums along the way."""

import os
from itertools import pairwise
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta

from game.rhythm.beatmaps import BeatmapError, load_song
from game.rhythm.beatmaps.limits import LONGEST_SONG_MS, SHORTEST_SONG_MS
from game.rhythm.tracks import Accent, Track
from game.storage import version_1
from game.storage.disk import path_as_text, path_from_text, write_atomically
from game.storage.documents import convert, parse, read_limited
from game.storage.formats import Format
from game.storage.problems import Problem
from game.systems.commands import Command
from game.systems.playthrough import Playthrough
from game.systems.realtime.commands import Tick
from game.systems.run.snapshot import Snapshot

REPLAY_FORMAT = Format((version_1.upgrade_replay,))
LARGEST_REPLAY_BYTES = 16_000_000
TICKS_BETWEEN_CHECKSUMS = 120
_LONGEST_REPEAT = 60 * 60 * 60


class Song(msgspec.Struct, frozen=True):
    """A player's own song, whole but for its sound, so that the replay holds without the beatmap."""

    title: str
    audio: str
    beatmap: str
    """An archive's audio is unpacked only while the game runs, so it may have to be taken from here."""
    difficulty: str
    length_ms: Annotated[float, Meta(ge=SHORTEST_SONG_MS, le=LONGEST_SONG_MS)]
    beats_ms: Annotated[tuple[float, ...], Meta(min_length=1)]
    accents_ms: Annotated[tuple[float, ...], Meta(min_length=1)]

    def __post_init__(self) -> None:
        for times in (self.beats_ms, self.accents_ms):
            if times[0] < 0 or any(
                not later > earlier for earlier, later in pairwise([*times, self.length_ms])
            ):
                raise ValueError("a song's times must ascend within its length")

    @classmethod
    def of(cls, track: Track) -> "Song":
        accents_ms = tuple(accent.ms for accent in track.accents)
        beatmap, difficulty = track.source or (track.audio, "")
        files = path_as_text(track.audio), path_as_text(beatmap)
        return cls(track.title, *files, difficulty or "", track.length_ms, track.beats_ms, accents_ms)

    def track(self, audio: Path | None = None) -> Track:
        accents = tuple(Accent(ms, None) for ms in self.accents_ms)
        audio = audio or path_from_text(self.audio)
        return Track("song", self.title, audio, self.length_ms, self.beats_ms, accents)

    def find_audio(self, cache_folder: Path) -> Path | None:
        """Its sound, if the player still has it."""
        if os.path.isfile(audio := path_from_text(self.audio)):  # noqa: PTH113 - Path.is_file may raise.
            return audio
        if not os.path.isfile(beatmap := path_from_text(self.beatmap)):  # noqa: PTH113
            return None
        try:
            return load_song(beatmap, self.difficulty, cache_folder, lambda _: self.length_ms).audio
        except BeatmapError:
            return None


class Repetition(msgspec.Struct, array_like=True):
    repeats: Annotated[int, Meta(ge=1, le=_LONGEST_REPEAT)]
    command: Command


class Replay(msgspec.Struct, kw_only=True):
    rules: str
    """The digest of its content, which tells whether a mod has changed since."""
    start: Snapshot
    song: Song | None
    steps: list[Repetition]
    checksums: dict[int, str]
    """By the number of commands given so far, which is the replay's tick."""

    @property
    def ticks(self) -> int:
        return sum(step.repeats for step in self.steps)


class Recorder:
    def __init__(self, play: Playthrough) -> None:
        song = Song.of(play.song) if play.song else None
        self._play = play
        self._ticks = 0
        self._replay = Replay(
            rules=play.run.content.digest, start=play.snapshot(), song=song, steps=[], checksums={}
        )

    def add(self, command: Command) -> None:
        """Call it just after the command has been applied."""
        steps = self._replay.steps
        if steps and steps[-1].command == command and steps[-1].repeats < _LONGEST_REPEAT:
            steps[-1].repeats += 1
        else:
            steps.append(Repetition(1, command))
        self._ticks += 1
        if not isinstance(command, Tick) or self._ticks % TICKS_BETWEEN_CHECKSUMS == 0:
            self._replay.checksums[self._ticks] = self._play.checksum()

    def finish(self) -> Replay:
        self._replay.checksums[self._ticks] = self._play.checksum()
        return self._replay


def write_replay(path: Path, replay: Replay) -> None:
    write_atomically(path, REPLAY_FORMAT.encode(replay))


def read_replay(path: Path) -> Replay:
    fields = parse(read_limited(path, LARGEST_REPLAY_BYTES), path)
    if "rules" not in fields:
        raise Problem("not_a_replay", file=path.name)
    return convert(REPLAY_FORMAT.upgraded(fields, path), Replay, path)

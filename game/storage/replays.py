"""A replay: where a run stood, each command given from there, and checksums along the way."""

from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta

from game.storage import version_1
from game.storage.disk import write_atomically
from game.storage.documents import convert, parse, read_limited
from game.storage.formats import Format
from game.storage.problems import Problem
from game.storage.replay_songs import Song
from game.systems.commands import Command
from game.systems.playthrough import Playthrough
from game.systems.realtime.commands import Tick
from game.systems.recital.programme import Programme
from game.systems.recital.recital import Recital
from game.systems.run.setup import FloorNumber
from game.systems.run.snapshot import Snapshot

REPLAY_FORMAT = Format((version_1.upgrade_replay,))
LARGEST_REPLAY_BYTES = 16_000_000
TICKS_BETWEEN_CHECKSUMS = 120
_LONGEST_REPEAT = 60 * 60 * 60


class Repetition(msgspec.Struct, array_like=True):
    repeats: Annotated[int, Meta(ge=1, le=_LONGEST_REPEAT)]
    command: Command


class Replay(msgspec.Struct, kw_only=True):
    rules: str
    """The digest of its content, which tells whether a mod has changed since."""
    start: Snapshot
    song: Song | None
    """For every real-time floor that `songs` lacks, or for the Recital."""
    songs: dict[FloorNumber, Song] = {}
    recital: Programme | None = None
    steps: list[Repetition]
    checksums: dict[int, str]
    """By the number of commands given so far, which is the replay's tick."""

    @property
    def own_songs(self) -> list[Song]:
        return list(dict.fromkeys(filter(None, (self.song, *self.songs.values()))))

    @property
    def ticks(self) -> int:
        return sum(step.repeats for step in self.steps)


class Recorder:
    def __init__(self, play: Playthrough) -> None:
        programme = play.programme if isinstance(play, Recital) else None
        # A Recital of one of the game's own tracks names it in its programme.
        song = play.song if play.song and (play.song.source or not programme) else None
        self._play = play
        self._ticks = 0
        self._replay = Replay(
            rules=play.run.content.digest,
            start=play.snapshot(),
            song=Song.of(song) if song else None,
            songs={floor: Song.of(track) for floor, track in play.songs.items() if track is not song},
            recital=programme,
            steps=[],
            checksums={},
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

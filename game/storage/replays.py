"""A replay: for each sitting, where the run stood, each command given from there, and checksums."""

import gzip
import io
import zlib
from itertools import pairwise
from pathlib import Path
from typing import Annotated, NamedTuple

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from game.core.units import MEGABYTE
from game.storage import version_1
from game.storage.disk import write_atomically
from game.storage.documents import convert, limited_text, parse_json, read_start
from game.storage.formats import Format
from game.storage.problems import Damaged, Problem, cause_of
from game.storage.replay_songs import Song
from game.systems.commands import Command
from game.systems.playthrough import Playthrough
from game.systems.realtime.commands import Tick
from game.systems.recital.programme import Programme
from game.systems.recital.recital import Recital
from game.systems.run.setup import FloorNumber
from game.systems.run.snapshot import Snapshot

REPLAY_FORMAT = Format((version_1.upgrade_replay,))
REPLAY_SUFFIX = ".replay"
LARGEST_REPLAY_BYTES = 16 * MEGABYTE
"""Of its JSON, whether or not the file is compressed."""
TICKS_BETWEEN_CHECKSUMS = 120
_LONGEST_REPEAT = 60 * 60 * 60
_GZIP_MAGIC = b"\x1f\x8b"
_GZIP_LEVEL = 6


class Repetition(msgspec.Struct, array_like=True):
    repeats: Annotated[int, Meta(ge=1, le=_LONGEST_REPEAT)]
    command: Command


class Bookmark(NamedTuple):
    """The run as a floor began, from which it can be played without what came before."""

    tick: int
    start: Snapshot


class Sitting(msgspec.Struct, kw_only=True):
    """From where a run was begun or continued. Its ticks count the commands given since then."""

    rules: str
    """The digest of its content, which tells whether a mod has changed since."""
    start: Snapshot
    song: Song | None
    """For every real-time floor that `songs` lacks, or for the Recital."""
    songs: dict[FloorNumber, Song] = {}
    steps: list[Repetition]
    checksums: dict[int, str]
    """By tick."""
    bookmarks: list[Bookmark] = []

    @property
    def ticks(self) -> int:
        return sum(step.repeats for step in self.steps)


class Replay(Sitting, kw_only=True):
    """The first sitting, with those that followed it."""

    recital: Programme | None = None
    sequels: list[Sitting] = []

    def __post_init__(self) -> None:
        if self.recital and (self.sequels or self.bookmarks):
            raise ValueError("a Recital has one floor and one sitting")

    @property
    def sittings(self) -> list[Sitting]:
        return [self, *self.sequels]

    @property
    def own_songs(self) -> list[Song]:
        songs = (song for sitting in self.sittings for song in (sitting.song, *sitting.songs.values()))
        return list(dict.fromkeys(filter(None, songs)))

    def followed_by(self, sitting: Sitting) -> "Replay":
        sequel = Sitting(**{name: getattr(sitting, name) for name in Sitting.__struct_fields__})
        return replace(self, sequels=[*self.sequels, sequel])


class Recorder:
    """Of one sitting."""

    def __init__(self, play: Playthrough) -> None:
        programme = play.programme if isinstance(play, Recital) else None
        # A Recital of one of the game's own tracks names it in its programme.
        song = play.song if play.song and (play.song.source or not programme) else None
        self._play = play
        self._plan = play.run.plan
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
            if self._play.run.plan is not self._plan:
                self._plan = self._play.run.plan
                self._replay.bookmarks.append(Bookmark(self._ticks, self._play.snapshot()))

    def finish(self) -> Replay:
        """The replay so far. Recording may go on, and changes nothing in it."""
        replay = self._replay
        return replace(
            replay,
            steps=[*replay.steps[:-1], *map(replace, replay.steps[-1:])],
            checksums=replay.checksums | {self._ticks: self._play.checksum()},
            bookmarks=list(replay.bookmarks),
        )


def write_replay(path: Path, replay: Replay, *, compressed: bool = False) -> None:
    """One that would be too large to read back leaves the file as it is."""
    data = REPLAY_FORMAT.encode(replay)
    if len(data) > LARGEST_REPLAY_BYTES:
        raise Problem("replay_too_long", file=path.name, limit=LARGEST_REPLAY_BYTES // MEGABYTE)
    write_atomically(path, gzip.compress(data, _GZIP_LEVEL, mtime=0) if compressed else data)


def read_replay(path: Path) -> Replay:
    raw = read_start(path, LARGEST_REPLAY_BYTES)
    data = _expanded(raw, path) if raw.startswith(_GZIP_MAGIC) else raw
    fields = parse_json(limited_text(data, path, LARGEST_REPLAY_BYTES), path)
    if "rules" not in fields:
        raise Damaged("not_a_replay", file=path.name)
    replay = convert(REPLAY_FORMAT.upgraded(fields, path), Replay, path)
    for sitting in replay.sittings:
        ticks = [0, *(bookmark.tick for bookmark in sitting.bookmarks), sitting.ticks + 1]
        if any(later <= earlier for earlier, later in pairwise(ticks)):
            raise Damaged("damaged", file=path.name, cause="its bookmarks must ascend within its steps")
    return replay


def _expanded(raw: bytes, path: Path) -> bytes:
    """No further than shows that it is too large."""
    try:
        with gzip.GzipFile(fileobj=io.BytesIO(raw)) as file:
            return file.read(LARGEST_REPLAY_BYTES + 1)
    except (OSError, EOFError, zlib.error) as error:
        raise Damaged("damaged", file=path.name, cause=cause_of(error)) from error

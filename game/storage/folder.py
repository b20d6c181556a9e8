"""The player's data folder. Nothing here stops the game: what goes wrong is collected, to be told once."""

import contextlib
import os
import re
import tempfile
import time
from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import quote, unquote_to_bytes

import platformdirs
from filelock import FileLock

from game.storage.documents import Document, convert, read_json, unused_path, write_atomically
from game.storage.problems import Problem, cause_of
from game.storage.records import RECORDS_VERSION, Records
from game.storage.replays import Replay, write_replay
from game.storage.saves import SAVE_VERSION, SavedRun, SaveFile, SaveSlot, interpret_save, run_ids
from game.storage.settings import SETTINGS_VERSION, Settings, interpret_settings
from game.storage.writer import Writer

T = TypeVar("T")

_LOCK_WAIT_SECONDS = 2
_LONGEST_NAME_IN_FILE = 32


def default_data_folder() -> Path:
    return platformdirs.user_data_path("tontuna-dungeon", appauthor=False)


class DataFolder:
    def __init__(self, path: Path, *, writable: bool = True) -> None:
        self.path = path
        self.writable = writable
        self.songs = path / "songs"
        self.last_replay = path / "last-run.replay"
        self._damaged = path / "damaged" if writable else None
        self._writer = Writer()
        self._problems: list[Problem] = []
        self._told: set[str] = set()
        self._left_alone: set[Path] = set()
        self._settings = Document(path / "settings.json", SETTINGS_VERSION, self._damaged)
        self._records = Document(path / "records.json", RECORDS_VERSION, self._damaged)
        self.records = self._read(self._records, _interpret_records) or Records()

    @cached_property
    def song_cache(self) -> Path:
        """Where an archive's audio is unpacked. It goes when the game ends."""
        self._temporary = tempfile.TemporaryDirectory(prefix="tontuna-songs-", ignore_cleanup_errors=True)
        return Path(self._temporary.name)

    def song_files(self) -> list[Path]:
        """The beatmaps in the songs folder, and those dropped on the window that still exist."""
        if self.writable:
            with contextlib.suppress(OSError):
                self.songs.mkdir(parents=True, exist_ok=True)
        found = [path.absolute() for pattern in ("*", "*/*") for path in self.songs.glob(pattern)]
        dropped = [Path(os.fsdecode(unquote_to_bytes(name))) for name in self.records.songs]
        maps = {path for path in (*found, *dropped) if path.suffix.lower() in (".osz", ".osu")}
        return sorted(filter(os.path.isfile, maps), key=lambda path: (path.stem.casefold(), path))

    def remember_song(self, path: Path) -> None:
        # Quoted, since a file's name need not be valid Unicode.
        self.add_records(Records(songs=frozenset([quote(os.fsencode(path.absolute()))])))

    def report(self, problem: Problem) -> None:
        if str(problem) not in self._told:
            self._told.add(str(problem))
            self._problems.append(problem)

    def take_problems(self) -> list[Problem]:
        for problem in self._writer.take_problems():
            self.report(problem)
        problems, self._problems = self._problems, []
        return problems

    def finish_writing(self) -> bool:
        """Wait for the disk, and say whether the last thing that was to be written now is."""
        return self._writer.wait() and self.writable

    def load_settings(self) -> Settings:
        return self._read(self._settings, partial(interpret_settings, report=self.report)) or Settings()

    def save_settings(self, settings: Settings) -> None:
        if self._settings.path not in self._left_alone:
            self._later(partial(self._settings.write, settings))

    def add_records(self, news: Records) -> None:
        merged = self.records.merged(news)
        if merged != self.records:
            self.records = merged
            if self._records.path not in self._left_alone:
                self._later(partial(self._write_records, merged))

    def slot(self, run_id: str) -> SaveSlot:
        return SaveSlot(self.path / "saves", run_id, self._damaged)

    def saved_runs(self) -> list[SavedRun]:
        """The latest first."""
        self._writer.wait()
        runs = []
        for run_id in run_ids(self.path / "saves"):
            try:
                if file := self.slot(run_id).read(self.report):
                    runs.append(SavedRun(run_id, file))
            except Problem as problem:
                self.report(problem)
        return sorted(runs, key=lambda run: -run.file.saved_at)

    def save(self, slot: SaveSlot, file: SaveFile) -> None:
        """A run that has ended moves from its slot to the hall of heroes."""
        if file.run.outcome:
            self._later(slot.retire)
            self._later(
                partial(Document(self.path / "hall" / f"{slot.id}.json", SAVE_VERSION, None).write, file)
            )
        else:
            self._later(partial(slot.write, file))

    def hall(self) -> list[SaveFile]:
        """The runs that have ended, the latest first."""
        self._writer.wait()
        files = []
        for path in (self.path / "hall").glob("*.json"):
            try:
                files.append(interpret_save(read_json(path, SAVE_VERSION), path))
            except Problem as problem:
                self.report(problem)
        return sorted(files, key=lambda file: -file.saved_at)

    def save_last_replay(self, replay: Replay) -> None:
        self._later(partial(write_replay, self.last_replay, replay))

    def write_chronicle(self, hero_name: str, story: str) -> Path:
        """Asked for by the player, so it is written at once, and even in a playtest."""
        # The prefix also keeps a hero called CON or NUL from naming a Windows device.
        name = "-".join(re.findall(r"\w+", hero_name))[:_LONGEST_NAME_IN_FILE]
        return self._write_text(self.path / "chronicles" / f"chronicle-{name or 'hero'}.txt", story)

    def write_crash_log(self, details: str) -> Path:
        return self._write_text(self.path / f"crash-{time.strftime('%Y%m%d-%H%M%S')}.log", details)

    def _write_text(self, wanted: Path, text: str) -> Path:
        path = unused_path(wanted)
        write_atomically(path, text.encode(errors="replace"))
        return path

    def _later(self, job: Callable[[], None]) -> None:
        if self.writable:
            self._writer.later(job)

    def _read(self, document: Document, interpret: Callable[[dict[str, Any], Path], T]) -> T | None:
        try:
            return document.read(interpret, self.report)
        except Problem as problem:
            self._left_alone.add(document.path)
            self.report(problem)
            return None

    def _write_records(self, records: Records) -> None:
        try:
            self.path.mkdir(parents=True, exist_ok=True)
            with FileLock(self.path / "records.lock", timeout=_LOCK_WAIT_SECONDS):
                on_disk = self._records.read(_interpret_records, lambda problem: None)
                self._records.write(records.merged(on_disk or Records()))
        except OSError as error:
            raise Problem("unwritable", file=self._records.path, cause=cause_of(error)) from error


def _interpret_records(fields: dict[str, Any], path: Path) -> Records:
    return convert(fields, Records, path)

"""The player's data folder. Nothing here stops the game: what goes wrong is collected, to be told once."""

import contextlib
import os
import tempfile
import time
import unicodedata
from collections.abc import Callable, Iterator
from functools import cached_property, partial
from pathlib import Path
from typing import TypeVar

import platformdirs
from filelock import FileLock

from game.storage.disk import (
    DRAFT_SUFFIX,
    is_there,
    path_as_text,
    path_from_text,
    remove_abandoned,
    unused_path,
    write_atomically,
)
from game.storage.documents import Document
from game.storage.problems import Problem, cause_of
from game.storage.records import RECORDS_VERSION, Records, read_records
from game.storage.replays import Replay, write_replay
from game.storage.saves import (
    RETIRED_SUFFIX,
    SAVE_VERSION,
    SavedRun,
    SaveFile,
    SaveSlot,
    read_hall_entry,
    run_ids,
)
from game.storage.settings import SETTINGS_VERSION, Settings, read_settings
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
        self.records = self._read(self._records, read_records) or Records()
        self._later(self._tidy)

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
        dropped = map(path_from_text, self.records.songs)
        maps = {path for path in (*found, *dropped) if path.suffix.lower() in (".osz", ".osu")}
        return sorted(filter(os.path.isfile, maps), key=lambda path: (path.stem.casefold(), path))

    def remember_song(self, path: Path) -> None:
        self.add_records(Records(songs=frozenset([path_as_text(path)])))

    def report(self, problem: Problem, *, even_again: bool = False) -> None:
        if even_again or str(problem) not in self._told:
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
        return self._read(self._settings, partial(read_settings, report=self.report)) or Settings()

    def save_settings(self, settings: Settings) -> None:
        if self._settings.path not in self._left_alone:
            self._later(partial(self._write_settings, settings))

    def add_records(self, news: Records) -> None:
        merged = self.records.merged(news)
        if merged != self.records:
            self.records = merged
            if self._records.path not in self._left_alone:
                self._later(partial(self._write_records, merged))

    def slot(self, run_id: str) -> SaveSlot:
        return SaveSlot(self.path / "saves", run_id, self._damaged)

    def read_run(self, slot: SaveSlot) -> SaveFile | None:
        """None if it has ended, even should the game have been killed before it could clear the slot."""
        return None if is_there(self._hall_entry(slot.id).path) else slot.read(self.report)

    def saved_runs(self) -> list[SavedRun]:
        """The latest first."""
        self._writer.wait()
        runs = []
        for run_id in run_ids(self.path / "saves"):
            try:
                if file := self.read_run(self.slot(run_id)):
                    runs.append(SavedRun(run_id, file))
            except Problem as problem:
                self.report(problem)
        return sorted(runs, key=lambda run: -run.file.saved_at)

    def save(self, slot: SaveSlot, file: SaveFile) -> None:
        """A run that has ended moves from its slot to the hall of heroes."""
        if file.run.outcome:
            self._later(partial(self._hall_entry(slot.id).write, file, with_backup=False))
            self._later(slot.retire)
        else:
            self._later(partial(slot.write, file))

    def hall(self) -> list[SaveFile]:
        """The runs that have ended, the latest first."""
        self._writer.wait()
        files = []
        for path in (self.path / "hall").glob("*.json"):
            try:
                if file := self._hall_entry(path.stem).read(read_hall_entry, self.report):
                    files.append(file)
            except Problem as problem:
                self.report(problem)
        return sorted(files, key=lambda file: -file.saved_at)

    def save_last_replay(self, replay: Replay) -> None:
        self._later(partial(write_replay, self.last_replay, replay))

    def write_chronicle(self, hero_name: str, story: str) -> Path:
        """Asked for by the player, so it is written at once, and even in a playtest."""
        # The prefix also keeps a hero called CON or NUL from naming a Windows device.
        letters = "".join(each if unicodedata.category(each)[0] in "LMN" else " " for each in hero_name)
        name = "-".join(letters.split())[:_LONGEST_NAME_IN_FILE]
        return self._write_text(self.path / "chronicles" / f"chronicle-{name or 'hero'}.txt", story)

    def write_crash_log(self, details: str) -> Path:
        """It goes to the system's temporary folder if this one may not, or can't, be written to."""
        name = f"crash-{time.strftime('%Y%m%d-%H%M%S')}.log"
        if self.writable:
            with contextlib.suppress(Problem):
                return self._write_text(self.path / name, details).absolute()
        try:
            return self._write_text(Path(tempfile.gettempdir()) / f"tontuna-{name}", details)
        except OSError as error:
            raise Problem("unwritable", file=name, cause=cause_of(error)) from error

    def _hall_entry(self, run_id: str) -> Document:
        return Document(self.path / "hall" / f"{run_id}.json", SAVE_VERSION, self._damaged)

    def _tidy(self) -> None:
        for pattern in (f"*{DRAFT_SUFFIX}", f"hall/*{DRAFT_SUFFIX}", f"saves/*{RETIRED_SUFFIX}"):
            remove_abandoned(self.path, pattern)

    def _write_text(self, wanted: Path, text: str) -> Path:
        path = unused_path(wanted)
        write_atomically(path, text.encode(errors="replace"))
        return path

    def _later(self, job: Callable[[], None]) -> None:
        if self.writable:
            self._writer.later(job)

    def _read(self, document: Document, load: Callable[[Path], T]) -> T | None:
        try:
            return document.read(load, self.report)
        except Problem as problem:
            self._left_alone.add(document.path)
            self.report(problem)
            return None

    def _write_settings(self, settings: Settings) -> None:
        with self._in_turn(self._settings):
            self._settings.write(settings)

    def _write_records(self, records: Records) -> None:
        with self._in_turn(self._records):
            on_disk = self._records.read(read_records, lambda problem: None)
            self._records.write(records.merged(on_disk or Records()))

    @contextlib.contextmanager
    def _in_turn(self, document: Document) -> Iterator[None]:
        """Every copy of the game writes this document, so they take turns."""
        try:
            self.path.mkdir(parents=True, exist_ok=True)
            with FileLock(document.path.with_suffix(".lock"), timeout=_LOCK_WAIT_SECONDS):
                yield
        except OSError as error:
            raise Problem("unwritable", file=document.path, cause=cause_of(error)) from error

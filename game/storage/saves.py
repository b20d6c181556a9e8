"""Runs on disk. Each living hero has a folder of their own, which one copy of the game at a time may hold."""

import contextlib
import re
import shutil
import time
import uuid
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NamedTuple

import msgspec

from game.rhythm.tracks import SongRef
from game.storage import version_1
from game.storage.disk import DRAFT_SUFFIX, LOCK_SUFFIX, is_there, path_as_text, path_from_text, rename
from game.storage.documents import Document, Report, convert, read_json
from game.storage.formats import Format
from game.storage.likeness import Likeness, likeness_of
from game.storage.problems import Problem, cause_of
from game.systems.run.setup import FloorNumber
from game.systems.run.snapshot import Snapshot, take_snapshot
from game.systems.run.state import Outcome, Run

if TYPE_CHECKING:
    from filelock import BaseFileLock

SAVE_FORMAT = Format((version_1.upgrade_save,))
SAVE_NAME = "run.json"
RETIRED_SUFFIX = ".retired"

_YEAR_3000_SECONDS = 32_503_680_000
_HEAD_BYTES = 96
_SAVED_AT = re.compile(rb'"saved_at":\s*(\d+(\.\d+)?)\s*,')

Timestamp = Annotated[float, msgspec.Meta(ge=0, le=_YEAR_3000_SECONDS)]
"""Seconds since 1970."""


class KeptSong(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Which of the player's songs a floor is played to. No rule depends on it, since a fight starts again."""

    path: str
    difficulty: str | None
    id: str = ""
    """Its track's, by which it is found again if its file is moved."""

    @classmethod
    def of(cls, ref: SongRef, track_id: str = "") -> "KeptSong":
        return cls(path_as_text(ref.path), ref.difficulty, track_id)

    @property
    def ref(self) -> SongRef:
        return SongRef(path_from_text(self.path), self.difficulty)


class SaveFile(msgspec.Struct, frozen=True):
    """A run in progress, or, in the hall of heroes, one that has ended."""

    saved_at: Timestamp
    likeness: Likeness
    run: Snapshot
    songs: dict[FloorNumber, KeptSong] = {}

    @classmethod
    def now(cls, run: Run, songs: dict[int, KeptSong] | None = None) -> "SaveFile":
        return cls(time.time(), likeness_of(run), take_snapshot(run), songs or {})


class SavedRun(NamedTuple):
    id: str
    file: SaveFile


def read_save(path: Path) -> SaveFile:
    return convert(read_json(path, SAVE_FORMAT), SaveFile, path)


def time_at_head(path: str) -> float | None:
    """`saved_at`, from the first bytes, where the game writes it. None if only reading the file can tell."""
    try:
        with open(path, "rb", buffering=0) as file:  # noqa: PTH123
            found = _SAVED_AT.search(file.read(_HEAD_BYTES))
    except (OSError, ValueError):
        return None
    return float(found[1]) if found else None


def new_run_id() -> str:
    """Never made from the hero's name, which may be anything."""
    return f"{time.strftime('%Y%m%d-%H%M%S')}-{uuid.uuid4().hex[:6]}"


class SaveSlot:
    def __init__(self, saves_folder: Path, run_id: str, damaged_folder: Path | None) -> None:
        self.id = run_id
        self._folder = saves_folder / run_id
        self._damaged = damaged_folder

    @cached_property
    def _lock(self) -> "BaseFileLock":
        """The system drops it when its process dies, so a crash never leaves a run locked."""
        from filelock import FileLock

        return FileLock(self._folder.with_name(self.id + LOCK_SUFFIX), timeout=0, thread_local=False)

    def claim(self) -> None:
        try:
            self._folder.parent.mkdir(parents=True, exist_ok=True)
            self._lock.acquire()
            for draft in self._folder.glob(f"*{DRAFT_SUFFIX}"):
                draft.unlink()
        except TimeoutError as error:
            raise Problem("in_use") from error
        except OSError:
            return  # The run can still be played, and its first save will report the cause.

    def release(self) -> None:
        self._lock.release()

    def read(self, report: Report, ended: Outcome | None = None) -> SaveFile | None:
        return self._document(ended).read(read_save, report)

    def write(self, file: SaveFile) -> None:
        self._document(None).write(file)

    def mark_ended(self, file: SaveFile) -> None:
        """For a run that the hall has no room for. A rename needs none, and after it the run can't go on."""
        outcome = file.run.outcome
        with contextlib.suppress(OSError):
            rename(self._folder, self._folder_when(outcome))
        with contextlib.suppress(Problem):
            self._document(None if is_there(self._folder) else outcome).write(file)

    def retire(self) -> None:
        """One rename takes the save and its backup away together."""
        for folder in map(self._folder_when, (None, *Outcome)):
            retired = folder.with_name(folder.name + RETIRED_SUFFIX)
            try:
                rename(folder, retired)
            except (FileNotFoundError, NotADirectoryError):
                continue
            except OSError as error:
                raise Problem("unwritable", file=folder, cause=cause_of(error)) from error
            shutil.rmtree(retired, ignore_errors=True)
        self.release()
        with contextlib.suppress(OSError):
            Path(self._lock.lock_file).unlink()

    def _folder_when(self, ended: Outcome | None) -> Path:
        return self._folder.with_name(f"{self.id}.{ended}") if ended else self._folder

    def _document(self, ended: Outcome | None) -> Document:
        return Document(self._folder_when(ended) / SAVE_NAME, SAVE_FORMAT, self._damaged)

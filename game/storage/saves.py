"""Runs on disk. Each living hero has a folder of their own, which one copy of the game at a time may hold."""

import contextlib
import shutil
import time
import uuid
from pathlib import Path
from typing import Annotated, NamedTuple

import msgspec
from filelock import FileLock, Timeout

from game.storage.disk import DRAFT_SUFFIX, rename
from game.storage.documents import Document, Report, convert, read_json
from game.storage.problems import Damaged, Problem, cause_of
from game.systems.run.snapshot import Snapshot

SAVE_VERSION = 1
RETIRED_SUFFIX = ".retired"
_YEAR_3000_SECONDS = 32_503_680_000


class SaveFile(msgspec.Struct, frozen=True):
    """A run in progress, or, in the hall of heroes, one that has ended."""

    saved_at: Annotated[float, msgspec.Meta(ge=0, le=_YEAR_3000_SECONDS)]
    """Seconds since 1970."""
    run: Snapshot

    @classmethod
    def now(cls, run: Snapshot) -> "SaveFile":
        return cls(time.time(), run)


class SavedRun(NamedTuple):
    id: str
    file: SaveFile


def read_save(path: Path) -> SaveFile:
    return convert(read_json(path, SAVE_VERSION), SaveFile, path)


def read_hall_entry(path: Path) -> SaveFile:
    file = read_save(path)
    if file.run.outcome is None:
        raise Damaged("damaged", file=path.name, cause="the run has not ended")
    return file


def new_run_id() -> str:
    """Never made from the hero's name, which may be anything."""
    return f"{time.strftime('%Y%m%d-%H%M%S')}-{uuid.uuid4().hex[:6]}"


def run_ids(saves_folder: Path) -> list[str]:
    try:
        return sorted(
            path.name for path in saves_folder.iterdir() if path.is_dir() and path.suffix != RETIRED_SUFFIX
        )
    except OSError:
        return []


class SaveSlot:
    def __init__(self, saves_folder: Path, run_id: str, damaged_folder: Path | None) -> None:
        self.id = run_id
        self._folder = saves_folder / run_id
        self._document = Document(self._folder / "run.json", SAVE_VERSION, damaged_folder)
        # The system drops this lock when its process dies, so a crash never leaves a run locked.
        self._lock = FileLock(saves_folder / f"{run_id}.lock", timeout=0, thread_local=False)

    def claim(self) -> None:
        try:
            self._folder.parent.mkdir(parents=True, exist_ok=True)
            self._lock.acquire()
            for draft in self._folder.glob(f"*{DRAFT_SUFFIX}"):
                draft.unlink()
        except Timeout as error:
            raise Problem("in_use") from error
        except OSError:
            return  # The run can still be played, and its first save will report the cause.

    def release(self) -> None:
        self._lock.release()

    def read(self, report: Report) -> SaveFile | None:
        return self._document.read(read_save, report)

    def write(self, file: SaveFile) -> None:
        self._document.write(file)

    def retire(self) -> None:
        """One rename takes the save and its backup away together."""
        retired = self._folder.with_name(self.id + RETIRED_SUFFIX)
        try:
            rename(self._folder, retired)
        except (FileNotFoundError, NotADirectoryError):
            pass  # It was never saved.
        except OSError as error:
            raise Problem("unwritable", file=self._folder, cause=cause_of(error)) from error
        shutil.rmtree(retired, ignore_errors=True)
        self.release()
        with contextlib.suppress(OSError):
            Path(self._lock.lock_file).unlink()

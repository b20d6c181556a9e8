"""A folder that lasts as long as one copy of the game, however that ends."""

import shutil
import uuid
import weakref
from contextlib import suppress
from pathlib import Path

from filelock import BaseFileLock, FileLock

from game.storage.disk import names_in

_PREFIX = "tontuna-scratch-"
_LOCK_SUFFIX = ".lock"


class Scratch:
    """Its owner holds a lock beside it. The system frees that when a game is killed, so `sweep` can tell."""

    def __init__(self, parent: Path) -> None:
        self.path = parent / f"{_PREFIX}{uuid.uuid4().hex[:12]}"
        parent.mkdir(parents=True, exist_ok=True)
        lock = _taken_lock(self.path)
        self._removal = weakref.finalize(self, _remove, self.path, lock)
        self.path.mkdir(mode=0o700)

    def remove(self) -> None:
        """It also happens when Python exits."""
        self._removal()


def scratches_in(parent: Path) -> list[Path]:
    names = (name for name in names_in(parent) if name.startswith(_PREFIX))
    return [parent / name for name in names if not name.endswith(_LOCK_SUFFIX)]


def sweep(parent: Path) -> None:
    """Remove those whose owners are gone."""
    for path in scratches_in(parent):
        with suppress(OSError):
            _remove(path, _taken_lock(path))


def _taken_lock(folder: Path) -> BaseFileLock:
    """Raises `TimeoutError`, which is an `OSError`, if somebody holds it."""
    lock = FileLock(f"{folder}{_LOCK_SUFFIX}", timeout=0, thread_local=False)
    lock.acquire()
    return lock


def _remove(folder: Path, lock: BaseFileLock) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    with suppress(OSError):
        lock.release()
        Path(lock.lock_file).unlink()

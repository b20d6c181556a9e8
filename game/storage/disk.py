"""Writing files so that a crash or a power cut, at any moment, leaves a whole one."""

import contextlib
import os
import shutil
import time
import uuid
from itertools import count
from pathlib import Path
from urllib.parse import quote, unquote_to_bytes

from game.storage.problems import Problem, cause_of

DRAFT_SUFFIX = ".tontuna-draft"
LOCK_SUFFIX = ".lock"

_RENAME_TRIES = 5
_RENAME_WAIT_SECONDS = 0.05
_ABANDONED_AFTER_SECONDS = 3600


def is_there(path: Path) -> bool:
    """`Path.exists` raises for a name that is too long, or in a folder that may not be read."""
    return os.path.exists(path)  # noqa: PTH110


def is_folder(path: Path) -> bool:
    """`Path.is_dir` raises likewise."""
    return os.path.isdir(path)  # noqa: PTH112


def names_in(folder: Path) -> list[str]:
    """No names, if it can't be read."""
    try:
        return os.listdir(folder)  # noqa: PTH208 - a Path for each of a thousand names is slow.
    except (OSError, ValueError):
        return []


def stems_in(folder: Path, suffix: str) -> list[str]:
    """The names that end so, without that ending."""
    return [name.removesuffix(suffix) for name in names_in(folder) if name.endswith(suffix)]


def path_as_text(path: Path) -> str:
    """Absolute, and quoted as in a URL, since a file's name need not be valid Unicode."""
    return quote(os.fsencode(path.absolute()))


def path_from_text(text: str) -> Path:
    try:
        return Path(os.fsdecode(unquote_to_bytes(text)))
    except UnicodeError:
        return Path(text)  # Only another system can have such a name, so no file will be found.


def write_atomically(path: Path, data: bytes, backup: Path | None = None) -> None:
    """At every moment either the old or the new content is on disk, whole, in `path` or `backup`."""
    draft = path.with_name(uuid.uuid4().hex[:12] + DRAFT_SUFFIX)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if backup and is_there(path):
            rename(path, backup)
        rename(draft, path)
    except OSError as error:
        with contextlib.suppress(OSError):
            draft.unlink()
        raise Problem("unwritable", file=path, cause=cause_of(error)) from error


def rename(old: Path, new: Path) -> None:
    """Windows refuses while anything has either open, as a virus scanner does for a moment."""
    for tries_left in reversed(range(_RENAME_TRIES)):
        try:
            old.replace(new)
            break
        except PermissionError:
            if not tries_left:
                raise
            time.sleep(_RENAME_WAIT_SECONDS)
    _flush_folder(new.parent)


def unused_path(path: Path) -> Path:
    """The path itself, or else the first of "NAME-2", "NAME-3"... that is free."""
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    return next(free for free in numbered if not is_there(free)) if is_there(path) else path


def remove_abandoned(folder: Path, pattern: str) -> None:
    """Clear what a killed game left half done. Anything recent may be another copy's work in hand."""
    with contextlib.suppress(OSError):
        for path in folder.glob(pattern):
            if time.time() - path.stat().st_mtime > _ABANDONED_AFTER_SECONDS:
                shutil.rmtree(path) if path.is_dir() else path.unlink()


def _flush_folder(folder: Path) -> None:
    """A rename outlasts a power cut only once its folder is flushed. Windows can't open a folder."""
    with contextlib.suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)

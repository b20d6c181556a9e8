"""Versioned JSON files, read with suspicion, each with a backup to fall back on."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import msgspec
import numpy as np

from game.core.assets import decode_text
from game.core.units import MEGABYTE
from game.storage.disk import LOCK_SUFFIX, rename, unused_path, write_atomically
from game.storage.formats import Fields, Format
from game.storage.problems import Damaged, Missing, Problem, cause_of

T = TypeVar("T")
Report = Callable[[Problem], None]

LARGEST_BYTES = 2 * MEGABYTE
DEEPEST_NESTING = 32

_LOCK_WAIT_SECONDS = 2
_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_DEPTH_CHANGE = np.array([(byte in b"[{") - (byte in b"]}") for byte in range(256)], np.int8)


def read_json(path: Path, file_format: Format, largest_bytes: int = LARGEST_BYTES) -> Fields:
    """The file's fields, as the newest version has them, once its size and depth have been checked."""
    return file_format.upgraded(parse_json(read_limited(path, largest_bytes), path), path)


def read_limited(path: Path, largest_bytes: int = LARGEST_BYTES) -> str:
    return limited_text(read_start(path, largest_bytes), path, largest_bytes)


def read_start(path: Path, largest_bytes: int) -> bytes:
    """No more of a file than shows that it is too large."""
    try:
        with path.open("rb") as file:
            return file.read(largest_bytes + 1)
    except OSError as error:
        kind = Missing if isinstance(error, FileNotFoundError | NotADirectoryError) else Problem
        raise kind("unreadable", file=path.name, cause=cause_of(error)) from error


def limited_text(raw: bytes, path: Path, largest_bytes: int) -> str:
    """The text of a file that is neither absurdly large nor absurdly deep."""
    if len(raw) > largest_bytes:
        raise Damaged("too_large", file=path.name, limit=largest_bytes // MEGABYTE)
    text = decode_text(raw)
    changes = _DEPTH_CHANGE[np.frombuffer(_STRING.sub("", text).encode(), np.uint8)]
    if changes[changes != 0].cumsum(dtype=np.int32).max(initial=0) > DEEPEST_NESTING:
        raise Damaged("too_deep", file=path.name, limit=DEEPEST_NESTING)
    return text


def parse_json(text: str, path: Path) -> Fields:
    try:
        return msgspec.json.decode(text, type=Fields)
    except msgspec.DecodeError as error:
        raise Damaged("damaged", file=path.name, cause=cause_of(error)) from error


def convert(fields: Fields, kind: type[T], path: Path) -> T:
    try:
        return msgspec.convert(fields, kind, str_keys=True)
    except msgspec.ValidationError as error:
        raise Damaged("damaged", file=path.name, cause=cause_of(error)) from error


@dataclass(frozen=True)
class Document:
    """A file and its backup."""

    path: Path
    format: Format
    damaged_folder: Path | None
    """Where a damaged file is kept. With None it stays where it is."""

    @property
    def backup(self) -> Path:
        return self.path.with_suffix(".backup.json")

    def write(self, value: msgspec.Struct, *, with_backup: bool = True) -> None:
        data = msgspec.json.format(self.format.encode(value), indent=1) + b"\n"
        write_atomically(self.path, data, self.backup if with_backup else None)

    def read(self, load: Callable[[Path], T], report: Report) -> T | None:
        """The file, or else its backup, or else None. One that is damaged is moved aside and reported."""
        value, damaged = None, []
        for path in (self.path, self.backup):
            try:
                value = load(path)
                break
            except Missing:
                continue
            except Damaged as problem:
                damaged.append((problem, path))
        for fault, path in damaged:
            report(fault)
            place = set_aside(path, self.damaged_folder)
            report(Problem("kept_aside" if value is None else "backup_used", place=place))
        return value


def set_aside(path: Path, damaged_folder: Path | None) -> Path:
    """Returns where the damaged file now is."""
    if damaged_folder is None:
        return path
    place = unused_path(damaged_folder / f"{path.parent.name}-{path.name}")
    try:
        damaged_folder.mkdir(parents=True, exist_ok=True)
        rename(path, place)
    except OSError:
        return path
    return place


@contextmanager
def in_turn(document: Document) -> Iterator[None]:
    """For a document that every copy of the game writes, so that they take turns."""
    from filelock import FileLock

    try:
        document.path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(document.path.with_suffix(LOCK_SUFFIX), timeout=_LOCK_WAIT_SECONDS):
            yield
    except OSError as error:
        raise Problem("unwritable", file=document.path, cause=cause_of(error)) from error

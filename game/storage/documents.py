"""Versioned JSON files that survive a crash at any moment of writing."""

import os
import re
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from itertools import accumulate, count
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from game.core.assets import decode_text
from game.storage.problems import Damaged, Problem, TooNew, cause_of

T = TypeVar("T")

LARGEST_BYTES = 2_000_000
DEEPEST_NESTING = 32

_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_BRACKET = re.compile(r"[\[\]{}]")


def read_json(path: Path, version: int, largest_bytes: int = LARGEST_BYTES) -> dict[str, Any]:
    """The file's fields, without "version", once its size, depth and version have been checked."""
    try:
        with path.open("rb") as file:
            raw = file.read(largest_bytes + 1)
    except OSError as error:
        raise Problem("unreadable", file=path.name, cause=cause_of(error)) from error
    if len(raw) > largest_bytes:
        raise Damaged("too_large", file=path.name, limit=largest_bytes // 1_000_000)
    text = decode_text(raw)
    steps = (1 if bracket[0] in "[{" else -1 for bracket in _BRACKET.finditer(_STRING.sub("", text)))
    if any(depth > DEEPEST_NESTING for depth in accumulate(steps)):
        raise Damaged("too_deep", file=path.name, limit=DEEPEST_NESTING)
    try:
        fields = msgspec.json.decode(text, type=dict[str, Any])
        found = msgspec.convert(fields.pop("version", version), int)
    except msgspec.DecodeError as error:
        raise Damaged("damaged", file=path.name, cause=error) from error
    if found > version:
        raise TooNew("too_new", file=path.name)
    return fields


def convert(fields: dict[str, Any], kind: type[T], path: Path) -> T:
    try:
        return msgspec.convert(fields, kind, str_keys=True)
    except msgspec.ValidationError as error:
        raise Damaged("damaged", file=path.name, cause=error) from error


def encode(value: msgspec.Struct, version: int) -> bytes:
    return msgspec.json.encode({"version": version, **msgspec.to_builtins(value)})


def write_atomically(path: Path, data: bytes, backup: Path | None = None) -> None:
    """At every moment either the old or the new content is on disk, whole, in `path` or `backup`."""
    draft: Path | None = None
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile(dir=path.parent, suffix=".part", delete=False) as file:
            draft = Path(file.name)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if backup and path.exists():
            path.replace(backup)
        draft.replace(path)
    except OSError as error:
        if draft:
            draft.unlink(missing_ok=True)
        raise Problem("unwritable", file=path, cause=cause_of(error)) from error


def unused_path(path: Path) -> Path:
    """The path itself, or else the first of "NAME-2", "NAME-3"... that is free."""
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    return next(free for free in numbered if not free.exists()) if path.exists() else path


@dataclass(frozen=True)
class Document:
    """A file and its backup."""

    path: Path
    version: int
    damaged_folder: Path | None
    """Where a damaged file is kept. With None it stays where it is."""

    @property
    def backup(self) -> Path:
        return self.path.with_suffix(".backup.json")

    def write(self, value: msgspec.Struct) -> None:
        write_atomically(self.path, msgspec.json.format(encode(value, self.version), indent=1), self.backup)

    def read(
        self, interpret: Callable[[dict[str, Any], Path], T], report: Callable[[Problem], None]
    ) -> T | None:
        """The file, or else its backup, or else None. One that is damaged is moved aside and reported."""
        for path in (self.path, self.backup):
            if not os.path.exists(path):  # noqa: PTH110 - Path.exists raises in a folder that may not be read.
                continue
            try:
                return interpret(read_json(path, self.version), path)
            except Damaged as problem:
                has_backup = path == self.path and self.backup.exists()
                report(problem)
                report(Problem("backup_used" if has_backup else "kept_aside", place=self._set_aside(path)))
        return None

    def _set_aside(self, path: Path) -> Path:
        if self.damaged_folder is None:
            return path
        try:
            self.damaged_folder.mkdir(parents=True, exist_ok=True)
            return path.replace(unused_path(self.damaged_folder / f"{path.parent.name}-{path.name}"))
        except OSError:
            return path

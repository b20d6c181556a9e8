"""Finds the assets folder, and loads content files into validated types."""

import tomllib
from pathlib import Path
from typing import TypeVar

import msgspec

from game.core.errors import GameError

T = TypeVar("T")

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the assets inside the package; a checkout keeps them beside it.
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"


class ContentError(GameError):
    """A content file is wrong. The message names the file, and the field or line."""


class Definition(msgspec.Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    """Base of everything read from a content file: immutable, and a misspelt field is an error."""


def read_text(path: Path) -> str:
    """Read a file as a text editor may have saved it: UTF-8 or UTF-16, any line ends."""
    try:
        raw = path.read_bytes()
    except OSError as error:
        raise ContentError(f"{path.name}: {error.strerror}") from error
    return decode_text(raw)


def decode_text(raw: bytes) -> str:
    """Decode by the byte order mark, else as UTF-8, else as Windows' western code page."""
    if raw.startswith((b"\xff\xfe", b"\xfe\xff")):
        text = raw.decode("utf-16", errors="replace")
    else:
        try:
            text = raw.decode("utf-8-sig")
        except UnicodeDecodeError:
            text = raw.decode("cp1252", errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_toml(path: Path) -> dict[str, object]:
    try:
        return tomllib.loads(read_text(path))
    except tomllib.TOMLDecodeError as error:
        raise ContentError(f"{path.name}: {error}") from error


def load_toml(path: Path, kind: type[T]) -> T:
    """Load a whole file as one value."""
    try:
        return msgspec.convert(read_toml(path), kind)
    except msgspec.ValidationError as error:
        raise ContentError(f"{path.name}: {error}") from error


def load_table(path: Path, kind: type[T]) -> dict[str, T]:
    """Load a file of `[id]` entries, in the file's order. Each value receives its `id` as a field."""
    entries: dict[str, T] = {}
    for entry_id, fields in read_toml(path).items():
        if not isinstance(fields, dict):
            raise ContentError(f"{path.name}: '{entry_id}' must be a [table]")
        try:
            entries[entry_id] = msgspec.convert({"id": entry_id, **fields}, kind)
        except msgspec.ValidationError as error:
            raise ContentError(f"{path.name}, [{entry_id}]: {error}") from error
    return entries

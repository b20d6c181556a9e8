"""Reads content files from a stack of folders into checked types, and collects every fault on the way."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from difflib import get_close_matches
from pathlib import Path
from types import UnionType
from typing import Annotated, Any, TypeVar, Union, get_args, get_origin

import msgspec

from game.core.assets import AssetStack, ContentError, read_toml
from game.core.errors import Invalid

T = TypeVar("T")
Table = dict[str, Any]

ID_PATTERN = r"[a-z0-9_]{1,40}"
ID_RULE = "up to 40 lower-case letters, digits and underscores"


class Definition(msgspec.Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    """Base of everything read from a content file: immutable, and a misspelt field is an error."""


class Shelf(dict[str, T]):
    """One file's entries by id, in the order in which they were first given."""

    def __init__(self, file: str = "") -> None:
        super().__init__()
        self.file = file
        self.origins: dict[str, str] = {}
        """The file that gave each id last. An entry that is too faulty to be kept is still here."""

    def __missing__(self, key: str) -> T:
        raise Invalid(f"{self.file} has no {str(key)[:40]!r}; it has {', '.join(self)}")

    def place_of(self, entry_id: str) -> str:
        return f"{self.origins[entry_id]}, [{entry_id}]"


class Reader:
    """Goes on past a fault with what is left, so that one reading finds them all."""

    def __init__(self, stack: AssetStack, folder: str = "content") -> None:
        self.stack = stack
        self._folder = folder
        self.faults: list[str] = []
        self.unreadable: set[str] = set()
        """Files that are not even TOML. Nothing is said of ids that they may have held."""

    @contextmanager
    def noting(self) -> Iterator[None]:
        try:
            yield
        except ContentError as error:
            self.faults += error.faults

    def shelf(self, file: str, kind: type[T], *, with_ids: bool = True) -> Shelf[T]:
        """A file of `[id]` entries, which receive their `id` as a field. One replaces another whole."""
        shelf: Shelf[T] = Shelf(file)
        for label, table in self._tables(file):
            for entry_id, fields in table.items():
                place = f"{label}, [{entry_id[:40]}]"
                if not isinstance(fields, dict):
                    self.faults.append(f"{label}, {entry_id[:40]}: this belongs under an [id]")
                elif not re.fullmatch(ID_PATTERN, entry_id):
                    self.faults.append(f"{place}: an id is {ID_RULE}")
                elif "id" in fields:
                    self.faults.append(f"{place}, id: an entry's id is its heading")
                else:
                    shelf.origins[entry_id] = label
                    entry = self._entry({"id": entry_id, **fields} if with_ids else fields, kind, place)
                    if entry is not None:
                        shelf[entry_id] = entry
        return shelf

    def values(self, file: str, kind: type[T]) -> T:
        """A file of named values. A higher folder gives only those that it changes; a list is one value."""
        merged: Table = {}
        for label, table in self._tables(file):
            if faults := list(faults_in(_merged(merged, table), kind)):
                self.faults += [_line(label, *fault) for fault in faults]
                merged = _with_sound_values(merged, table, kind)
            else:
                merged = _merged(merged, table)
        try:
            return msgspec.convert(merged, kind)
        except msgspec.ValidationError as error:
            raise ContentError(*self.faults, f"{self._folder}/{file}: {error}") from error

    def origin_of(self, file: str) -> str:
        name = f"{self._folder}/{file}"
        return self.stack.top(name).label(name)

    def require(self, place: str, ids: Iterable[str | None], shelf: Shelf[Any]) -> None:
        if shelf.file not in self.unreadable:
            self.require_among(place, ids, shelf.origins, shelf.file)

    def require_among(self, place: str, ids: Iterable[str | None], known: Iterable[str], home: str) -> None:
        known = list(known)
        for each in ids:
            if each is not None and each not in known:
                self.faults.append(f"{place}: {home} has no {each[:40]!r}{suggestion(each, known)}")

    def require_field(self, shelf: Shelf[Any], field: str, target: Shelf[Any]) -> None:
        """In each entry, the field holds an id of the target's, or several, or none."""
        for entry_id, entry in shelf.items():
            named = getattr(entry, field)
            ids = sorted(set(named)) if isinstance(named, tuple | frozenset) else [named]
            self.require(f"{shelf.place_of(entry_id)}, {field}", ids, target)

    def _tables(self, file: str) -> list[tuple[str, Table]]:
        name, tables = f"{self._folder}/{file}", []
        for folder in self.stack.holders(name):
            try:
                tables.append((folder.label(name), folder.read_toml(name)))
            except ContentError as error:
                self.faults += error.faults
                self.unreadable.add(file)
        return tables

    def _entry(self, fields: Table, kind: type[T], place: str) -> T | None:
        with suppress(msgspec.ValidationError):
            return msgspec.convert(fields, kind)
        faults = list(faults_in(fields, kind))
        self.faults += [_line(place, *fault) for fault in faults]
        # Without its faulty fields it may still do for checking what the others refer to.
        faulty = {path[0] for path, _ in faults if path}
        with suppress(msgspec.ValidationError):
            return msgspec.convert({name: fields[name] for name in fields.keys() - faulty}, kind)
        return None


def load_toml(path: Path, kind: type[T], label: str = "") -> T:
    """A whole file as one value."""
    table = read_toml(path, label)
    if faults := [_line(label or path.name, *fault) for fault in faults_in(table, kind)]:
        raise ContentError(*faults)
    return msgspec.convert(table, kind)


def require_range(field: str, ends: tuple[int, int]) -> None:
    """For the `__post_init__` of content, where a ValueError is reported with its file and entry."""
    if ends[0] > ends[1]:
        raise ValueError(f"{field} must go from least to most")


def suggestion(word: str, known: Iterable[str]) -> str:
    """The end of a message about an unknown word."""
    close = get_close_matches(word[:100], list(known), n=1)
    return f"; did you mean {close[0]!r}?" if close else ""


def faults_in(value: object, kind: Any) -> Iterator[tuple[tuple[str, ...], str]]:
    """The path and the cause of each fault. msgspec alone would stop at the first."""
    try:
        msgspec.convert(value, kind)
    except msgspec.ValidationError as error:
        yield from list(_faults_of_parts(value, kind)) or [((), str(error).replace("`$.", "`"))]


def _faults_of_parts(value: object, kind: Any) -> Iterator[tuple[tuple[str, ...], str]]:
    while get_origin(kind) in (Annotated, UnionType, Union):
        kind = get_args(kind)[0]
    parts: dict[str, tuple[object, Any]] = {}
    if isinstance(value, list) and get_args(kind)[1:] == (...,):
        parts = {str(number): (each, get_args(kind)[0]) for number, each in enumerate(value, start=1)}
    elif isinstance(value, dict) and isinstance(kind, type) and issubclass(kind, Definition):
        fields = {field.encode_name: field for field in msgspec.structs.fields(kind)}
        for name in (name for name in value if name not in fields):
            yield (name[:40],), f"there is no such field{suggestion(name, fields)}"
        for name in (name for name, field in fields.items() if field.required and name not in value):
            yield (name,), "this field is missing"
        parts = {name: (each, fields[name].type) for name, each in value.items() if name in fields}
    for name, part in parts.items():
        yield from (((name, *path), cause) for path, cause in faults_in(*part))


def _line(place: str, path: tuple[str, ...], cause: str) -> str:
    return f"{place}, {'.'.join(path)}: {cause}" if path else f"{place}: {cause}"


def _merged(lower: Table, higher: Table) -> Table:
    merged = lower | higher
    for name in lower.keys() & higher.keys():
        if isinstance(lower[name], dict) and isinstance(higher[name], dict):
            merged[name] = _merged(lower[name], higher[name])
    return merged


def _with_sound_values(lower: Table, higher: Table, kind: type) -> Table:
    for change in _single_values(lower, higher):
        with suppress(msgspec.ValidationError):
            msgspec.convert(changed := _merged(lower, change), kind)
            lower = changed
    return lower


def _single_values(lower: Table, higher: Table) -> Iterator[Table]:
    for name, value in higher.items():
        if isinstance(value, dict) and isinstance(lower.get(name), dict):
            yield from ({name: inner} for inner in _single_values(lower[name], value))
        else:
            yield {name: value}

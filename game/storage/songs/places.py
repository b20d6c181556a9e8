"""The files and folders that the player has added to the list, and those taken off it."""

import os
import threading
import time
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, NamedTuple

import msgspec

from game.core.units import MEGABYTE
from game.storage.disk import path_as_text
from game.storage.documents import Document, Report, convert, in_turn, read_json
from game.storage.formats import Format
from game.storage.problems import Problem
from game.storage.writer import Writer

PLACES_FORMAT = Format()
_LARGEST_PLACES_BYTES = 32 * MEGABYTE
_LATEST_SECONDS = 1e11
_TICK_SECONDS = 0.001
_SEPARATORS = ("/", "%5C")


class PlaceMark(NamedTuple):
    at: Annotated[float, msgspec.Meta(ge=0, le=_LATEST_SECONDS)]
    is_listed: bool


class PlacesFile(msgspec.Struct, frozen=True):
    marks: dict[str, PlaceMark] = {}
    """By path. When two copies of the game disagree, the later mark holds."""


def read_places(path: Path) -> PlacesFile:
    return convert(read_json(path, PLACES_FORMAT, _LARGEST_PLACES_BYTES), PlacesFile, path)


def place_of(path: Path) -> str:
    """A path as the library's files name it. One place has one name, however it was reached."""
    return path_as_text(Path(os.path.abspath(path)))  # noqa: PTH100 - Path.resolve would follow links.


def is_within(place: str, folder: str) -> bool:
    """A drive's own folder, such as a memory stick's on Windows, already ends with a separator."""
    return place != folder and place.startswith(
        folder if folder.endswith(_SEPARATORS) else tuple(folder + each for each in _SEPARATORS)
    )


class SongPlaces:
    def __init__(self, document: Document, earlier: Iterable[str], writer: Writer, report: Report) -> None:
        """`earlier` are those that the records hold, from before the library had a file of its own."""
        self._document = document
        self._writer = writer
        self._lock = threading.Lock()
        self._is_write_due = False
        self._is_left_alone = False
        self._marks = dict.fromkeys(earlier, PlaceMark(0, is_listed=True))
        try:
            self._marks |= (document.read(read_places, report) or PlacesFile()).marks
        except Problem as problem:
            self._is_left_alone = True
            report(problem)

    def listed(self) -> list[str]:
        """The latest first, so that it is the oldest that a limit leaves out."""
        with self._lock:
            marks = dict(self._marks)
        return sorted(
            (place for place, mark in marks.items() if mark.is_listed), key=marks.__getitem__, reverse=True
        )

    def is_removed(self, place: str) -> bool:
        return place in self._marks and not self._marks[place].is_listed

    def add(self, place: str, *, is_folder: bool) -> None:
        """Adding a folder again brings back whatever was removed from it."""
        within = self._within(place) if is_folder else []
        self._mark([place, *filter(self.is_removed, within)], is_listed=True)

    def remove(self, place: str) -> None:
        self._mark([place, *self._within(place)], is_listed=False)

    def _within(self, folder: str) -> list[str]:
        with self._lock:
            return [place for place in self._marks if is_within(place, folder)]

    def _mark(self, places: list[str], *, is_listed: bool) -> None:
        with self._lock:
            for place in places:
                # The computer's clock may have been set back since the last mark.
                least = self._marks[place].at + _TICK_SECONDS if place in self._marks else 0
                self._marks[place] = PlaceMark(min(max(time.time(), least), _LATEST_SECONDS), is_listed)
            # A drop of a thousand files is a thousand calls, which share a write.
            was_due, self._is_write_due = self._is_write_due, True
        if not (was_due or self._is_left_alone):
            self._writer.later(self._write)

    def _write(self) -> None:
        with self._lock:
            marks, self._is_write_due = dict(self._marks), False
        with in_turn(self._document):
            on_disk = self._document.read(read_places, lambda problem: None) or PlacesFile()
            for place, mark in on_disk.marks.items():
                marks[place] = max(mark, marks.get(place, mark))
            self._document.write(PlacesFile(marks))

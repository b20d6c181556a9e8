"""The runs that have ended. An index puts them in order, so that only those on screen are read."""

import contextlib
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

import msgspec

from game.storage.disk import is_there, stems_in, write_atomically
from game.storage.documents import Document, Report
from game.storage.headings import Heading, read_heading
from game.storage.lazy_list import LazyList
from game.storage.problems import Damaged, Problem
from game.storage.saves import SAVE_FORMAT, SaveFile, read_save, time_at_head
from game.systems.run.state import Outcome

INDEXED_AT_ONCE = 16
"""Entries that the index lacks. Any more, as when it is new or has no scores, wait for `catch_up`."""

_SUFFIX = ".json"
_INDEX = msgspec.json.Decoder(dict[str, Heading])


class HallOrder(StrEnum):
    BEST = "best"
    LATEST = "latest"


class HallPlace(NamedTuple):
    """A run's place in the hall."""

    id: str
    rank: int | None
    """By score, from 1. Nobody has one until all are indexed."""
    file: SaveFile


def read_hall_entry(path: Path) -> SaveFile:
    file = read_save(path)
    if file.run.outcome is None:
        raise Damaged("damaged", file=path.name, cause="the run has not ended")
    return file


class Hall:
    def __init__(self, folder: Path, damaged_folder: Path | None, report: Report) -> None:
        self.unwritten: dict[str, SaveFile] = {}
        """Runs that have ended, and wait for room on the disk."""
        self._folder = folder
        self._damaged = damaged_folder
        self._report = report
        self._index_path = folder.with_name("hall.index")
        self._headings: dict[str, Heading] = {}
        self._unindexed: list[str] = []
        self._is_index_stale = False
        self.wins = 0
        """Among the entries that were indexed when they were last put in order."""

    @property
    def count(self) -> int:
        return len(self._headings) + len(self._unindexed)

    @property
    def is_indexed(self) -> bool:
        return not self._unindexed

    def ids(self) -> list[str]:
        """Of the entries that are on the disk now."""
        return stems_in(self._folder, _SUFFIX)

    def read(self, run_id: str) -> SaveFile:
        """Raises a `Problem`, and leaves a damaged entry where it is."""
        return read_hall_entry(self._document(run_id).path)

    def ended_at(self, run_id: str) -> float:
        """0 for a run that is not here, or whose entry can't be read."""
        with contextlib.suppress(Problem):
            return time_at_head(str(self._document(run_id).path)) or self.read(run_id).saved_at
        return 0.0

    def holds(self, run_id: str) -> bool:
        return run_id in self.unwritten or is_there(self._document(run_id).path)

    def keeps_safely(self, run_id: str) -> bool:
        """Whether its entry is on the disk, and whole."""
        return read_heading(str(self._document(run_id).path)) is not None

    def write(self, run_id: str, file: SaveFile) -> None:
        self._document(run_id).write(file, with_backup=False)
        self.unwritten.pop(run_id, None)

    def look(self) -> None:
        """Find what is there now."""
        index, ids = self._read_index(), self.ids()
        self._headings = {run_id: index[run_id] for run_id in ids if run_id in index}
        for run_id, file in self.unwritten.items():
            self._headings[run_id] = Heading.of(file)
        # An id begins with the date on which its run began, which is the best guess at its place.
        self._unindexed = sorted(run_id for run_id in ids if run_id not in self._headings)
        self.catch_up(INDEXED_AT_ONCE)

    def entries(self) -> LazyList[SaveFile]:
        """The latest first."""
        return LazyList([*self._latest_first(), *reversed(self._unindexed)], self._open)

    def standings(self, order: HallOrder) -> LazyList[HallPlace]:
        """Of two with the same score, the later comes first."""
        self.wins = [heading.outcome for heading in self._headings.values()].count(Outcome.VICTORY)
        latest, is_ranked = self._latest_first(), self.is_indexed
        best = sorted(latest, key=lambda run_id: self._headings[run_id].score, reverse=True)

        def open_standing(run_id: str) -> list[HallPlace]:
            rank = best.index(run_id) + 1 if is_ranked else None
            return [HallPlace(run_id, rank, file) for file in self._open(run_id)]

        indexed = best if order is HallOrder.BEST else latest
        return LazyList([*indexed, *reversed(self._unindexed)], open_standing)

    def is_latest(self, run_id: str) -> bool:
        return self._latest_first()[:1] == [run_id]

    def catch_up(self, most: int) -> bool:
        """Index some more. Returns whether those were the last, after which the order is true."""
        batch, self._unindexed = self._unindexed[-most:], self._unindexed[:-most]
        for run_id in batch:
            heading = read_heading(f"{self._folder}/{run_id}{_SUFFIX}")
            if heading and heading.outcome:
                self._headings[run_id] = heading
            elif files := self._open(run_id):
                self._headings[run_id] = Heading.of(files[0])
            self._is_index_stale = True
        return bool(batch) and not self._unindexed

    def take_index(self) -> dict[str, Heading] | None:
        """What `write_index` should be given, if anything has changed."""
        was_stale, self._is_index_stale = self._is_index_stale, False
        return dict(self._headings) if was_stale else None

    def write_index(self, headings: dict[str, Heading]) -> None:
        """It can always be made again, so nothing is said if it can't be written or read."""
        with contextlib.suppress(Problem, UnicodeError):
            write_atomically(self._index_path, msgspec.json.encode(headings))

    def _latest_first(self) -> list[str]:
        return sorted(self._headings, key=lambda run_id: self._headings[run_id].saved_at, reverse=True)

    def _read_index(self) -> dict[str, Heading]:
        try:
            return _INDEX.decode(self._index_path.read_bytes())
        except (OSError, ValueError):
            return {}

    def _open(self, run_id: str) -> list[SaveFile]:
        try:
            file = self.unwritten.get(run_id) or self._document(run_id).read(read_hall_entry, self._report)
        except Problem as problem:
            self._report(problem)
            file = None
        if file is None:
            self._headings.pop(run_id, None)
        return [file] if file else []

    def _document(self, run_id: str) -> Document:
        return Document(self._folder / f"{run_id}{_SUFFIX}", SAVE_FORMAT, self._damaged)

"""The beats that the player has put right. They are kept whole, and so owe nothing to any listener."""

from functools import partial
from itertools import pairwise
from pathlib import Path

import msgspec

from game.storage.documents import Document, Report, convert, read_json
from game.storage.formats import Format
from game.storage.problems import Problem
from game.storage.writer import Writer

MEND_FORMAT = Format()
CLOSEST_BEATS_MS = 20


class Mend(msgspec.Struct, frozen=True):
    title: str = ""
    """Only for a person who looks in the folder."""
    length_ms: float = 0
    beats_ms: tuple[float, ...] = ()
    """None once the player has gone back to the beat that was found."""

    def __post_init__(self) -> None:
        beats_ms = (-CLOSEST_BEATS_MS, *self.beats_ms)
        if not all(later - earlier >= CLOSEST_BEATS_MS for earlier, later in pairwise(beats_ms)):
            raise ValueError(f"`beats_ms` must ascend from 0, at least {CLOSEST_BEATS_MS} ms apart")


def read_mend(path: Path) -> Mend:
    return convert(read_json(path, MEND_FORMAT), Mend, path)


class Mends:
    """By the digest of a song's content."""

    def __init__(self, folder: Path, damaged_folder: Path | None, writer: Writer, report: Report) -> None:
        self._folder = folder
        self._damaged = damaged_folder
        self._writer = writer
        self._report = report
        self._made: dict[str, Mend] = {}
        """Since the launch. They may not be on the disk yet, or ever."""
        self._left_alone: set[str] = set()

    def of(self, digest: str) -> Mend | None:
        """None if the song has never been mended."""
        try:
            return self._made.get(digest) or self._document(digest).read(read_mend, self._report)
        except Problem as problem:
            self._left_alone.add(digest)
            self._report(problem)
            return None

    def keep(self, digest: str, mend: Mend) -> None:
        self._made[digest] = mend
        if digest not in self._left_alone:
            self._writer.later(partial(self._document(digest).write, mend))

    def _document(self, digest: str) -> Document:
        return Document(self._folder / f"{digest}.json", MEND_FORMAT, self._damaged)

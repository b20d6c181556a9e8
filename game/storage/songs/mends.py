"""The beats that the player has put right. They are kept whole, and so owe nothing to any listener."""

from functools import partial
from itertools import pairwise
from pathlib import Path
from statistics import median

import msgspec

from game.storage.documents import Document, Report, convert, read_json
from game.storage.formats import Format
from game.storage.problems import Problem
from game.storage.writer import Writer

MEND_FORMAT = Format()
_SHORTEST_MENDED_BEAT_MS = 100


class Mend(msgspec.Struct, frozen=True):
    title: str = ""
    """Only for a person who looks in the folder."""
    length_ms: float = 0
    beats_ms: tuple[float, ...] = ()
    """Empty once the player has gone back to the beat that was found."""

    def __post_init__(self) -> None:
        gaps_ms = [later - earlier for earlier, later in pairwise(self.beats_ms)]
        if gaps_ms and (min(gaps_ms) <= 0 or median(gaps_ms) < _SHORTEST_MENDED_BEAT_MS):
            raise ValueError(f"`beats_ms` must ascend, most of them by {_SHORTEST_MENDED_BEAT_MS} ms or more")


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

"""Each run's whole replay, in one file that is named after the run from its first floor on.

So nothing has to be moved when a run ends, and keeping a replay is a rename, which needs no room on the disk.
"""

import contextlib
from collections.abc import Callable
from enum import StrEnum
from functools import partial
from pathlib import Path

from game.storage.disk import DRAFT_SUFFIX, is_there, remove_abandoned, rename, stems_in
from game.storage.documents import Report, set_aside
from game.storage.problems import Damaged, Missing, Problem, cause_of
from game.storage.replays import REPLAY_SUFFIX, Replay, read_replay, write_replay
from game.storage.writer import Writer

RECENT_REPLAYS = 20
"""So many of the latest runs to end have their replays without being asked."""


class Keeping(StrEnum):
    """Each is a folder."""

    RECENT = "recent"
    KEPT = "kept"


class ReplayShelf:
    def __init__(
        self,
        folder: Path,
        ending_times: Callable[[set[str]], dict[str, float]],
        damaged_folder: Path | None,
        writer: Writer,
        report: Report,
    ) -> None:
        """`ending_times` says which of some runs have ended, and when."""
        self._folder = folder
        self._ending_times = ending_times
        self._damaged = damaged_folder
        self._writer = writer
        self._report = report

    def path_of(self, run_id: str, keeping: Keeping) -> Path:
        return self._folder / keeping / f"{run_id}{REPLAY_SUFFIX}"

    def keeping_of(self, run_id: str) -> Keeping | None:
        """None if the run has no replay."""
        return next((each for each in reversed(Keeping) if is_there(self.path_of(run_id, each))), None)

    def keep(self, run_id: str, keeping: Keeping) -> None:
        """Asked for by the player, so it is done at once. Raises a `Problem` if it can't be."""
        self._writer.wait()
        if (now := self.keeping_of(run_id)) is None:
            raise Missing("replay_gone")
        place = self.path_of(run_id, keeping)
        try:
            place.parent.mkdir(parents=True, exist_ok=True)
            rename(self.path_of(run_id, now), place)
        except OSError as error:
            raise Problem("unwritable", file=place, cause=cause_of(error)) from error

    def adopt(self, run_id: str, replay: Replay) -> None:
        """For a run that ended before there was a shelf. Raises a `Problem` if it can't be written."""
        write_replay(self.path_of(run_id, Keeping.RECENT), replay, compressed=True)

    def journal(self, run_id: str) -> "Journal":
        """For a new sitting of a run that this copy of the game holds."""
        path = self.path_of(run_id, Keeping.RECENT)
        try:
            return Journal(path, read_replay(path), self._writer)
        except Missing:
            pass
        except Damaged as problem:
            self._report(problem)
            self._report(Problem("kept_aside", place=set_aside(path, self._damaged)))
        except Problem as problem:
            # A file that can't be opened, or is of a later release, is never written over.
            self._report(problem)
            return Journal(None, None, self._writer)
        return Journal(path, None, self._writer)

    def thin_out(self) -> None:
        self._writer.later(self._remove_the_oldest)

    def _remove_the_oldest(self) -> None:
        folder = self._folder / Keeping.RECENT
        ended = self._ending_times(set(stems_in(folder, REPLAY_SUFFIX)))
        for run_id in sorted(ended, key=ended.__getitem__)[:-RECENT_REPLAYS]:
            with contextlib.suppress(OSError):
                self.path_of(run_id, Keeping.RECENT).unlink()
        remove_abandoned(folder, f"*{DRAFT_SUFFIX}")


class Journal:
    """Adds one sitting, as far as it has got, to a run's earlier ones."""

    def __init__(self, path: Path | None, earlier: Replay | None, writer: Writer) -> None:
        self._path = path
        self._earlier = earlier
        self._writer = writer
        self._written_ticks = 0

    def whole(self, sitting: Replay) -> Replay:
        return self._earlier.followed_by(sitting) if self._earlier else sitting

    def write(self, sitting: Replay) -> None:
        """Off the main loop. The run is safely saved whether or not this goes well."""
        if self._path:
            self._writer.later(partial(self._write, self._path, sitting))

    def _write(self, path: Path, sitting: Replay) -> None:
        # Another copy of the game may have moved an ended run's replay, which must not then come back.
        if (ticks := sitting.ticks) > self._written_ticks:
            write_replay(path, self.whole(sitting), compressed=True)
            self._written_ticks = ticks

"""The runs of a data folder: those that go on, and their way into the hall when they end."""

import os
from concurrent.futures import Future
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from game.storage.disk import LOCK_SUFFIX, names_in
from game.storage.documents import Report
from game.storage.hall import Hall
from game.storage.lazy_list import LazyList
from game.storage.problems import Problem
from game.storage.saves import RETIRED_SUFFIX, SAVE_NAME, SavedRun, SaveFile, SaveSlot, time_at_head
from game.storage.writer import Writer
from game.systems.run.deeds import Deed, DeedKind
from game.systems.run.state import Outcome

if TYPE_CHECKING:
    # It brings all the rules with it, which the title does not wait for.
    from game.storage.replay_shelf import ReplayShelf

_ENDED_SUFFIXES = {f".{outcome}": outcome for outcome in Outcome}


class Runs:
    def __init__(self, data: Path, damaged_folder: Path | None, writer: Writer, report: Report) -> None:
        self._folder = data / "saves"
        self._damaged = damaged_folder
        self._writer = writer
        self._report = report
        self._last_save: Future[None] | None = None
        self.hall = Hall(data / "hall", damaged_folder, report)
        for name in names_in(self._folder):
            run_id, suffix = os.path.splitext(name)  # noqa: PTH122
            if suffix in _ENDED_SUFFIXES:
                self._recover(run_id, _ENDED_SUFFIXES[suffix])

    @cached_property
    def replays(self) -> "ReplayShelf":
        from game.storage.replay_shelf import ReplayShelf

        return ReplayShelf(
            self._folder.with_name("replays"), self._ending_times, self._damaged, self._writer, self._report
        )

    def slot(self, run_id: str) -> SaveSlot:
        return SaveSlot(self._folder, run_id, self._damaged)

    def read(self, slot: SaveSlot) -> SaveFile | None:
        """None if it has ended, even should the game have been killed before it could clear the slot."""
        return None if self.hall.holds(slot.id) else slot.read(self._report)

    def saved(self) -> LazyList[SavedRun]:
        """The latest first."""
        self._writer.wait()
        ids = [
            name
            for name in names_in(self._folder)
            if not name.endswith((RETIRED_SUFFIX, LOCK_SUFFIX, *_ENDED_SUFFIXES))
        ]
        times = {
            run_id: saved_at for run_id in sorted(ids) if (saved_at := self._when_saved(run_id)) is not None
        }
        return LazyList(sorted(times, key=lambda run_id: -times[run_id]), self._open)

    def ended(self) -> LazyList[SaveFile]:
        """The latest first."""
        self.look_at_hall()
        return self.hall.entries()

    def look_at_hall(self) -> None:
        self._writer.wait()
        self.hall.look()
        self.keep_index()

    def keep_index(self) -> None:
        if headings := self.hall.take_index():
            self._writer.later(partial(self.hall.write_index, headings))

    def save(self, slot: SaveSlot, file: SaveFile) -> None:
        """A run that has ended moves from its slot to the hall of heroes."""
        self._retry_unwritten()
        if file.run.outcome and self._writer.is_on:
            self.hall.unwritten[slot.id] = file
            self._last_save = self._writer.later(partial(self._lay_to_rest, slot))
        else:
            self._last_save = self._writer.later(partial(slot.write, file))

    def finish_saving(self) -> bool:
        """Wait for the disk, and say whether the last save is on it, whatever became of any other file."""
        self._retry_unwritten()
        self._writer.wait()
        return self._writer.is_on and (self._last_save is None or self._last_save.exception() is None)

    def _retry_unwritten(self) -> None:
        for run_id in list(self.hall.unwritten):
            self._writer.later(partial(self._lay_to_rest, self.slot(run_id)))

    def _lay_to_rest(self, slot: SaveSlot) -> None:
        """The save is removed only once the hall has the run."""
        if file := self.hall.unwritten.get(slot.id):
            try:
                self.hall.write(slot.id, file)
            except Problem:
                slot.mark_ended(file)
                raise
            slot.retire()

    def _recover(self, run_id: str, outcome: Outcome) -> None:
        """A run that ended on a full disk. Its save may be from the moment before."""
        slot = self.slot(run_id)
        if self.hall.keeps_safely(run_id):
            self._writer.later(slot.retire)
            return
        try:
            file = slot.read(self._report, outcome)
        except Problem as problem:
            self._report(problem)
            return
        if file:
            self.hall.unwritten[run_id] = _ended(file, outcome)
            self._writer.later(partial(self._lay_to_rest, slot))

    def _ending_times(self, ids: set[str]) -> dict[str, float]:
        """Of those that have ended. A run that goes on, or waits for room in the hall, has a folder here."""
        names = (name for name in names_in(self._folder) if not name.endswith(LOCK_SUFFIX))
        living = {name.partition(".")[0] for name in names}
        return {run_id: self.hall.ended_at(run_id) for run_id in ids - living}

    def _when_saved(self, run_id: str) -> float | None:
        saved_at = time_at_head(f"{self._folder}/{run_id}/{SAVE_NAME}")
        return next((run.file.saved_at for run in self._open(run_id)), None) if saved_at is None else saved_at

    def _open(self, run_id: str) -> list[SavedRun]:
        slot = self.slot(run_id)
        if self.hall.keeps_safely(run_id):
            # The game was killed before it could clear the slot.
            self._writer.later(slot.retire)
        try:
            file = self.read(slot)
        except Problem as problem:
            self._report(problem)
            return []
        return [SavedRun(run_id, file)] if file else []


def _ended(file: SaveFile, outcome: Outcome) -> SaveFile:
    run = file.run
    if run.outcome is None and outcome is Outcome.DEFEAT:
        monster = run.floor.monster_in(run.whereabouts.room) if run.fight else None
        death = Deed(DeedKind.DIED, run.floor.number, f"monster.{monster.species}" if monster else "")
        run = replace(run, deeds=(*run.deeds, death))
    return replace(file, run=replace(run, outcome=outcome))

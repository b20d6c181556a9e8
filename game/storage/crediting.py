"""Adds ended runs to the career. The hall is the truth, so a run that was missed is found there later."""

import os
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import quote

from game.storage.folder import DataFolder
from game.storage.problems import Problem
from game.storage.records import Records
from game.systems.career.career import Career
from game.systems.career.feats import Feat, Yardstick
from game.systems.career.unlocks import feats_due
from game.systems.career.yardsticks import career_of
from game.systems.content.content import Content
from game.systems.run.snapshot import Snapshot

RUNS_BETWEEN_WRITES = 200


class Credit(NamedTuple):
    """What one run has changed."""

    feats: list[Feat]
    before: Career
    after: Career


def credit_run(folder: DataFolder, content: Content, run_id: str, run: Snapshot) -> Credit:
    before = folder.career
    folder.add_to_career(career_of(_as_text(run_id), run))
    return Credit(award_feats(folder, content), before, folder.career)


def award_feats(folder: DataFolder, content: Content) -> list[Feat]:
    """Those that are newly earned, by runs or by what the records show."""
    folder.add_to_career(_shown_by(folder.records, content, with_floors=not folder.career.has_early_credit))
    feats = feats_due(content, folder.career)
    folder.add_to_career(Career(feats=frozenset(feat.id for feat in feats)))
    return feats


class Arrears:
    """The hall's runs that the career lacks: an earlier release's, or one that a kill came just after."""

    def __init__(self, folder: DataFolder) -> None:
        self._folder = folder
        self._hall = folder.runs.hall
        credited = folder.career.runs | folder.career.playtests
        self._ids = sorted(run_id for run_id in self._hall.ids() if _as_text(run_id) not in credited)
        self._found = Career()

    def settle(self, most: int) -> bool:
        """Read some more, and say whether that was all."""
        batch, self._ids = self._ids[:most], self._ids[most:]
        for run_id in batch:
            # The hall itself tells of an entry that can't be read.
            with suppress(Problem):
                run = self._hall.read(run_id).run
                self._found = self._found.merged(career_of(_as_text(run_id), run))
        if not self._ids or len(self._found.runs) >= RUNS_BETWEEN_WRITES:
            self._folder.add_to_career(self._found)
            self._found = Career()
        return not self._ids


def _as_text(run_id: str) -> str:
    """It is the name of a file, which a player may change to one that JSON can't hold."""
    return quote(os.fsencode(run_id))


def _shown_by(records: Records, content: Content, *, with_floors: bool) -> Career:
    """The records' floors count once. From then on a floor counts when its run ends, if it is no playtest."""
    bosses = [boss for boss in content.bosses.values() if not records.attacks_seen.isdisjoint(boss.attacks)]
    return Career(
        bests={Yardstick.FLOOR.value: max(records.floors_reached, default=0)} if with_floors else {},
        trophies={Yardstick.RECITALS.value: frozenset(records.recitals)},
        met=frozenset(boss.key for boss in bosses),
        has_early_credit=True,
    )

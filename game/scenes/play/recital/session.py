"""A Recital being played: recorded, and measured against the personal best."""

from pathlib import Path

from game.core.events import Event
from game.scenes.play.session import Pilot, RecordedSession
from game.scenes.shell.context import Context
from game.storage.records import Records
from game.systems.commands import Command
from game.systems.recital.recital import Recital
from game.systems.recital.review import record_name


class RecitalSession(RecordedSession):
    can_retry = True

    def __init__(
        self, context: Context, recital: Recital, pilot: Pilot | None = None, record_to: Path | None = None
    ) -> None:
        super().__init__(context, recital, pilot, record_to)
        self.recital = recital
        programme = recital.programme
        self._record = record_name(programme.song, programme.density, is_duet=programme.is_duet)
        self.earlier_best = context.folder.records.recitals.get(self._record)
        self.is_new_best = False
        self.offset_ms = context.settings.offset_ms
        """The audio delay under which its last note was played."""

    @property
    def wants_duet(self) -> bool:
        """Its notes are settled, whoever comes or goes."""
        return self.recital.programme.is_duet

    def witness(self, command: Command, events: list[Event]) -> None:
        super().witness(command, events)
        self.offset_ms = self.context.settings.offset_ms
        score = self.recital.score
        if score and self.recital.counts_for_a_best and not self.pilot and score.beats(self.earlier_best):
            self.is_new_best = True
            self.context.folder.add_records(Records(recitals={self._record: score}))

    def close(self) -> None:
        self.keep_replay()

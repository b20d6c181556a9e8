"""A run being played. Players, bots and replays all send it the same commands."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Self

from game.core.events import Event
from game.rhythm.tracks import Track
from game.rpg.refusal import Refused, enforce
from game.systems.commands import Command, Travel
from game.systems.content.content import Content
from game.systems.realtime.commands import Tick
from game.systems.realtime.floor import RealtimeFloor
from game.systems.rules import RULES, Situation
from game.systems.run.checksum import checksum_of
from game.systems.run.setup import Setup
from game.systems.run.snapshot import Snapshot, restore_run, take_snapshot
from game.systems.run.starting import start_run
from game.systems.run.state import Choice, Run

_BETWEEN_FIGHTS = (Situation.EXPLORING, Situation.REALTIME_CALM)


class Phase(StrEnum):
    EXPLORING = "exploring"
    DUEL = "duel"
    REALTIME = "realtime"
    VICTORY = "victory"
    DEFEAT = "defeat"


class Playthrough:
    """A player's own songs take the place of the game's music: `song` on any floor that `songs` lacks."""

    def __init__(self, run: Run, song: Track | None = None, songs: Mapping[int, Track] | None = None) -> None:
        self.run = run
        self.song = song
        self.songs = songs or {}
        self.realtime: RealtimeFloor | None = None
        """Built for each real-time floor, and never saved."""
        self._open_floor()

    @classmethod
    def begin(cls, content: Content, setup: Setup, song: Track | None = None) -> Self:
        return cls(start_run(content, setup), song)

    @classmethod
    def restore(cls, content: Content, snapshot: Snapshot, song: Track | None = None) -> Self:
        return cls(restore_run(content, snapshot), song)

    @property
    def phase(self) -> Phase:
        if self.run.outcome:
            return Phase(self.run.outcome.value)
        if self.realtime:
            return Phase.REALTIME
        return Phase.EXPLORING if self.run.opponent is None else Phase.DUEL

    @property
    def situation(self) -> Situation:
        """Finer than the phase: it decides which commands can be given."""
        if self.run.outcome:
            return Situation.ENDED
        if self.realtime:
            return Situation.REALTIME_FIGHT if self.realtime.in_fight else Situation.REALTIME_CALM
        if self.run.opponent is None:
            return Situation.EXPLORING
        return Situation.DUEL if self.run.duel.begun else Situation.DUEL_NOTICE

    @property
    def between_fights(self) -> bool:
        return self.situation in _BETWEEN_FIGHTS

    @property
    def choice(self) -> Choice | None:
        """The choice to put to the player now. Those earned in a fight wait until it is over."""
        return self.run.pending[0] if self.run.pending and self.between_fights else None

    def refusal(self, command: Command) -> Refused | None:
        """Why `apply` would refuse this command now, if it would."""
        if isinstance(command, Tick) and self.realtime and not self.run.outcome:
            return None
        situation = self.situation
        rule = RULES[situation].get(type(command))
        if not rule:
            return Refused(f"refused.during.{situation}")
        if refusal := rule.refusal(self.run, command):
            return refusal
        if rule.needs_reach and self.realtime and not self.realtime.feature_in_reach:
            return Refused("refused.out_of_reach")
        return None

    def apply(self, command: Command) -> list[Event]:
        """Carry out a command, or raise `Refused` and change nothing."""
        enforce(self.refusal(command))
        if self.realtime and isinstance(command, Tick):
            return self.realtime.step(command)
        if self.realtime and isinstance(command, Travel):
            return self.realtime.travel(command.room)
        plan = self.run.plan
        events = RULES[self.situation][type(command)].perform(self.run, command)
        if self.run.plan is not plan:
            self._open_floor()
        return events

    def snapshot(self) -> Snapshot:
        return take_snapshot(self.run)

    def checksum(self) -> str:
        """Two playthroughs have the same checksum when they are in the same state."""
        return checksum_of(self.run, self.realtime.checksum() if self.realtime else None)

    def _open_floor(self) -> None:
        if self.realtime:
            self.realtime.close()
        song = self.songs.get(self.run.floor, self.song)
        self.realtime = RealtimeFloor(self.run, song) if self.run.plan.realtime else None

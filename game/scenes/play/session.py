"""A playthrough as the scenes hold it: who gives the commands, and what is kept of it."""

from collections.abc import Mapping
from enum import Enum, auto
from functools import cached_property
from pathlib import Path
from typing import Protocol

from game.core.events import Event
from game.playtest.playback import Playback
from game.scenes.shell.context import Context
from game.storage.crediting import Credit, credit_run
from game.storage.problems import Problem, printable
from game.storage.records import Records
from game.storage.replay_songs import Song
from game.storage.replays import Recorder, Replay, write_replay
from game.storage.saves import KeptSong, SaveFile, SaveSlot, new_run_id
from game.systems.career.career import Career
from game.systems.career.sightings import sightings
from game.systems.commands import Command, SetAssists, SetDuet
from game.systems.content.content import Content
from game.systems.events import FloorBegan, Revived, RunEnded
from game.systems.playthrough import Playthrough
from game.systems.realtime.commands import Tick
from game.systems.realtime.events import BossAttackBegan, DoorsOpened, HeroHit, HitBlocked, RoomChanged
from game.systems.run.setup import REALTIME_FLOORS, Assists
from game.systems.run.snapshot import Snapshot
from game.systems.story.memory import HEROES_REMEMBERED, Past, past_of
from game.view.memory import forget_floor, load_floor

_WORTH_SAVING = (RoomChanged, DoorsOpened, HeroHit, HitBlocked, Revived, RunEnded)
"""In real time. Any other command is saved whatever it does."""
_WORTH_A_REPLAY = (FloorBegan, RunEnded)
"""A kill loses what has been recorded since."""
_LONGEST_TITLE = 60


class Pilot(Protocol):
    """A bot or a replay, in the player's place."""

    def command(self, play: Playthrough) -> Command: ...


class Request(Enum):
    LEAVE = auto()
    RETRY = auto()


class Session:
    """On its own it keeps nothing."""

    can_retry = False
    shows_seed = True
    is_saved = False
    """Whether leaving keeps the run."""
    leaving_key = "pause.leave"
    """What the pause menu calls leaving, when that keeps nothing."""

    def __init__(self, context: Context, play: Playthrough, pilot: Pilot | None = None) -> None:
        self.context = context
        self.play = play
        self.pilot = pilot
        self.request: Request | None = None
        """What the player has asked for from a menu. The run's scenes close when they see it."""
        self.commands_given = 0
        self.peak_bullets = 0
        self.seconds_played = 0.0
        """Without pauses and menus."""

    @property
    def is_over(self) -> bool:
        return self.play.run.outcome is not None

    @property
    def is_at_a_cut(self) -> bool:
        """Whether it is over only for the scenes that show it now, and goes on from somewhere else."""
        return False

    @property
    def speed(self) -> float:
        """How fast time passes in its scenes."""
        return 1.0

    @property
    def wants_duet(self) -> bool:
        return self.context.partner is not None

    @property
    def has_listener(self) -> bool:
        """Whether the story is told, which is only to a person who is playing a real run."""
        return False

    @cached_property
    def past(self) -> Past:
        """The earlier heroes whom the king remembers. He remembers nobody for a bot or a replay."""
        ended = self.context.folder.runs.ended().window(0, HEROES_REMEMBERED) if self.has_listener else []
        return past_of(file.run for file in ended)

    def send(self, command: Command) -> list[Event]:
        events = self.play.apply(command)
        self.commands_given += 1
        if self.play.realtime:
            self.peak_bullets = max(self.peak_bullets, len(self.play.realtime.pool))
        self.witness(command, events)
        return events

    def load_floor(self) -> None:
        if not self.context.headless:
            load_floor(self.play.run)

    def why_not(self, command: Command) -> str:
        """The reason why a command would be refused, or ""."""
        refusal = self.play.refusal(command)
        return refusal.explain(self.context.text) if refusal else ""

    def apply_assists(self) -> None:
        """Assists and the duet are options, but reach the run as commands, so that replays hold them."""
        if self.pilot or self.is_over:
            return
        settings = self.context.settings
        assists = Assists(settings.wide_timing, settings.auto_cast, settings.slow_bullets)
        if assists != self.play.run.assists:
            self.send(SetAssists(assists))
        if self.wants_duet != self.play.run.is_duet:
            self.send(SetDuet(self.wants_duet))

    def follow_hint(self, hint: str) -> None:
        if not self.pilot and hint not in self.context.folder.records.hints_followed:
            self.context.folder.add_records(Records(hints_followed=frozenset([hint])))

    @property
    def knows_real_time(self) -> bool:
        """Until then, talk of waves and bars means nothing to the player."""
        run, reached = self.play.run, self.context.folder.records.floors_reached
        return run.plan.realtime or not reached.isdisjoint(REALTIME_FLOORS)

    def wants_hint(self, hint: str) -> bool:
        return not self.pilot and self.context.wants_hint(hint)

    def witness(self, command: Command, events: list[Event]) -> None:
        """Called after each command."""

    def save_now(self) -> bool:
        """Whether the run is now safely on disk."""
        return False

    def keep_replay(self) -> None:
        pass

    def close(self) -> None:
        pass


class RecordedSession(Session):
    def __init__(
        self, context: Context, play: Playthrough, pilot: Pilot | None, record_to: Path | None
    ) -> None:
        super().__init__(context, play, pilot)
        self.recorder = Recorder(play)
        self._record_to = record_to
        self.is_recorded = False
        """Whether the replay asked for with `record_to` is now on disk."""

    @property
    def is_worth_a_replay(self) -> bool:
        """In the data folder, where it takes the place of the last."""
        return True

    def witness(self, command: Command, events: list[Event]) -> None:
        self.recorder.add(command)

    def whole_replay(self, sitting: Replay) -> Replay:
        return sitting

    def keep_replay(self) -> None:
        folder, replay = self.context.folder, self.recorder.finish()
        if replay.steps and self.is_worth_a_replay:
            folder.save_last_replay(self.whole_replay(replay))
        if self._record_to:
            try:
                write_replay(self._record_to, replay)
                self.is_recorded = True
            except Problem as problem:
                folder.report(problem)


class RunSession(RecordedSession):
    """A real run: saved as it goes, recorded, and remembered in the hall of heroes."""

    def __init__(
        self,
        context: Context,
        play: Playthrough,
        pilot: Pilot | None = None,
        slot: SaveSlot | None = None,
        record_to: Path | None = None,
        songs: dict[int, KeptSong] | None = None,
    ) -> None:
        """A run that is being continued brings its slot, already claimed."""
        super().__init__(context, play, pilot, record_to)
        self._songs = songs
        self.credit: Credit | None = None
        """What it has added to the player's career, once it has ended."""
        self.is_saved = context.folder.writable
        self._slot = slot or context.folder.runs.slot(new_run_id())
        if slot is None and self.is_saved:
            self._slot.claim()
        self._journal = context.folder.runs.replays.journal(self._slot.id)
        self._save()

    @property
    def has_listener(self) -> bool:
        return not self.pilot and not self.context.headless

    def witness(self, command: Command, events: list[Event]) -> None:
        super().witness(command, events)
        if not isinstance(command, Tick) or any(isinstance(event, _WORTH_SAVING) for event in events):
            self._save()
        for event in events:
            if isinstance(event, BossAttackBegan):
                self.context.folder.add_records(Records(attacks_seen=frozenset([event.attack])))
            elif isinstance(event, _WORTH_A_REPLAY):
                self._journal.write(self.recorder.finish())

    def whole_replay(self, sitting: Replay) -> Replay:
        return self._journal.whole(sitting)

    def keep_replay(self) -> None:
        self._journal.write(self.recorder.finish())
        if self.is_over:
            self.context.folder.runs.replays.thin_out()
        super().keep_replay()

    def save_now(self) -> bool:
        self._save()
        return self.context.folder.finish_writing()

    def close(self) -> None:
        self._save()
        self.keep_replay()
        self.context.folder.finish_writing()
        self._slot.release()

    def _save(self) -> None:
        folder = self.context.folder
        folder.add_records(Records(floors_reached=frozenset([self.play.run.floor])))
        if self.is_saved:
            file = SaveFile.now(self.play.run, self._songs)
            folder.runs.save(self._slot, file)
            self._add_to_career(file.run)
            # While the last blow is still being shown, the pause menu must not offer to save the dead.
            self.is_saved = not self.is_over

    def _add_to_career(self, run: Snapshot) -> None:
        folder = self.context.folder
        if run.outcome:
            self.credit = credit_run(folder, self.context.content, self._slot.id, run)
        elif not run.setup.is_playtest and not (met := sightings(run)) <= folder.career.met:
            folder.add_to_career(Career(met=met))


class ReplaySession(Session):
    def __init__(
        self, context: Context, content: Content, replay: Replay, sounds: Mapping[Song, Path]
    ) -> None:
        self.playback = Playback(content, replay, sounds)
        super().__init__(context, self.playback.play, self.playback)
        self.chosen_speed = 1.0
        self.is_paused = False
        self.touched_seconds = context.seconds
        """When the watcher last did anything, by `Context.seconds`."""
        self._has_jumped = False
        if self.playback.has_other_rules:
            context.folder.report(Problem("other_rules"), even_again=True)
        for song in () if context.headless else replay.own_songs:
            if song not in sounds:
                title = printable(song.title, _LONGEST_TITLE)
                context.folder.report(Problem("song_missing", title=title), even_again=True)

    @property
    def is_over(self) -> bool:
        return self.playback.is_over or self.is_at_a_cut

    @property
    def is_at_a_cut(self) -> bool:
        return self.play is not self.playback.play

    @property
    def speed(self) -> float:
        return 0.0 if self.is_paused else self.chosen_speed

    def jump_to(self, playback: Playback) -> None:
        self.playback = self.pilot = playback
        self.is_paused, self._has_jumped = False, True

    def cut(self) -> None:
        """On to the next sitting or to where a jump has led, once the scenes have let go of the last."""
        context = self.context
        if not self._has_jumped:
            context.notices.show(context.text("watching.continued"))
        if self.play.realtime or self.playback.play.realtime:
            context.clock.stop()
        if self.play.run.floor != self.playback.play.run.floor:
            forget_floor()
        self.play, self._has_jumped = self.playback.play, False

    def witness(self, command: Command, events: list[Event]) -> None:
        self.playback.advance()

    def close(self) -> None:
        if self.playback.divergence:
            self.context.folder.report(self.playback.divergence, even_again=True)

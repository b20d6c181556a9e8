"""Starts runs, replays and drills, whether a menu or the command line asks for them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from msgspec.structs import replace

from game.core.progress import Progress, unwatched
from game.playtest.bots.autoplay import AutoplayBot
from game.playtest.playback import require_playable
from game.rhythm.tracks import Track
from game.rpg.origins import HeroChoices
from game.scenes.menus import setlists
from game.scenes.menus.recital import RecitalScreen
from game.scenes.menus.returning import (
    RUNS_LOOKED_AT,
    can_be_made,
    dressed_alike,
    heroes_on_offer,
    latest_setups,
)
from game.scenes.menus.wishes import Wishes, fresh_seed
from game.scenes.play.director import Director
from game.scenes.play.practice.sessions import TutorialSession
from game.scenes.play.recital.session import RecitalSession
from game.scenes.play.session import ReplaySession, RunSession, Session
from game.scenes.play.story.telling import tell_door
from game.scenes.shell.context import Context
from game.scenes.shell.work import work_on
from game.storage.problems import Problem
from game.storage.replay_songs import Song
from game.storage.replays import Replay
from game.storage.saves import SaveFile, SaveSlot
from game.systems.career.unlocks import locked_relics
from game.systems.content.content import Content
from game.systems.exploring.welcome import welcoming_seed
from game.systems.playthrough import Playthrough
from game.systems.recital.programme import Programme, seed_of
from game.systems.recital.recital import Recital
from game.systems.run.daily import daily_setup, utc_now
from game.systems.run.setup import FIRST_FLOOR, Difficulty, Mode, Setup
from game.systems.run.snapshot import restore_run
from game.systems.run.starting import start_run
from game.systems.run.state import Run

T = TypeVar("T")


class Launcher:
    def __init__(self, context: Context, wishes: Wishes) -> None:
        self.context = context
        self.wishes = wishes
        self._director: Director | None = None

    @property
    def session(self) -> Session | None:
        """The one being played, or else the last."""
        return self._director.session if self._director else None

    @property
    def is_playing(self) -> bool:
        return self._director in self.context.stack.scenes

    def hero(self) -> HeroChoices:
        return self.wishes.hero(self.context.content)

    def setup(self, mode: Mode = Mode.ADVENTURE, floor: int = FIRST_FLOOR, *, at_boss: bool = False) -> Setup:
        return self.wishes.setup(self.context.content, mode, floor, at_boss=at_boss)

    def drawn_seed(self) -> int:
        if self.context.folder.career.runs:
            return fresh_seed()
        return welcoming_seed(self.context.content, iter(fresh_seed, None))

    def start(self, begin: Callable[[], Session]) -> None:
        self._director = Director(self.context, begin, try_again=self.try_again)
        self.context.stack.push(self._director)

    def begin(self, setup: Setup) -> None:
        context = self.context
        if not (setup.is_the_same_for_all or self.wishes.is_unattended or self.wishes.is_playtest):
            setup = replace(setup, locked=locked_relics(context.content, context.folder.career))

        def start(setlist: setlists.Setlist) -> None:
            content = context.roster.content_for_a_daily() if setup.daily else context.content
            self._start_run(start_run(content, setup), setlist)

        if context.own_song:
            start(setlists.of_one_song(context.own_song))
        elif context.settings.draw_songs:
            draw = partial(setlists.drawn, context.folder.library, setup, with_sound=not context.headless)
            self.prepare(draw, start)
        else:
            start(setlists.Setlist())

    def try_again(self, ended: Setup) -> None:
        """The same hero on the same terms. The dungeon is a new one, unless it was chosen.

        After a daily descent it is today's, which is another if midnight has passed.
        """
        self.context.stack.pop_to_first()
        if ended.daily:
            today = daily_setup(utc_now().date())
            self.begin(replace(today, hero=replace(today.hero, look=ended.hero.look)))
            return
        hero = ended.hero if can_be_made(self.context.content, ended.hero) else self.hero()
        seed = ended.seed if ended.has_typed_seed else fresh_seed()
        self.begin(replace(ended, hero=hero, seed=seed, locked=()))

    def resume(self, run_id: str, song: Track | None = None) -> None:
        """Raises a `Problem` if the run lacks content, or another copy holds it or has ended it.

        `song` takes the place of those that the run remembers, for this once.
        """
        context = self.context
        slot, file, content = self._claim(run_id)
        if song or not file.songs:
            setlist = setlists.Setlist(file.songs, throughout=song or context.own_song)
            self._start_run(restore_run(content, file.run), setlist, slot)
            return
        # The player may cancel, so the run is not held meanwhile.
        slot.release()
        library, floor = context.folder.library, file.run.floor.number
        load = partial(setlists.loaded, library, file.songs, floor, with_sound=not context.headless)
        self.prepare(load, partial(self._resume_with, run_id))

    def watch(self, replay: Replay) -> None:
        """Raises a `Problem` if it lacks content."""
        context = self.context
        content = context.roster.content_for(replay.start)
        require_playable(content, replay)

        def start(sounds: dict[Song, Path]) -> None:
            self.start(partial(ReplaySession, context, content, replay, sounds))

        if replay.own_songs and not context.headless:
            self.prepare(partial(setlists.sounds_of, context.folder.library, replay.own_songs), start)
        else:
            start({})

    def offer_recital(self, track: Track, *, at_once: bool = False) -> None:
        """At once, it is with the hero that the command line asks for, and otherwise the player's latest."""
        own = self.own_heroes()
        firsts = [self.hero(), *own[:1]]
        heroes = [*(firsts if at_once else reversed(firsts)), *heroes_on_offer(self.context)]
        screen = RecitalScreen(self.context, track, dressed_alike(heroes, own), partial(self.recite, track))
        self.context.stack.push(screen)
        if at_once:
            screen.begin()

    def recite(
        self,
        track: Track,
        programme: Programme,
        hero: HeroChoices,
        difficulty: Difficulty = Difficulty.NORMAL,
    ) -> None:
        context, wishes = self.context, self.wishes
        seed = seed_of(track) if wishes.seed is None else wishes.seed
        setup = Setup(seed=seed, hero=hero, realtime_difficulty=difficulty, invincible=wishes.invincible)

        def begin() -> Session:
            recital = Recital.open(context.content, setup, track, programme)
            return RecitalSession(context, recital, self._pilot(seed), wishes.record_to)

        self.start(begin)

    def prepare(self, task: Callable[[Progress], T], then: Callable[[T], object]) -> None:
        """Slow work on music. Where nobody is there to cancel it, it takes no ticks."""
        if self.wishes.is_unattended or self.context.headless:
            then(task(unwatched))
        else:
            work_on(self.context, self.context.text("recital.preparing"), task, then)

    def own_heroes(self) -> list[HeroChoices]:
        """Those of the latest runs that today's content can make, the newest first."""
        return [setup.hero for setup in latest_setups(self.context)]

    def teach(self, hero: HeroChoices | None = None) -> None:
        """By default the player's latest hero. One who has a saved run comes as they are in it."""
        context = self.context
        for run in (file.run for file in self._latest_saves() if hero in (None, file.run.setup.hero)):
            try:
                content = context.roster.content_for(run)
            except Problem:
                continue
            self.start(partial(TutorialSession, context, content, run))
            return
        hero = hero or next(iter(self.own_heroes()), self.hero())
        self.start(partial(TutorialSession, context, context.content, hero))

    def _latest_saves(self) -> list[SaveFile]:
        return [run.file for run in self.context.folder.runs.saved().window(0, RUNS_LOOKED_AT)]

    def _claim(self, run_id: str) -> tuple[SaveSlot, SaveFile, Content]:
        folder = self.context.folder
        slot = folder.runs.slot(run_id)
        if folder.writable:
            slot.claim()
        # Read only now, since the other copy may have played on since the list was made.
        try:
            if (file := folder.runs.read(slot)) is None:
                raise Problem("gone")
            return slot, file, self.context.roster.content_for(file.run)
        except Problem:
            slot.release()
            raise

    def _resume_with(self, run_id: str, setlist: setlists.Setlist) -> None:
        try:
            slot, file, content = self._claim(run_id)
        except Problem as problem:
            self.context.folder.report(problem, even_again=True)
        else:
            self._start_run(restore_run(content, file.run), setlist, slot)

    def _start_run(self, run: Run, setlist: setlists.Setlist, slot: SaveSlot | None = None) -> None:
        for problem in setlist.problems:
            self.context.folder.report(problem, even_again=True)
        play, pilot = Playthrough(run, setlist.throughout, setlist.tracks), self._pilot(run.setup.seed)
        self.start(partial(RunSession, self.context, play, pilot, slot, self.wishes.record_to, setlist.kept))
        if slot is None and self.session:
            tell_door(self.session)

    def _pilot(self, seed: int) -> AutoplayBot | None:
        return AutoplayBot(seed) if self.wishes.autoplay else None

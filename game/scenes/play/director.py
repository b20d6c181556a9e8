"""Stands unseen beneath a run's scenes, and puts up whichever the run's phase calls for."""

from collections.abc import Callable
from functools import partial

from game.engine.stack import Scene
from game.scenes.play.endings.chronicle import ChronicleScreen
from game.scenes.play.endings.dawn import EndingScreen
from game.scenes.play.endings.score import ScoreScreen
from game.scenes.play.exploring.exploration import Exploration
from game.scenes.play.landing.landing_scene import LandingScene
from game.scenes.play.play_scene import is_on_landing
from game.scenes.play.practice.scores import describe_best, describe_score
from game.scenes.play.practice.sessions import TUTORIAL_HINT, FloorDrill, TutorialSession
from game.scenes.play.realtime.bullet_floor import BulletFloor
from game.scenes.play.recital.arena import Arena
from game.scenes.play.recital.results import ResultsScreen
from game.scenes.play.session import RecordedSession, ReplaySession, Request, RunSession, Session
from game.scenes.shell.context import Context
from game.scenes.shell.dialogue import Answer, Dialogue
from game.storage.saves import SaveFile
from game.systems.playthrough import Phase
from game.systems.recital.recital import Recital
from game.systems.run.setup import FIRST_FLOOR, Setup


class Director(Scene):
    opaque = False

    def __init__(
        self,
        context: Context,
        begin: Callable[[], Session],
        *,
        shows_end: bool = True,
        try_again: Callable[[Setup], object] | None = None,
    ) -> None:
        """`begin` is called again for each retry, and `try_again` starts a run like one that has ended."""
        self._try_again = try_again
        self.context = context
        self._begin = begin
        self._shows_end = shows_end
        self.session = begin()
        self._shown_before = context.shown
        context.show(self.session.play.run.content)
        self._closing_scenes: list[Scene] | None = None

    def surface(self) -> None:
        stack = self.context.stack
        if self.session.request is Request.RETRY:
            self.session.close()
            self.session, self._closing_scenes = self._begin(), None
        if isinstance(self.session, ReplaySession) and self.session.is_at_a_cut:
            self.session.cut()
        if self.session.request is Request.LEAVE:
            stack.pop(self)
        elif not self.session.is_over:
            self.session.load_floor()
            stack.push(self._playing_scene())
        else:
            if self._closing_scenes is None:
                self._closing_scenes = self._scenes_of_the_end()
            if self._closing_scenes:
                stack.push(self._closing_scenes.pop(0))
            else:
                stack.pop(self)

    def close(self) -> None:
        self.session.close()
        self.context.show(self._shown_before)

    def _playing_scene(self) -> Scene:
        session, setup = self.session, self.session.play.run.setup
        if isinstance(session.play, Recital):
            return Arena(session)
        if is_on_landing(session):
            return LandingScene(session)
        if session.play.phase is not Phase.REALTIME:
            return Exploration(session)
        # A playtest that starts further down wants the floor itself.
        is_newcomer = (
            isinstance(session, RunSession) and setup.start_floor == FIRST_FLOOR and not self.context.headless
        )
        if is_newcomer and session.wants_hint(TUTORIAL_HINT):
            content, hero = session.play.run.content, session.play.snapshot()
            return Director(self.context, partial(TutorialSession, self.context, content, hero))
        return BulletFloor(session)

    def _scenes_of_the_end(self) -> list[Scene]:
        session, context = self.session, self.context
        if isinstance(session, FloorDrill):
            return [self._verdict(session)]
        run = session.play.run
        if run.outcome is None or (session.pilot and context.headless) or not self._shows_end:
            return []
        if isinstance(session.play, Recital):
            return [ResultsScreen(session, session.play, self._watch_again)]
        ending = [EndingScreen(session)] if session.play.phase is Phase.VICTORY else []
        file = SaveFile.now(run)
        if session.pilot or not (isinstance(session, RunSession) and self._try_again):
            return [*ending, ChronicleScreen(context, file, closes_itself=session.pilot is not None)]
        score = ScoreScreen(context, file, session.credit, self._try_again)
        return [*ending, ChronicleScreen(context, file, try_again=score.try_again), score]

    def _watch_again(self) -> None:
        session = self.session
        assert isinstance(session, RecordedSession) and session.play.song
        replay, audio = session.recorder.finish(), session.play.song.audio
        sounds = dict.fromkeys(replay.own_songs, audio)
        begin = partial(ReplaySession, self.context, session.play.run.content, replay, sounds)
        self.context.stack.push(Director(self.context, begin, shows_end=False))

    def _verdict(self, drill: FloorDrill) -> Scene:
        text = self.context.text
        lines = [describe_score(drill.score, text)] if drill.is_cleared else []
        lines.append(text("practice.new_best") if drill.is_new_best else describe_best(drill.best, text))
        answers = [
            Answer(text("pause.retry"), partial(setattr, drill, "request", Request.RETRY)),
            Answer(text("pause.leave")),
        ]
        title = text("practice.cleared" if drill.is_cleared else "practice.fell")
        icon = "interface/star" if drill.is_cleared else "interface/skull"
        return Dialogue(self.context, title, "\n".join(lines), answers, icon)

"""Sessions in which nothing is at stake: practice of a floor or of one attack, and the tutorial."""

from game.core.events import Event
from game.rhythm.tracks import Track
from game.rpg.origins import HeroChoices
from game.scenes.play.session import Request, Session
from game.scenes.shell.context import Context
from game.storage.records import Records
from game.systems.commands import Command
from game.systems.content.content import Content
from game.systems.practice import drills
from game.systems.practice.scoring import Score
from game.systems.practice.tutorial import Lesson
from game.systems.realtime.definitions import BossKind
from game.systems.run.snapshot import Snapshot

TUTORIAL_HINT = "tutorial"


class Drill(Session):
    """Keeps a personal best under `name`."""

    can_retry = True

    def __init__(self, context: Context, practice: drills.Practice, name: str) -> None:
        super().__init__(context, practice)
        self.name = name
        self.is_new_best = False
        self._practice = practice

    @property
    def score(self) -> Score:
        return self._practice.score

    @property
    def best(self) -> Score | None:
        return self.context.folder.records.bests.get(self.name)

    def witness(self, command: Command, events: list[Event]) -> None:
        if self._practice.is_attempt_complete:
            self.is_new_best = self._practice.counts_for_a_best and self.score.beats(self.best)
            if self.is_new_best:
                self.context.folder.add_records(Records(bests={self.name: self.score}))


class FloorDrill(Drill):
    def __init__(self, context: Context, hero: HeroChoices, floor: int, song: Track | None = None) -> None:
        self._floor = drills.FloorPractice(context.content, hero, floor, song or context.own_song)
        super().__init__(context, self._floor, f"floor.{floor}")

    @property
    def is_cleared(self) -> bool:
        return self._floor.is_cleared

    @property
    def is_over(self) -> bool:
        return self.is_cleared or super().is_over

    def witness(self, command: Command, events: list[Event]) -> None:
        if self.is_cleared:
            self._floor.stop_clock(self.seconds_played)
        super().witness(command, events)


class AttackDrill(Drill):
    """Never over."""

    def __init__(self, context: Context, hero: HeroChoices, boss: BossKind, attack: str) -> None:
        practice = drills.AttackPractice(context.content, hero, boss, attack, context.own_song)
        super().__init__(context, practice, f"attack.{attack}")


class TutorialSession(Session):
    leaving_key = "lesson.skip_button"
    shows_seed = False

    def __init__(self, context: Context, content: Content, hero: HeroChoices | Snapshot) -> None:
        play, self.tutorial = drills.tutorial(content, hero)
        super().__init__(context, play)

    @property
    def is_over(self) -> bool:
        return self.tutorial.lesson is Lesson.DONE

    def close(self) -> None:
        """One who closes the window halfway has neither learned it nor turned it down."""
        if self.is_over or self.request is Request.LEAVE:
            self.follow_hint(TUTORIAL_HINT)

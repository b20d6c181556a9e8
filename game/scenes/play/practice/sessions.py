"""Sessions in which nothing is at stake: practice of a floor or of one attack, and the tutorial."""

from msgspec.structs import replace

from game.core.events import Event
from game.rpg.heroes import HeroSheet
from game.scenes.play.session import Request, Session
from game.scenes.shell.context import Context
from game.storage.records import Records, Score
from game.systems.commands import Command
from game.systems.events import Hurt, Side, Struck
from game.systems.playthrough import Phase, Playthrough
from game.systems.practice import drills
from game.systems.practice.tutorial import Lesson
from game.systems.realtime.events import BossAttackBegan, BossAttackEnded, EnemyHurt, HeroHit

TUTORIAL_HINT = "tutorial"


class Drill(Session):
    """Keeps a personal best under `name`. Attempts with an assist on don't count."""

    can_retry = True

    def __init__(self, context: Context, play: Playthrough, name: str) -> None:
        super().__init__(context, play)
        self.name = name
        self.score = Score(wounds=0)
        self.is_new_best = False

    @property
    def best(self) -> Score | None:
        return self.context.folder.records.bests.get(self.name)

    def count_wounds(self, event: Event) -> None:
        match event:
            case HeroHit():
                wounds = 1
            case Struck(strike, gauges) if gauges.side is Side.HERO:
                wounds = strike.life_lost
            case Hurt(life, _, gauges) if gauges.side is Side.HERO:
                wounds = life
            case _:
                return
        self.score = replace(self.score, wounds=self.score.wounds + wounds)

    def submit(self) -> None:
        best = self.best
        self.is_new_best = not self.play.run.assisted and (best is None or self.score.rank < best.rank)
        if self.is_new_best:
            self.context.folder.add_records(Records(bests={self.name: self.score}))


class FloorDrill(Drill):
    def __init__(self, context: Context, hero: HeroSheet, floor: int) -> None:
        super().__init__(context, drills.floor_practice(hero, floor, context.own_song), f"floor.{floor}")
        self._floor = floor

    @property
    def is_cleared(self) -> bool:
        return self.play.run.floor != self._floor or self.play.phase is Phase.VICTORY

    @property
    def is_over(self) -> bool:
        return self.is_cleared or super().is_over

    def witness(self, command: Command, events: list[Event]) -> None:
        for event in events:
            self.count_wounds(event)
        if self.is_cleared:
            self.score = replace(self.score, seconds=round(self.seconds_played))
            self.submit()


class AttackDrill(Drill):
    """Never over: each round of the attack is scored as it ends."""

    def __init__(self, context: Context, hero: HeroSheet, attack: str) -> None:
        super().__init__(context, drills.attack_practice(hero, attack, context.own_song), f"attack.{attack}")

    def witness(self, command: Command, events: list[Event]) -> None:
        for event in events:
            self.count_wounds(event)
            match event:
                case BossAttackBegan():
                    self.score = Score(wounds=0)
                case EnemyHurt(damage=damage):
                    self.score = replace(self.score, damage=self.score.damage + damage)
                case BossAttackEnded():
                    self.submit()


class TutorialSession(Session):
    def __init__(self, context: Context, hero: HeroSheet) -> None:
        play, self.tutorial = drills.tutorial(hero)
        super().__init__(context, play)

    @property
    def is_over(self) -> bool:
        return self.tutorial.lesson is Lesson.DONE

    def close(self) -> None:
        """One who closes the window halfway has neither learned it nor turned it down."""
        if self.is_over or self.request is Request.LEAVE:
            self.follow_hint(TUTORIAL_HINT)

"""The games of the adventures report: whole Adventures, and the time that a person would take over one."""

import tempfile
from functools import partial
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from game.app import App
from game.core.text import catalogue
from game.core.units import TICKS_PER_SECOND
from game.engine.pacing import CountedPace
from game.playtest.bots.autoplay import AutoplayBot
from game.playtest.bots.realtime.person import PEOPLE
from game.playtest.bots.turns.explorers import ExpertBot, HabitBot, NaiveBot, SensibleBot
from game.playtest.reports.simulate import suggested_setup
from game.playtest.reports.simulate_run import play_turn_floors
from game.scenes.menus.wishes import Wishes
from game.scenes.play.session import Session
from game.scenes.shell.context import Context
from game.storage.folder import DataFolder
from game.systems.commands import Attack, BeginDuel, Command, Defend
from game.systems.content.editions import own_content
from game.systems.duel.casting import can_parry
from game.systems.playthrough import Playthrough
from game.systems.realtime.commands import Tick
from game.systems.run.setup import FIRST_FLOOR, LAST_FLOOR, Difficulty, Setup
from game.systems.run.state import Outcome
from game.systems.story.endings import Ending
from game.systems.story.script import Script
from tools.measure.build_trials import pair_for
from tools.measure.realtime_trials import LONGEST_TRIAL_TICKS

THINKING_SECONDS = 2.0
"""What a person is taken to need for each choice, beyond the animations that the bot sits through too."""
RHYTHM_CAST_SECONDS = 3.0
PARRY_SECONDS = 1.0
WORDS_READ_IN_A_MINUTE = 240
"""All four are assumed."""
LONGEST_ADVENTURE_TICKS = 4 * LONGEST_TRIAL_TICKS

BY_TURNS: dict[str, type[NaiveBot]] = {"novice": HabitBot, "average": SensibleBot, "expert": ExpertBot}
"""The bot that plays the turn floors for each model of a person."""


class Entrant(NamedTuple):
    person: str
    difficulty: Difficulty = Difficulty.NORMAL
    """Of both kinds of floor."""
    encore: int = 0

    def setup(self, seed: int) -> Setup:
        setup = suggested_setup(own_content(), *pair_for(seed), seed, self.difficulty)
        return replace(setup, realtime_difficulty=self.difficulty, encore=self.encore)


class Adventure(NamedTuple):
    is_won: bool
    ended_in_real_time: bool
    realtime_seconds: float
    choices: int
    pondering_seconds: float
    """Over those choices, and over the notes of duels."""


class PonderingBot(AutoplayBot):
    """Plays as the bot does, and adds up the time that a person would have taken over the same choices."""

    def __init__(self, person: str, seed: int) -> None:
        super().__init__(seed, BY_TURNS[person], PEOPLE[person])
        self.ticks = self.choices = 0
        self.seconds = 0.0

    def command(self, play: Playthrough) -> Command:
        command, run = super().command(play), play.run
        if isinstance(command, Tick):
            self.ticks += 1
            if self.ticks > LONGEST_ADVENTURE_TICKS:
                raise RuntimeError(f"seed {run.setup.seed}: stuck on floor {run.floor}")
        elif not isinstance(command, BeginDuel):
            is_cast = isinstance(command, Attack) and run.content.skills[command.skill].cast_in_rhythm
            self.choices += 1
            self.seconds += THINKING_SECONDS + RHYTHM_CAST_SECONDS * is_cast
            self.seconds += PARRY_SECONDS * (isinstance(command, Defend) and can_parry(run))
        return command


def play_adventure(entrant: Entrant, seed: int) -> Adventure:
    """By the rules alone, with no scenes."""
    play, bot = Playthrough.begin(own_content(), entrant.setup(seed)), PonderingBot(entrant.person, seed)
    while not play.run.outcome:
        play.apply(bot.command(play))
    is_won = play.run.outcome is Outcome.VICTORY
    return Adventure(is_won, play.run.plan.realtime, bot.ticks / TICKS_PER_SECOND, bot.choices, bot.seconds)


def screen_seconds_of_a_choice(entrant: Entrant, seed: int) -> float:
    """The same Adventure through the real scenes: what they add to its ticks, shared among its choices."""
    play, bot = Playthrough.begin(own_content(), entrant.setup(seed)), PonderingBot(entrant.person, seed)
    with tempfile.TemporaryDirectory() as data:
        context = Context(DataFolder(Path(data), writable=False), CountedPace(), headless=True)
        app = App(context, Wishes())
        app.launcher.start(partial(Session, context, play, bot))
        app.run(lambda: play.run.outcome is not None)
    return (app.ticks - bot.ticks) / TICKS_PER_SECOND / bot.choices


def story_minutes(seed: int) -> float:
    """To read, in English, the lines that wait for a newcomer on the way to a win. No bot is shown them."""
    script = Script(Entrant("average").setup(seed), catalogue("en"))
    told = [*script.door(is_first_time=True), *script.audience(), *script.finale(Ending.OVATION, "")]
    landings = [line for floor in range(FIRST_FLOOR, LAST_FLOOR) for line in script.landing(floor + 1)]
    return len(" ".join([*landings, *(line.words for line in told)]).split()) / WORDS_READ_IN_A_MINUTE


def survives_the_turn_floors(locked: tuple[str, ...], seed: int) -> bool:
    """The sensible bot on Normal, with these relics never offered."""
    setup = replace(Entrant("average").setup(seed), locked=locked)
    return bool(play_turn_floors(own_content(), setup, SensibleBot()).wins)

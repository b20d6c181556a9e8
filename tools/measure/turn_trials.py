"""One run through the turn floors for the turn report, and everything that is counted on the way."""

from collections import Counter
from enum import StrEnum
from typing import NamedTuple

from msgspec.structs import replace

from game.playtest.bots.turns import routes
from game.playtest.bots.turns.explorers import HabitBot, NaiveBot, SensibleBot
from game.playtest.bots.turns.habits import habitual_action
from game.playtest.bots.turns.tactics import is_desperate, sensible_action
from game.playtest.reports.simulate import suggested_setup
from game.playtest.reports.simulate_run import TurnFloorsOnly
from game.rpg.attributes import Attribute
from game.systems.commands import Attack, Command, Defend, Flee, UseItem, UseSkill
from game.systems.content.editions import own_content
from game.systems.duel.spending import Deployment, dice_of
from game.systems.exploring.signs import Sign, sign_of
from game.systems.hero.advice import main_attribute
from game.systems.playthrough import Playthrough
from game.systems.rules import Situation
from game.systems.run.deeds import DeedKind
from game.systems.run.state import Outcome, Run

Counts = Counter[str]

SHIRKS_BELOW_LIFE_PERCENT = 55


class Spread(StrEnum):
    """Of the 6 free points. Later points follow the game's advice, which makes up for what is lacking."""

    SUGGESTED = "suggested"
    MOSTLY_CON = "mostly CON"
    EVEN = "even"
    LITTLE_CON = "2 in CON"


class Shirker(SensibleBot):
    """Hurt, and with the bed used, it picks a fight only to flee from it and sleep again: once a floor."""

    name = "shirker"

    def _fight(self, run: Run) -> Command:
        action = super()._fight(run)
        return Flee() if _wants_its_bed(run) and not isinstance(action, UseItem) else action

    def _explore(self, run: Run) -> Command:
        if _wants_its_bed(run) and sign_of(run, run.room_id) is not Sign.CHEST:
            for room, (_, way) in routes.ways(run).items():
                if sign_of(run, room) is Sign.MONSTER:
                    return routes.step_along(run, way)
        return super()._explore(run)


class Stayer(SensibleBot):
    def _fight(self, run: Run) -> Command:
        return sensible_action(run, flees=False)


BOTS = {bot.name: bot for bot in (SensibleBot, HabitBot, NaiveBot, Shirker)}


class Trial(NamedTuple):
    race: str
    vocation: str
    seed: int
    bot: str = SensibleBot.name
    spread: Spread = Spread.SUGGESTED
    favourites: frozenset[str] = frozenset()
    compares: bool = False
    """Whether each turn is compared with the habit bot's."""
    forks: bool = False
    """Whether the first desperate fight of each floor is also played out by fleeing and by staying."""


def play_trial(trial: Trial) -> Counts:
    content = own_content()
    setup = suggested_setup(content, trial.race, trial.vocation, trial.seed)
    if trial.spread is not Spread.SUGGESTED:
        setup = replace(setup, hero=replace(setup.hero, points=_points(trial)))
    play, bot = TurnFloorsOnly.begin(content, setup), BOTS[trial.bot](trial.favourites)
    run, counts = play.run, Counts(runs=1)
    while not run.outcome:
        if play.situation is Situation.EXPLORING:
            play.apply(bot.command(play))
        else:
            _fight(play, bot, trial, counts)
    counts["wins" if run.outcome is Outcome.VICTORY else f"deaths on {run.floor}"] += 1
    counts["flights"] = sum(deed.kind is DeedKind.FLED for deed in run.deeds)
    counts["offered"], counts["offered again"] = len(run.offered), len(run.offered) - len(set(run.offered))
    return counts


def _points(trial: Trial) -> dict[Attribute, int]:
    content = own_content()
    main = main_attribute(content, content.races[trial.race], content.classes[trial.vocation])
    if trial.spread is Spread.EVEN:
        return dict.fromkeys(Attribute, 1) | {main: 2, Attribute.CON: 2}
    return {Attribute.CON: 5, main: 1} if trial.spread is Spread.MOSTLY_CON else {Attribute.CON: 2, main: 4}


def _fight(play: Playthrough, bot: NaiveBot, trial: Trial, counts: Counts) -> None:
    run, used, tried = play.run, set(), f"desperate on {play.run.floor}"
    duel, monster, held = run.duel, run.monster, [skill.id for skill in run.character.skills]
    while play.situation in (Situation.DUEL_NOTICE, Situation.DUEL):
        command = bot.command(play)
        if isinstance(command, Attack | UseSkill):
            used.add(command.skill)
        if trial.compares and _takes_turn(run, command):
            counts["turns"] += 1
            counts["habitual turns"] += _gist(run, command) == _gist(run, habitual_action(run))
        if trial.forks and duel.begun and not counts[tried] and is_desperate(run):
            counts[tried] = 1
            _try_both_ways(play, counts)
        play.apply(command)
    counts.update([f"held {skill}" for skill in held] + [f"used {skill}" for skill in used])
    if not (monster.champion or monster.species.is_king):
        counts.update(fights=1, rounds=duel.rounds)


def _takes_turn(run: Run, command: Command) -> bool:
    if isinstance(command, UseSkill):
        return run.content.skills[command.skill].takes_turn
    return isinstance(command, Attack | Defend | UseItem | Flee)


def _gist(run: Run, command: Command) -> tuple[object, ...]:
    """The action, and the faces that it spends. One potion is as good as another."""
    assert isinstance(command, Deployment)
    return type(command), getattr(command, "skill", None), sorted(run.held.at(dice_of(run, command)))


def _try_both_ways(play: Playthrough, counts: Counts) -> None:
    """Play the rest of the floor from here: fleeing until it works, and fighting this fight out."""
    snapshot = play.snapshot()
    for way, bot in (("fled", SensibleBot()), ("stayed", Stayer()), ("stayed once", SensibleBot())):
        fork = TurnFloorsOnly.restore(play.run.content, snapshot)
        run = fork.run
        while fork.situation is Situation.DUEL:
            fork.apply(Flee() if way == "fled" else sensible_action(run, flees=False))
        while not run.outcome and run.floor == play.run.floor:
            fork.apply(bot.command(fork))
        counts[way] += 1
        counts[f"{way} and lived"] += run.outcome is not Outcome.DEFEAT


def _wants_its_bed(run: Run) -> bool:
    hero = run.character
    has_fled = any(deed.kind is DeedKind.FLED and deed.floor == run.floor for deed in run.deeds)
    return run.bed_used and not has_fled and 100 * hero.life < SHIRKS_BELOW_LIFE_PERCENT * hero.max_life

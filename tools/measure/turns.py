"""The turn report: bots through the seven turn floors and the king's duel, on Normal.

Real-time floors count as passed, with their loot and experience.
"""

import sys
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from itertools import count, product
from multiprocessing import get_context

from tqdm import tqdm

from game.playtest.bots.turns.explorers import HabitBot, NaiveBot
from game.playtest.reports.simulate import suggested_setup
from game.rpg.dice import Dice
from game.rpg.heroes import make_hero
from game.rpg.skills import Skill, SkillKind
from game.systems.content.editions import own_content
from game.systems.run.setup import FIRST_FLOOR
from tools.measure.figures import Finding, ratio
from tools.measure.turn_trials import Counts, Shirker, Spread, Trial, play_trial

RUNS_OF_A_PAIR = {"sensible": 80, HabitBot.name: 14, NaiveBot.name: 8, Shirker.name: 20}
"""For each race and class. The other bots play the first of the sensible bot's dungeons."""
RUNS_COMPARED = 10
"""Of those, the ones in which each turn is compared with the habit bot's: thousands of turns are plenty."""
RUNS_OF_A_SPREAD = 12
RUNS_OF_A_WAY = 4
"""Both for each race."""
RUNS_OF_A_SKILL = 3

_TRIALS_PER_BATCH = 5
_OTHER_SPREADS = [spread for spread in Spread if spread is not Spread.SUGGESTED]


def report(seed: int, scale: float) -> list[Finding]:
    groups, trials = zip(*_trials(seed, scale), strict=True)
    totals: defaultdict[str, Counts] = defaultdict(Counts)
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        results = pool.map(play_trial, trials, chunksize=_TRIALS_PER_BATCH)
        progress = tqdm(results, total=len(trials), unit=" runs", file=sys.stderr, leave=False, disable=None)
        for names, counts in zip(groups, progress, strict=True):
            for name in names:
                totals[name].update(counts)
    return [*_wins(totals), *_choices(totals), *_flight(totals), *_skills(totals["skilled"])]


def _trials(seed: int, scale: float) -> Iterator[tuple[list[str], Trial]]:
    """Each with the groups that it counts towards."""
    content, seeds = own_content(), count(seed)

    def times(runs: int) -> range:
        return range(max(1, round(runs * scale)))

    for race, vocation in product(content.races, content.classes):
        for number in times(RUNS_OF_A_PAIR["sensible"]):
            trial = Trial(race, vocation, next(seeds), compares=number in times(RUNS_COMPARED), forks=True)
            rivals = [
                bot for bot, runs in RUNS_OF_A_PAIR.items() if bot != trial.bot and number in times(runs)
            ]
            groups = ["sensible", "skilled", f"{race} {vocation}", vocation]
            yield groups + [f"beside {bot}" for bot in rivals], trial
            yield from (([bot], trial._replace(bot=bot, compares=False, forks=False)) for bot in rivals)
        for spread, _ in product(_OTHER_SPREADS, times(RUNS_OF_A_SPREAD)):
            yield [f"{vocation}, {spread}", "skilled"], Trial(race, vocation, next(seeds), spread=spread)
        for (way, skills), _ in product(content.classes[vocation].ways.items(), times(RUNS_OF_A_WAY)):
            trial = Trial(race, vocation, next(seeds), favourites=frozenset(skills))
            yield [f"{vocation}, {way}", "skilled"], trial
    for skill in filter(_is_chosen_freely, content.skills.values()):
        pupils = _pupils(skill)
        for number in times(RUNS_OF_A_SKILL) if pupils else ():
            pupil = pupils[number * len(pupils) // len(times(RUNS_OF_A_SKILL))]
            yield ["skilled"], Trial(*pupil, next(seeds), favourites=frozenset([skill.id]))


def _pupils(skill: Skill) -> list[tuple[str, str]]:
    """The races and classes that can learn it, and do not start with it."""
    content = own_content()
    return [
        pair
        for pair in product(content.races, content.classes)
        if not make_hero(content, suggested_setup(content, *pair, 0).hero, Dice(0)).refusal_to_study(skill)
    ]


def _is_chosen_freely(skill: Skill) -> bool:
    return not (skill.is_passive or skill.once_a_floor or skill.kind is SkillKind.INNATE)


def _won(name: str, counts: Counts, least: float | None = None, most: float | None = None) -> Finding:
    return ratio(name, counts["wins"], counts["runs"], least, most)


def _lead(name: str, first: Counts, second: Counts, least: float) -> Finding:
    return ratio(name, first["wins"] - second["wins"], first["runs"], least)


def _wins(totals: dict[str, Counts]) -> Iterator[Finding]:
    content, sensible = own_content(), totals["sensible"]
    yield _won("sensible bot wins", sensible, 0.45, 0.65)
    for race, vocation in product(content.races, content.classes):
        yield _won(f"  {race} {vocation}", totals[f"{race} {vocation}"], 0.35, 0.75)
    yield _won("habit bot wins", totals["habit"])
    yield _lead(
        "  the sensible bot's lead, in the same dungeons", totals["beside habit"], totals["habit"], 0.2
    )
    yield _won("naive bot wins", totals["naive"], most=0.15)
    for vocation, spread in product(content.classes, _OTHER_SPREADS):
        yield _won(f"{vocation} wins, points {spread}", totals[f"{vocation}, {spread}"], 0.25)
    for vocation in content.classes:
        for way in content.classes[vocation].ways:
            yield _won(f"{vocation} wins, by the way of {way}", totals[f"{vocation}, {way}"])


def _choices(totals: dict[str, Counts]) -> Iterator[Finding]:
    sensible = totals["sensible"]
    yield ratio(
        "turns played as the habit bot would", sensible["habitual turns"], sensible["turns"], most=0.6
    )
    yield ratio("deaths on floor 1", sensible[f"deaths on {FIRST_FLOOR}"], sensible["runs"], most=0.08)
    for group in ("sensible", *own_content().classes):
        name = "rounds in an ordinary fight" if group == "sensible" else f"  {group}"
        yield replace(ratio(name, totals[group]["rounds"], totals[group]["fights"], 3, 6), is_share=False)
    yield ratio(
        "skills on offer that had been offered before", sensible["offered again"], sensible["offered"]
    )


def _flight(totals: dict[str, Counts]) -> Iterator[Finding]:
    counts, shirker = totals["sensible"], totals["shirker"]
    yield ratio("floor survived from a desperate fight, fleeing", counts["fled and lived"], counts["fled"])
    yield ratio(
        "  staying, and fleeing no later fight of the floor", counts["stayed and lived"], counts["stayed"]
    )
    yield ratio(
        "  fleeing's lead", counts["fled and lived"] - counts["stayed and lived"], counts["fled"], 0.15
    )
    yield ratio("  staying, but free to flee later", counts["stayed once and lived"], counts["stayed once"])
    yield _won("a bot that flees on purpose wins", shirker)
    yield replace(ratio("  its flights in a run", shirker["flights"], shirker["runs"]), is_share=False)
    yield _lead("  the sensible bot's lead, in the same dungeons", totals["beside shirker"], shirker, 0)


def _skills(counts: Counts) -> Iterator[Finding]:
    for skill in filter(_is_chosen_freely, own_content().skills.values()):
        least = 0.5 if skill.cast_in_rhythm else 0.2
        yield ratio(
            f"fights that use {skill.id}, when held",
            counts[f"used {skill.id}"],
            counts[f"held {skill.id}"],
            least,
        )

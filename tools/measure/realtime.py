"""The real-time report: bots through floors 3, 6 and 9 and the king's room, against every boss."""

import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor, as_completed
from itertools import cycle, pairwise, product
from multiprocessing import get_context
from statistics import fmean
from typing import Any, NamedTuple, ParamSpec, TypeVar

from msgspec.structs import astuple
from tqdm import tqdm

from game.core.streams import Stream
from game.systems.content.editions import own_content
from game.systems.realtime.definitions import BOSS_RADIUS_PX
from game.systems.run.deeds import DamageDealt
from game.systems.run.setup import BOSS_FLOORS, REALTIME_FLOORS, Difficulty
from tools.measure import realtime_trials as trials
from tools.measure.figures import Finding, ratio
from tools.measure.realtime_trials import AttackResult, FloorResult, FloorTrial, Stretch

P = ParamSpec("P")
K = TypeVar("K")
T = TypeVar("T")

RUNS_OF_A_FLOOR = {
    "novice": {3: 24, 6: 12, 9: 12, 10: 28},
    "average": {3: 24, 6: 100, 9: 100, 10: 120},
    "expert": {3: 5, 6: 10, 9: 20, 10: 30},
}
"""Most go where a target is a narrow range of wins."""
FIGHTS_OF_A_FAMILY = 14
STILL_FIGHTS_OF_A_BOSS = 12
CLEAR_STEP_PX = 10
"""Between the fighting distances of any two families."""


class Results(NamedTuple):
    floors: dict[tuple[str, int], list[FloorResult]]
    """By person and floor."""
    families: dict[str, list[Stretch]]
    sharp: dict[str, list[AttackResult]]
    still: dict[str, list[bool]]
    safe_spots: dict[str, list[bool]]
    """These three by boss."""

    def of(self, person: str) -> list[FloorResult]:
        return [result for floor in BOSS_FLOORS for result in self.floors[person, floor]]

    def fights(self, person: str, boss: str | None = None) -> list[Stretch]:
        fights = (each for result in self.of(person) for each in result.bosses.items())
        return [fight for name, fight in fights if boss in (None, name)]


def report(seed: int, scale: float) -> list[Finding]:
    return findings_of(_play(seed, scale))


def findings_of(results: Results) -> list[Finding]:
    parts = (_damage, _times, _patterns, _clears, _families, _ideals)
    return [finding for part in parts for finding in part(results)]


def difficulty_for(person: str, floor: int) -> Difficulty:
    return Difficulty.EASY if person == "novice" and floor != REALTIME_FLOORS[0] else Difficulty.NORMAL


def _play(seed: int, scale: float) -> Results:
    content = own_content()
    jobs: list[Future[Any]] = []

    def seeds(runs: int) -> range:
        return range(seed, seed + max(1, round(runs * scale)))

    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:

        def start(trial: Callable[P, T], *arguments: P.args, **named: P.kwargs) -> Future[T]:
            job = pool.submit(trial, *arguments, **named)
            jobs.append(job)
            return job

        floors = {
            (person, floor): [
                start(trials.play_floor, FloorTrial(floor, each, person, difficulty_for(person, floor)))
                for each in seeds(runs)
            ]
            for person, runs_by_floor in RUNS_OF_A_FLOOR.items()
            for floor, runs in runs_by_floor.items()
        }
        families = {
            family: [
                start(trials.fight_with_family, boss, family, each)
                for each, boss in zip(seeds(FIGHTS_OF_A_FAMILY), cycle(content.bosses))
            ]
            for family in content.families
        }
        # Each attack, and each spot, is tried with another family, and so from another distance.
        sharp = {
            boss.id: [
                start(trials.weave_through, attack, each, family)
                for each in seeds(1)
                for attack, family in zip(
                    boss.attacks, cycle(Stream(each, boss.id).shuffled(list(content.families)))
                )
            ]
            for boss in content.bosses.values()
        }
        still = {
            boss: [
                start(trials.wins_standing_still, boss, each, direction, distance, family)
                for each, direction, (family, distance) in zip(
                    seeds(STILL_FIGHTS_OF_A_BOSS), cycle(trials.COMPASS), cycle(_places_to_stand())
                )
            ]
            for boss in content.bosses
        }
        spots = [(side, False) for side in trials.SIDES] + [(corner, True) for corner in trials.CORNERS]
        safe_spots = {
            boss.id: [
                start(trials.is_safe_spot, attack, seed, *spot) for attack in boss.attacks for spot in spots
            ]
            for boss in content.bosses.values()
        }
        for job in tqdm(as_completed(jobs), total=len(jobs), file=sys.stderr, leave=False, disable=None):
            job.result()
    return Results(_done(floors), _done(families), _done(sharp), _done(still), _done(safe_spots))


def _done(jobs: dict[K, list[Future[T]]]) -> dict[K, list[T]]:
    return {key: [job.result() for job in each] for key, each in jobs.items()}


def _places_to_stand() -> list[tuple[str, float]]:
    """Every family, both touching the boss and at its best distance."""
    families = own_content().families.values()
    touching = [(family.id, float(trials.BESIDE_BOSS_PX)) for family in families]
    return touching + [(family.id, BOSS_RADIUS_PX + family.best_distance) for family in families]


def _mean(
    name: str, values: Sequence[float], least: float | None = None, most: float | None = None
) -> Finding:
    return Finding(name, fmean(values) if values else None, len(values), least, most, is_share=False)


def _won_seconds(fights: list[Stretch]) -> list[float]:
    return [fight.seconds for fight in fights if fight.survived]


def _stretches(results: Results, person: str) -> list[Stretch]:
    """A run's rooms and one of its bosses, by turns, as a player meets them."""
    runs = results.of(person)
    fights = [list(run.bosses.values())[n % len(run.bosses)] for n, run in enumerate(runs) if run.bosses]
    return [run.rooms for run in runs] + fights


def _damage(results: Results) -> Iterator[Finding]:
    bosses = sum((fight.damage for fight in results.fights("average")), DamageDealt())
    yield ratio("combo's share of wave damage to bosses", bosses.combo, bosses.base + bosses.combo, 0.3, 0.55)
    dealt = sum((each.damage for each in _stretches(results, "average")), DamageDealt())
    yield ratio("shots' share of all damage", dealt.shots, sum(astuple(dealt)), 0.2, 0.4)


def _times(results: Results) -> Iterator[Finding]:
    for boss in own_content().bosses:
        average = _mean(
            f"{boss} takes the average bot, s", _won_seconds(results.fights("average", boss)), 70, 130
        )
        expert = _won_seconds(results.fights("expert", boss))
        yield average
        shares = [seconds / average.value for seconds in expert] if average.value else []
        yield _mean("  the expert, against that", shares, most=0.65)
    for floor in REALTIME_FLOORS:
        minutes = [
            (run.rooms.seconds + seconds) / 60
            for run in results.floors["average", floor]
            for seconds in _won_seconds(list(run.bosses.values()))
        ]
        yield _mean(f"floor {floor} takes the average bot, minutes", minutes, 4, 6)


def _patterns(results: Results) -> Iterator[Finding]:
    for person, least in (("novice", None), ("average", 0.15), ("expert", 0.5)):
        played = _stretches(results, person)
        long, patterns = sum(each.long_patterns for each in played), sum(each.patterns for each in played)
        yield ratio(f"{person}: patterns of five notes or more", long, patterns, least)
        yield ratio("  notes hit", sum(each.notes_hit for each in played), sum(each.notes for each in played))


def _clears(results: Results) -> Iterator[Finding]:
    for person, boss in product(RUNS_OF_A_FLOOR, own_content().bosses.values()):
        is_first = boss.floor == REALTIME_FLOORS[0]
        targets = {
            "novice": (0.7 if is_first else 0.5, None),
            "average": (None, None) if is_first else (0.65, 0.85),
        }
        runs = results.floors[person, boss.floor]
        wins = len(_won_seconds(results.fights(person, boss.id)))
        name = f"{person} clears floor {boss.floor} and {boss.id}, on {difficulty_for(person, boss.floor)}"
        yield ratio(name, wins, len(runs), *targets.get(person, (None, None)))


def _families(results: Results) -> Iterator[Finding]:
    times = {family: _won_seconds(fights) for family, fights in results.families.items()}
    means = [fmean(seconds) for seconds in times.values() if seconds]
    distances = []
    for family, fights in results.families.items():
        shares = [seconds / fmean(means) for seconds in times[family]]
        yield _mean(f"{family}: boss time, against the families' mean", shares, 0.75, 1.25)
        distance = _mean("  distance from the boss, px", [gap for fight in fights for gap in fight.gaps_px])
        yield distance
        yield _mean("  hits taken", [fight.hits for fight in fights])
        distances.append(distance.value or 0)
    steps = [farther - nearer for nearer, farther in pairwise(sorted(distances))]
    name = "least step between two families' distances, px"
    yield Finding(name, min(steps, default=None), len(steps), CLEAR_STEP_PX, is_share=False)


def _ideals(results: Results) -> Iterator[Finding]:
    for boss, rounds in results.sharp.items():
        yield _never(f"{boss}: rounds that hurt the sharp bot", [each.hits > 0 for each in rounds])
        yield ratio(
            "  its time within the wave's range",
            sum(each.share_in_range for each in rounds),
            len(rounds),
            0.9,
        )
        yield _never("  fights that the still bot wins", results.still[boss])
        yield _never("  rounds sat out unhurt, by the boss or in a corner", results.safe_spots[boss])


def _never(name: str, happened: list[bool]) -> Finding:
    return ratio(name, sum(happened), len(happened), most=0)

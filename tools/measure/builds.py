"""The builds report: what relics add to a run, whether choosing them well matters, and whether each counts.

Whole runs are played as in the turn report: on Normal, with the real-time floors passed.
"""

import math
import sys
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import Future, ProcessPoolExecutor, as_completed
from itertools import chain, combinations
from multiprocessing import get_context
from statistics import fmean, median
from typing import Any, NamedTuple

from tqdm import tqdm

from game.rpg.effects import FightKind
from game.systems.content.editions import own_content
from game.systems.effects.scope import fights_of
from game.systems.run.setup import FIRST_FLOOR, LAST_FLOOR
from tools.measure import build_trials as trials
from tools.measure.build_trials import DRAFTING, NONE, RANDOM, Career, Difference
from tools.measure.figures import Finding, margin_of, mean, ratio

RUNS = {DRAFTING: 480, RANDOM: 480, NONE: 45}
RUNS_OF_A_FAMILY = 90
"""Each is a multiple of the pairs of race and class. The random bot and the empty-handed one play the first
of the drafting bot's dungeons, and each family's bot plays its own."""
DUELS_IN_A_BUILD = 15
REALTIME_TRIES = 60
"""At most. The bot is seldom hurt and seldom dodges, so a relic that waits for either needs many."""


class Results(NamedTuple):
    careers: dict[str, list[Career]]
    """By way of drafting."""
    by_turns: dict[str, dict[str, list[Difference]]]
    """By relic, and by the family of the build that it joined."""
    in_real_time: dict[str, bool]

    @property
    def favouring(self) -> dict[str, list[Career]]:
        return {way: careers for way, careers in self.careers.items() if way not in RUNS}

    @property
    def winners(self) -> list[Career]:
        return [career for career in self.careers[DRAFTING] if career.won]


def report(seed: int, scale: float) -> list[Finding]:
    return findings_of(_play(seed, scale))


def findings_of(results: Results) -> list[Finding]:
    parts = (_growth, _drafting, _families, _relics, _winners, _races)
    return [finding for part in parts for finding in part(results)]


def _play(seed: int, scale: float) -> Results:
    content = own_content()

    def seeds(count: int, block: int = 0) -> range:
        size = max(1, round(count * scale))
        first = seed + (round(RUNS[DRAFTING] * scale) + (block - 1) * size if block else 0)
        return range(first, first + size)

    def claiming(fight: FightKind) -> list[str]:
        return [relic.id for relic in content.relics.values() if fight in fights_of(relic.effects)]

    ways = {way: seeds(count) for way, count in RUNS.items()}
    ways |= {family: seeds(RUNS_OF_A_FAMILY, block) for block, family in enumerate(content.relic_families, 1)}
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        careers = {way: [pool.submit(trials.play_career, way, each) for each in ways[way]] for way in ways}
        by_turns = {
            relic: {
                family: pool.submit(trials.try_by_turns, relic, family, seeds(DUELS_IN_A_BUILD, block))
                for block, family in enumerate(content.relic_families, 1)
            }
            for relic in claiming(FightKind.TURNS)
        }
        in_real_time = {
            relic: pool.submit(trials.shows_in_real_time, relic, seeds(REALTIME_TRIES))
            for relic in claiming(FightKind.REALTIME)
        }
        jobs: list[Future[Any]] = [*chain(*careers.values()), *in_real_time.values()]
        jobs += [job for builds in by_turns.values() for job in builds.values()]
        for job in tqdm(as_completed(jobs), total=len(jobs), file=sys.stderr, leave=False, disable=None):
            job.result()
    return Results(
        {way: [job.result() for job in each] for way, each in careers.items()},
        {relic: {name: job.result() for name, job in each.items()} for relic, each in by_turns.items()},
        {relic: job.result() for relic, job in in_real_time.items()},
    )


def _wins(careers: list[Career]) -> list[float]:
    return [float(career.won) for career in careers]


def _growth(results: Results) -> Iterator[Finding]:
    winners, medians = results.winners, []
    for floor in (FIRST_FLOOR, LAST_FLOOR):
        blows = [blow for career in winners for blow in career.attacks.get(floor, ())]
        medians.append(median(blows) if blows else None)
        yield Finding(f"a winner's median attack on floor {floor}", medians[-1], len(blows), is_share=False)
    first, last = medians
    growth = last / first if first and last is not None else None
    yield Finding("  the one against the other", growth, len(winners), 2, is_share=False)
    for floor in sorted({floor for career in winners for floor in career.rounds}):
        rounds = [fmean(career.rounds[floor]) for career in winners if floor in career.rounds]
        yield mean(f"rounds in a winner's ordinary fight on floor {floor}", rounds, 3, 6, is_share=False)


def _drafting(results: Results) -> Iterator[Finding]:
    drafting = _wins(results.careers[DRAFTING])
    yield mean("a bot that drafts for combinations wins", drafting)
    for way, name, least in ((RANDOM, "picks at random", 0.1), (NONE, "takes none", 0.25)):
        wins = _wins(results.careers[way])
        yield mean(f"one that {name} wins", wins)
        leads = [first - second for first, second in zip(drafting, wins, strict=False)]
        yield mean("  the first one's lead, in the same dungeons", leads, least)


def _families(results: Results) -> Iterator[Finding]:
    wins = {family: _wins(careers) for family, careers in results.favouring.items()}
    best = max(map(fmean, wins.values()))
    for family, each in wins.items():
        yield mean(f"a bot that favours {family} wins", each)
        share = fmean(each) / best if best else None
        yield Finding("  against the best family", share, len(each), 0.6, is_share=False)


def _relics(results: Results) -> Iterator[Finding]:
    duels = {relic: list(chain(*builds.values())) for relic, builds in results.by_turns.items()}
    changed = {relic: [float(each.is_measured) for each in tried] for relic, tried in duels.items()}
    yield ratio(
        "relics that change a duel, of those that claim to", sum(map(any, changed.values())), len(changed), 1
    )
    rarest = min(changed, key=lambda relic: fmean(changed[relic]))
    yield mean(f"  duels changed by the one that changes fewest, {rarest}", changed[rarest])
    shown = results.in_real_time
    yield ratio(
        "relics that change a real-time fight, of those that claim to", sum(shown.values()), len(shown), 1
    )
    yield from (Finding(f"  {relic} does not", 0, 1) for relic, shows in shown.items() if not shows)
    ranked = sorted(duels, key=lambda relic: -trials.mean_gain(duels[relic]))
    for place, relic in (("best", ranked[0]), ("middle", ranked[len(ranked) // 2]), ("worst", ranked[-1])):
        yield mean(
            f"life left after a duel, gained by the {place} relic, {relic}",
            [each.life_share for each in duels[relic]],
        )
    builds = list(own_content().relic_families)
    bests = Counter(
        max(duels, key=lambda relic: trials.mean_gain(results.by_turns[relic][each])) for each in builds
    )
    relic, times = bests.most_common(1)[0]
    yield Finding(
        f"builds in which one relic, {relic}, is the best",
        times,
        len(builds),
        most=len(builds) - 1,
        is_share=False,
    )


def _winners(results: Results) -> Iterator[Finding]:
    winners = results.winners
    yield mean("relics that a winner holds", [len(career.relics) for career in winners], is_share=False)
    for vocation in own_content().classes:
        held = [career.relics for career in winners if career.vocation == vocation]
        shared = [
            2 * len(one & other) / max(1, len(one) + len(other)) for one, other in combinations(held, 2)
        ]
        name = f"relics shared by two winners of one class, {vocation}"
        yield Finding(name, fmean(shared) if shared else None, len(held), most=1 / 3)
    kept = [float(career.kept_first_weapon) for career in winners]
    yield mean("winners who still hold a weapon like their first", kept, most=0.25)


def _races(results: Results) -> Iterator[Finding]:
    careers = [*results.careers[DRAFTING], *chain(*results.favouring.values())]
    wins = {race: _wins([each for each in careers if each.race == race]) for race in own_content().races}
    yield from (mean(f"{race} wins, by all the bots that draft", each) for race, each in wins.items())
    played = sorted(filter(None, wins.values()), key=fmean)
    worst, best = played[0], played[-1]
    margin = math.hypot(margin_of(worst) or 0, margin_of(best) or 0)
    yield Finding(
        "  the best less the worst", fmean(best) - fmean(worst), len(careers), most=0.15, margin=margin
    )

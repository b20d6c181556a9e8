"""The adventures report: how often each model of a person wins a whole Adventure, and how long that takes."""

import sys
from collections.abc import Iterator
from concurrent.futures import Future, ProcessPoolExecutor, as_completed
from itertools import chain, pairwise
from multiprocessing import get_context
from statistics import fmean
from typing import Any, NamedTuple

from tqdm import tqdm

from game.systems.career.career import Career
from game.systems.career.unlocks import locked_relics
from game.systems.content.editions import own_content
from game.systems.run.setup import LAST_ENCORE, Difficulty
from tools.measure import adventure_trials as trials
from tools.measure.adventure_trials import Adventure, Entrant
from tools.measure.figures import Finding, mean

AVERAGE, NOVICE = Entrant("average"), Entrant("novice", Difficulty.EASY)
EXPERTS = [Entrant("expert", encore=encore) for encore in (0, LAST_ENCORE // 2, LAST_ENCORE)]

RUNS = {AVERAGE: 60, NOVICE: 15, EXPERTS[0]: 30, EXPERTS[1]: 45, EXPERTS[2]: 60}
"""Each is a multiple of the pairs of race and class. Most go where a target is a narrow range."""
WINS_ON_SCREEN = 2
RUNS_WITH_LOCKS = 120


class Results(NamedTuple):
    adventures: dict[Entrant, list[Adventure]]
    screen_seconds: list[float]
    """For each choice, in the average bot's first wins."""
    story_minutes: float
    with_locks: list[bool]
    without_locks: list[bool]
    """Whether the turn floors were survived, in the same dungeons."""


def report(seed: int, scale: float) -> list[Finding]:
    return findings_of(_play(seed, scale))


def findings_of(results: Results) -> list[Finding]:
    return [finding for part in (_average, _length, _novice, _expert, _locks) for finding in part(results)]


def _play(seed: int, scale: float) -> Results:
    def seeds(runs: int) -> range:
        return range(seed, seed + max(1, round(runs * scale)))

    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        adventures = {
            entrant: [pool.submit(trials.play_adventure, entrant, each) for each in seeds(runs)]
            for entrant, runs in RUNS.items()
        }
        locks = [
            [pool.submit(trials.survives_the_turn_floors, locked, each) for each in seeds(RUNS_WITH_LOCKS)]
            for locked in (locked_relics(own_content(), Career()), ())
        ]
        jobs: list[Future[Any]] = [*chain(*adventures.values()), *chain(*locks)]
        for job in tqdm(as_completed(jobs), total=len(jobs), file=sys.stderr, leave=False, disable=None):
            job.result()
        won = [each for each, job in enumerate(adventures[AVERAGE], seed) if job.result().is_won]
        shown = won[: len(seeds(WINS_ON_SCREEN))]
        screens = list(pool.map(trials.screen_seconds_of_a_choice, [AVERAGE] * len(shown), shown))
    return Results(
        {entrant: [job.result() for job in each] for entrant, each in adventures.items()},
        screens,
        trials.story_minutes(seed),
        *([job.result() for job in each] for each in locks),
    )


def _wins(name: str, runs: list[Adventure], least: float | None = None, most: float | None = None) -> Finding:
    return mean(name, [run.is_won for run in runs], least, most)


def _average(results: Results) -> Iterator[Finding]:
    runs = results.adventures[AVERAGE]
    yield _wins("sensible, average bot wins, on normal", runs, 0.2, 0.35)
    yield mean(
        "  its deaths that come in real time", [run.ended_in_real_time for run in runs if not run.is_won]
    )


def _length(results: Results) -> Iterator[Finding]:
    wins = [run for run in results.adventures[AVERAGE] if run.is_won]
    parts = {
        "in real time": [run.realtime_seconds / 60 for run in wins],
        "choosing, and playing the notes of duels": [run.pondering_seconds / 60 for run in wins],
        "watching the screens": [run.choices * fmean(results.screen_seconds) / 60 for run in wins],
    }
    minutes = [sum(each) for each in zip(*parts.values(), strict=True)]
    yield mean("a win takes a person, minutes", minutes, 45, 60, is_share=False)
    yield from (mean(f"  {name}", each, is_share=False) for name, each in parts.items())
    yield mean("    for each choice, s", results.screen_seconds, is_share=False)
    yield Finding("  reading the story would add", results.story_minutes, 1, is_share=False)


def _novice(results: Results) -> Iterator[Finding]:
    yield _wins("habit, novice bot wins, on easy", results.adventures[NOVICE], 0.25)


def _expert(results: Results) -> Iterator[Finding]:
    first, middle, last = (results.adventures[entrant] for entrant in EXPERTS)
    rates = [
        _wins("expert bot wins, on normal", first, 0.7),
        _wins(f"  at Encore {EXPERTS[1].encore}", middle),
        _wins(f"  at Encore {EXPERTS[2].encore}", last, 0.05, 0.2),
    ]
    yield from rates
    falls = [(easier.value or 0) - (harder.value or 0) for easier, harder in pairwise(rates)]
    yield Finding("  the lesser fall from one of these to the next", min(falls), len(falls), 0.01)


def _locks(results: Results) -> Iterator[Finding]:
    yield mean("turn floors survived with a newcomer's relics", results.with_locks)
    yield mean("  with every relic", results.without_locks)
    gains = [full - new for new, full in zip(results.with_locks, results.without_locks, strict=True)]
    yield mean("  what unlocking gains, in the same dungeons", gains)

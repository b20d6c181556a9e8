"""The balance report: every race, class and bot through the turn floors, on all cores."""

import sys
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import cycle, product
from multiprocessing import get_context
from typing import NamedTuple

import msgspec
from tqdm import tqdm

from game.playtest.bots.turns.explorers import NaiveBot, SensibleBot
from game.playtest.reports.simulate_run import ACTIONS, Figures, play_turn_floors
from game.rpg.origins import HeroChoices
from game.systems.content.content import Content
from game.systems.hero.advice import suggested_points
from game.systems.run.setup import FIRST_FLOOR, MAX_SEED, Difficulty, Setup

BOTS = (SensibleBot(), NaiveBot())
_DUNGEONS_PER_BATCH = 10
_DECIMALS = 4


class Row(msgspec.Struct, frozen=True):
    """Rates and shares run from 0 to 1. Skills that are not attacks are left out of `actions`."""

    race: str
    character_class: str = msgspec.field(name="class")
    bot: str
    runs: int
    win_rate: float
    floor1_death_rate: float
    mean_rounds: float
    actions: dict[str, float]
    deaths_by_floor: dict[int, int]


class _Dungeon(NamedTuple):
    race: str
    character_class: str
    seed: int
    difficulty: Difficulty


def simulate(
    content: Content, runs: int, seed: int = 0, difficulty: Difficulty = Difficulty.NORMAL
) -> list[Row]:
    """Each race and class gets `runs` seeds of its own, counted on from `seed`. Both bots play each."""
    pairs = list(product(content.races, content.classes))
    dungeons = [
        _Dungeon(race, vocation, each % (MAX_SEED + 1), difficulty)
        for each, (race, vocation) in zip(range(seed, seed + runs * len(pairs)), cycle(pairs))
    ]
    totals: defaultdict[tuple[str, str, str], Figures] = defaultdict(Figures)
    # Spawning is the only method on Windows, so using it everywhere keeps it tested.
    pool = ProcessPoolExecutor(mp_context=get_context("spawn"))
    try:
        results = pool.map(partial(_play_with_each_bot, content), dungeons, chunksize=_DUNGEONS_PER_BATCH)
        progress = tqdm(results, total=len(dungeons), unit=" dungeons", file=sys.stderr, leave=False)
        for dungeon, figures_by_bot in zip(dungeons, progress, strict=True):
            for bot, figures in figures_by_bot.items():
                totals[dungeon.race, dungeon.character_class, bot].add(figures)
    finally:
        pool.shutdown(cancel_futures=True)
    return [_row(*key, figures) for key, figures in totals.items()]


def as_json(rows: list[Row]) -> str:
    return msgspec.json.encode(rows).decode()


def as_table(rows: list[Row]) -> str:
    """One block for each bot, which ends with its mean over all races and classes."""
    headings = "".join(f"{heading:>9}" for heading in ("wins", "floor 1", "rounds", *ACTIONS.values()))
    blocks = []
    for bot in BOTS:
        figures = {f"{row.race} {row.character_class}": _columns(row) for row in rows if row.bot == bot.name}
        figures["overall"] = [sum(column) / len(column) for column in zip(*figures.values(), strict=True)]
        lines = [f"{bot.name + ' bot':<18}{headings}"]
        for label, (wins, deaths, rounds, *actions) in figures.items():
            shares = "".join(f"{share:>9.1%}" for share in actions)
            lines.append(f"{label:<18}{wins:>9.1%}{deaths:>9.1%}{rounds:>9.1f}{shares}")
        blocks.append("\n".join(lines))
    return "\n\n".join(blocks)


def suggested_setup(
    content: Content, race: str, vocation: str, seed: int, difficulty: Difficulty = Difficulty.NORMAL
) -> Setup:
    sheet = HeroChoices(
        name="Bot", race=race, character_class=vocation, points=suggested_points(content, race, vocation)
    )
    return Setup(seed=seed, hero=sheet, turn_difficulty=difficulty)


def _play_with_each_bot(content: Content, dungeon: _Dungeon) -> dict[str, Figures]:
    setup = suggested_setup(content, *dungeon)
    return {bot.name: play_turn_floors(content, setup, bot) for bot in BOTS}


def _row(race: str, vocation: str, bot: str, figures: Figures) -> Row:
    return Row(
        race,
        vocation,
        bot,
        figures.runs,
        win_rate=_ratio(figures.wins, figures.runs),
        floor1_death_rate=_ratio(figures.deaths_by_floor[FIRST_FLOOR], figures.runs),
        mean_rounds=_ratio(figures.rounds, figures.fights),
        actions={name: _ratio(figures.actions[name], figures.actions.total()) for name in ACTIONS.values()},
        deaths_by_floor=dict(sorted(figures.deaths_by_floor.items())),
    )


def _columns(row: Row) -> list[float]:
    return [row.win_rate, row.floor1_death_rate, row.mean_rounds, *row.actions.values()]


def _ratio(part: int, whole: int) -> float:
    return round(part / whole, _DECIMALS) if whole else 0.0

import json
from itertools import product

import pytest

from game.playtest.bots.turns.explorers import HabitBot, NaiveBot, SensibleBot
from game.playtest.reports.simulate import as_json, as_table, simulate, suggested_setup
from game.playtest.reports.simulate_run import Figures, play_turn_floors
from game.systems.content.editions import own_content
from game.systems.run.setup import Difficulty
from tests.modding import SHORT_FLOORS, modded
from tests.rpg.makers import CLASSES, RACES
from tests.systems.staging import bot_run, steps

PAIRS = list(product(RACES, CLASSES))


def played(bot, runs, difficulty=Difficulty.NORMAL):
    figures = Figures()
    for seed in range(runs):
        figures.add(
            play_turn_floors(
                own_content(),
                suggested_setup(own_content(), *PAIRS[seed % len(PAIRS)], seed, difficulty),
                bot,
            )
        )
    return figures


def test_the_report_has_a_row_for_each_race_class_and_bot_from_the_seeds_given(tmp_path):
    content = modded(tmp_path, rules=SHORT_FLOORS)
    rows = simulate(content, 1, seed=30)
    printed = json.loads(as_json(rows))
    assert [(r["race"], r["class"], r["bot"]) for r in printed] == [
        (*pair, bot) for pair in PAIRS for bot in ("sensible", "naive")
    ]
    for row in printed:
        assert list(row["actions"]) == ["attack", "defend", "item", "flee"]
        assert sum(row["actions"].values()) == pytest.approx(1, abs=0.001)
    here = play_turn_floors(content, suggested_setup(content, "human", "mage", 31), SensibleBot())
    assert (printed[2]["win_rate"], printed[2]["floor1_death_rate"]) == (here.wins, here.deaths_by_floor[1])
    assert printed[2]["mean_rounds"] == pytest.approx(here.rounds / here.fights, abs=0.001)
    assert as_table(rows).count("overall") == 2


def test_a_realtime_floor_counts_as_passed_with_its_experience():
    play = bot_run("orc", "warrior", 1, invincible=True)
    levels = {}
    for _ in steps(play, NaiveBot()):
        if not play.run.pending:
            levels.setdefault(play.run.floor, play.run.character.level)
    assert list(levels) == [1, 2, 4, 5, 7, 8, 10]
    assert levels[4] >= levels[2] + 3


def test_the_balance_holds_on_a_small_sample():
    """docs/makers/balance.md has the full measurement. This only catches a change that wrecks it."""
    sensible, naive = played(SensibleBot(), 30), played(NaiveBot(), 30)
    assert 0.3 <= sensible.wins / sensible.runs <= 0.8
    assert sensible.deaths_by_floor[1] / sensible.runs < 0.15
    assert 3 <= sensible.rounds / sensible.fights <= 6
    assert min(sensible.actions["defend"], sensible.actions["item"]) >= 0.05 * sensible.actions.total()
    assert naive.wins / naive.runs < 0.2
    assert list(naive.actions) == ["attack"]


def test_easy_is_easier_than_hard():
    """By fights survived, which tell the two apart in far fewer runs than wins do."""
    easy, hard = (played(HabitBot(), 15, difficulty) for difficulty in (Difficulty.EASY, Difficulty.HARD))
    assert easy.fights > 1.2 * hard.fights

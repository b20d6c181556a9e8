"""The daily descent, and the line that a player shares."""

from datetime import UTC, date, datetime, timedelta

import pytest
from msgspec.structs import replace

from game.core.text import catalogue
from game.systems.content.editions import own_content
from game.systems.playthrough import Playthrough
from game.systems.run.course import end_run
from game.systems.run.daily import daily_setup, time_to_next_daily
from game.systems.run.setup import Difficulty
from game.systems.run.state import Outcome
from game.view.ui.sharing import share_line
from tests.systems.staging import begin

EVE = date(2026, 12, 31)


@pytest.mark.parametrize(
    ("day", "drawn"),
    [
        (EVE, (23303, "Aria", "orc", "rogue", "fortissimo", "swan_song")),
        (date(2027, 1, 1), (779284, "Coda", "elf", "mage", "pyrotechnics", "perfect_pitch")),
        (date(2028, 2, 29), (903337, "Giga", "halfling", "rogue", "inversion", "sight_reading")),
    ],
)
def test_a_date_gives_the_same_descent_everywhere(day, drawn):
    setup = daily_setup(day)
    assert (setup.seed, setup.hero.name, setup.hero.race, setup.hero.character_class, *setup.twists) == drawn
    assert (setup.daily, setup.locked, setup.encore, setup.is_playtest) == (day, (), 0, False)
    assert setup.turn_difficulty is setup.realtime_difficulty is Difficulty.NORMAL


def test_a_year_brings_every_twist_and_never_two_that_clash():
    twists = own_content().daily_twists
    pairs = [daily_setup(EVE + timedelta(days)).twists for days in range(365)]
    assert {twist for pair in pairs for twist in pair} == twists.keys()
    assert not any(one == other or twists[one].clashes_with(twists[other]) for one, other in pairs)
    assert twists["fortissimo"].clashes_with(twists["lullaby"])


def test_the_next_comes_at_midnight_in_utc():
    assert time_to_next_daily(datetime(2026, 12, 31, 23, 58, 30, tzinfo=UTC)) == timedelta(seconds=90)


@pytest.mark.parametrize(
    ("language", "line"),
    [
        ("en", "Daily 2026-12-31 · Fell on floor 1/10 · 60 points · Fortissimo + Swan Song"),
        ("es", "Descenso del 2026-12-31 · Derrota en el piso 1/10 · 60 puntos · Fortísimo + Canto del cisne"),
    ],
)
def test_a_daily_is_shared_in_one_line(language, line):
    play = Playthrough.begin(own_content(), daily_setup(EVE))
    play.run.tally.kills = 3
    end_run(play.run, Outcome.DEFEAT)
    assert share_line(play.snapshot(), catalogue(language)) == f"Tontuna Dungeon · {line}"


def test_another_run_gives_its_terms_and_seed_but_never_its_heros_name():
    run = begin(seed=77, encore=2, turn_difficulty=Difficulty.HARD).run
    run.setup = replace(run.setup, hero=replace(run.setup.hero, name="Private"))
    end_run(run, Outcome.VICTORY)
    line = share_line(Playthrough(run).snapshot(), catalogue("en"))
    assert all(part in line for part in ("Adventure", "Hard/Normal", "Encore 2", "Victory", "77"))
    assert "Private" not in line

"""--encore and --daily, and what `check` says of a mod's house rules."""

from datetime import UTC, datetime

import pytest

from game.storage.replays import read_replay
from game.systems.run import daily
from tests.modding import write_mod

NOON = datetime(2026, 12, 31, 12, tzinfo=UTC)


def recorded(tontuna, here, flags):
    """The setup of a short run, whose replay plays back true."""
    assert tontuna(f"{flags} --headless --autoplay --ticks 600 --record run.replay").status == 0
    assert tontuna("replay run.replay --headless").status == 0
    return read_replay(here / "run.replay").start.setup


def test_an_encore_needs_no_win_and_takes_a_floor_and_a_seed(tontuna, here):
    setup = recorded(tontuna, here, "--encore 10 --floor 6 --seed 0")
    assert (setup.encore, setup.start_floor, setup.seed, setup.has_typed_seed) == (10, 6, 0, True)
    setup = recorded(tontuna, here, "--encore 3")
    assert (setup.encore, setup.is_playtest, setup.has_typed_seed) == (3, False, False)


def test_the_daily_is_that_of_the_date_in_utc(tontuna, here, monkeypatch):
    monkeypatch.setattr(daily, "utc_now", lambda: NOON)
    assert recorded(tontuna, here, "--daily") == daily.daily_setup(NOON.date())


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        *((f"--encore {bad}", "from 1 to 10") for bad in ("0", "11", "two", "1.5")),
        *((f"--encore 1 {other}", f"with {other}") for other in ("--escape", "--recital", "--continue")),
        *(
            (f"--daily {other}", f"with {other.split()[0]}")
            for other in (
                *("--seed 0", "--race elf", "--class mage", "--floor 1", "--boss", "--invincible"),
                *("--encore 1", "--escape", "--recital", "--continue"),
            )
        ),
    ],
)
def test_what_makes_no_sense_is_refused(tontuna, flags, cause):
    result = tontuna(f"{flags} --headless --ticks 1")
    assert result.status == 2 and cause in result.err


def test_the_daily_refuses_a_mod_that_changes_the_rules(tontuna, short_floors):
    result = tontuna(f"--daily --headless --ticks 1 {short_floors}")
    assert result.status == 2 and "changes the rules" in result.err


def test_a_mod_may_replace_an_encore(tontuna, tmp_path):
    files = {
        "encores": "[allegro]\ndials = { champions = 1 }",
        "text/en/mod.toml": 'house_rule.allegro.rule = "{champions} more."',
        "text/es/mod.toml": 'house_rule.allegro.rule = "{champions} más."',
    }
    assert tontuna("check", write_mod(tmp_path / "mod", files)).status == 0


@pytest.mark.parametrize(
    ("file", "entry", "fault"),
    [
        ("encores", "[eleventh]\ndials = { champions = 1 }", "there are 10 Encores"),
        ("encores", "[allegro]\ndials = { champions = 1 }", "needs a new house_rule.allegro.rule"),
        ("encores", "[allegro]\ndials = { champion = 1 }", "did you mean 'champions'"),
        ("encores", "[allegro]", "it needs `effects`"),
        ("encores", '[allegro]\nicon = "interface/kazoo"\ndials = { champions = 1 }', "no picture"),
        ("daily_twists", "[allegro]\ndials = { champions = 1 }", "has this id too"),
        ("daily_twists", "[novel]\ndials = { champions = 1 }", "has no house_rule.novel.name"),
        ("daily_twists", '[adagio]\nmonster_effects = [{ when = "hit", do = "sing" }]', "monster_effects.do"),
        ("daily_twists", '[adagio]\nenemy_effects = [{ when = "hit", do = "heal" }]', "does nothing in"),
    ],
)
def test_check_finds_a_faulty_house_rule(tontuna, tmp_path, file, entry, fault):
    result = tontuna("check", write_mod(tmp_path / "mod", {file: entry}))
    assert result.status == 2 and fault in result.out + result.err

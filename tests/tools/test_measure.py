"""`python -m tools.measure`, with no long runs."""

import json

import pytest

from game.rpg.origins import FREE_POINTS
from game.systems.content.editions import own_content
from tools.measure import __main__ as measure
from tools.measure import turn_trials, turns
from tools.measure.figures import Finding, ratio
from tools.measure.turn_trials import Spread, Trial, play_trial


@pytest.fixture
def report(monkeypatch, capsys):
    """Runs the command on these findings. Returns its exit code and what it printed."""

    def run(findings, *arguments):
        monkeypatch.setitem(measure.REPORTS, "turns", lambda seed, scale: findings)
        monkeypatch.setattr("sys.argv", ["measure", "turns", *arguments])
        return measure.main(), capsys.readouterr().out

    return run


@pytest.mark.parametrize(("wins", "code"), [(44, 1), (45, 0), (65, 0), (66, 1)])
def test_a_missed_target_is_marked_and_gives_exit_1(report, wins, code):
    findings = [Finding("only informs", 0.9, 100), ratio("wins", wins, 100, 0.45, 0.65)]
    given, table = report(findings)
    assert given == code
    assert table.splitlines()[-1].split() == f"wins {wins}% 100 45% to 65% {'MISSED' * code}".split()
    given, printed = report(findings, "--json")
    assert (given, [each["is_met"] for each in json.loads(printed)]) == (code, [True, not code])


@pytest.mark.parametrize(("bounds", "code"), [({"least": 0}, 1), ({"most": 1}, 1), ({}, 0)])
def test_a_figure_with_no_sample_misses_any_target(report, bounds, code):
    given, table = report([ratio("wins", 0, 0, **bounds)])
    assert (given, table.splitlines()[-1].split()[1]) == (code, "none")


@pytest.mark.parametrize("arguments", [("--seed", "-1"), ("--scale", "0"), ("--scale", "nan")])
def test_a_bad_argument_is_refused(report, arguments):
    with pytest.raises(SystemExit, match="2"):
        report([Finding("wins", 1, 1)], *arguments)


def test_one_trials_counts_make_sense():
    counts = play_trial(Trial("human", "warrior", seed=1, bot="habit", compares=True))
    ends = [count for name, count in counts.items() if name == "wins" or name.startswith("deaths on")]
    assert (counts["runs"], ends) == (1, [1])
    assert 0 < counts["fights"] <= counts["held weapon_strike"]
    assert counts["fights"] < counts["rounds"] <= counts["turns"]
    assert counts["turns"] / 2 < counts["habitual turns"] <= counts["turns"]
    assert 0 < counts["used mortal_slash"] <= counts["held mortal_slash"]


@pytest.mark.parametrize("spread", [each for each in Spread if each is not Spread.SUGGESTED])
def test_each_spread_spends_all_the_free_points(spread):
    for vocation in own_content().classes:
        assert sum(turn_trials._points(Trial("elf", vocation, 1, spread=spread)).values()) == FREE_POINTS


def test_the_rival_bots_play_the_sensible_bots_dungeons():
    trials = list(turns._trials(seed=100, scale=0.1))
    for bot in ("habit", "naive", "shirker"):
        beside = [trial.seed for groups, trial in trials if f"beside {bot}" in groups]
        assert beside == [trial.seed for _, trial in trials if trial.bot == bot] != []

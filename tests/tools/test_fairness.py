import pytest

from tools.fairness import Figure, main


def test_a_figure_outside_its_target_is_marked():
    assert Figure("cleared, %", 80, (65, 85)).line().split() == ["cleared,", "%", "80", "65-85"]
    assert Figure("hurt", 1, (0, 0), "leapfrog").line().split() == ["hurt", "1", "0", "MISSED", "leapfrog"]


def test_a_count_of_runs_must_be_positive(capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["--runs", "0"])
    assert "'0' is not a whole number from 1 up" in capsys.readouterr().err

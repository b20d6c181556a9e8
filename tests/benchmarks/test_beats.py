import numpy as np
import pytest
import soundfile
from pytest import approx

from benchmarks import beats
from game.rhythm.listening import LISTENING_RATE_HZ
from tests.rhythm.listening.band import played, steady

TRUE_MS = steady(120, 10)


def test_half_tempo_is_right_and_an_error_counts():
    assert beats.score(TRUE_MS, TRUE_MS[1::2] + 3) == approx((1, 3))
    assert beats.score(TRUE_MS, TRUE_MS[:5]).f_measure == approx(0.4)
    assert beats.score(TRUE_MS, TRUE_MS + 71).f_measure == 0


@pytest.mark.parametrize("kind", beats.DRIFTS)
def test_a_drift_moves_the_sound_and_its_beats_alike(kind):
    slope = np.arange(11 * LISTENING_RATE_HZ, dtype=np.float32) * 1000 / LISTENING_RATE_HZ
    samples, true_ms = beats.drifted(slope, TRUE_MS, kind, np.random.default_rng(0))
    assert samples[(true_ms * LISTENING_RATE_HZ / 1000).round().astype(int)] == approx(TRUE_MS, abs=0.1)
    assert 0.01 < np.abs(np.diff(true_ms) / 500 - 1).max() < 0.021


@pytest.mark.parametrize(("late_ms", "status"), [(0, 0), (120, 1)])
def test_a_missed_target_fails(tmp_path, capsys, monkeypatch, late_ms, status):
    monkeypatch.setattr(beats, "_warm_librosa", lambda: None)
    soundfile.write(tmp_path / "song.wav", played(TRUE_MS), LISTENING_RATE_HZ)
    np.savetxt(tmp_path / "song.beats", (TRUE_MS + late_ms) / 1000)
    assert beats.main([str(tmp_path)]) == status
    assert ("MISSED" in capsys.readouterr().out) == bool(status)

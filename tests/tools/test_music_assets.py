"""The files that ship are in step with their scores."""

import numpy as np
import pytest
import soundfile

from game.core.assets import ASSETS
from game.core.definitions import load_toml
from tools.assets.music.__main__ import SCORES, main
from tools.assets.music.arrangement import arrange
from tools.assets.music.audio import SAMPLE_RATE_HZ, frequencies_hz, read_ogg
from tools.assets.music.chart import HIGHEST_PITCH, Chart, make_chart
from tools.assets.music.kit import load_kit
from tools.assets.music.score import read_score
from tools.assets.music.theory import MIDDLE_C, frequency_hz

KIT = load_kit(SCORES / "kit")


@pytest.mark.parametrize("path", sorted(SCORES.glob("*.score")), ids=lambda path: path.stem)
def test_a_track_has_its_scores_chart_and_length(path):
    score = read_score(path, KIT)
    chart = load_toml(ASSETS / "music" / f"{path.stem}.toml", Chart)
    assert chart == make_chart(score, arrange(score), KIT)
    file = soundfile.info(ASSETS / "music" / f"{path.stem}.ogg")
    assert file.frames == round(chart.beats * 60 * SAMPLE_RATE_HZ / chart.bpm)
    assert 60 <= file.duration <= 120


def test_the_effects_pass_every_check():
    assert main(["--check", "sounds"]) == 0


def test_each_hit_chimes_at_its_own_pitch():
    for pitch in range(HIGHEST_PITCH + 1):
        chime = read_ogg(ASSETS / "sounds" / f"hit_{pitch:02}.ogg")[:, 0]
        loudest_hz = frequencies_hz(SAMPLE_RATE_HZ)[np.abs(np.fft.rfft(chime, SAMPLE_RATE_HZ)).argmax()]
        assert loudest_hz == pytest.approx(frequency_hz(MIDDLE_C + pitch), abs=1)

"""The oscillators, the effects and the kit's files."""

import shutil

import numpy as np
import pytest

from game.core.assets import ContentError
from tools.assets.music.__main__ import SCORES
from tools.assets.music.audio import SAMPLE_RATE_HZ, frequencies_hz, loudness_lufs, power_db
from tools.assets.music.kit import load_kit
from tools.assets.music.space import add_wrapped, echo, reverberation
from tools.assets.music.synth import Instrument, tone
from tools.assets.music.theory import frequency_hz

SECOND = np.arange(SAMPLE_RATE_HZ) / SAMPLE_RATE_HZ
C7 = 96


def inharmonic_db(wave, hertz):
    power = np.abs(np.fft.rfft(wave * np.blackman(len(wave)))) ** 2
    off_harmonic_hz = np.abs((frequencies_hz(len(wave)) + hertz / 2) % hertz - hertz / 2)
    return power_db(power[off_harmonic_hz > 50].sum() / power.sum())


@pytest.mark.parametrize("wave", ["pulse", "saw", "triangle", (1.0,) * 20])
def test_a_high_note_is_in_tune_and_has_nothing_between_its_harmonics(wave):
    note = tone(Instrument(wave=wave, duty=0.2, cutoff_hz=20_000), C7, 500)
    assert inharmonic_db(note[:, 0], frequency_hz(C7)) < -80


def test_the_same_measure_exposes_a_naive_square_wave():
    assert inharmonic_db(np.sign(np.sin(2 * np.pi * frequency_hz(C7) * SECOND)), frequency_hz(C7)) > -20


def test_a_note_starts_and_ends_at_rest():
    note = tone(Instrument(wave="pulse"), 60, 100)
    assert not note[0].any() and not note[-1].any()


def test_loudness_meets_the_reference_of_bs_1770():
    one_side = np.column_stack([np.sin(2 * np.pi * 997 * SECOND), np.zeros_like(SECOND)])
    assert loudness_lufs(one_side) == pytest.approx(-3.01, abs=0.02)


def test_what_runs_past_the_end_of_a_loop_continues_at_its_start():
    loop = np.zeros(4)
    add_wrapped(loop, np.arange(1.0, 7.0), start=3)
    assert loop.tolist() == [2 + 6, 3, 4, 1 + 5]


def test_echo_and_room_carry_over_the_seam():
    loop = np.zeros((SAMPLE_RATE_HZ, 2))
    loop[-100] = 1
    assert np.abs(echo(loop, 1000)[:, 0]).argmax() == 900
    room = reverberation(loop, 300) ** 2
    assert room[: len(room) // 2].sum() > 0.99 * room.sum()


@pytest.mark.parametrize(
    ("file", "text", "message"),
    [
        ("sounds", '[x]\nlayers = [{ play = "kazoo", notes = "C4", ms = 9 }]', "no instrument 'kazoo'"),
        ("sounds", '[x]\nlayers = [{ play = "bell", notes = "H4", ms = 9 }]', "'H4' is not a note"),
        ("sounds", "[x]\nlayers = [{ ms = 9 }]", "either 'play' and 'notes', or 'noise'"),
        ("sounds", "[x]\nlayers = [{ noise = [90, 90], ms = 9, swell = 9 }]", "'swell' must be shorter"),
        ("instruments", 'x = { wave = "saw", attack_ms = 0 }', "attack_ms"),
        ("drums", "", "crash cymbal"),
    ],
)
def test_a_mistake_in_the_kit_names_its_file_and_cause(tmp_path, file, text, message):
    folder = shutil.copytree(SCORES / "kit", tmp_path / "kit")
    (folder / f"{file}.toml").write_text(text)
    with pytest.raises(ContentError, match=f"{file}.toml.*{message}"):
        load_kit(folder)

import msgspec
import numpy as np
import pytest
from pytest import approx

from game.core.progress import Cancelled
from game.rhythm.listening import LISTENING_RATE_HZ, Hearing, Verdict, accents_of, listen
from tests.rhythm.listening.band import SNARE, heard, hiss, mixed, played, seconds_of, steady


def beats_in(samples):
    return np.array(listen([samples]).beats_ms)


@pytest.mark.parametrize("bpm", [93, 120, 147.3, 178])
def test_a_steady_beat_is_found_to_within_4_ms(bpm):
    true_ms, hearing = heard(bpm)
    assert hearing.beats_ms == approx(true_ms, abs=4)
    assert hearing.bpm == approx(bpm, abs=0.1)
    assert hearing.verdict is Verdict.SURE


@pytest.mark.parametrize(("bpm", "given"), [(70, 140), (200, 100)])
def test_a_slow_or_fast_song_is_doubled_or_halved(bpm, given):
    assert heard(bpm)[1].bpm == approx(given, abs=0.1)


@pytest.mark.parametrize(
    "style",
    [{"bar": 3}, {"bar": 5}, {"bar": 7}, {"off_beat": 2 / 3, "hat": 3}, {"hat": 6}],
    ids=["waltz", "five", "seven", "swing", "loud off-beat"],
)
def test_odd_metres_swing_and_a_loud_off_beat_do_not_mislead(style):
    true_ms = steady(132, 16)
    assert beats_in(played(true_ms, **style)) == approx(true_ms, abs=4)


def test_a_band_that_drifts_and_wavers_is_followed():
    gaps_ms = 480 * (1 + 0.03 * np.sin(np.arange(60) / 7)) + np.random.default_rng(1).normal(0, 4, 60)
    true_ms = np.cumsum(gaps_ms) - 300
    errors_ms = np.abs(beats_in(played(true_ms)) - true_ms)
    assert np.median(errors_ms) < 4
    assert errors_ms.max() < 15


@pytest.mark.parametrize(("before", "after"), [(110, 140), (170, 192)])
def test_a_change_of_tempo_is_followed_within_two_bars(before, after):
    first_ms = steady(before, 15)
    true_ms = np.concatenate([first_ms[:-1], steady(after, 27, first_ms[-1])])
    found_ms = beats_in(played(true_ms))
    assert found_ms[: len(first_ms) - 8] == approx(first_ms[:-8], abs=5)
    settled = len(true_ms) - len(first_ms) - 8
    assert found_ms[-settled:] == approx(true_ms[-settled:], abs=5)


def test_the_beat_carries_on_through_a_pause_but_the_notes_do_not():
    true_ms = steady(125, 24)
    samples = played(true_ms)
    samples[10 * LISTENING_RATE_HZ : 14 * LISTENING_RATE_HZ] = 0
    hearing = listen([samples])
    assert hearing.beats_ms == approx(true_ms, abs=4)
    assert [accent for accent in accents_of(hearing) if 10_050 < accent.ms < 13_950] == []


def test_a_song_that_begins_on_a_beat_has_one_at_its_start():
    assert beats_in(played(steady(120, 8, first_ms=0)))[:2] == approx([0, 500], abs=4)


def test_neither_the_size_of_the_blocks_nor_the_volume_matters():
    true_ms, whole = heard(120)
    samples = played(true_ms)
    cuts = np.sort(np.random.default_rng(2).integers(len(samples), size=300))
    assert listen(np.split(samples, [0, 1, *cuts])) == whole
    assert beats_in(samples / 100) == approx(whole.beats_ms, abs=0.2)


@pytest.mark.filterwarnings("error")
def test_samples_that_are_not_numbers_do_no_harm():
    true_ms = steady(120, 16)
    samples = played(true_ms)
    samples[[5, 40_000, 90_000, 200_000]] = np.nan, np.inf, -np.inf, 1e38
    assert beats_in(samples) == approx(true_ms, abs=4)


@pytest.mark.parametrize(
    ("samples", "verdict"),
    [
        (0 * hiss(6000), Verdict.SILENT),
        (hiss(6000) / 1000, Verdict.SILENT),
        (0 * hiss(6000) + 0.5, Verdict.SILENT),
        (hiss(6000), Verdict.NOISE),
        (np.convolve(hiss(6000), 0.9 ** np.arange(50) / 3, "same"), Verdict.NOISE),
        (0.3 * np.sin(2000 * seconds_of(6000)), Verdict.DOUBTFUL),
    ],
    ids=["nothing", "dither", "offset", "hiss", "rumble", "drone"],
)
def test_what_has_no_beat_says_so_and_gets_a_plain_one(samples, verdict):
    hearing = listen([samples.astype(np.float32)])
    assert (hearing.verdict, hearing.confidence) == (verdict, 0)
    assert hearing.beats_ms == tuple(range(0, 6000, 500))
    assert len(accents_of(hearing)) >= 11


def test_drums_alone_are_not_noise():
    true_ms = steady(120, 10)
    hearing = listen([mixed([(ms, SNARE) for ms in true_ms], 10_000)])
    assert hearing.verdict is Verdict.SURE
    assert hearing.beats_ms == approx(true_ms, abs=4)


def test_playing_with_no_tempo_is_doubtful():
    hearing = listen([played(np.cumsum(np.random.default_rng(3).uniform(200, 900, 40)))])
    assert hearing.verdict is Verdict.DOUBTFUL


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("count", [0, 1, 129, 4000, 44_100, 131_072, 131_073, 140_288])
def test_any_length_can_be_played(count):
    hearing = listen([played(steady(120, 7, first_ms=0))[:count]])
    assert hearing.length_ms == approx(1000 * count / LISTENING_RATE_HZ, abs=0.1)
    assert hearing.verdict is not Verdict.SURE
    assert accents_of(hearing)


def test_a_chorus_2_db_above_its_verse_is_a_louder_section():
    true_ms = steady(160, 36)
    samples = played(true_ms)
    start, end = (round(true_ms[beat] * LISTENING_RATE_HZ / 1000) for beat in (32, 64))
    samples[start:end] *= 10 ** (2 / 20)
    hearing = listen([samples])
    starts = [hearing.beats_ms.index(section.ms) for section in hearing.sections[1:]]
    assert starts == approx([32, 64], abs=2)
    assert [section.loudness for section in hearing.sections] == approx([0.63, 1, 0.63], abs=0.05)


def test_an_even_song_is_one_section():
    assert heard(178)[1].sections == ((0, 1),)


def test_progress_only_rises_and_can_cancel():
    samples, shares = played(steady(120, 4)), []
    listen([samples], shares.append)
    assert shares == sorted(shares)
    assert (shares[0], shares[-1]) == (0, 1)

    def cancel_halfway(share):
        if share > 0.5:
            raise Cancelled

    with pytest.raises(Cancelled):
        listen([samples], cancel_halfway)


def test_a_hearing_survives_json():
    hearing = heard(120)[1]
    assert msgspec.json.decode(msgspec.json.encode(hearing), type=Hearing) == hearing
    assert all(ms == round(ms, 1) for ms in (*hearing.beats_ms, *hearing.onsets_ms))


@pytest.mark.parametrize(
    "damage",
    [
        {"length_ms": 0},
        {"length_ms": 1e300},
        {"beats_ms": []},
        {"beats_ms": [500, 400]},
        {"beats_ms": [0, 0.1, 0.2]},
        {"beats_ms": [-1, 400]},
        {"beats_ms": [0, 99_000]},
        {"onset_strengths": []},
        {"onsets_ms": [5], "onset_strengths": [2]},
        {"sections": []},
        {"sections": [[5, 1]]},
        {"sections": [[0, 1.5]]},
        {"silences_ms": [[900, 100]]},
        {"confidence": -0.1},
        {"verdict": "perhaps"},
    ],
    ids=str,
)
def test_a_damaged_hearing_is_refused(damage):
    stored = msgspec.json.encode(msgspec.to_builtins(heard(120)[1]) | damage)
    with pytest.raises(msgspec.ValidationError):
        msgspec.json.decode(stored, type=Hearing)


@pytest.mark.parametrize("bpm", [100, 140, 150, 160])
def test_a_bare_metronome_is_sure_and_not_early(bpm):
    since_ms = (np.arange(20 * LISTENING_RATE_HZ) * 1000 / LISTENING_RATE_HZ - 130) % (60_000 / bpm)
    hearing = listen([(np.sin(2 * np.pi * since_ms) * (since_ms < 20)).astype(np.float32)])
    assert hearing.verdict is Verdict.SURE
    assert hearing.beats_ms == approx(steady(bpm, 20), abs=4)

import numpy as np
import pytest
from msgspec.structs import replace
from pytest import approx

from game.rhythm.listening import TAPS_NEEDED, can_double, can_halve, doubled, halved, shifted, tapped
from tests.rhythm.listening.band import heard, steady, written

EVEN = written(range(300, 4000, 500), 4000, sections=[(0, 0.5), (1800, 1)])


def taps_on(beats_ms, first, seed=0):
    """As a person taps: a little early, and scattered."""
    return np.random.default_rng(seed).normal(beats_ms[first : first + TAPS_NEEDED] - 15, 25).tolist()


def misheard(true_ms, wrong_ms):
    """A song with an onset on each beat and a harder one between, and the wrong beats."""
    halves_ms = (true_ms[1:] + true_ms[:-1]) / 2
    onsets = sorted([*((ms, 0.6) for ms in true_ms), *((ms, 1.0) for ms in halves_ms)])
    length_ms = true_ms[-1] + 200
    return written(wrong_ms[wrong_ms < length_ms], length_ms, onsets)


def test_shifting_fills_the_song_with_off_beats_and_twice_undoes_it():
    assert shifted(EVEN).beats_ms == tuple(range(50, 4000, 500))
    assert shifted(shifted(EVEN)).beats_ms == EVEN.beats_ms


def test_doubling_adds_the_off_beats():
    assert doubled(EVEN).beats_ms == tuple(range(50, 4000, 250))


@pytest.mark.parametrize("struck_ms", [300, 800])
def test_halving_keeps_the_beats_that_are_struck(struck_ms):
    hearing = replace(EVEN, onsets_ms=(struck_ms + 1000,), onset_strengths=(1.0,))
    assert halved(hearing).beats_ms == tuple(range(struck_ms, 4000, 1000))


@pytest.mark.parametrize("mend", [shifted, halved, doubled])
def test_a_mend_keeps_the_verdict_and_puts_the_sections_on_beats(mend):
    mended = mend(EVEN)
    assert (mended.verdict, mended.confidence) == (EVEN.verdict, EVEN.confidence)
    assert mended.sections[1].ms in mended.beats_ms
    assert mended.sections[1] == approx((1800, 1), abs=500)
    assert mend(written([0], 100)).beats_ms == (0,)


@pytest.mark.parametrize(("bpm", "can"), [(100, (False, True)), (119.99, (True, True)), (150, (True, False))])
def test_the_tempo_stays_from_60_to_240(bpm, can):
    hearing = written(steady(bpm, 10), 10_000)
    assert (can_halve(hearing), can_double(hearing)) == can


def test_taps_bring_a_song_back_from_its_off_beat():
    true_ms, hearing = heard(147.3)
    mended = tapped(shifted(hearing), taps_on(true_ms, 20))
    assert mended.beats_ms == approx(true_ms, abs=5)
    assert (mended.verdict, mended.confidence) == (hearing.verdict, hearing.confidence)


@pytest.mark.parametrize(("bpm", "first"), [(64, 3), (128, 250), (210, 500)])
def test_a_dozen_taps_anywhere_hold_for_three_drifting_minutes(bpm, first):
    true_ms = 100 + np.cumsum(60_000 / bpm * (1 + 0.02 * np.sin(np.arange(3 * bpm) / 20))) - 60_000 / bpm
    mended = tapped(misheard(true_ms, steady(97, 200)), taps_on(true_ms, first))
    assert mended.beats_ms == approx(true_ms, abs=10)


@pytest.mark.parametrize("slip", ["skipped", "bounced", "extra"])
def test_one_slip_of_the_finger_is_forgiven(slip):
    true_ms = steady(140, 40)
    taps_ms = taps_on(true_ms, 30, seed=4)
    taps_ms[5] = {"skipped": true_ms[42], "bounced": taps_ms[4] + 40, "extra": taps_ms[4] + 210}[slip]
    assert tapped(misheard(true_ms, steady(105, 40)), sorted(taps_ms)).beats_ms == approx(true_ms, abs=4)


def test_a_part_in_another_tempo_keeps_its_beats():
    early_ms, late_ms = steady(110, 30), steady(137, 60, first_ms=30_130)
    hearing = misheard(np.append(early_ms, late_ms), np.append(early_ms + 272, late_ms))
    mended = tapped(hearing, taps_on(early_ms, 10))
    assert mended.beats_ms[:45] == approx(early_ms[:45], abs=4)
    assert mended.beats_ms[-60:] == approx(late_ms[-60:], abs=0.1)


def test_without_onsets_only_the_taps_count():
    mended = tapped(
        written(range(0, 60_000, 500), 60_000), [20_100 + 400 * tap for tap in range(TAPS_NEEDED)]
    )
    assert mended.beats_ms == tuple(range(100, 60_000, 400))


@pytest.mark.parametrize(
    "gaps_ms",
    [
        [500] * (TAPS_NEEDED - 1),
        [0] * TAPS_NEEDED,
        [200] * TAPS_NEEDED,
        [1200] * TAPS_NEEDED,
        [300, 720, 410, 880, 250, 560, 640, 330, 790, 470, 280, 610],
        [500] * TAPS_NEEDED + [np.nan],
    ],
    ids=["few", "at once", "fast", "slow", "uneven", "not a number"],
)
def test_taps_that_give_no_beat_are_refused(gaps_ms):
    assert tapped(heard(120)[1], np.cumsum(gaps_ms).tolist()) is None

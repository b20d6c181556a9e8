import numpy as np
from pytest import approx

from game.rhythm.listening import accents_of, listen
from tests.rhythm.listening.band import KICK, mixed, pluck, seconds_of, written

BEATS_MS = range(0, 2000, 500)


def times_of(hearing):
    return [accent.ms for accent in accents_of(hearing)]


def test_accents_follow_the_tune_and_not_the_beat():
    tune = [bar * 4 + beat for bar in range(6) for beat in (0, 0.75, 1.5, 2, 3.5)]
    sounds = [(200 + 500 * beat, pluck(5 * n % 12) / (3 if beat % 2 else 1)) for n, beat in enumerate(tune)]
    sounds += [(200 + 500 * beat, KICK) for beat in range(0, 24, 2)]
    accents = accents_of(listen([mixed(sounds, 12_200)]))
    assert [accent.ms for accent in accents] == approx([200 + 500 * beat for beat in tune], abs=6)
    assert {accent.pitch for accent in accents} == {None}
    strengths = np.array([accent.strength for accent in accents]).reshape(6, 5)
    assert strengths[:, [0, 3]].min() > 0.8 > 0.7 > strengths[:, [1, 2, 4]].max()


def test_the_throb_of_a_held_chord_gives_under_one_onset_a_second():
    chord = sum(seconds_of(6000) * hz % 1 - 0.5 for hz in (110, 138.6, 164.8)) / 10
    assert len(listen([chord.astype(np.float32)]).onsets_ms) < 6


def test_onsets_snap_to_halves_quarters_and_thirds_only_when_close():
    onsets = [(ms, 1.0) for ms in (12, 240, 630, 1160, 1560)]
    assert times_of(written(BEATS_MS, 2000, onsets)) == [0, 250, 625, 1166.7, 1560]


def test_nothing_snaps_to_the_end_of_the_song():
    assert times_of(written(BEATS_MS, 2000, [(1990, 1.0)])) == [1990]


def test_faint_onsets_and_the_weaker_of_two_close_ones_are_left_out():
    onsets = [(500, 0.5), (550, 0.9), (1000, 0.9), (1050, 0.5), (1500, 0.1)]
    assert accents_of(written(BEATS_MS, 2000, onsets)) == ((550, None, 0.9), (1000, None, 0.9))


def test_beats_fill_a_long_gap_except_where_it_is_silent():
    hearing = written(range(0, 6000, 500), 6000, [(440, 1.0), (5060, 1.0)], silences_ms=((1900, 3600),))
    assert times_of(hearing) == [440, 1000, 1500, 4000, 4500, 5060]


def test_with_no_onsets_the_accents_are_the_beats():
    assert times_of(written(BEATS_MS, 2000)) == list(BEATS_MS)

from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rhythm.beatmaps.parsing import parse
from game.rhythm.beatmaps.timing import (
    LONGEST_SILENCE_MS,
    accents_of_map,
    beats_of_map,
    objects_of,
    playable_beat_ms,
)
from game.rhythm.tracks import MapObject
from tests.rhythm.beatmaps.maps import circles, osu


def rhythm(length_ms, **fields):
    beatmap = parse(osu(**fields).encode(), "map.osu")
    beats = beats_of_map(beatmap, length_ms)
    return beats, accents_of_map(beatmap, beats, length_ms)


def gaps_round_the_loop(times, length_ms):
    return [later - earlier for earlier, later in pairwise([*times, times[0] + length_ms])]


@pytest.mark.parametrize(
    ("written", "played"), [(40, 160), (89, 178), (90, 90), (180, 180), (200, 100), (480, 120)]
)
def test_the_tempo_is_halved_or_doubled_into_range(written, played):
    assert 60_000 / playable_beat_ms(round(60_000 / written, 9)) == pytest.approx(played)


def test_beats_reach_back_to_the_start_and_follow_a_change_of_tempo():
    beats, _ = rhythm(4100, timing=["1100,500", "1500,-50", "2200,200"])
    assert beats == (100, 600, 1100, 1600, 2200, 2600, 3000, 3400, 3800)


def test_a_map_timed_beat_by_beat_keeps_to_its_beats():
    beats, _ = rhythm(3600, timing=[f"{ms},300" for ms in range(0, 3600, 300)])
    assert beats == (0, 600, 1200, 1800, 2400, 3000)


def test_old_maps_sound_24_ms_late():
    beats, accents = rhythm(2000, version=4, objects=circles(0, 1000))
    assert (beats, accents) == ((24, 524, 1024, 1524), (24, 1024))


def test_accents_are_where_objects_begin_turn_and_end():
    assert rhythm(5000)[1] == (1000, 1500, 2000, 2500, 3000, 4000, 4500)


def test_only_a_gap_of_over_four_seconds_is_filled_on_the_beat():
    _, accents = rhythm(10_000, objects=circles(1250, 1260, 5250, 6600, 19_000))
    assert accents == (0, 500, 1000, 1250, 5250, 6600, 7000, 7500, 8000, 8500, 9000, 9500)


def test_objects_are_kept_within_the_field_and_the_audio():
    objects = [
        "0,0,-100,1,0",
        "-5,999,0,5,0",
        "64,64,1500,2,0,L|200:64,2,140",
        "1,2,3000,8,0,9000",
        *circles(5000),
    ]
    assert objects_of(parse(osu(version=4, objects=objects).encode(), "map.osu"), 5000) == (
        MapObject(24, 0, 0, 384, begins_combo=True),
        MapObject(1524, 1000, 64, 64, begins_combo=False),
        MapObject(3024, 1976, 1, 2, begins_combo=False),
    )


@given(
    tempos=st.lists(st.tuples(st.integers(-5000, 40_000), st.floats(0.01, 1e5)), min_size=1, max_size=30),
    times=st.lists(st.integers(-1000, 40_000), min_size=1, max_size=30),
    length_ms=st.floats(2000, 30_000),
)
def test_any_map_gives_a_playable_beat_and_never_leaves_the_hero_unarmed(tempos, times, length_ms):
    beats, accents = rhythm(
        length_ms, timing=[f"{ms},{beat}" for ms, beat in tempos], objects=circles(*times)
    )
    assert all(0 <= ms < length_ms for ms in beats + accents)
    assert all(89.5 < 60_000 / gap < 181.5 for gap in gaps_round_the_loop(beats, length_ms))
    assert all(0 < gap <= LONGEST_SILENCE_MS for gap in gaps_round_the_loop(accents, length_ms))

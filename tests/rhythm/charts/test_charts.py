import math
from itertools import combinations, pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.streams import Stream
from game.rhythm.caster import NoteJudged, PatternEnded
from game.rhythm.charts.charting import chart_of_map, thinned_chart
from game.rhythm.charts.density import Density
from game.rhythm.charts.performer import ChartCaster
from game.rhythm.charts.shapes import FIELD_SCALE
from game.rhythm.notes import Judgement, Note, Press
from game.rhythm.placing import FARTHEST_PX, FARTHEST_VERTICAL_PX, NEAREST_PX
from game.rhythm.tiers import TIERS
from game.systems.content.editions import own_content
from tests.recitals import mapped, music

PACINGS = own_content().tuning.recital.pacings


def thinned(track, density):
    return thinned_chart(track, PACINGS[density], Stream(1))


def is_in_area(note):
    return NEAREST_PX <= math.hypot(note.x, note.y) <= FARTHEST_PX and abs(note.y) <= FARTHEST_VERTICAL_PX


@pytest.mark.parametrize("bpm", [90, 128, 180])
def test_each_density_has_more_notes_and_all_lie_on_accents(bpm):
    track = music(bpm=bpm, per_beat=4)
    charts = [thinned(track, density) for density in Density]
    assert all(len(thin) < len(dense) for thin, dense in pairwise(charts))
    for density, chart in zip(Density, charts, strict=True):
        assert {note.due_ms for note in chart} <= {round(accent.ms) for accent in track.accents}
        assert all(map(is_in_area, chart))
        assert min(b.due_ms - a.end_ms for a, b in pairwise(chart)) >= PACINGS[density].closest_ms / 2 - 1
        assert chart[0].due_ms < 2000 and chart[-1].end_ms > 57_000


def test_a_thin_chart_keeps_the_strong_accents():
    assert all(note.due_ms % 500 == 0 for note in thinned(music(), Density.STEADY))


def test_a_quiet_section_has_fewer_notes():
    chart = thinned(music(64, sections=((0, 0), (32, 1))), Density.BUSY)
    quiet = sum(note.due_ms < 32_000 for note in chart)
    assert quiet / (len(chart) - quiet) == pytest.approx(0.6, abs=0.06)


def test_plain_music_holds_a_note_before_a_gap_up_to_a_beat():
    held = [note for note in thinned(music(), Density.LIGHT) if note.hold_ms]
    assert held and all(note.end_ms % 500 == 0 for note in held)


@given(
    st.lists(
        st.tuples(
            st.integers(30, 900),
            st.integers(0, 512),
            st.integers(0, 384),
            st.integers(0, 2000),
            st.booleans(),
        ),
        min_size=1,
        max_size=40,
    )
)
def test_every_object_of_a_map_is_a_note_that_can_be_played(steps):
    times = [sum(step[0] for step in steps[: place + 1]) for place in range(len(steps))]
    chart = chart_of_map(mapped([(ms, *step[1:]) for ms, step in zip(times, steps, strict=True)]))
    assert [note.due_ms for note in chart] == times
    assert all(map(is_in_area, chart))
    assert all(a.end_ms < b.due_ms and b.number in (1, a.number + 1) for a, b in pairwise(chart))
    assert max(note.number for note in chart) <= 8


def test_a_shape_round_the_middle_of_the_field_is_moved_off_the_hero_whole():
    corners = [(216, 152), (296, 152), (296, 232), (216, 232), (256, 192)]
    chart = chart_of_map(mapped([(500 * place, *corner) for place, corner in enumerate(corners)]))
    for (a, from_a), (b, from_b) in combinations(zip(chart, corners, strict=True), 2):
        assert (b.x - a.x, b.y - a.y) == pytest.approx(
            [FIELD_SCALE * (to - start) for start, to in zip(from_a, from_b, strict=True)], abs=1
        )


def test_sliders_are_held_stacks_are_fanned_and_combos_are_phrases():
    chart = chart_of_map(
        mapped(
            [(0, 60, 60, 400), (500, 60, 60, 900), (1000, 60, 60), (1010, 0, 0), (1500, 400, 300, 0, True)]
        )
    )
    assert [(note.number, note.hold_ms) for note in chart] == [(1, 400), (2, 450), (3, 0), (1, 0)]
    assert len({(note.x, note.y) for note in chart}) == 4


def caster_of(*notes):
    return ChartCaster(Stream(1), notes, TIERS[-1])


def judged(events):
    return [event.judgement for event in events if isinstance(event, NoteJudged)]


def test_each_phrase_ends_in_its_own_wave_however_far_off_the_next_is():
    caster = caster_of(
        Note(1, 1000, 50, 0), Note(2, 1500, 50, 0), Note(1, 9000, 50, 0), Note(2, 30_000, 50, 0)
    )
    events = []
    for ms in range(0, 31_000, 100):
        events += caster.press(Press(ms, 50, 0)) if ms in (1000, 9000, 30_000) else caster.advance(ms)
    ends = [event for event in events if isinstance(event, PatternEnded)]
    assert ends == [PatternEnded(0.5, 0), PatternEnded(1, 2, all_perfect=True)]


def test_a_skipped_note_in_a_stream_spoils_only_itself():
    caster = caster_of(Note(1, 1000, 50, 0), Note(2, 1090, 90, 0), Note(3, 1180, 90, 40))
    events = caster.press(Press(1090, 90, 0)) + caster.press(Press(1180, 90, 40))
    assert judged(events) == [Judgement.MISS, Judgement.PERFECT, Judgement.PERFECT]


def test_a_click_on_the_second_note_before_the_first_is_due_skips_nothing():
    caster = caster_of(Note(1, 1000, 50, 0), Note(2, 1090, 90, 0))
    assert judged(caster.press(Press(990, 90, 0)) + caster.press(Press(1000, 50, 0))) == [Judgement.PERFECT]

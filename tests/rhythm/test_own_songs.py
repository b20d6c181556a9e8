"""On a floor, the notes of a player's own song keep to what the song has."""

import dataclasses
from itertools import accumulate, pairwise

from hypothesis import given
from hypothesis import strategies as st

from game.core.streams import Stream
from game.rhythm.scheduler import compose
from game.rhythm.tracks import Accent
from game.systems.content.editions import own_content
from tests.recitals import music

CONTENT = own_content()
TIERS = [*CONTENT.tuning.cast.tiers, *CONTENT.tuning.cast.duet_tiers]
PHRASINGS = [family.phrasing for family in CONTENT.families.values()]


@given(
    st.lists(st.integers(60, 3000), min_size=1, max_size=19),
    st.sampled_from(TIERS),
    st.sampled_from(PHRASINGS),
    st.integers(-5000, 200_000),
)
def test_every_note_is_on_an_accent(gaps_ms, tier, phrasing, now_ms):
    times_ms = list(accumulate(gaps_ms))
    track = dataclasses.replace(music(), accents=tuple(Accent(ms, None) for ms in times_ms))
    notes = compose(track, now_ms, tier, Stream(1), phrasing)
    assert len(notes) == tier.notes
    assert {note.due_ms % 60_000 for note in notes} <= set(times_ms)
    assert notes[0].due_ms >= now_ms + tier.approach_ms
    assert all(later.due_ms - note.end_ms >= 225 for note, later in pairwise(notes))


def test_with_accents_to_spare_a_pattern_keeps_its_span():
    for tier in TIERS:
        notes = compose(music(), 0, tier, Stream(1))
        assert tier.span_beats - 0.5 <= (notes[-1].due_ms - notes[0].due_ms) / 500 <= tier.span_beats


def test_a_track_that_does_not_ask_for_it_still_gets_half_beats():
    track = dataclasses.replace(music(per_beat=1), keeps_to_accents=False)
    assert any(note.due_ms % 500 for note in compose(track, 0, CONTENT.tuning.cast.tiers[-1], Stream(1)))

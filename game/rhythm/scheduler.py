"""Composes a pattern of notes: when each is due, from the music, and where it lies, by chance."""

import math
from itertools import takewhile
from typing import NamedTuple

from game.core.streams import Stream
from game.rhythm.notes import Note, Windows, side_of
from game.rhythm.tracks import Track


class Tier(NamedTuple):
    """The shape of a pattern. Each tier has more notes than the one before, in less time."""

    from_combo: int
    notes: int
    span_beats: float
    """From the first note to the last, at most. It is never more than half a beat less."""
    approach_ms: int
    """How long a note shows before it is due."""
    windows: Windows


TIERS = (
    Tier(0, 3, 4.5, 1200, Windows(80, 140, 200)),
    Tier(6, 4, 4.0, 1000, Windows(70, 130, 185)),
    Tier(18, 5, 3.5, 800, Windows(60, 115, 170)),
    Tier(38, 6, 3.0, 600, Windows(50, 100, 150)),
)
TURN_CAST = TIERS[0]._replace(span_beats=2.5, approach_ms=1000)
"""The short pattern that casts a class's own skill in a turn fight."""
PARRY = TIERS[1]._replace(notes=1, approach_ms=800)
"""The one note of a parry. With no rhythm to settle into, a tighter window would be unfair."""

NEAREST_PX = 44
FARTHEST_PX = 120
FARTHEST_VERTICAL_PX = 104
"""Keeps a note and its ring clear of the panels along the top and bottom."""
DIAGONAL_SLOPE = 0.62
"""A note stays within this slope of an axis, so that its button is never in doubt."""
SHORTEST_HOP_PX = 34
LONGEST_HOP_PX = 96

_STEP_BEATS = 0.5
_SLACK_BEATS = 0.01
_OFF_ACCENT_COST_BEATS = 0.8
"""An accent this far from the ideal place is as good as a bare half-beat on it."""
_PLACING_TRIES = 60


def tier_for(combo: int, sparse: bool = False) -> Tier:
    """A sparse pattern, for when the bullets are thick, keeps the fewest notes whatever the combo."""
    tier = [tier for tier in TIERS if combo >= tier.from_combo][-1]
    return tier._replace(notes=TIERS[0].notes, span_beats=TIERS[-1].span_beats + 1) if sparse else tier


def compose(track: Track, now_ms: float, tier: Tier, stream: Stream) -> list[Note]:
    moments = _choose_moments(track, now_ms + tier.approach_ms, tier)
    places = _choose_places(tier.notes, stream)
    return [
        Note(number, round(track.ms_of_beat(moment.beat)), x, y, moment.pitch)
        for number, (moment, (x, y)) in enumerate(zip(moments, places, strict=True), start=1)
    ]


class _Moment(NamedTuple):
    beat: float
    pitch: int | None
    cost_beats: float = 0.0


def _choose_moments(track: Track, earliest_ms: float, tier: Tier) -> list[_Moment]:
    """Spread the notes evenly over the span, drawing each to a nearby accent."""
    upcoming = (_Moment(track.beat_at(accent.ms), accent.pitch) for accent in track.accents_from(earliest_ms))
    first = next(upcoming)
    if tier.notes == 1:
        return [first]
    end_beat = first.beat + tier.span_beats
    accents = list(takewhile(lambda moment: moment.beat <= end_beat + _SLACK_BEATS, upcoming))

    def best(previous: _Moment, low: float, high: float, ideal: float) -> _Moment:
        # Steps of half a beat from a note that is already chosen always leave one that fits.
        steps = range(1, math.ceil(tier.span_beats / _STEP_BEATS) + 1)
        bare = [
            _Moment(previous.beat + n * _STEP_BEATS, previous.pitch, _OFF_ACCENT_COST_BEATS) for n in steps
        ]
        fitting = [m for m in accents + bare if low - _SLACK_BEATS <= m.beat <= high + _SLACK_BEATS]
        return min(fitting or bare[:1], key=lambda m: round(abs(m.beat - ideal) + m.cost_beats, 3))

    last = best(first, end_beat - _STEP_BEATS, end_beat, end_beat - _STEP_BEATS)
    chosen = [first]
    for notes_after in range(tier.notes - 2, 0, -1):
        previous = chosen[-1]
        ideal = previous.beat + (last.beat - previous.beat) / (notes_after + 1)
        chosen.append(
            best(previous, previous.beat + _STEP_BEATS, last.beat - notes_after * _STEP_BEATS, ideal)
        )
    return [*chosen, last]


def _choose_places(count: int, stream: Stream) -> list[tuple[int, int]]:
    """A chain of random hops. One that walks into a dead end starts again."""
    places: list[tuple[int, int]] = []
    while len(places) < count:
        around, reach = (places[-1], LONGEST_HOP_PX) if places else ((0, 0), FARTHEST_PX)
        for _ in range(_PLACING_TRIES):
            place = (around[0] + stream.between(-reach, reach), around[1] + stream.between(-reach, reach))
            if _in_area(*place) and _continues(places, place):
                places.append(place)
                break
        else:
            places.clear()
    return places


def _in_area(x: int, y: int) -> bool:
    near, far = sorted((abs(x), abs(y)))
    return (
        NEAREST_PX**2 <= x * x + y * y <= FARTHEST_PX**2
        and abs(y) <= FARTHEST_VERTICAL_PX
        and near <= far * DIAGONAL_SLOPE
    )


def _continues(chain: list[tuple[int, int]], place: tuple[int, int]) -> bool:
    squared_gaps = [(place[0] - x) ** 2 + (place[1] - y) ** 2 for x, y in chain]
    if chain and (min(squared_gaps) < SHORTEST_HOP_PX**2 or squared_gaps[-1] > LONGEST_HOP_PX**2):
        return False
    return [side_of(*earlier) for earlier in chain[-2:]] != [side_of(*place)] * 2

"""Composes a pattern of notes: when each is due, from the music, and where it lies, by chance."""

import math
from collections.abc import Iterator
from itertools import cycle, islice, pairwise, takewhile
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta
from msgspec.structs import replace

from game.core.definitions import Definition
from game.core.streams import Stream
from game.rhythm.notes import Note
from game.rhythm.placing import LONGEST_HOP_PX, TIGHTEST_LIMIT_PX, choose_places, longest_hop_px
from game.rhythm.tiers import STEP_BEATS, Tier
from game.rhythm.tracks import Track

_SLACK_BEATS = 0.01
_MAP_SLACK_BEATS = 0.05
"""A song's own half-beats are rounded to whole ms, or played by people."""


class Phrasing(Definition, frozen=True):
    """How a weapon shapes a pattern. The lists go round again for as many notes as there are."""

    gaps: Annotated[tuple[Annotated[int, Meta(ge=1, le=9)], ...], Meta(min_length=1, max_length=8)] = (1,)
    """The times from each note to the next, in proportion to each other."""
    hops: Annotated[
        tuple[Annotated[int, Meta(ge=TIGHTEST_LIMIT_PX, le=LONGEST_HOP_PX)], ...],
        Meta(min_length=1, max_length=8),
    ] = (LONGEST_HOP_PX,)
    """The farthest that each next note lies, in px."""
    accent_pull_beats: Annotated[float, Meta(ge=0, le=2)] = 0.8
    """An accent this far from the ideal place is as good as a bare half-beat on it."""
    hold: Literal["none", "first", "last"] = "none"
    hold_beats: Annotated[float, Meta(ge=0.5, le=4, multiple_of=STEP_BEATS)] = 1


EVEN = Phrasing()


class _Moment(NamedTuple):
    beat: float
    pitch: int | None
    cost_beats: float = 0.0


def compose(track: Track, now_ms: float, tier: Tier, stream: Stream, phrasing: Phrasing = EVEN) -> list[Note]:
    choose = _choose_accents if track.keeps_to_accents else _choose_moments
    moments = choose(track, now_ms + tier.approach_ms, tier, phrasing)
    times_ms = [round(track.ms_of_beat(moment.beat)) for moment in moments]
    hops = [
        longest_hop_px(later - earlier, tier.hop_px_per_second, most_px)
        for most_px, (earlier, later) in zip(cycle(phrasing.hops), pairwise(times_ms))
    ]
    places = choose_places(hops, stream)
    notes = [
        Note(number, due_ms, x, y, moment.pitch)
        for number, (moment, due_ms, (x, y)) in enumerate(
            zip(moments, times_ms, places, strict=True), start=1
        )
    ]
    if phrasing.hold != "none":
        held = 0 if phrasing.hold == "first" else -1
        end_ms = round(track.ms_of_beat(_end_of_hold(track, moments[held].beat, phrasing)))
        notes[held] = replace(notes[held], hold_ms=end_ms - notes[held].due_ms)
    return notes


def _choose_moments(track: Track, earliest_ms: float, tier: Tier, phrasing: Phrasing) -> list[_Moment]:
    """Spread the notes over the span as the phrasing asks, drawing each to a nearby accent."""
    upcoming = _moments_from(track, earliest_ms)
    first = next(upcoming)
    if tier.notes == 1:
        return [first]
    # The rest of a pattern waits for a hold that opens it.
    start = first._replace(beat=first.beat + phrasing.hold_beats) if phrasing.hold == "first" else first
    end_beat = start.beat + tier.span_beats
    accents = list(takewhile(lambda moment: moment.beat <= end_beat + _SLACK_BEATS, upcoming))

    def best(previous: _Moment, low: float, high: float, ideal: float) -> _Moment:
        # Steps of half a beat from a note that is already chosen always leave one that fits.
        steps = range(1, math.ceil(tier.span_beats / STEP_BEATS) + 1)
        bare = [
            _Moment(previous.beat + n * STEP_BEATS, previous.pitch, phrasing.accent_pull_beats) for n in steps
        ]
        fitting = [m for m in accents + bare if low - _SLACK_BEATS <= m.beat <= high + _SLACK_BEATS]
        return min(fitting or bare[:1], key=lambda m: round(abs(m.beat - ideal) + m.cost_beats, 3))

    last = best(start, end_beat - STEP_BEATS, end_beat, end_beat - STEP_BEATS)
    gaps = list(islice(cycle(phrasing.gaps), tier.notes - 1))
    chosen = [start]
    for place, notes_after in enumerate(range(tier.notes - 2, 0, -1)):
        previous = chosen[-1]
        ideal = previous.beat + (last.beat - previous.beat) * gaps[place] / sum(gaps[place:])
        chosen.append(best(previous, previous.beat + STEP_BEATS, last.beat - notes_after * STEP_BEATS, ideal))
    return [first, *chosen[1:], last]


def _choose_accents(track: Track, earliest_ms: float, tier: Tier, phrasing: Phrasing) -> list[_Moment]:
    """The same with accents alone. Where they are too few, the pattern takes longer."""
    chosen = [next(_moments_from(track, earliest_ms))]
    beat = _end_of_hold(track, chosen[0].beat, phrasing) if phrasing.hold == "first" else chosen[0].beat
    last_beat = beat + tier.span_beats - STEP_BEATS
    gaps = list(islice(cycle(phrasing.gaps), tier.notes - 1))
    for place, gap in enumerate(gaps):
        chosen.append(_accent_nearest(track, beat + (last_beat - beat) * gap / sum(gaps[place:]), after=beat))
        beat = chosen[-1].beat
    return chosen


def _accent_nearest(track: Track, ideal: float, *, after: float) -> _Moment:
    """Of those that come at least a step after a beat."""
    upcoming = _moments_from(track, track.ms_of_beat(after + STEP_BEATS - _MAP_SLACK_BEATS))
    return next(this for this, later in pairwise(upcoming) if later.beat - ideal >= ideal - this.beat)


def _end_of_hold(track: Track, beat: float, phrasing: Phrasing) -> float:
    end = beat + phrasing.hold_beats
    accent = _accent_nearest(track, end, after=beat).beat if track.keeps_to_accents else end
    return accent if accent <= end + phrasing.hold_beats else end


def _moments_from(track: Track, ms: float) -> Iterator[_Moment]:
    return (_Moment(track.beat_at(accent.ms), accent.pitch) for accent in track.accents_from(ms))

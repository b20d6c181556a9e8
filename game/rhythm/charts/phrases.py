"""When a chart's notes are due: all of a map's objects, or the weightiest accents of every two bars."""

import math
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from game.rhythm.charts.density import Pacing
from game.rhythm.tracks import MapObject, Track

PHRASE_BEATS = 8
MOST_IN_A_PHRASE = 8
FEWEST_IN_A_MAPS_PHRASE = 3
"""A combo of fewer objects runs on into the next, or each click would be a wave."""
QUIET_SHARE = 0.6
"""Of its notes, a hush keeps this many."""
CLOSEST_OBJECTS_MS = 30
"""Objects that come closer count as one."""
LIFT_MS = 50
"""The least time from letting go of a hold note to pressing the next."""
SHORTEST_HOLD_MS = 60
LONGEST_HOLD_BEATS = 2
"""Of one that the game adds."""

_ON_THE_BEAT = 0.06
"""In beats."""
_WEIGHT_OF_BEAT, _WEIGHT_OF_HALF_BEAT = 0.6, 0.25
"""Added to an accent's strength. A note on the beat is the easiest to foresee."""


class Cue(NamedTuple):
    """A note that has no place yet."""

    ms: float
    hold_ms: float = 0
    pitch: int | None = None
    strength: float = 1
    at: tuple[float, float] = (0, 0)
    """On its map's field."""


Phrase = list[Cue]
"""It ends in a wave, as a pattern does."""


def phrases_of_map(objects: Sequence[MapObject]) -> list[Phrase]:
    """By the map's own combos. A hold is cut short if the next object leaves no time to let go."""
    apart: list[MapObject] = []
    for each in objects:
        if not apart or each.ms - apart[-1].ms >= CLOSEST_OBJECTS_MS:
            apart.append(each)
    combos: list[Phrase] = [[]]
    for each, next_ms in zip(apart, [*(later.ms for later in apart[1:]), math.inf], strict=True):
        if each.begins_combo and len(combos[-1]) >= FEWEST_IN_A_MAPS_PHRASE:
            combos.append([])
        hold_ms = min(each.hold_ms, next_ms - each.ms - LIFT_MS)
        combos[-1].append(Cue(each.ms, hold_ms if hold_ms >= SHORTEST_HOLD_MS else 0, at=(each.x, each.y)))
    return [phrase for combo in combos for phrase in _divided(combo)]


def thinned_phrases(track: Track, pacing: Pacing) -> list[Phrase]:
    chosen: list[Phrase] = []
    for number, cues in groupby(_cues_of(track), lambda cue: _phrase_at(track, cue.ms)):
        start_ms, end_ms = (track.ms_of_beat((number + step) * PHRASE_BEATS) for step in (0, 1))
        share = QUIET_SHARE + (1 - QUIET_SHARE) * track.loudness_at((start_ms + end_ms) / 2)
        count = max(1, round(pacing.notes_per_second * share * (end_ms - start_ms) / 1000))
        earliest_ms = chosen[-1][-1].ms + pacing.closest_ms if chosen else 0
        if phrase := _weightiest(track, (cue for cue in cues if cue.ms >= earliest_ms), count, pacing):
            chosen.append(phrase)
    next_starts_ms = [*(phrase[0].ms for phrase in chosen[1:]), track.length_ms]
    return [
        part
        for phrase, next_ms in zip(chosen, next_starts_ms, strict=False)
        for part in _divided(_with_holds(track, phrase, next_ms, pacing))
    ]


def _cues_of(track: Track) -> list[Cue]:
    """A mapper begins a combo, or a slider, where the music leans."""
    return [
        Cue(each.ms, each.hold_ms, strength=0.5 + 0.3 * each.begins_combo + 0.2 * bool(each.hold_ms))
        for each in track.objects
    ] or [Cue(accent.ms, 0, accent.pitch, accent.strength) for accent in track.accents]


def _phrase_at(track: Track, ms: float) -> int:
    return math.floor((track.beat_at(ms) + _ON_THE_BEAT) / PHRASE_BEATS)


def _weightiest(track: Track, cues: Iterable[Cue], count: int, pacing: Pacing) -> Phrase:
    phrase: Phrase = []
    for cue in sorted(_weighed(track, list(cues)), key=lambda cue: -cue.strength):
        place = bisect_left(phrase, cue.ms, key=lambda each: each.ms)
        neighbours = phrase[max(0, place - 1) : place + 1]
        if len(phrase) < count and all(abs(cue.ms - each.ms) >= pacing.closest_ms for each in neighbours):
            phrase.insert(place, cue)
    return phrase


def _weighed(track: Track, cues: list[Cue]) -> Iterator[Cue]:
    for cue in cues:
        beat = track.beat_at(cue.ms)
        # Among equals the even beats go first, so that a thinned phrase still reaches its end.
        weight = (
            _WEIGHT_OF_HALF_BEAT * _is_on(beat, 0.5)
            + (_WEIGHT_OF_BEAT - _WEIGHT_OF_HALF_BEAT) * _is_on(beat, 1)
            + 0.01 * _is_on(beat, 2)
        )
        yield cue._replace(strength=cue.strength + weight)


def _is_on(beat: float, step: float) -> bool:
    return abs(beat - step * round(beat / step)) <= _ON_THE_BEAT


def _with_holds(track: Track, phrase: Phrase, next_ms: float, pacing: Pacing) -> Phrase:
    """A slider stays one if there is room. Plain music holds the note before a phrase's longest gap."""
    lift_ms = pacing.closest_ms / 2
    rooms_ms = [later - ms - lift_ms for ms, later in pairwise([*(cue.ms for cue in phrase), next_ms])]
    if track.objects:
        return [
            cue if lift_ms <= cue.hold_ms <= room_ms else cue._replace(hold_ms=0)
            for cue, room_ms in zip(phrase, rooms_ms, strict=True)
        ]
    room_ms, place = max((round(room_ms), place) for place, room_ms in enumerate(rooms_ms))
    cue = phrase[place]
    beat = track.beat_at(cue.ms)
    end_beat = math.floor(min(beat + LONGEST_HOLD_BEATS + _ON_THE_BEAT, track.beat_at(cue.ms + room_ms)))
    if end_beat - beat < 1 - _ON_THE_BEAT:
        return phrase
    return [*phrase[:place], cue._replace(hold_ms=track.ms_of_beat(end_beat) - cue.ms), *phrase[place + 1 :]]


def _divided(phrase: Phrase) -> list[Phrase]:
    """Into even parts that are short enough."""
    parts = math.ceil(len(phrase) / MOST_IN_A_PHRASE)
    return [phrase[len(phrase) * part // parts : len(phrase) * (part + 1) // parts] for part in range(parts)]

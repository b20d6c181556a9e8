"""Turns a map's timing into the game's beats, and its objects into accents, for one loop of the audio."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import pairwise

from game.rhythm.beatmaps.beatmap import Beatmap
from game.rhythm.tracks import MapObject

SHORTEST_BEAT_MS = 60_000 / 180
LONGEST_BEAT_MS = 60_000 / 90
ROUNDING_MS = 2
"""Maps give times in whole milliseconds, so a beat may be this much out of bounds."""
CLOSEST_ACCENTS_MS = 60
LONGEST_SILENCE_MS = 4000
"""A longer gap between objects is filled with accents on the beat."""

_FILL_MARGIN_MS = 250
_MOST_SLIDER_TURNS = 8


def playable_beat_ms(beat_ms: float) -> float:
    """A beat halved or doubled into 90-180 BPM."""
    while beat_ms < SHORTEST_BEAT_MS - ROUNDING_MS / 4:
        beat_ms *= 2
    while beat_ms > LONGEST_BEAT_MS + ROUNDING_MS / 4:
        beat_ms /= 2
    return beat_ms


def beats_of_map(beatmap: Beatmap, length_ms: float) -> tuple[float, ...]:
    """Every beat is of a playable length, even at a change of tempo and across the loop's seam."""
    beats: list[float] = []
    last_began_tempo = False
    for ms, begins_tempo in _written_beats(beatmap, length_ms):
        if beats and _too_close(beats[-1], ms):
            # The first beat of a tempo is the one that the ear expects, so its neighbour gives way.
            if last_began_tempo or not begins_tempo:
                continue
            beats.pop()
        beats.append(ms)
        last_began_tempo = begins_tempo
    next_loop_ms = beats[0] + length_ms
    if _too_close(beats[-1], next_loop_ms):
        beats.pop()
    divided = (ms for start, end in pairwise([*beats, next_loop_ms]) for ms in _divided(start, end))
    return tuple(sorted(ms % length_ms for ms in divided))


def accents_of_map(beatmap: Beatmap, beats: Sequence[float], length_ms: float) -> tuple[float, ...]:
    """Where objects begin, turn and end, with the beats of any long gap."""
    struck: list[float] = []
    for ms in sorted(ms + beatmap.offset_ms for ms in _strikes(beatmap)):
        if 0 <= ms < length_ms and (not struck or ms - struck[-1] >= CLOSEST_ACCENTS_MS):
            struck.append(ms)
    if not struck:
        return tuple(beats)
    fills: list[float] = []
    for start, end in pairwise([struck[-1] - length_ms, *struck, struck[0] + length_ms]):
        if end - start > LONGEST_SILENCE_MS:
            fills += beats[
                bisect_left(beats, start + _FILL_MARGIN_MS) : bisect_right(beats, end - _FILL_MARGIN_MS)
            ]
    return tuple(sorted(struck + fills))


def objects_of(beatmap: Beatmap, length_ms: float) -> tuple[MapObject, ...]:
    """Those that begin within the audio. None is held past its end."""
    return tuple(
        MapObject(ms, min(hit.spans * hit.span_ms, length_ms - ms), hit.x, hit.y, hit.begins_combo)
        for hit in beatmap.objects
        if 0 <= (ms := hit.ms + beatmap.offset_ms) < length_ms
    )


def _written_beats(beatmap: Beatmap, length_ms: float) -> Iterator[tuple[float, bool]]:
    """The beats within the audio, and whether each begins a tempo. The first tempo reaches back to 0."""
    starts = [tempo.ms + beatmap.offset_ms for tempo in beatmap.tempos]
    bounds = [0, *(min(max(start, 0), length_ms) for start in starts[1:]), length_ms]
    for tempo, start, (low, high) in zip(beatmap.tempos, starts, pairwise(bounds), strict=True):
        beat_ms = playable_beat_ms(tempo.beat_ms)
        for number in range(math.ceil((low - start) / beat_ms), math.ceil((high - start) / beat_ms)):
            yield max(0, start + number * beat_ms), number == 0


def _strikes(beatmap: Beatmap) -> Iterator[float]:
    for hit in beatmap.objects:
        yield hit.ms
        # A slider that buzzes to and fro is a roll: a few of its turns do for all.
        stride = max(1, math.ceil(hit.spans / _MOST_SLIDER_TURNS))
        yield from (hit.ms + span * hit.span_ms for span in range(hit.spans, 0, -stride))


def _too_close(earlier_ms: float, later_ms: float) -> bool:
    return later_ms - earlier_ms < SHORTEST_BEAT_MS - ROUNDING_MS


def _divided(start_ms: float, end_ms: float) -> list[float]:
    """The beats from one up to another: itself, and more at even steps if the gap is too long."""
    count = math.ceil((end_ms - start_ms) / (LONGEST_BEAT_MS + ROUNDING_MS))
    return [start_ms + (end_ms - start_ms) * step / count for step in range(count)]

"""All that is settled before a Recital begins: its notes, and when its boss comes and goes."""

import zlib
from bisect import bisect_left
from collections.abc import Sequence
from itertools import pairwise
from statistics import fmean
from typing import Annotated

from msgspec import Meta, Struct

from game.core.streams import Stream
from game.rhythm.charts.charting import chart_of_map, thinned_chart
from game.rhythm.charts.density import Density
from game.rhythm.notes import Note, SongMs
from game.rhythm.placing import FARTHEST_PX
from game.rhythm.tracks import HIGHEST_PITCH, Section, Track
from game.systems.content.content import Content
from game.systems.realtime.definitions import BEATS_PER_BAR, BossKind
from game.systems.recital.terms import RecitalTerms
from game.systems.run.setup import REALTIME_FLOORS

CLIMAX_SHARE = 0.35
"""Of the song, within the next two bounds."""
SHORTEST_CLIMAX_MS, LONGEST_CLIMAX_MS = 20_000, 60_000
BOSS_ENTRANCE_BEATS = 2 * BEATS_PER_BAR
"""It comes this long before the climax, so that its first attack opens it."""

_FALL_THAT_ENDS_A_CLIMAX = 0.4
_WORTH_OF_NOTES, _WORTH_OF_LATENESS, _WORTH_OF_A_RISE = 0.4, 0.15, 0.25
"""In choosing the climax, against 1 for its loudness."""

_LATEST_MS = 10**9
_HIGHEST_NUMBER = 99


class Programme(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    """A replay holds it whole, and so outlives any change in how songs are heard and charted."""

    song: Annotated[str, Meta(max_length=400)]
    """The track's id."""
    density: Density
    is_duet: bool
    boss: Annotated[str, Meta(max_length=40)]
    """Whose arena it is."""
    notes: Annotated[tuple[Note, ...], Meta(min_length=1)]
    sections: tuple[Section, ...]
    climax_ms: tuple[SongMs, SongMs]

    def __post_init__(self) -> None:
        if any(later.due_ms <= note.end_ms for note, later in pairwise(self.notes)):
            raise ValueError("each note must come after the end of the one before")
        if not all(map(_is_sound, self.notes)):
            raise ValueError("a note is out of bounds")
        if not all(0 <= section.loudness <= 1 for section in self.sections):
            raise ValueError("a section's loudness is from 0 to 1")

    def notes_within(self, from_ms: float, to_ms: float) -> Sequence[Note]:
        return _within(self.notes, from_ms, to_ms)


def recital_terms(content: Content) -> RecitalTerms:
    assert content.tuning.recital, "a Recital is played only under content that has one"
    return content.tuning.recital


def hosts(content: Content) -> list[BossKind]:
    """The bosses in whose arenas a Recital can be held: those whose floors have lesser enemies too."""
    return [boss for boss in content.bosses.values() if boss.floor in REALTIME_FLOORS]


def usual_host(content: Content, track: Track) -> BossKind:
    """The boss whose theme it is, or else one that is always the same for this song."""
    bosses = hosts(content)
    return next((boss for boss in bosses if boss.music == track.id), bosses[seed_of(track) % len(bosses)])


def seed_of(track: Track) -> int:
    return zlib.crc32(track.id.encode(errors="replace"))


def programme_of(content: Content, track: Track, density: Density, boss: str, *, is_duet: bool) -> Programme:
    """A song has the same notes every time, so that it can be learned."""
    terms = recital_terms(content)
    pacing = terms.pacings[density].hastened(terms.duet_haste if is_duet else 1)
    if density is Density.FULL and track.objects:
        notes = chart_of_map(track)
    else:
        notes = thinned_chart(track, pacing, Stream(seed_of(track), "chart"))
    return Programme(
        song=track.id,
        density=density,
        is_duet=is_duet,
        boss=boss,
        notes=notes,
        sections=track.sections,
        climax_ms=climax_of(track, notes),
    )


def climax_of(track: Track, notes: Sequence[Note]) -> tuple[int, int]:
    """The loudest and busiest stretch. Of two alike it takes the later, and the one that opens a section."""
    length_ms = min(max(CLIMAX_SHARE * track.length_ms, SHORTEST_CLIMAX_MS), LONGEST_CLIMAX_MS)
    last_ms = max(notes[-1].end_ms, 1)
    bars_ms = [*track.beats_ms[BOSS_ENTRANCE_BEATS::BEATS_PER_BAR], *(each.ms for each in track.sections[1:])]
    starts_ms = [ms for ms in bars_ms if ms + SHORTEST_CLIMAX_MS <= last_ms] or [notes[0].due_ms]
    spans = [(ms, _end_of_climax(track, ms, min(ms + length_ms, last_ms))) for ms in starts_ms]
    most_notes = max(1, *(len(_within(notes, *span)) for span in spans))

    def worth(span: tuple[float, float]) -> float:
        start_ms, end_ms = span
        seconds = range(round(start_ms) + 1, round(end_ms) + 2, 1000)
        return (
            fmean(map(track.loudness_at, seconds))
            + _WORTH_OF_NOTES * len(_within(notes, *span)) / most_notes
            + _WORTH_OF_LATENESS * start_ms / last_ms
            + _WORTH_OF_A_RISE * (track.loudness_at(start_ms + 1) - track.loudness_at(start_ms - 1))
        )

    start_ms, end_ms = max(spans, key=worth)
    return round(start_ms), round(end_ms)


def _end_of_climax(track: Track, start_ms: float, latest_ms: float) -> float:
    hush = track.loudness_at(start_ms + 1) - _FALL_THAT_ENDS_A_CLIMAX
    falls_ms = (each.ms for each in track.sections if start_ms < each.ms and each.loudness < hush)
    return max(start_ms, min(latest_ms, max(next(falls_ms, latest_ms), start_ms + SHORTEST_CLIMAX_MS)))


def _within(notes: Sequence[Note], from_ms: float, to_ms: float) -> Sequence[Note]:
    first, last = (bisect_left(notes, ms, key=lambda note: note.due_ms) for ms in (from_ms, to_ms))
    return notes[first:last]


def _is_sound(note: Note) -> bool:
    is_placed = max(abs(note.x), abs(note.y)) <= FARTHEST_PX
    is_timed = note.due_ms >= 0 and note.hold_ms >= 0 and note.end_ms < _LATEST_MS
    return (
        is_placed
        and is_timed
        and 1 <= note.number <= _HIGHEST_NUMBER
        and 0 <= (note.pitch or 0) <= HIGHEST_PITCH
    )

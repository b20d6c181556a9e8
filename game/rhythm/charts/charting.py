"""Makes a song's chart."""

from itertools import pairwise

from game.core.streams import Stream
from game.rhythm.charts.density import Pacing
from game.rhythm.charts.phrases import Phrase, phrases_of_map, thinned_phrases
from game.rhythm.charts.shapes import note_places
from game.rhythm.notes import Note
from game.rhythm.placing import NotePlace, longest_hop_px, wander
from game.rhythm.tracks import Track


def chart_of_map(track: Track) -> tuple[Note, ...]:
    """Its own objects, in its own shapes."""
    phrases = phrases_of_map(track.objects)
    return _notes(phrases, note_places(phrases))


def thinned_chart(track: Track, pacing: Pacing, stream: Stream) -> tuple[Note, ...]:
    """Its weightiest accents or objects. A map's shapes mean nothing with half of their corners gone."""
    phrases = thinned_phrases(track, pacing)
    times_ms = [round(cue.ms) for phrase in phrases for cue in phrase]
    hops = (longest_hop_px(later - ms, pacing.hop_px_per_second) for ms, later in pairwise(times_ms))
    return _notes(phrases, wander(hops, stream))


def _notes(phrases: list[Phrase], places: list[NotePlace]) -> tuple[Note, ...]:
    numbered = (each for phrase in phrases for each in enumerate(phrase, start=1))
    return tuple(
        Note(number, round(cue.ms), x, y, cue.pitch, round(cue.hold_ms))
        for (number, cue), (x, y) in zip(numbered, places, strict=True)
    )

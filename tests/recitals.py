"""Tracks of our own making, for the tests of charts and Recitals."""

from pathlib import Path

from game.rhythm.tracks import Accent, MapObject, Section, SongRef, Track


def music(seconds=60, bpm=120, sections=((0, 1),), per_beat=2):
    """It strikes hard on each beat, and softly between."""
    beat_ms = 60_000 / bpm
    beats = int(seconds * 1000 / beat_ms)
    accents = [
        Accent(step * beat_ms / per_beat, None, 0.4 if step % per_beat else 1)
        for step in range(beats * per_beat)
    ]
    return Track(
        id="song:test",
        title="Test",
        audio=Path("test.wav"),
        length_ms=seconds * 1000,
        beats_ms=tuple(beat * beat_ms for beat in range(beats)),
        accents=tuple(accents),
        source=SongRef(Path("test.wav")),
        is_silent=True,
        keeps_to_accents=True,
        sections=tuple(Section(1000 * start, loudness) for start, loudness in sections),
    )


def mapped(objects, **options):
    """Each object is (ms, x, y), and then perhaps its hold and whether it begins a combo."""

    def whole(ms, x, y, hold_ms=0, begins_combo=False):
        return MapObject(ms, hold_ms, x, y, begins_combo)

    track = music(**options)
    return Track(**vars(track) | {"objects": tuple(whole(*each) for each in objects)})

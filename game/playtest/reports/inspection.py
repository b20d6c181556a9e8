"""What `inspect` prints of a beatmap or a music file."""

from pathlib import Path

from game.rhythm.beatmaps import is_beatmap, summary
from game.rhythm.listening import LISTENING_RATE_HZ, listen
from game.rhythm.recordings import probe, read_blocks


def inspection_of(path: Path) -> dict[str, object]:
    """Music is listened to afresh, so no mend of the player's shows, and nothing is written."""
    if is_beatmap(path):
        return summary(path)
    recording = probe(path)
    hearing = listen(block[:, 0] for block in read_blocks(path, LISTENING_RATE_HZ, 1))
    return {
        "title": recording.title,
        "artist": recording.artist,
        "length_ms": hearing.length_ms,
        "bpm": round(hearing.bpm, 2),
        "confidence": round(hearing.confidence, 3),
        "verdict": hearing.verdict,
        "sections": [section._asdict() for section in hearing.sections],
        "beats_ms": hearing.beats_ms,
    }

from pathlib import Path

import pytest

from game.rhythm.tracks import TrackFile


@pytest.fixture
def song():
    """120 BPM, so a beat is 500 ms and the loop 4 s."""
    accents = [0, 1, 1.5, 2, 3, 4, 4.5, 6, 7]
    return TrackFile(title="Test", bpm=120, beats=8, accents=accents, pitches=list(range(9))).track(
        Path("t.ogg")
    )

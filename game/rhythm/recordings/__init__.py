"""Music files of any common format, told apart by their content and decoded a block at a time."""

from game.rhythm.recordings.formats import MUSIC_SUFFIXES, OTHER_SUFFIXES
from game.rhythm.recordings.limits import RecordingError
from game.rhythm.recordings.reading import Recording, probe, read_blocks

__all__ = ["MUSIC_SUFFIXES", "OTHER_SUFFIXES", "Recording", "RecordingError", "probe", "read_blocks"]

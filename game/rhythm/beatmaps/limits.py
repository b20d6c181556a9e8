"""Sizes past which a song is refused. All are well above those of real maps, marathons included."""

from game.core.units import MEGABYTE
from game.rhythm.beatmaps.beatmap import BeatmapError

MAP_BYTES = 8 * MEGABYTE
MAP_LINES = 200_000
ARCHIVE_BYTES = 500 * MEGABYTE
ARCHIVE_INDEX_BYTES = 2 * MEGABYTE
ARCHIVE_MAPS = 200
ARCHIVE_MAP_BYTES = 16 * MEGABYTE
AUDIO_BYTES = 150 * MEGABYTE


def check_size(size: int, limit: int, file: str, part: str) -> None:
    """`part` names the message, under "beatmap.large"."""
    if size > limit:
        raise BeatmapError(f"large.{part}", file=file, limit=limit // MEGABYTE)

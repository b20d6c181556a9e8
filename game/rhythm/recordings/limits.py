"""Sizes past which a music file is refused."""

from game.core.worded import WordedError

SHORTEST_SONG_MS = 2_000
LONGEST_SONG_MS = 2 * 60 * 60 * 1000
LARGEST_FILE_GB = 5
"""Two hours of 24-bit stereo at 96 kHz take 4.2 GB."""
LOWEST_RATE_HZ = 8_000
HIGHEST_RATE_HZ = 192_000
MOST_CHANNELS = 8

_ENCODERS_PADDING_MS = 200
"""An MP3 of exactly two hours decodes to a little more."""


class RecordingError(WordedError):
    """A music file cannot be read or played. The message names the file and the cause."""

    section = "audio"


def check_file_size(size_bytes: int, file: str) -> None:
    if size_bytes > LARGEST_FILE_GB * 10**9:
        raise RecordingError("too_large", file=file, limit=LARGEST_FILE_GB)


def check_layout(rate_hz: int, channels: int, file: str) -> None:
    if not LOWEST_RATE_HZ <= rate_hz <= HIGHEST_RATE_HZ:
        raise RecordingError("bad_rate", file=file, rate=rate_hz, low=LOWEST_RATE_HZ, high=HIGHEST_RATE_HZ)
    if channels > MOST_CHANNELS:
        raise RecordingError("too_many_channels", file=file, channels=channels, limit=MOST_CHANNELS)


def check_not_too_long(length_ms: float, file: str) -> None:
    if length_ms > LONGEST_SONG_MS + _ENCODERS_PADDING_MS:
        raise RecordingError("too_long", file=file, minutes=LONGEST_SONG_MS // 60_000)


def check_not_too_short(length_ms: float, file: str) -> None:
    if length_ms < SHORTEST_SONG_MS:
        raise RecordingError("too_short", file=file, seconds=SHORTEST_SONG_MS // 1000)

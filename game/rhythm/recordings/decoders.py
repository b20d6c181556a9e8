"""Opens a music file with the library that reads its format whole and to the sample."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Protocol

import miniaudio
import numpy as np
import soundfile
from numpy.typing import NDArray

from game.rhythm.labels import printable
from game.rhythm.recordings import limits
from game.rhythm.recordings.formats import READ_BY_SOUNDFILE, format_named_by, format_of, head_of
from game.rhythm.recordings.limits import RecordingError

Samples = NDArray[np.float32]
"""Frames by channels, from -1 to 1."""

_UNKNOWN_FRAMES = 2**63 - 1
_FEWEST_MP3_FRAMES = 4 * 1152
"""Any bytes may happen to look like one MP3 packet, but not like four."""


class Decoder(Protocol):
    rate_hz: int
    channels: int
    is_ogg: bool

    def stated_frames(self) -> int | None:
        """The length that is known without decoding."""

    def jump_towards(self, frame: int) -> int:
        """Go at once to this frame or one before it, and say which."""

    def read(self, frames: int) -> Samples:
        """Empty at the end."""


@contextmanager
def open_decoder(path: Path) -> Iterator[Decoder]:
    """Whatever goes wrong with the file while it is open becomes a `RecordingError`."""
    name = printable(path.name)
    try:
        if not path.is_file():
            raise RecordingError("not_audio" if path.exists() else "missing", file=name)
        limits.check_file_size(path.stat().st_size, name)
        with path.open("rb") as file:
            head = head_of(file)
        kind = format_of(head)
        decoder: _SoundFileDecoder | _Mp3Decoder
        if kind in READ_BY_SOUNDFILE:
            decoder = _SoundFileDecoder(path)
        elif kind is None and _is_mp3(head):
            decoder = _Mp3Decoder(path)
        elif other := kind or format_named_by(path):
            raise RecordingError("other_format", file=name, format=other)
        else:
            raise RecordingError("not_audio", file=name)
        try:
            limits.check_layout(decoder.rate_hz, decoder.channels, name)
            yield decoder
        finally:
            decoder.close()
    except (soundfile.SoundFileError, miniaudio.DecodeError) as error:
        raise RecordingError("damaged", file=name) from error
    except OSError as error:
        raise RecordingError("unreadable", file=name, cause=error.strerror) from error


class _Stream(soundfile.SoundFile):  # type: ignore[misc]
    def seekable(self) -> bool:
        """soundfile would seek after every read, which fails in a FLAC file that states no length."""
        return False


class _SoundFileDecoder:
    def __init__(self, path: Path) -> None:
        # As bytes, because a name need not be valid Unicode.
        self._file = _Stream(path if sys.platform == "win32" else os.fsencode(path))
        self.rate_hz: int = self._file.samplerate
        self.channels: int = self._file.channels
        self.is_ogg: bool = self._file.format == "OGG"
        self._frames_left: int = self._file.frames

    def stated_frames(self) -> int | None:
        return None if self._file.frames == _UNKNOWN_FRAMES else int(self._file.frames)

    def jump_towards(self, frame: int) -> int:
        # libsndfile misses when it seeks into an Ogg file's last page.
        frame = min(frame, (self.stated_frames() or 0) - 2 * self.rate_hz)
        if frame <= 0:
            return 0
        self._frames_left = self._file.frames - self._file.seek(frame)
        return frame

    def read(self, frames: int) -> Samples:
        # A tag after a FLAC file's last frame would be taken for damage.
        block: Samples = self._file.read(min(frames, self._frames_left), dtype="float32", always_2d=True)
        self._frames_left -= len(block)
        return block

    def close(self) -> None:
        self._file.close()


class _Mp3Decoder:
    """libsndfile guesses the length of an MP3 that has no header, and stops there.

    This uses miniaudio's C functions, since its Python ones take no file name that is not valid Unicode.
    """

    is_ogg = False

    def __init__(self, path: Path) -> None:
        self._mp3 = miniaudio.ffi.new("ma_dr_mp3 *")
        if sys.platform == "win32":
            is_open = miniaudio.lib.ma_dr_mp3_init_file_w(self._mp3, str(path), miniaudio.ffi.NULL)
        else:
            is_open = miniaudio.lib.ma_dr_mp3_init_file(self._mp3, os.fsencode(path), miniaudio.ffi.NULL)
        if not is_open:
            raise miniaudio.DecodeError
        self.rate_hz: int = self._mp3.sampleRate
        self.channels: int = self._mp3.channels

    def stated_frames(self) -> int:
        return int(miniaudio.lib.ma_dr_mp3_get_pcm_frame_count(self._mp3))

    def jump_towards(self, frame: int) -> int:
        # Its own seek decodes everything on the way, and could not be cancelled.
        return 0

    def read(self, frames: int) -> Samples:
        block = np.empty((frames, self.channels), np.float32)
        memory = miniaudio.ffi.from_buffer("float[]", block)
        return block[: miniaudio.lib.ma_dr_mp3_read_pcm_frames_f32(self._mp3, frames, memory)]

    def close(self) -> None:
        miniaudio.lib.ma_dr_mp3_uninit(self._mp3)


def _is_mp3(head: bytes) -> bool:
    try:
        return bool(miniaudio.mp3_get_info(head).num_frames >= _FEWEST_MP3_FRAMES)
    except miniaudio.DecodeError:
        return False

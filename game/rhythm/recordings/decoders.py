"""Opens a music file with the library that reads its format whole and to the sample."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Protocol

import numpy as np
import soundfile
from numpy.typing import NDArray

from game.rhythm.labels import as_label
from game.rhythm.recordings import limits
from game.rhythm.recordings.body import AudioBody
from game.rhythm.recordings.formats import READ_BY_SOUNDFILE, format_named_by, format_of
from game.rhythm.recordings.limits import RecordingError
from game.rhythm.recordings.opus import correct_page_times

SoundBlock = NDArray[np.float32]
"""Frames by channels, from -1 to 1."""

_UNKNOWN_FRAMES = 2**63 - 1
_BLOCK_FRAMES = 1 << 15
_LOST_PAGE_SECONDS = 0.1


class Decoder(Protocol):
    rate_hz: int
    channels: int
    is_ogg: bool
    stated_frames: int | None
    """The length that is known without decoding."""

    def jump_towards(self, frame: int) -> int:
        """Go at once to this frame or one before it, and say which."""

    def read(self) -> SoundBlock:
        """The next block, which is empty at the end. `EOFError` means damage."""

    def close(self) -> None: ...


@contextmanager
def open_decoder(path: Path) -> Iterator[Decoder]:
    """Whatever goes wrong with the file while it is open becomes a `RecordingError`."""
    name = as_label(path.name)
    try:
        if not path.is_file():
            raise RecordingError("not_audio" if path.exists() else "missing", file=name)
        limits.check_file_size(path.stat().st_size, name)
        with path.open("rb") as file:
            body = AudioBody(file)
            try:
                with closing(_decoder_for(path, body, name)) as decoder:
                    limits.check_layout(decoder.rate_hz, decoder.channels, name)
                    yield decoder
            except (RecordingError, soundfile.SoundFileError, EOFError):
                # A drive that fails makes a sound file seem short or damaged.
                body.raise_if_failed()
                raise
            body.raise_if_failed()
    except (soundfile.SoundFileError, EOFError) as error:
        raise RecordingError("damaged", file=name) from error
    except OSError as error:
        raise RecordingError("unreadable", file=name, cause=error.strerror) from error


def _decoder_for(path: Path, body: AudioBody, name: str) -> Decoder:
    kind = format_of(body.head)
    if kind == "Opus":
        correct_page_times(body)
    if kind in READ_BY_SOUNDFILE:
        return _SoundFileDecoder(body)
    if kind is None:
        # Importing miniaudio would add 50 ms to every start of the game.
        from game.rhythm.recordings.mp3 import Mp3Decoder, is_mp3

        if is_mp3(body.head):
            return Mp3Decoder(path, body)
    if other := kind or format_named_by(path):
        raise RecordingError("other_format", file=name, format=other)
    raise RecordingError("not_audio", file=name)


class _Stream(soundfile.SoundFile):  # type: ignore[misc]
    def seekable(self) -> bool:
        """soundfile would seek after every read, which fails in a FLAC file that states no length."""
        return False


class _SoundFileDecoder:
    def __init__(self, body: AudioBody) -> None:
        self._file = _Stream(body)
        self.rate_hz: int = self._file.samplerate
        self.channels: int = self._file.channels
        self.is_ogg: bool = self._file.format == "OGG"
        self._frames_left: int = self._file.frames
        self.stated_frames = None if self._frames_left == _UNKNOWN_FRAMES else self._frames_left

    def jump_towards(self, frame: int) -> int:
        # libsndfile misses when it seeks into an Ogg file's last page.
        frame = min(frame, (self.stated_frames or 0) - 2 * self.rate_hz)
        if frame <= 0:
            return 0
        self._frames_left = self._file.frames - self._file.seek(frame)
        return frame

    def read(self) -> SoundBlock:
        # A tag after a FLAC file's last frame would be taken for damage.
        block: SoundBlock = self._file.read(min(_BLOCK_FRAMES, self._frames_left), "float32", always_2d=True)
        self._frames_left -= len(block)
        is_short = not len(block) and self._frames_left > _LOST_PAGE_SECONDS * self.rate_hz
        if is_short and self.is_ogg and self.stated_frames:
            # A spoilt page is left out without a word, and all that follows it would come early.
            raise EOFError
        return block

    def close(self) -> None:
        self._file.close()

"""Writes sound in the form that the mixer plays exactly: 16-bit stereo FLAC at its own rate.

SDL_mixer resamples OGG and MP3 wrongly, seeks in MP3 roughly, and seeks in WAV to whole seconds only.
"""

import os
from collections.abc import Iterable
from typing import BinaryIO

import numpy as np
import soundfile
from numpy.typing import NDArray

from game.core.units import SAMPLE_RATE_HZ

CHANNELS = 2
_LOUDEST_SAMPLE = 2**15 - 1
_COMPRESSION = 0.4
"""Of 1. More is slower, for files that are hardly smaller."""


def write_flac(file: BinaryIO, blocks: Iterable[NDArray[np.float32]]) -> None:
    output = _Output(file)
    with soundfile.SoundFile(
        output, "w", SAMPLE_RATE_HZ, CHANNELS, "PCM_16", format="FLAC", compression_level=_COMPRESSION
    ) as flac:
        for block in blocks:
            flac.write(np.rint(block.clip(-1, 1) * _LOUDEST_SAMPLE).astype(np.int16))
            if output.error:
                break
    if output.error:
        raise output.error


class _Output:
    """Keeps an error, such as a full disk's, which could not pass through the C code that calls it."""

    def __init__(self, file: BinaryIO) -> None:
        self.error: OSError | None = None
        self.tell = file.tell
        self._file = file

    def write(self, content: bytes) -> int:
        try:
            self._file.write(content)
        except OSError as error:
            self.error = error
        return len(content)

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> None:
        try:
            self._file.seek(offset, whence)
        except OSError as error:
            self.error = error

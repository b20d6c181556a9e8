"""MP3, through miniaudio: libsndfile guesses the length of one that has no header, and stops there."""

import os
import sys
from collections.abc import Generator
from pathlib import Path

import miniaudio
import numpy as np
from miniaudio import ffi, lib
from numpy.typing import NDArray

from game.rhythm.recordings.body import AudioBody

_PACKET_FRAMES = 1152
_FEWEST_PACKETS = 4
"""Any bytes may happen to look like one packet, but not like four."""
_SLACK_PACKETS = 8
"""For what a header leaves out on purpose: itself, and the encoder's delay and padding."""
_ENCODER_DELAY_FRAMES = 1105
_BLOCK_FRAMES = 1 << 15


def is_mp3(head: bytes) -> bool:
    try:
        return bool(miniaudio.mp3_get_info(head).num_frames >= _FEWEST_PACKETS * _PACKET_FRAMES)
    except miniaudio.DecodeError:
        return False


class Mp3Decoder:
    is_ogg = False

    def __init__(self, path: Path, body: AudioBody) -> None:
        first = miniaudio.mp3_get_info(body.head)
        self.rate_hz: int = first.sample_rate
        self.channels: int = first.nchannels
        by_header, by_packets = _frame_counts(path)
        self.stated_frames: int | None = min(by_header, by_packets)
        self._delay_frames = 0
        if by_packets > by_header + _SLACK_PACKETS * _PACKET_FRAMES:
            # Files that were joined keep the first one's header. Without its first byte it is passed over.
            body.start += 1
            body.seek(0)
            self.stated_frames, self._delay_frames = by_packets, _ENCODER_DELAY_FRAMES
        # miniaudio keeps no hold on the source that it calls back.
        self._source = _Source(body)
        self._stream: Generator[bytes, None, None] | None = None

    def jump_towards(self, frame: int) -> int:
        # Its own seek decodes everything on the way, and could not be cancelled.
        return 0

    def read(self) -> NDArray[np.float32]:
        try:
            self._stream = self._stream or miniaudio.stream_any(
                self._source,
                miniaudio.FileFormat.MP3,
                miniaudio.SampleFormat.FLOAT32,
                self.channels,
                self.rate_hz,
                _BLOCK_FRAMES,
            )
            samples = next(self._stream, b"")
        except miniaudio.DecodeError as error:
            raise EOFError from error
        block = np.frombuffer(samples, np.float32).reshape(-1, self.channels)[self._delay_frames :]
        self._delay_frames = 0
        return block

    def close(self) -> None:
        if self._stream:
            self._stream.close()


class _Source(miniaudio.StreamableSource):  # type: ignore[misc]
    def __init__(self, body: AudioBody) -> None:
        self._body = body

    def read(self, num_bytes: int) -> bytes:
        return self._body.read(num_bytes)

    def seek(self, offset: int, origin: miniaudio.SeekOrigin) -> bool:
        return self._body.seek(offset, origin.value) >= 0


def _frame_counts(path: Path) -> tuple[int, int]:
    """What the header says, if there is one, and what the packets add up to. Nothing is decoded."""
    mp3, packets, frames = ffi.new("ma_dr_mp3 *"), ffi.new("ma_uint64 *"), ffi.new("ma_uint64 *")
    if sys.platform == "win32":
        is_open = lib.ma_dr_mp3_init_file_w(mp3, str(path), ffi.NULL)
    else:
        is_open = lib.ma_dr_mp3_init_file(mp3, os.fsencode(path), ffi.NULL)
    if not is_open:
        raise EOFError
    try:
        lib.ma_dr_mp3_get_mp3_and_pcm_frame_count(mp3, packets, frames)
        return lib.ma_dr_mp3_get_pcm_frame_count(mp3), frames[0]
    finally:
        lib.ma_dr_mp3_uninit(mp3)

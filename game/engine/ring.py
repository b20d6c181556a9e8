"""A sound that runs in step with the music, sample for sample.

SDL streams one piece of music only, and cannot seek in a sound. It also locks the device while it
decodes, so loading a long sound would stop all others for 300 ms, even from another thread. So this is
a short looping sound, which starts together with the music and is refilled ahead of where it plays.
The device takes both a frame at a time, so they cannot drift apart.
"""

import numpy as np
import pygame
from numpy.typing import NDArray

from game.core.units import SAMPLE_RATE_HZ

RING_FRAMES = 6 * SAMPLE_RATE_HZ
AHEAD_FRAMES = RING_FRAMES - SAMPLE_RATE_HZ // 2
"""The rest of the ring is left alone, since the place where it is playing is known only roughly."""
BLOCK_FRAMES = 8192
"""What one frame of the game writes: 186 ms, which outruns the device at any playable frame rate."""

_LOUDEST_SAMPLE = 2**15 - 1


def frame_of_seek(start_ms: float) -> int:
    """Where the music really starts: pygame passes seconds on as a 32-bit float, and SDL rounds down."""
    return int(float(np.float32(start_ms / 1000)) * SAMPLE_RATE_HZ)


class Ring:
    """It lasts as long as the open device whose channel it has. Frames are counted from its start."""

    def __init__(self, channel: pygame.mixer.Channel) -> None:
        self.written_frames = 0
        self._channel = channel
        self._sound = pygame.sndarray.make_sound(np.zeros((RING_FRAMES, 2), dtype=np.int16))
        self._sound.set_volume(0)
        self._samples = pygame.sndarray.samples(self._sound)

    def play(self) -> None:
        """Start the music straight afterwards, so that the device takes up both in the same buffer."""
        self._channel.play(self._sound, loops=-1)

    def stop(self) -> None:
        self._channel.stop()

    def set_volume(self, volume: float) -> None:
        self._sound.set_volume(volume)

    def clear(self, next_frame: int) -> None:
        """Silence all of it, and write on from this frame."""
        self._samples.fill(0)
        self.written_frames = next_frame

    def has_room(self, played_frames: int) -> bool:
        return self.written_frames + BLOCK_FRAMES <= played_frames + AHEAD_FRAMES

    def write(self, block: NDArray[np.float32]) -> None:
        places = (self.written_frames + np.arange(len(block))) % RING_FRAMES
        # One channel goes to both sides.
        self._samples[places] = np.clip(block[:, :2], -1, 1) * _LOUDEST_SAMPLE
        self.written_frames += len(block)

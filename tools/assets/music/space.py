"""Where a sound seems to be: panning, echo and reverberation. Tails wrap round to the start."""

import numpy as np

from tools.assets.music.audio import Samples, band, filtered, frames_in

_ECHO_REPEATS = 4
_ECHO_FEEDBACK = 0.45
_ECHO_BAND_HZ = (300, 2800)
_ROOM_BAND_HZ = (250, 3500)
_ROOM_DELAY_MS = 25


def add_wrapped(loop: Samples, sound: Samples, start: int) -> None:
    """Mix a sound into a loop. What runs past the end continues at the start."""
    while len(sound):
        start %= len(loop)
        fits = min(len(sound), len(loop) - start)
        loop[start : start + fits] += sound[:fits]
        sound, start = sound[fits:], 0


def panned(sound: Samples, pan: float) -> Samples:
    """Place a sound between left (-1) and right (1) at constant power."""
    return np.asarray(sound * np.sqrt([1 - pan, 1 + pan]))


def echo(sound: Samples, delay_frames: int) -> Samples:
    """Only the repeats, which bounce from side to side."""
    dull = filtered(sound.mean(axis=1), band(len(sound), *_ECHO_BAND_HZ))
    repeats = np.zeros_like(sound)
    for repeat in range(_ECHO_REPEATS):
        repeats[:, repeat % 2] += np.roll(dull, (repeat + 1) * delay_frames) * _ECHO_FEEDBACK**repeat
    return repeats


def reverberation(sound: Samples, length_ms: float) -> Samples:
    """Only the reflections of a room that falls by 60 dB in `length_ms`."""
    frames = frames_in(length_ms)
    room = np.random.default_rng(0).standard_normal((frames, 2))
    room = filtered(room, band(frames, *_ROOM_BAND_HZ)) * np.geomspace(1, 0.001, frames)[:, None]
    room /= np.sqrt((room**2).sum(axis=0))
    impulse = np.zeros_like(sound)
    add_wrapped(impulse, room, frames_in(_ROOM_DELAY_MS))
    return np.fft.irfft(np.fft.rfft(impulse.T) * np.fft.rfft(sound.mean(axis=1)), len(sound)).T

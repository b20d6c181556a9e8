"""Measures how a player's music files keep time in the mixer's own output, and what long ones cost.

python benchmarks/song_files.py [timing|memory]

SDL's disk driver records the output, whose samples are what the song clock counts. `memory` needs Linux,
and 3 GB in the temporary folder.
"""

import json
import multiprocessing
import os
import re
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from unittest import mock

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

import numpy as np
import pygame
import soundfile
from numpy.typing import NDArray

from game.core.units import SAMPLE_RATE_HZ
from game.engine.mixer import BUFFER_SAMPLES, Mixer
from game.rhythm.clock import SongClock
from game.rhythm.recordings import RecordingError, probe
from game.rhythm.tracks import Accent, Track
from game.storage.sound_cache import SoundCache

FORMATS = {
    "mp3": ("MP3", "MPEG_LAYER_III"),
    "ogg": ("OGG", "VORBIS"),
    "opus": ("OGG", "OPUS"),
    "flac": ("FLAC", "PCM_16"),
    "wav": ("WAV", "PCM_16"),
}
_RATES_HZ = (22_050, 32_000, 44_100, 48_000, 88_200, 96_000)
RATES_HZ = dict.fromkeys(FORMATS, _RATES_HZ) | {"mp3": _RATES_HZ[:4], "opus": (24_000, 48_000)}
SONG_SECONDS = 125
PLAYS_MS = {
    "whole": (0, 125_000),
    "seek": (61_234.5, 3000),
    "pause": (62_777.7, 3000),
    "loop": (123_400, 5000),
}
"""Where each starts, and how long it lasts."""
LONG_SONGS = {"mp3": (48_000, 2), "flac": (48_000, 2), "wav": (48_000, 2), "ogg": (22_050, 1)}

_SEARCH_MS = 250
_WAIT_SECONDS = 60

Output = NDArray[np.int16]


def write_song(path: Path, kind: str, rate_hz: int, channels: int, seconds: float) -> Path:
    """A quiet hum, with a loud mark in the middle of every second."""
    times = np.arange(rate_hz) / rate_hz - 0.5
    mark = np.cos(2 * np.pi * 2000 * times) * np.exp(-((times / 0.001) ** 2))
    second = np.tile((0.02 * np.cos(2 * np.pi * 300 * times) + 0.7 * mark)[:, None], channels)
    container, codec = FORMATS[kind]
    with soundfile.SoundFile(path, "w", rate_hz, channels, codec, format=container) as file:
        for start in range(0, round(seconds * rate_hz), rate_hz):
            file.write(second[: round(seconds * rate_hz) - start])
    return path


def mark_errors_ms(sound: NDArray[np.float32] | Output, rate_hz: int, from_ms: float = 0.0) -> list[float]:
    """How late each mark is, in one channel that starts at this time of a song of whole seconds."""
    errors, reach = [], _SEARCH_MS * rate_hz // 1000
    for due in np.arange((500 - from_ms) % 1000 / 1000 * rate_hz, len(sound) - reach, rate_hz):
        if (first := int(due) - reach) >= 0:
            power = sound[first : first + 2 * reach].astype(float) ** 2
            assert power.max() > 20 * np.median(power), "a mark is missing, or further off than is searched"
            power[power < power.max() / 20] = 0
            errors.append(
                float(first + np.average(np.arange(len(power)), weights=power) - due) * 1000 / rate_hz
            )
    return errors


@contextmanager
def recording_mixer(output: Path, delay_ms: int = 0) -> Iterator[Mixer]:
    """It waits `delay_ms` after each buffer, and so runs far faster than a real device."""
    driver = {
        "SDL_AUDIODRIVER": "disk",
        "SDL_DISKAUDIOFILE": str(output),
        "SDL_DISKAUDIODELAY": str(delay_ms),
    }
    with mock.patch.dict(os.environ, driver):
        mixer = Mixer()
    try:
        yield mixer
    finally:
        mixer.close()
        pygame.mixer.quit()


def play_for(mixer: Mixer, length_ms: float) -> None:
    """Until so much has been played since the last start, or the music ends."""
    deadline = time.monotonic() + _WAIT_SECONDS
    while (played_ms := mixer.music_played_ms()) is not None and played_ms < length_ms:
        assert time.monotonic() < deadline
        mixer.update(0)
        time.sleep(0.001)


def leave_a_gap(output: Path) -> None:
    """Wait for some buffers of silence, which part one stretch of the recording from the next."""
    enough_bytes = output.stat().st_size + 16 * 4 * BUFFER_SAMPLES
    while output.stat().st_size < enough_bytes:
        time.sleep(0.001)


def stretches_in(output: Path) -> list[Output]:
    """The left side of each run of buffers that hold sound."""
    buffers = np.fromfile(output, "<i2")[::2].reshape(-1, BUFFER_SAMPLES)
    edges = np.flatnonzero(np.diff(buffers.any(axis=1), prepend=False, append=False))
    return [buffers[start:end].ravel() for start, end in edges.reshape(-1, 2)]


def heard_errors_ms(audio: Path, plays_ms: Sequence[tuple[float, float]], output: Path) -> list[float]:
    """For each stretch that the song clock plays, the furthest that a mark was from its time."""
    track = Track("marks", "", audio, probe(audio).length_ms, (0.0,), (Accent(0.0, None),), seamless=True)
    with recording_mixer(output) as mixer:
        clock = SongClock(mixer, lambda: 0.0)
        for from_ms, length_ms in plays_ms:
            clock.play(track, from_ms)
            play_for(mixer, length_ms)
            clock.stop()
            leave_a_gap(output)
    return [
        max(
            map(abs, mark_errors_ms(heard[: int(length_ms / 1000 * SAMPLE_RATE_HZ)], SAMPLE_RATE_HZ, from_ms))
        )
        for heard, (from_ms, length_ms) in zip(stretches_in(output), plays_ms, strict=True)
    ]


def timing(folder: Path) -> dict[str, object]:
    cache, output, plays_ms = SoundCache(folder / "cache"), folder / "output.raw", list(PLAYS_MS.values())
    figures: dict[str, object] = {}
    for kind, rates_hz in RATES_HZ.items():
        errors = []
        for rate_hz, channels in ((rate_hz, channels) for rate_hz in rates_hz for channels in (1, 2)):
            song = write_song(folder / f"song.{kind}", kind, rate_hz, channels, SONG_SECONDS)
            errors.append(heard_errors_ms(cache.playable(song), plays_ms, output))
        figures[f"{kind}_worst_ms"] = dict(
            zip(PLAYS_MS, np.max(errors, axis=0).round(3).tolist(), strict=True)
        )
    # A mod's music goes to the mixer as it is.
    for name, rate_hz, channels in (
        ("mod_mono", 44_100, 1),
        ("mod_stereo", 44_100, 2),
        ("uncached", 48_000, 2),
    ):
        song = write_song(folder / "song.ogg", "ogg", rate_hz, channels, SONG_SECONDS)
        figures[f"{name}_worst_ms"] = round(max(heard_errors_ms(song, plays_ms, output)), 3)
    cache.close()
    return figures


def write_long_song(folder: Path, kind: str, minutes: int) -> Path:
    path = folder / f"long.{kind}"
    if kind != "mp3":
        return write_song(path, kind, *LONG_SONGS[kind], 60 * minutes)
    # Encoding it all would take minutes. Joined copies are the hardest case too, since the header lies.
    rate_hz, channels = LONG_SONGS[kind]
    noise = np.random.default_rng(1).uniform(-0.5, 0.5, (60 * rate_hz, channels))
    soundfile.write(path, noise, rate_hz, bitrate_mode="CONSTANT", compression_level=0)
    minute = path.read_bytes()
    with path.open("ab") as file:
        file.writelines([minute] * (minutes - 1))
    return path


def cost_of(song: Path) -> dict[str, float]:
    """Runs in a process of its own."""
    began = time.perf_counter()
    probe(song)
    probed = time.perf_counter()
    cache = SoundCache(None)
    playable = cache.playable(song)
    decoded = time.perf_counter()
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    mixer = Mixer()
    mixer.play_music(playable, 100 * 60_000)
    play_for(mixer, 200)
    mixer.close()
    cache.close()
    peak = re.findall(r"VmHWM:\s*(\d+) kB", Path("/proc/self/status").read_text())[0]
    return {
        "probe_ms": round(1000 * (probed - began)),
        "decode_seconds": round(decoded - probed, 1),
        "peak_mb": round(int(peak) * 1024 / 1e6),
    }


def memory(folder: Path) -> dict[str, object]:
    figures: dict[str, object] = {}
    for kind in LONG_SONGS:
        with multiprocessing.get_context("spawn").Pool(1) as pool:
            figures[f"{kind}_115_minutes"] = pool.apply(cost_of, [write_long_song(folder, kind, 115)])
            pool.close()
            pool.join()
        song = write_long_song(folder, kind, 180)
        began = time.perf_counter()
        with suppress(RecordingError):
            probe(song)
            sys.exit(f"Three hours of {kind} were accepted.")
        figures[f"{kind}_3_hours_refused_ms"] = round(1000 * (time.perf_counter() - began), 1)
        song.unlink()
    return figures


def main() -> None:
    for measure in (timing, memory):
        if measure.__name__ in sys.argv[1:] or len(sys.argv) == 1:
            with tempfile.TemporaryDirectory() as folder:
                print(json.dumps(measure(Path(folder))), flush=True)


if __name__ == "__main__":
    main()

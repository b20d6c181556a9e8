"""Measures the song clock against recorded sound, and the delay from a real click to its timestamp.

python benchmarks/song_clock.py

It starts a PulseAudio server and an Xvfb of its own, and needs pulseaudio, parec, Xvfb and libXtst.
"""

import ctypes
import json
import multiprocessing
import os
import random
import subprocess
import sys
import tempfile
import threading
import time
import wave
from collections.abc import Iterator
from contextlib import contextmanager
from multiprocessing.connection import Connection
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

import numpy as np
import pygame

from game.core.units import SAMPLE_RATE_HZ
from game.engine.mixer import Mixer
from game.engine.pacing import WallPace
from game.engine.signals import Pressed, Signal
from game.playtest.bots.autoplay import AutoplayBot
from game.rhythm.clock import SongClock
from game.rhythm.tracks import Accent, Track
from game.scenes.menus.launcher import Wishes
from tools.driving.hands import Hands

RECORDED_SECONDS = 30
SETTLING_SECONDS = 2
CLICKS = 300
_WORD = 2**15


@contextmanager
def running(command: list[str]) -> Iterator["subprocess.Popen[bytes]"]:
    process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, bufsize=0)
    try:
        yield process
    finally:
        process.terminate()
        process.wait()


@contextmanager
def null_sink(folder: Path) -> Iterator[None]:
    socket = folder / "pulse"
    os.environ.update(
        PULSE_SERVER=f"unix:{socket}", PULSE_RUNTIME_PATH=str(folder), SDL_AUDIODRIVER="pulseaudio"
    )
    modules = (
        f"module-null-sink sink_name=measured rate={SAMPLE_RATE_HZ} format=s16le",
        f"module-native-protocol-unix socket={socket} auth-anonymous=1",
    )
    with running(
        [
            "pulseaudio",
            "-n",
            "--exit-idle-time=-1",
            "--use-pid-file=no",
            *(f"--load={each}" for each in modules),
        ]
    ):
        deadline = time.monotonic() + 10
        while not socket.exists() and time.monotonic() < deadline:
            time.sleep(0.05)
        yield


def counting_track(path: Path) -> Track:
    """A WAV whose two channels spell out the number of each sample."""
    seconds = RECORDED_SECONDS + 10
    numbers = np.arange(seconds * SAMPLE_RATE_HZ)
    with wave.open(str(path), "wb") as file:
        file.setparams((2, 2, SAMPLE_RATE_HZ, 0, "NONE", ""))
        file.writeframes(np.stack([numbers // _WORD, numbers % _WORD], axis=1).astype("<i2").tobytes())
    return Track("counting", "", path, 1000.0 * seconds, (0.0,), (Accent(0.0, None),))


def clock_errors_ms(folder: Path) -> np.typing.NDArray[np.float64]:
    """For each frame, how far the clock was ahead of the sound that was leaving the sink."""
    pace, heard = WallPace(), []
    record = [
        "parec",
        "-d",
        "measured.monitor",
        "--format=s16le",
        f"--rate={SAMPLE_RATE_HZ}",
        "--latency-msec=2",
    ]
    with running(record) as recorder:

        def listen() -> None:
            assert recorder.stdout
            while chunk := recorder.stdout.read(1 << 16):
                high, low = np.frombuffer(chunk[-4:], "<i2").tolist()
                heard.append((pace.now_ms(), (high * _WORD + low) * 1000 / SAMPLE_RATE_HZ))

        threading.Thread(target=listen, daemon=True).start()
        # A null sink takes up to two seconds to adopt a short latency.
        time.sleep(SETTLING_SECONDS + 0.5)
        clock, told = SongClock(Mixer(), pace.now_ms), []
        clock.play(counting_track(folder / "counting.wav"))
        while clock.now_ms() < 1000 * RECORDED_SECONDS:
            clock.update()
            now_ms = pace.now_ms()
            told.append((now_ms, clock.song_ms_at(now_ms)))
            pace.wait(lambda: None)
        time.sleep(0.2)
        clock.stop()
    wall_ms, song_ms = np.array([each for each in told if each[1] > 1000 * SETTLING_SECONDS]).T
    heard_wall_ms, heard_ms = np.array([each for each in heard if each[1] > 0]).T
    errors: np.typing.NDArray[np.float64] = song_ms - np.interp(wall_ms, heard_wall_ms, heard_ms)
    return errors


def click_at_random(results: Connection) -> None:
    """Runs in a process of its own, as a mouse does. `perf_counter` is the same clock in both."""
    x11, xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
    x11.XOpenDisplay.restype = ctypes.c_void_p
    display = ctypes.c_void_p(x11.XOpenDisplay(None))
    xtest.XTestFakeMotionEvent(display, 0, 900, 500, 0)
    chance, sent_ms = random.Random(1), []
    for _ in range(CLICKS):
        x11.XFlush(display)
        time.sleep(chance.uniform(0.05, 0.15))
        sent_ms.append(time.perf_counter() * 1000)
        for is_down in (1, 0):
            xtest.XTestFakeButtonEvent(display, 1, is_down, 0)
    x11.XFlush(display)
    time.sleep(0.2)
    results.send(sent_ms)


def click_delays_ms(folder: Path) -> np.typing.NDArray[np.float64]:
    """While the bot fights the third boss in a real 1280x720 window."""
    with running(["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1920x1080x24"]) as server:
        assert server.stdout
        os.environ.update(
            DISPLAY=f":{int(server.stdout.readline())}",
            SDL_VIDEODRIVER="x11",
            SDL_FRAMEBUFFER_ACCELERATION="0",
            SDL_RENDER_DRIVER="software",
        )
        hands = Hands(folder / "data", Wishes(seed=1, invincible=True), pace=WallPace())
        hands.context.change_settings(scale=2)
        hands.launcher.begin(hands.launcher.setup(floor=9, at_boss=True))
        hands.session.pilot = AutoplayBot(1)
        stamps_ms: list[float] = []
        take = hands.context.input.take

        def take_and_note() -> list[Signal]:
            signals = take()
            stamps_ms.extend(each.wall_ms for each in signals if isinstance(each, Pressed))
            return signals

        hands.context.input.take = take_and_note  # type: ignore[method-assign]
        hands.app.run(lambda: hands.app.ticks > 240)
        results, sender = multiprocessing.Pipe()
        multiprocessing.get_context("spawn").Process(target=click_at_random, args=(sender,)).start()
        hands.app.run(results.poll)
        hands.close()
        pygame.quit()
    return np.array([stamp - sent for stamp, sent in zip(stamps_ms, results.recv(), strict=True)])


def main() -> None:
    with tempfile.TemporaryDirectory() as name, null_sink(Path(name)):
        errors, delays = clock_errors_ms(Path(name)), click_delays_ms(Path(name))
    figures = {
        "clock_deviation_ms": errors.std(),
        "clock_lead_ms": errors.mean(),
        "click_mean_ms": delays.mean(),
        "click_p99_ms": np.percentile(delays, 99),
    }
    print(json.dumps({name: round(float(value), 2) for name, value in figures.items()}))


if __name__ == "__main__":
    main()

"""Renders the calibration metronome from the game's own ticks: python -m tools.assets.metronome"""

import numpy as np
import soundfile

from game.rhythm.calibration import METRONOME


def main() -> None:
    tick, rate_hz = soundfile.read(METRONOME.audio.with_stem("tick_accent"), always_2d=True)
    loop = np.zeros((round(METRONOME.length_ms * rate_hz / 1000), tick.shape[1]))
    for accent in METRONOME.accents:
        start = round(accent.ms * rate_hz / 1000)
        loop[start : start + len(tick)] += tick
    soundfile.write(METRONOME.audio, loop, rate_hz)


if __name__ == "__main__":
    main()

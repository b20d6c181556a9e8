"""Scores the listener on a folder of songs with known beats, and exits with 1 if a target is missed.

python benchmarks/beats.py FOLDER

Beside each audio file lies NAME.beats, with the time of one beat in seconds on each line. Processor time is
compared with librosa's only where librosa is installed.
"""

import argparse
import importlib
import importlib.util
import sys
import time
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

import numpy as np

from game.rhythm.listening import LISTENING_RATE_HZ, TAPS_NEEDED, Hearing, Verdict, listen, tapped
from game.rhythm.listening.series import Samples, Series
from game.rhythm.recordings import read_blocks

WINDOW_MS = 70
RIGHT_F = 0.9
DRIFT = 0.02
DRIFTS = ("sine", "ramp", "walk")
TAP_SCATTER_MS = 25
_ENDINGS = (".flac", ".mp3", ".ogg", ".opus", ".wav")
_DRIFT_STEP_MS = 10.0


class Score(NamedTuple):
    f_measure: float
    error_ms: float
    """The median over the beats that match, or infinite if none does."""


class Trial(NamedTuple):
    steady: Score
    is_sure: bool
    drifting_f: dict[str, float]
    tapped_f: float
    seconds: float
    librosa_seconds: float


class Figure(NamedTuple):
    name: str
    value: float
    least: float = -np.inf
    most: float = np.inf

    @property
    def is_met(self) -> bool:
        return self.least <= self.value <= self.most

    def __str__(self) -> str:
        target = f"at least {self.least:.3g}" if np.isfinite(self.least) else f"at most {self.most:.3g}"
        has_target = np.isfinite([self.least, self.most]).any()
        judged = f"  {target}: {'met' if self.is_met else 'MISSED'}" if has_target else ""
        return f"{self.name:42}{self.value:8.3f}{judged}"


def score(true_ms: Series, found_ms: Series) -> Score:
    """Against the truth as it is, doubled or halved, whichever fits best. The off-beat is wrong."""
    doubled_ms = np.interp(np.arange(2 * len(true_ms) - 1) / 2, np.arange(len(true_ms)), true_ms)
    readings = (true_ms, doubled_ms, true_ms[::2], true_ms[1::2])
    return max((_match(reading, found_ms) for reading in readings), key=lambda each: each.f_measure)


def _match(true_ms: Series, found_ms: Series) -> Score:
    errors_ms, unused = [], 0
    for ms in true_ms:
        unused = max(unused, int(np.searchsorted(found_ms, ms - WINDOW_MS)))
        if unused < len(found_ms) and found_ms[unused] <= ms + WINDOW_MS:
            errors_ms.append(abs(found_ms[unused] - ms))
            unused += 1
    f_measure = 2 * len(errors_ms) / (len(true_ms) + len(found_ms))
    return Score(f_measure, float(np.median(errors_ms)) if errors_ms else np.inf)


def drifted(
    samples: Samples, true_ms: Series, kind: str, chance: np.random.Generator
) -> tuple[Samples, Series]:
    """The song and its beats, played at a speed that strays by up to `DRIFT` either way."""
    samples_per_ms = LISTENING_RATE_HZ / 1000
    source_ms = np.arange(0, len(samples) / samples_per_ms + _DRIFT_STEP_MS, _DRIFT_STEP_MS, dtype=np.float64)
    if kind == "sine":
        strays = np.sin(2 * np.pi * (source_ms / chance.uniform(20_000, 60_000) + chance.random()))
    elif kind == "ramp":
        strays = np.linspace(-1, 1, len(source_ms)) * chance.choice([-1, 1])
    else:
        walk = np.cumsum(chance.normal(size=len(source_ms)))
        strays = 2 * (walk - walk.min()) / np.ptp(walk) - 1
    played_ms = np.cumsum(_DRIFT_STEP_MS / (1 + DRIFT * strays))
    played_ms -= played_ms[0]
    places = np.interp(np.arange(0, played_ms[-1], 1 / samples_per_ms), played_ms, source_ms * samples_per_ms)
    played = np.interp(places, np.arange(len(samples)), samples).astype(np.float32)
    return played, np.interp(true_ms, source_ms, played_ms)


def _tapped_f(hearing: Hearing, true_ms: Series, chance: np.random.Generator) -> float:
    """Taps that are refused score nothing."""
    first = chance.integers(max(1, len(true_ms) - TAPS_NEEDED))
    beats_ms = true_ms[first : first + TAPS_NEEDED]
    mended = tapped(hearing, chance.normal(beats_ms, TAP_SCATTER_MS).tolist())
    return score(true_ms, np.array(mended.beats_ms)).f_measure if mended else 0.0


def _warm_librosa() -> Callable[[Samples], object] | None:
    if importlib.util.find_spec("librosa") is None:
        return None
    beat_track = importlib.import_module("librosa.beat").beat_track
    beat_track(y=np.random.default_rng(0).random(10 * LISTENING_RATE_HZ, np.float32), sr=LISTENING_RATE_HZ)
    return lambda samples: beat_track(y=samples, sr=LISTENING_RATE_HZ)


def _try_song(audio: Path, librosa: Callable[[Samples], object] | None) -> Trial:
    samples = np.concatenate([block[:, 0] for block in read_blocks(audio, LISTENING_RATE_HZ, 1)])
    true_ms = 1000 * np.sort(np.loadtxt(audio.with_suffix(".beats"), ndmin=1))
    chance = np.random.default_rng(zlib.crc32(audio.stem.encode()))
    start = time.process_time()
    hearing = listen([samples])
    middle = time.process_time()
    if librosa:
        librosa(samples)
    end = time.process_time()
    drifting_f = {}
    for kind in DRIFTS:
        played, played_true_ms = drifted(samples, true_ms, kind, chance)
        drifting_f[kind] = score(played_true_ms, np.array(listen([played]).beats_ms)).f_measure
    steady = score(true_ms, np.array(hearing.beats_ms))
    print(
        f"{audio.stem:32} F {steady.f_measure:.3f} {steady.error_ms:5.1f} ms {hearing.bpm:4.0f} BPM"
        f"  {hearing.verdict} {hearing.confidence:.2f}",
        flush=True,
    )
    tapped_f = _tapped_f(hearing, true_ms, chance)
    return Trial(steady, hearing.verdict is Verdict.SURE, drifting_f, tapped_f, middle - start, end - middle)


def _figures(trials: list[Trial], *, has_librosa: bool) -> Iterator[Figure]:
    f_measures, errors_ms = np.array([trial.steady for trial in trials]).T
    is_right, is_sure = f_measures >= RIGHT_F, np.array([trial.is_sure for trial in trials])
    yield Figure("mean F", f_measures.mean(), least=0.93)
    yield Figure(f"songs at {RIGHT_F} or more, of {len(trials)}", is_right.sum(), least=len(trials) * 18 / 21)
    yield Figure("median error, ms", float(np.median(errors_ms)), most=4)
    for kind in DRIFTS:
        mean_f = float(np.mean([trial.drifting_f[kind] for trial in trials]))
        yield Figure(f"mean F, drifting by {DRIFT:.0%} in a {kind}", mean_f, least=0.88)
    yield Figure(f"mean F after {TAPS_NEEDED} taps", float(np.mean([trial.tapped_f for trial in trials])))
    yield Figure(f"doubted, of {is_right.sum()} right", np.sum(is_right & ~is_sure))
    yield Figure(f"doubted, of {np.sum(~is_right)} wrong", np.sum(~is_right & ~is_sure))
    seconds = sum(trial.seconds for trial in trials)
    yield Figure("processor seconds a song", seconds / len(trials))
    if has_librosa:
        librosa_seconds = sum(trial.librosa_seconds for trial in trials)
        yield Figure("processor time against librosa's", seconds / librosa_seconds, most=1)


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args(arguments).folder
    audios = [path for path in sorted(folder.glob("*")) if path.suffix.lower() in _ENDINGS]
    audios = [path for path in audios if path.with_suffix(".beats").exists()]
    if not audios:
        parser.error(f"{folder} has no audio file with a .beats file beside it")
    librosa = _warm_librosa()
    figures = list(_figures([_try_song(audio, librosa) for audio in audios], has_librosa=bool(librosa)))
    print("", *figures, sep="\n")
    if not librosa:
        print("Processor time was not compared, because librosa is not installed.")
    return int(not all(figure.is_met for figure in figures))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

"""Judges how far the beat that was found can be trusted."""

from typing import NamedTuple

import numpy as np

from game.rhythm.listening import phase, tempo
from game.rhythm.listening.hearing import Verdict
from game.rhythm.listening.series import TINY, Samples, WholeNumbers, along
from game.rhythm.listening.spectra import Sound

_SAME_TEMPO_OCTAVES = 0.07
_SAME_PLACE = phase.PLACES // 6

_MOST_TONALITY_OF_NOISE = 0.27
"""Hiss of any colour has 0.25, and the harshest metal that was tried 0.29."""
_CHANCE_PULSE = 0.02
_CHANCE_PULSE_IN_A_SECOND = 0.13
"""The best of all tempos fits even noise a little, and the better the shorter it is."""


class Grounds(NamedTuple):
    """The reasons to trust a beat. For each, more is better."""

    pulse: float
    """How well the music repeats at the chosen tempos, as a multiple of what chance may give."""
    tempo_lead: float
    phase_lead: float
    calm: float
    """All the beats, as a multiple of those near a stumble."""
    beats: float

    @property
    def confidence(self) -> float:
        """The weakest reason decides. It is a half where that is just enough."""
        times_enough = max(0.0, min(value / enough for value, enough in zip(self, _ENOUGH, strict=True)))
        return round(times_enough**2 / (1 + times_enough**2), 2)


_ENOUGH = Grounds(pulse=1.25, tempo_lead=0.08, phase_lead=0.35, calm=18, beats=16)


def verdict_on(sound: Sound, grounds: Grounds) -> Verdict:
    """For a sound that is not silent."""
    tonality = np.average(sound.tonality.values, weights=np.sqrt(sound.power.values))
    if tonality <= _MOST_TONALITY_OF_NOISE and grounds.pulse < 1:
        return Verdict.NOISE
    return Verdict.SURE if grounds.confidence >= 0.5 else Verdict.DOUBTFUL


def pulse_strength(evidence: Samples, path: WholeNumbers) -> float:
    seconds = len(path) * tempo.BLOCK_MS / 1000
    return float(
        along(evidence, path).mean() / (_CHANCE_PULSE + _CHANCE_PULSE_IN_A_SECOND / np.sqrt(seconds))
    )


def tempo_lead(evidence: Samples, path: WholeNumbers) -> float:
    """By what share the chosen tempo beats the best that is not its half or double."""
    rivals = 0.0
    for start, end in tempo.stretches(path):
        # Each block is lined up on its own tempo, so that a drift does not blur the rivals.
        usual = int(np.median(path[start:end]))
        columns = np.arange(evidence.shape[1]) - usual
        sums = np.sum(
            [evidence[row].take(columns + path[row], mode="clip") for row in range(start, end)], axis=0
        )
        rivals += sums[
            tempo.octaves_apart(tempo.PERIODS_MS, tempo.PERIODS_MS[usual]) > _SAME_TEMPO_OCTAVES
        ].max()
    return float(1 - rivals / max(along(evidence, path).sum(), TINY))


def phase_lead(evidence: Samples, places: WholeNumbers) -> float:
    """By how much a beat sounds more like one than the likeliest other place does, on average."""
    means = [along(evidence, (places + later) % phase.PLACES).mean() for later in range(phase.PLACES)]
    return float(means[0] - max(means[_SAME_PLACE : 1 - _SAME_PLACE]))

"""Mends the beat from a few taps: they say which pulse is meant, and the onsets say where it is."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.core.progress import Progress, part_of, unwatched
from game.rhythm.listening import phase, tempo
from game.rhythm.listening.curves import Curve, by_beat, counts_at, moved
from game.rhythm.listening.grids import beats_of, with_beats
from game.rhythm.listening.hearing import Hearing
from game.rhythm.listening.mends import FASTEST_BPM, SLOWEST_BPM
from game.rhythm.listening.pulse import in_step
from game.rhythm.listening.series import TINY, Flags, Samples, Series, WholeNumbers, along
from game.rhythm.listening.timing import exactly_timed

TAPS_NEEDED = 12
_LEAST_SHARE_ON_TIME = 0.8
_ON_TIME = 0.22
"""A tap within this share of a beat is meant for it."""
_MOST_SCATTER_MS = 45.0
_TEMPO_ERROR = 0.025
"""How far the tempo of a dozen taps may be from what was meant."""

_ONSET_STEP_MS = 5.0
_ONSET_BLUR_MS = 15.0
_MOST_DRIFT_OCTAVES = 0.1
_DRIFT_COST_PER_OCTAVE = 0.7
_OTHER_TEMPO_COST = 0.03
"""A part of the song is left alone if its own tempo fits this much better than the tapped one."""
_LEAST_EVIDENCE = 0.02
"""With less, the music does not repeat at the tapped tempo, and only the taps count."""
_TAP_BIAS_MS = 45.0
"""People tap early or late by about this much."""
_PATTERN_REACH_BEATS = 32
_CLOSEST_BEATS_MS = 200.0
_BINDING = 1000.0
"""A score that no evidence outweighs."""


class TappedBeat(NamedTuple):
    beats_ms: Series
    """Evenly spaced, from the first tap to the last."""
    period_ms: float


def tapped(hearing: Hearing, taps_ms: Sequence[float], progress: Progress = unwatched) -> Hearing | None:
    """None if the taps are too few, too uneven, too slow or too fast."""
    beat = _beat_of(np.sort(np.array(taps_ms, np.float64)))
    if beat is None:
        return None
    locked_ms = _locked(hearing, beat, progress) if hearing.onsets_ms else None
    return with_beats(hearing, beat.beats_ms if locked_ms is None else locked_ms)


def _beat_of(taps_ms: Series) -> TappedBeat | None:
    if len(taps_ms) < TAPS_NEEDED or not np.isfinite(taps_ms).all():
        return None
    usual_ms = np.median(np.diff(taps_ms))
    if usual_ms <= 0:
        return None
    # Wound round the right period the taps all point one way, whichever are skipped or extra.
    periods_ms = usual_ms * np.geomspace(0.85, 1.2, 400)
    pulls = np.exp(2j * np.pi * taps_ms / periods_ms[:, None]).sum(axis=1)
    best = np.abs(pulls).argmax()
    counts = taps_ms / periods_ms[best] - np.angle(pulls[best]) / (2 * np.pi)
    misses = np.abs(counts - counts.round())
    on_time = np.argsort(misses)[: np.count_nonzero(misses <= _ON_TIME)]
    beats, nearest = np.unique(counts[on_time].round(), return_index=True)
    if len(beats) < _LEAST_SHARE_ON_TIME * len(taps_ms):
        return None
    kept_ms = taps_ms[on_time[nearest]]
    period_ms, zero_ms = np.polyfit(beats, kept_ms, 1)
    is_playable = SLOWEST_BPM * (1 - _TEMPO_ERROR) <= 60_000 / period_ms <= FASTEST_BPM * (1 + _TEMPO_ERROR)
    if not is_playable or np.std(kept_ms - period_ms * beats) > _MOST_SCATTER_MS:
        return None
    return TappedBeat(zero_ms + period_ms * np.arange(beats[0], beats[-1] + 1), float(period_ms))


def _locked(hearing: Hearing, beat: TappedBeat, progress: Progress) -> Series | None:
    """The tapped beat as the music keeps it all through. None if the music has no such pulse."""
    attack, old_ms = _attack_of(hearing), beats_of(hearing)
    evidence = tempo.tempo_evidence([attack], hearing.length_ms, part_of(progress, 0, 0.2))
    path, is_held = _tempo_path(evidence, beat, old_ms, part_of(progress, 0.2, 0.3))
    if along(evidence, path)[is_held].mean() < _LEAST_EVIDENCE:
        return None
    periods_ms = tempo.PERIODS_MS[path]
    periods_ms *= 2 ** np.log2(beat.period_ms / periods_ms).round()
    ticks_ms = in_step(attack, tempo.ticks_of(periods_ms), part_of(progress, 0.3, 0.9))
    places = phase.best_places(
        _likeness_to_taps(attack, ticks_ms, beat), ticks_ms, part_of(progress, 0.9, 1), firmly=True
    )
    new_ms = exactly_timed(attack, moved(ticks_ms, places / phase.PLACES))
    # The taps say nothing of a part in another tempo, which keeps the beats that it had.
    old_ms = old_ms[~is_held[_blocks_at(old_ms, len(path))]]
    beats_ms = np.union1d(new_ms[is_held[_blocks_at(new_ms, len(path))]], old_ms)
    is_crowded = np.diff(beats_ms, prepend=-np.inf) < _CLOSEST_BEATS_MS
    return beats_ms[~is_crowded] if np.count_nonzero(~is_crowded) > 1 else None


def _attack_of(hearing: Hearing) -> Curve:
    places = (np.array(hearing.onsets_ms) / _ONSET_STEP_MS).round().astype(np.intp)
    spikes = np.zeros(int(hearing.length_ms / _ONSET_STEP_MS) + 2, np.float32)
    spikes[places] = hearing.onset_strengths
    return Curve(spikes, _ONSET_STEP_MS).blurred(_ONSET_BLUR_MS).contrasted()


def _blocks_at(times_ms: Series, blocks: int) -> WholeNumbers:
    return np.clip(times_ms // tempo.BLOCK_MS, 0, blocks - 1).astype(np.intp)


def _tempo_path(
    evidence: Samples, beat: TappedBeat, old_ms: Series, progress: Progress
) -> tuple[WholeNumbers, Flags]:
    """A tempo for each block, and whether that is the tapped one."""
    apart = tempo.octaves_apart(tempo.PERIODS_MS, beat.period_ms)
    is_near = apart <= _MOST_DRIFT_OCTAVES
    tapped_blocks = _blocks_at(beat.beats_ms, len(evidence))
    # The only rival is a tempo that was heard elsewhere, and that the player has not just overruled.
    middles_ms = (np.arange(len(evidence)) + 0.5) * tempo.BLOCK_MS
    heard_ms = np.interp(middles_ms, old_ms[1:], np.diff(old_ms))
    is_other = tempo.octaves_apart(heard_ms, float(np.median(heard_ms[tapped_blocks]))) > _MOST_DRIFT_OCTAVES
    scores = evidence.copy()
    scores -= np.where(is_near, _DRIFT_COST_PER_OCTAVE * apart, _OTHER_TEMPO_COST)
    for block in range(len(scores)):
        is_heard = tempo.octaves_apart(tempo.PERIODS_MS, heard_ms[block]) <= _MOST_DRIFT_OCTAVES
        scores[block, ~(is_near | (is_heard & is_other[block]))] = -1
    scores[tapped_blocks] -= _BINDING * (apart > np.log2(1 + _TEMPO_ERROR))
    path = tempo.tempo_path(scores, progress)
    return path, is_near[path]


def _likeness_to_taps(attack: Curve, ticks_ms: Series, beat: TappedBeat) -> Samples:
    """For each tick and place, how like the music around the taps it would be with the beat there."""
    rows = by_beat(attack.blurred(_ONSET_BLUR_MS), ticks_ms, phase.PLACES)
    counts = counts_at(ticks_ms, beat.beats_ms)
    middle = int(np.clip(np.median(counts), 0, len(rows) - 1))
    pattern = rows[max(0, middle - _PATTERN_REACH_BEATS) : middle + _PATTERN_REACH_BEATS].mean(axis=0)
    turns = np.exp(2j * np.pi * (counts - np.arange(phase.PLACES)[:, None] / phase.PLACES))
    misses_ms = np.angle(turns.sum(axis=1)) / (2 * np.pi) * beat.period_ms
    nearness = np.exp(-0.5 * (misses_ms / _TAP_BIAS_MS) ** 2)
    place = np.argmax((np.maximum(pattern, 0) + 0.5 * pattern.std() + TINY) * nearness)
    turned = np.array([np.roll(pattern, other - place) for other in range(phase.PLACES)])
    likeness: Samples = np.einsum("rc,pc->rp", rows, turned / (np.linalg.norm(pattern) + TINY))
    likeness[middle, place] += _BINDING
    return likeness

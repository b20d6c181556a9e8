"""Tells the beat from the off-beat, and from the other parts of a pulse."""

import numpy as np

from game.core.progress import Progress
from game.rhythm.listening.curves import Curve, by_beat
from game.rhythm.listening.series import Flags, Samples, Series, WholeNumbers, best_path, blurred, moving_mean

PLACES = 24
"""Within a beat."""
_BLUR_MS = 18.0

_SWITCH_COST = 150.0
"""To change to another place, in the unit of the evidence: one standard deviation on one beat."""
_SWITCH_COST_IF_UNSTEADY = 30.0
_UNSTEADY = 0.02
"""By this share a beat is longer or shorter than the mean of those around it."""
_UNSTEADY_AGAINST_BEATS = 16
_SWITCH_COST_AT_STUMBLE = 8.0
_STUMBLE = 0.05
"""By this share a beat is longer or shorter than the last."""
_REACH_BEATS = 2

# Against a change of notes. Loudness counts for little, because the off-beat is often the louder.
_CHORD_WEIGHT = 0.7
_SWING_WEIGHT = 0.7
_ATTACK_WEIGHT = 0.5
_BACKBEAT_WEIGHT = 0.3


def beat_evidence(attack: Curve, treble: Curve, notes: Curve, chords: Curve, ticks_ms: Series) -> Samples:
    """For each tick and each place after it, how much that sounds like a beat."""
    attacks = by_beat(attack.blurred(_BLUR_MS), ticks_ms, PLACES)
    evidence = by_beat(notes, ticks_ms, PLACES) + _ATTACK_WEIGHT * attacks
    # Chords seldom change, so a few great changes say more than many small ones.
    evidence += _CHORD_WEIGHT * np.square(np.maximum(by_beat(chords, ticks_ms, PLACES), 0))
    # In swing the long note has the beat, so what is followed within a third of a beat is the short one.
    evidence -= _SWING_WEIGHT * np.roll(attacks, -PLACES // 3)
    # A snare drum comes back after two beats and not after one, whereas a hi-hat is on every off-beat.
    hits = np.maximum(by_beat(treble.blurred(_BLUR_MS), ticks_ms, PLACES), 0)
    evidence[:-2] += _BACKBEAT_WEIGHT * hits[:-2] * (hits[2:] - hits[1:-1])
    return evidence


def stumbles(ticks_ms: Series) -> Flags:
    """For each tick, whether it is near a sudden change of pace, where the count may have been lost."""
    gaps = np.log(np.diff(ticks_ms))
    return _near(np.abs(np.diff(gaps, prepend=gaps[0])) > _STUMBLE)


def best_places(
    evidence: Samples, ticks_ms: Series, progress: Progress, *, firmly: bool = False
) -> WholeNumbers:
    """The place of the beat after each tick. If `firmly`, it never changes while the ticks are steady."""
    gaps = np.log(np.diff(ticks_ms))
    costs = np.full(len(gaps), np.finfo(np.float32).max if firmly else _SWITCH_COST, np.float64)
    # Ticks that hurry or drag may be sliding over to another part of the beat.
    unsteadiness = np.abs(gaps - moving_mean(gaps, _UNSTEADY_AGAINST_BEATS))
    costs[_near(unsteadiness > _UNSTEADY)] = _SWITCH_COST_IF_UNSTEADY
    costs[stumbles(ticks_ms)] = _SWITCH_COST_AT_STUMBLE
    switches = 1 - np.eye(PLACES)
    return best_path(evidence, lambda row: costs[row] * switches, progress)


def _near(flags: Flags) -> Flags:
    return blurred(flags.astype(np.float64), _REACH_BEATS) > 0

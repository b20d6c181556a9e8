"""Brings ticks of about the right tempo into step with a song's attacks, and follows its drift."""

import numpy as np

from game.core.progress import Progress
from game.rhythm.listening.curves import Curve, by_beat, moved
from game.rhythm.listening.series import Samples, Series, steps

_PLACES = 96
"""Within a beat."""
_MOST_SLIP = 5
"""Places a beat, so the pulse may run 5% faster or slower than the ticks."""
_BEND_COSTS = (0.0, 0.8, 2.5)
"""To change the slip by 0, 1 or 2 places, in the unit of the scores: one standard deviation on one beat."""
_SLIP_COST = 0.02
_LEAP_COST = 15.0
"""To start afresh at any place, as after a cut or a pause."""
_LEAPT = -1
_BLUR_MS = 12.0


def in_step(attack: Curve, ticks_ms: Series, progress: Progress) -> Series:
    """Ticks on the beat or on one of its parts, and on the same one throughout."""
    return moved(
        ticks_ms, _follow(_pulse_scores(by_beat(attack.blurred(_BLUR_MS), ticks_ms, _PLACES)), progress)
    )


def _pulse_scores(rows: Samples) -> Samples:
    """Every part of the beat counts alike, so a syncopated passage gives no reason to change over to it."""

    def likeness(share: float) -> float:
        return float(np.vecdot(rows, np.roll(rows, round(share * _PLACES), axis=1)).sum())

    parts = 2 if likeness(1 / 2) >= likeness(1 / 3) else 3
    return np.tile(rows.reshape(len(rows), parts, -1).sum(axis=1), parts)


def _follow(scores: Samples, progress: Progress) -> Series:
    """The best place in each row, as a share of the beat: a Viterbi search over place and slip together."""
    slips = np.arange(-_MOST_SLIP, _MOST_SLIP + 1)
    most_bend = len(_BEND_COSTS) - 1
    bends = np.arange(-most_bend, most_bend + 1)
    slips_before = np.clip(np.arange(len(slips))[:, None, None] + bends, 0, len(slips) - 1)
    places_before = (np.arange(_PLACES)[:, None] - slips[:, None, None]) % _PLACES
    sources = (slips_before * _PLACES + places_before).reshape(-1, len(bends))
    costs = np.take(_BEND_COSTS, np.abs(bends)) + _SLIP_COST * np.abs(slips).repeat(_PLACES)[:, None]

    states = np.arange(len(sources))
    totals = np.zeros(len(sources))
    choices = np.empty((len(scores), len(sources)), np.int8)
    leaders = np.empty(len(scores), np.intp)
    for row in steps(len(scores), progress):
        leaders[row] = totals.argmax()
        after_leap = totals[leaders[row]] - _LEAP_COST
        options = totals[sources] - costs
        choice = options.argmax(axis=1)
        totals = options[states, choice]
        choices[row] = np.where(totals < after_leap, _LEAPT, choice)
        totals = (np.maximum(totals, after_leap).reshape(-1, _PLACES) + scores[row]).ravel()

    places, state = np.empty(len(scores)), totals.argmax()
    for row in reversed(range(len(scores))):
        places[row] = state % _PLACES
        state = leaders[row] if choices[row, state] == _LEAPT else sources[state, choices[row, state]]
    return places / _PLACES

"""Lays a map's objects out round the hero, keeping the shape of each phrase.

The field is shrunk to the note area, which has a hole where the hero stands. So each phrase is moved as a
whole to where it fits, and only the notes that fit nowhere are pushed aside.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from game.rhythm.charts.phrases import Phrase
from game.rhythm.placing import FARTHEST_PX, FARTHEST_VERTICAL_PX, NEAREST_PX, NotePlace

FIELD_CENTRE = (256, 192)
FIELD_SCALE = 0.4
"""A note is then about as large, against the field, as a usual circle is in osu!."""
STACK_STEP_PX = 3
"""Notes on one spot are fanned out, as in osu!, so that they can be counted."""

_PUSH_COST, _CHANGE_COST, _SHIFT_COST = 1.0, 0.3, 0.1
"""For each px: of a note out of its shape; of the hop into the phrase; and of the phrase from its place."""
_SHIFTS = np.mgrid[-120:121:6, -102:103:6].reshape(2, -1).T.astype(np.float64)
_ROUNDING_PX = 1


def note_places(phrases: Sequence[Phrase]) -> list[NotePlace]:
    places: list[NotePlace] = []
    last_shift = np.zeros(2)
    for phrase in phrases:
        shape = _fanned((np.array([cue.at for cue in phrase]) - FIELD_CENTRE) * FIELD_SCALE)
        moved = shape + _SHIFTS[:, None]
        fitted = _into_area(moved)
        cost = (
            _PUSH_COST * np.linalg.norm(fitted - moved, axis=2).sum(axis=1)
            + _CHANGE_COST * np.linalg.norm(_SHIFTS - last_shift, axis=1)
            + _SHIFT_COST * np.linalg.norm(_SHIFTS, axis=1)
        )
        last_shift = _SHIFTS[best := cost.argmin()]
        places += [(round(x), round(y)) for x, y in fitted[best].tolist()]
    return places


def _fanned(shape: NDArray[np.float64]) -> NDArray[np.float64]:
    is_stacked = np.linalg.norm(shape - shape[:, None], axis=2) < STACK_STEP_PX
    fanned: NDArray[np.float64] = shape + STACK_STEP_PX * np.tril(is_stacked, -1).sum(axis=1)[:, None]
    return fanned


def _into_area(points: NDArray[np.float64]) -> NDArray[np.float64]:
    """Each to the nearest spot of the ring. One dead on the hero goes east."""
    points = np.where(points.any(axis=-1, keepdims=True), points, (1.0, 0.0))
    distance = np.linalg.norm(points, axis=-1, keepdims=True)
    points *= distance.clip(NEAREST_PX + _ROUNDING_PX, FARTHEST_PX - _ROUNDING_PX) / distance
    points[..., 1] = points[..., 1].clip(-FARTHEST_VERTICAL_PX, FARTHEST_VERTICAL_PX)
    return points

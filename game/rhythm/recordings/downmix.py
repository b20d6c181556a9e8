"""How any number of channels become one or two."""

import numpy as np
from numpy.typing import NDArray

_HALF_POWER = 0.5**0.5
_LEFT_AND_RIGHT = {
    "L": (1, 0),
    "R": (0, 1),
    "C": (_HALF_POWER, _HALF_POWER),
    "l": (_HALF_POWER, 0),
    "r": (0, _HALF_POWER),
    "c": (0.5, 0.5),
    "B": (0.5, 0.5),
}
"""Capitals are the speakers in front, and small letters those beside or behind. B is the bass channel."""
_WAV_ORDERS = ("C", "LR", "LRC", "LRlr", "LRClr", "LRCBlr", "LRCBclr", "LRCBlrlr")
_OGG_ORDERS = ("C", "LR", "LCR", "LRlr", "LCRlr", "LCRlrB", "LCRlrcB", "LCRlrlrB")


def downmix(source_channels: int, channels: int, *, is_ogg: bool) -> NDArray[np.float32]:
    """The matrix to multiply a block by. Nothing that it gives is louder than its loudest channel."""
    order = (_OGG_ORDERS if is_ogg else _WAV_ORDERS)[source_channels - 1]
    weights = np.array([_LEFT_AND_RIGHT[speaker] for speaker in order], np.float32)
    if channels == 1:
        weights = weights.sum(axis=1, keepdims=True)
    weights /= weights.sum(axis=0)
    return weights

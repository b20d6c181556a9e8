"""Operations on whole-room arrays, indexed [y, x], each fast enough to run many times in one slice."""

import numpy as np
import pygame

from game.view.scenery.room_kit import PixelMask, Pixels


def window(area: pygame.Rect) -> tuple[slice, slice]:
    return slice(max(area.top, 0), area.bottom), slice(max(area.left, 0), area.right)


def spread(mask: PixelMask, pixels: int) -> PixelMask:
    """Grow a mask in all eight directions, doubling the stride to keep the passes few."""
    # Shifting the flat array is faster than slicing rows; what wraps round stays in the margin.
    grown, reached = mask.ravel().copy(), 0
    while reached < pixels:
        stride = min(reached + 1, pixels - reached)
        for shift in (stride, stride * mask.shape[1]):
            before = grown.copy()
            grown[shift:] |= before[:-shift]
            grown[:-shift] |= before[shift:]
        reached += stride
    return grown.reshape(mask.shape)


def lowered(mask: PixelMask, down: int, right: int = 0) -> PixelMask:
    return np.roll(mask.ravel(), down * mask.shape[1] + right).reshape(mask.shape)


def paint(target: Pixels, source: Pixels | np.uint8, mask: PixelMask) -> None:
    """As `np.copyto(where=)`, but its speed does not depend on how ragged the mask is."""
    target += (source - target) * mask.view(np.uint8)

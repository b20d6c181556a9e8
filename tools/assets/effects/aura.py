"""The ring of gold flames in which a champion stands."""

import math

import numpy as np

from tools.assets.art.drawing import Pixels
from tools.assets.effects.canvas import Canvas, polar
from tools.assets.effects.motion import GOLD, scatter, swell

SIZE_PX = (100, 44)
ANCHOR = (50, 30)
RADIUS_PX = 43
SQUASH = 0.23
FLAMES = 22
MOTES = 7


def _on_ring(degrees: float) -> complex:
    point = polar(RADIUS_PX, degrees)
    return complex(point.real, point.imag * SQUASH)


def frame(time: float) -> Pixels:
    """The aura at a time from 0 to 1, after which it repeats."""
    canvas = Canvas(SIZE_PX[0])
    band = np.minimum(canvas.disc(0, RADIUS_PX + 3, 0.26), -canvas.disc(0, RADIUS_PX - 3, 0.21))
    fire = [np.minimum(band, 1.6)]
    for index, (degrees, vigour) in enumerate(scatter(FLAMES)):
        foot = _on_ring(degrees)
        phase = math.tau * (time + index * 0.382)
        # The flames in front are lower, so that they stay clear of the feet.
        height = vigour * (12 + 4 * math.sin(phase)) * (1 - 0.03 * foot.imag)
        tip = foot + complex(2 * math.cos(phase), -height)
        fire.append(canvas.streak(foot + 2j, tip, 7 * vigour, belly=0.28))
    canvas.glow(np.max(fire, axis=0), GOLD, 0.85)
    canvas.outline("c")
    for index, (degrees, vigour) in enumerate(scatter(MOTES)):
        age = (time + index * 3 / MOTES) % 1
        canvas.twinkle(_on_ring(degrees) - (8 + 11 * age) * 1j, 3.5 * vigour * swell(age) - 0.1, GOLD[1:])
    top = SIZE_PX[0] // 2 - ANCHOR[1]
    return canvas.pixels[:, top : top + SIZE_PX[1]]

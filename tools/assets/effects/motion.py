"""Timing curves, ramps and flying debris, shared by the effects. Time runs from 0 to 1."""

import math
import random
from collections.abc import Iterator

from tools.assets.effects.canvas import Canvas, Ramp, polar

STEEL: Ramp = "nzw"
GOLD: Ramp = "ghiw"
BLOOD: Ramp = "qrRw"
FLAME: Ramp = "rRhiw"
ICE: Ramp = "nyzw"
MAGIC: Ramp = "uUTw"
LEAF: Ramp = "xXYw"
SMOKE: Ramp = "567w"
SOOT: Ramp = "345"


def span(time: float, start: float, end: float) -> float:
    """How far the time has come from start to end, from 0 to 1."""
    return min(1.0, max(0.0, (time - start) / (end - start)))


def ease_out(time: float) -> float:
    return 1 - (1 - time) ** 2


def swell(time: float) -> float:
    """Rises from 0 to 1 and falls back."""
    return math.sin(math.pi * time)


def scatter(count: int) -> Iterator[tuple[float, float]]:
    """Directions in degrees, roughly evenly spread, each with a vigour. The same in every frame."""
    dice = random.Random(count)
    for index in range(count):
        yield 360 * (index + dice.uniform(0.2, 0.8)) / count, dice.uniform(0.65, 1)


def sparks(canvas: Canvas, time: float, count: int, reach_px: float, ramp: Ramp) -> None:
    """Slivers that fly from the centre and shorten as they slow."""
    if not 0 < time < 1:
        return
    for degrees, vigour in scatter(count):
        head = polar(reach_px * vigour * (0.4 + 0.6 * ease_out(time)), degrees)
        canvas.glow(canvas.streak(head * (0.4 + 0.5 * time), head, 3.4 - 1.6 * time, belly=0.7), ramp, 0.45)


def motes(canvas: Canvas, time: float, count: int, spread_px: float, ramp: Ramp) -> None:
    """Glints that open and close one after another as they rise."""
    for index, (degrees, vigour) in enumerate(scatter(count)):
        delay = index % 3 * 0.18
        age = span(time, delay, delay + 0.7)
        place = polar(spread_px * vigour, degrees) + (6 - 14 * age) * 1j
        canvas.twinkle(place, 5 * vigour * swell(age) - 0.1, ramp)


def billow(canvas: Canvas, time: float, count: int, reach_px: float, ramp: Ramp) -> None:
    """A ball of smoke that bursts into a ring of puffs and thins away."""
    canvas.puff(0, reach_px * 0.55 * (1 - span(time, 0.2, 0.6)), ramp)
    for degrees, vigour in sorted(scatter(count), key=lambda puff: polar(1, puff[0]).imag):
        place = polar(reach_px * vigour * (0.25 + 0.4 * ease_out(time)), degrees)
        radius = reach_px * vigour * (0.22 + 0.18 * swell(time**0.6))
        canvas.puff(place - reach_px * 0.1j * time, radius, ramp, span(time, 0.45 * vigour, 1.1))

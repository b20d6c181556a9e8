"""Weapon hits for the turn stage. Each is struck from the left."""

import numpy as np

from tools.assets.effects.canvas import Canvas, Ramp, polar
from tools.assets.effects.motion import BLOOD, GOLD, ICE, SMOKE, STEEL, ease_out, scatter, span, sparks, swell

ARC_HALF_ANGLE_RADIANS = 1.65


def _arc(canvas: Canvas, time: float, radius: float, width: float, degrees: float, ramp: Ramp) -> None:
    """The trail of a blade around the centre, bulging in the given direction."""
    local = canvas.points / polar(1, degrees) + radius * 0.45
    along = (np.angle(local) / ARC_HALF_ANGLE_RADIANS + 1) / 2
    head, tail = ease_out(span(time, 0, 0.35)), 0.9 * span(time, 0.3, 1) ** 1.5
    if head <= tail:
        return
    share = np.clip((along - tail) / (head - tail), 0, 1)
    thickness = width * (1 - 0.85 * span(time, 0.35, 1)) * np.sin(np.pi * share**1.5)
    inward = radius - np.abs(local)
    # The cutting edge is the brightest, and the colour trails behind it.
    for step, colour in enumerate(ramp):
        canvas.fill((inward > 0) & (inward < thickness * (1 - step / (len(ramp) + 1))), colour)


def slash(canvas: Canvas, time: float) -> None:
    sparks(canvas, span(time, 0.25, 1.05), 6, 26, STEEL)
    _arc(canvas, time, 24, 11, -30, STEEL)


def heavy_slash(canvas: Canvas, time: float) -> None:
    sparks(canvas, span(time, 0.2, 1.05), 11, 38, BLOOD)
    _arc(canvas, time, 31, 19, -15, BLOOD)
    canvas.twinkle(12, 17 * swell(span(time, 0.2, 0.6)) - 0.1, GOLD)


def cross_slash(canvas: Canvas, time: float) -> None:
    sparks(canvas, span(time, 0.45, 1.05), 9, 33, GOLD)
    for start, reach in ((0, 28 + 28j), (0.22, -28 + 27j)):
        age = span(time, start, start + 0.85)
        if 0 < age < 1:
            tail, head = 1.6 * span(age, 0.5, 1) - 1, 2 * ease_out(span(age, 0, 0.3)) - 1
            cut = canvas.streak(reach * tail, reach * head, 12 * (1.1 - age), belly=0.55)
            canvas.glow(cut, "Tw", 1.0)
    canvas.twinkle(0, 20 * swell(span(time, 0.35, 0.8)) - 0.1, GOLD)


def pierce(canvas: Canvas, time: float) -> None:
    for start, x, radius in ((0.15, -4, 20), (0.3, 10, 13)):
        age = span(time, start, start + 0.65)
        if 0 < age < 1:
            shock = canvas.ring(x - 6 * age, radius * (0.2 + 0.25 * age), 3 - 2 * age, squash=2.6)
            canvas.glow(shock, ICE[1:], 0.6)
    head, tail = -14 + 48 * ease_out(span(time, 0, 0.45)), -34 + 56 * span(time, 0.25, 1)
    canvas.glow(canvas.streak(tail, head, 11 - 9 * time, belly=0.78), STEEL)
    for side in (-7j, 7j):
        canvas.glow(canvas.streak(tail + side, (head + tail) / 2 + side, 2 - 2 * time), STEEL, 0.4)


def blunt(canvas: Canvas, time: float) -> None:
    if 0.2 < time < 0.9:
        canvas.glow(canvas.ring(0, 10 + 17 * ease_out(time), 5 * (1 - time)), SMOKE[1:], 0.7)
    burst = canvas.star(0, 28 * ease_out(span(time, -0.05, 0.3)), 10, -80)
    if time < 0.6:
        canvas.glow(np.minimum(burst, -canvas.disc(0, 70 * (time - 0.35))), "Rhiw", 1.3)
    if time > 0.4:
        for degrees, vigour in scatter(6):
            canvas.twinkle(polar(29 * vigour * ease_out(time), degrees), 11 * (1.15 - time), GOLD)


def block(canvas: Canvas, time: float) -> None:
    sparks(canvas, span(time, 0.1, 1.05), 10, 31, GOLD)
    scale = 0.6 + 0.4 * span(time, 0, 0.25) + 0.15 * swell(span(time, 0.1, 0.5))
    half = [-18j, 6 - 15j, 14 - 14j, 14 + 1j, 10 + 10j, 19j]
    corners = [scale * p for p in (*half, *(-p.conjugate() for p in reversed(half)))]
    if time > 0.75:
        canvas.fill(canvas.polygon([p * (0.3 + time) for p in corners], 1), "z" if time < 0.9 else "n")
        return
    face = canvas.polygon([p * 0.8 for p in corners])
    canvas.fill(canvas.polygon(corners), "w")
    canvas.fill(canvas.polygon(corners) & (canvas.x > 0), "z")
    canvas.fill(face, "n")
    canvas.fill(face & (canvas.x > 0), "m")
    gleam = canvas.x + canvas.y + 30 - 75 * time
    canvas.fill(face & ((np.abs(gleam) < 3) | (np.abs(gleam + 7) < 1)), "w")
    canvas.fill(canvas.polygon(corners, 1), "y")

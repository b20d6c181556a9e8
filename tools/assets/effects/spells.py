"""Magic and alchemy for the turn stage."""

import math
import random

import numpy as np

from tools.assets.effects.canvas import Canvas, polar
from tools.assets.effects.motion import (
    FLAME,
    GOLD,
    ICE,
    LEAF,
    MAGIC,
    SOOT,
    billow,
    ease_out,
    motes,
    scatter,
    span,
    sparks,
    swell,
)

GROUND = 24j
"""Where the target's feet are, for whatever grows from the floor."""


def fire(canvas: Canvas, time: float) -> None:
    tongues = []
    for x, height, width in ((0, 58, 12), (-12, 40, 8), (12, 45, 8), (-20, 22, 5), (20, 25, 5)):
        top = GROUND.imag + 4 - height * ease_out(span(time, -0.05, 0.45))
        base = GROUND.imag + 5 - height * 0.8 * span(time, 0.5, 1.05)
        rise = np.clip((base - canvas.y) / (base - top), 0, 1)
        sway = 3.5 * rise * np.sin(canvas.y / 4.5 + time * 14 + x)
        girth = width * (1 - 0.75 * span(time, 0.5, 1)) * np.sin(np.pi * rise**0.5) ** 1.3
        tongues.append(girth - np.abs(canvas.x - x - sway) - 0.1)
    canvas.glow(np.max(tongues, axis=0), FLAME, 2.0)
    motes(canvas, span(time, 0.2, 1), 7, 26, FLAME[:-1])


def _crystal(canvas: Canvas, foot: complex, tip: complex, width: float) -> None:
    side = (tip - foot) / abs(tip - foot) * width * 1j
    shoulder = foot + (tip - foot) * 0.7
    left, right = [foot - side / 2, shoulder - side], [shoulder + side, foot + side / 2]
    canvas.fill(canvas.polygon([*left, tip, *right]), "y")
    canvas.fill(canvas.polygon([*left, tip, foot]), "z")
    canvas.fill(canvas.polygon([*left, tip, *right], 1), "m")
    canvas.fill(canvas.polygon([left[1], tip, shoulder]), "w")


def frost(canvas: Canvas, time: float) -> None:
    if time < 0.65:
        growth = ease_out(span(time, 0, 0.4))
        for x, length in ((0, 52), (-7, 39), (7, 42), (-12, 24), (12, 26), (2, 20)):
            foot = GROUND + x
            _crystal(canvas, foot, foot + polar(length * growth, 3.4 * x - 90), 2 + length * growth / 11)
    else:
        for degrees, vigour in scatter(10):
            foot = polar(27 * vigour * time**2, degrees) + 6j * time
            size = vigour * (1.2 - time)
            _crystal(canvas, foot, foot + polar(26 * size, degrees + 40 * time), 8 * size)
    motes(canvas, time, 6, 26, ICE)


def arcane(canvas: Canvas, time: float) -> None:
    if time < 0.6:
        radius = 29 - 26 * time**2
        canvas.glow(canvas.ring(0, radius, 3), MAGIC[1:3], 0.7)
        for turn in (0, 45):
            corners = [polar(radius, 100 * time + turn + 90 * corner) for corner in range(4)]
            canvas.fill(canvas.polygon(corners, 1), "T")
            for corner in corners:
                canvas.twinkle(corner, 4, ICE[1:])
        canvas.glow(canvas.disc(0, 2 + 14 * time), MAGIC, 1.4)
        return
    age = span(time, 0.55, 1.05)
    canvas.glow(canvas.ring(0, 14 + 17 * ease_out(age), 8 * (1 - age)), MAGIC[1:])
    sparks(canvas, age, 8, 34, ICE)
    canvas.twinkle(0, 40 * (1 - age), MAGIC[1:])


def thorns(canvas: Canvas, time: float) -> None:
    growth = ease_out(span(time, -0.05, 0.45)) - 0.85 * span(time, 0.7, 1)
    for x, length, phase in ((-13, 44, 0.0), (13, 48, math.pi), (0, 56, 1.6)):
        joints = round(40 * growth)
        for joint in range(joints):
            place = GROUND + 3 + x + 7 * math.sin(joint / 5 + phase + time * 2) - length * joint / 40 * 1j
            radius = 1 + 2.6 * (joints - joint) / 40
            if joint % 5 == 2:
                tip = place + polar(radius + 6, -25 if joint % 2 else -155)
                canvas.glow(canvas.streak(place, tip, 4.5, belly=0.3), "st", 0.6)
            stem = canvas.disc(place, radius) > 0
            canvas.fill(stem, "x")
            canvas.fill(stem & (canvas.x < place.real + 0.5), "X")
            canvas.fill(stem & (canvas.x < place.real - radius / 2), "Y")
    canvas.outline("v")


def _skull(canvas: Canvas, centre: complex) -> None:
    canvas.puff(centre + 6j, 5.5, LEAF[:2])
    canvas.puff(centre, 8.5, LEAF[:3])
    for hollow, radius in ((-4 + 1j, 2.5), (4 + 1j, 2.5), (5j, 1.1)):
        canvas.glow(canvas.disc(centre + hollow, radius), "v")
    for gap in (-2, 0, 2):
        canvas.fill(canvas.polygon([centre + gap + 9j, centre + gap + 11j], 1), "v")


def poison(canvas: Canvas, time: float) -> None:
    billow(canvas, time, 9, 29, MAGIC[:3])
    for index, (degrees, vigour) in enumerate(scatter(7)):
        age = span(time, index % 3 * 0.12, 0.8 + index % 3 * 0.12)
        place = polar(20 * vigour, degrees) + (6 - 14 * age) * 1j
        if 0 < age < 0.8:
            canvas.puff(place, 1.5 + 4 * vigour * age, LEAF[:3])
            canvas.twinkle(place - 1 - 2j * age, 1, "w")
        elif 0 < age < 1:
            canvas.glow(canvas.ring(place, 5 * vigour, 1), "Y")
    if 0.15 < time < 0.85:
        _skull(canvas, round(2 - 12 * time) * 1j)


def _halo(canvas: Canvas, time: float, ramp: str) -> None:
    """A ring that spreads over the floor and sends up thin rays."""
    canvas.glow(canvas.ring(GROUND, 8 + 17 * ease_out(time), 7 * (1 - time), squash=0.3), ramp, 1.2)
    for x, vigour in ((-23, 0.7), (-16, 1), (17, 0.8), (23, 0.95)):
        foot = GROUND + x - 38j * vigour * time**2
        canvas.glow(canvas.streak(foot, foot - (4 + 24 * vigour * swell(time)) * 1j, 2.4), ramp, 0.5)


def heal(canvas: Canvas, time: float) -> None:
    _halo(canvas, time, LEAF[1:])
    for delay, x, y, size in ((0, 0, 2, 10), (0.15, -10, 22, 6), (0.3, 11, 22, 7)):
        age = span(time, delay, delay + 0.8)
        across, down = np.abs(canvas.x - x), np.abs(canvas.y - round(y - 26 * age))
        arm = size * swell(age) ** 0.5
        cross = np.minimum(arm - np.maximum(across, down), arm * 0.45 - np.minimum(across, down))
        canvas.glow(cross - 0.1, "xYw")
    motes(canvas, time, 5, 22, LEAF[1:])


def boost(canvas: Canvas, time: float) -> None:
    _halo(canvas, time, GOLD)
    for delay in (-0.05, 0.12, 0.29):
        age = span(time, delay, delay + 0.8)
        across = np.abs(canvas.x)
        slope = np.abs(canvas.y - round(16 - 44 * age) - across)
        canvas.glow(np.minimum(4.5 * swell(age) - slope, 14 * swell(age) ** 0.5 - across) - 0.1, GOLD)


def explosion(canvas: Canvas, time: float) -> None:
    if time < 0.25:
        canvas.glow(canvas.star(0, 10 + 120 * time, 12, 200 * time), FLAME[1:], 1.2)
        return
    billow(canvas, time, 11, 37, SOOT if time > 0.45 else FLAME[:3])
    if time < 0.75:
        billow(canvas, span(time, 0.1, 0.75), 7, 29, FLAME[1:] if time < 0.5 else FLAME[:3])
    sparks(canvas, span(time, 0.1, 1.05), 12, 39, GOLD)


def thunder(canvas: Canvas, time: float) -> None:
    canvas.glow(canvas.ring(GROUND, 8 + 22 * ease_out(time), 8 * (1 - time), squash=0.3), ICE)
    # The bolt takes a new path twice, and is never absent between them, so that it does not strobe.
    dice = random.Random(7 * int(time * 2.9))
    path = [complex((-1) ** joint * dice.uniform(2, 9), -36 + 10 * joint) for joint in range(6)] + [GROUND]
    forks = [
        [
            path[joint],
            path[joint] + side * 12 + 4j,
            path[joint] + side * 14 + 12j,
            path[joint] + side * 24 + 17j,
        ]
        for joint, side in ((1, -1), (2, 1))
    ]
    width = 8 * (1 - span(time, 0.3, 1.05))
    for line, share in ((path, 1), *((fork, 0.5) for fork in forks)):
        for colour, girth in (("n", 1), ("z", 0.7), ("w", 0.35)):
            if line_px := round(width * share * girth):
                # Retracing the line keeps the polygon from closing across it.
                canvas.fill(canvas.polygon(line + line[::-1], line_px), colour)
    canvas.twinkle(GROUND, 15 * (1 - time), ICE)
    motes(canvas, span(time, 0.3, 1), 6, 24, GOLD)

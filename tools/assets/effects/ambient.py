"""Small effects for real-time rooms, in cool colours so that none passes for a bullet."""

from tools.assets.effects.canvas import Canvas, polar
from tools.assets.effects.motion import ICE, MAGIC, SMOKE, billow, ease_out, span, sparks

FLOOR_SQUASH = 0.7


def poof(canvas: Canvas, time: float) -> None:
    billow(canvas, time, 7, 17, SMOKE)


def spawn(canvas: Canvas, time: float) -> None:
    """A pentagram that is drawn stroke by stroke, so that the arrival can be timed."""
    radius = 11 + 5 * ease_out(span(time, 0, 0.3))
    colour = "T" if time < 0.8 else "w"
    canvas.glow(canvas.disc(0, radius, FLOOR_SQUASH), "u")
    canvas.glow(canvas.ring(0, radius, 2, FLOOR_SQUASH), colour)
    circle = [polar(radius - 1, 144 * corner - 90) for corner in range(6)]
    corners = [complex(point.real, point.imag * FLOOR_SQUASH) for point in circle]
    for stroke in range(min(5, int(time * 7) + 1)):
        canvas.fill(canvas.polygon(corners[stroke : stroke + 2], 1), colour)
        canvas.twinkle(corners[stroke + 1], 3, MAGIC[2:])
    canvas.twinkle(0, 18 * span(time, 0.7, 1), MAGIC[2:])


def spark(canvas: Canvas, time: float) -> None:
    sparks(canvas, span(time, 0.2, 1.1), 6, 11, ICE[1:])
    canvas.twinkle(0, 12 * (0.9 - time), ICE[1:])


def dust(canvas: Canvas, time: float) -> None:
    for drift, radius in ((-1 - 4j, 2.6), (-5 - 1j, 3.2), (5 - 2j, 3.6)):
        place = 2j + drift * (0.3 + 0.7 * ease_out(time))
        canvas.puff(place, radius * (0.7 + 0.4 * time), SMOKE[:3], span(time, 0.35, 1.15))

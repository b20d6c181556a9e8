"""Parts that many attacks share."""

from game.bullets.emitter import Emitter, Waits
from game.bullets.flight import Flight, Glide
from game.bullets.looks import Look
from game.bullets.volleys import Volley


def snipe(boss: Emitter, volley: Volley, look: Look, every: float) -> Waits:
    """An aimed volley every so many beats, so that no gap in a pattern is a place to stand still."""
    while True:
        yield every
        boss.fire_aimed(volley, look)


def linger(after: float, pace: float) -> Flight:
    """Slow down after so many beats. The crowd then gathers beyond the wave's range, and not within it."""
    return Glide(after), Glide(2, pace=pace)

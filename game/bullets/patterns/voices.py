"""Parts that many attacks share."""

from game.bullets.emitter import Emitter, Waits
from game.bullets.looks import Look
from game.bullets.volleys import Volley


def snipe(boss: Emitter, volley: Volley, look: Look, every: float) -> Waits:
    """An aimed volley every so many beats, so that no gap in a pattern is a place to stand still."""
    while True:
        yield every
        boss.fire_aimed(volley, look)

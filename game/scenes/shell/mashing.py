"""Keeps the presses that were meant for a fight from working the screens that follow it."""

from game.engine.controls import WAYS
from game.engine.signals import Pressed, Signal

LULL_SECONDS = 0.3
"""A player who has pressed nothing for this long has seen the screen."""
LONGEST_MASHING_SECONDS = 3.0
"""After this, the player does mean to get past it."""


class MashGuard:
    def __init__(self) -> None:
        self._seconds = 0.0
        self._deaf_until_seconds = LULL_SECONDS

    def update(self, seconds: float) -> None:
        self._seconds += seconds

    def swallows(self, signal: Signal) -> bool:
        """Never a click, which is aimed, or a retry, which a run's fights have no use for."""
        if not isinstance(signal, Pressed) or self._seconds >= self._deaf_until_seconds:
            return False
        if signal.control == "mouse:left" or "retry" in signal.actions_in_menus:
            return False
        if signal.menu not in WAYS:
            self._deaf_until_seconds = min(self._seconds + LULL_SECONDS, LONGEST_MASHING_SECONDS)
        return True

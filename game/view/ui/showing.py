"""How a figure on show moves: it idles, and performs when it is pressed."""

import math
from typing import NamedTuple

_PERFORMANCE_SECONDS = 0.9


class Showing(NamedTuple):
    seconds: float
    performances: int = 0
    began_at_seconds: float = -math.inf
    """Of the last performance."""

    def pose(self, performance: str) -> tuple[str, float]:
        """An animation, and the time within it."""
        elapsed = self.seconds - self.began_at_seconds
        return (performance, elapsed) if elapsed < _PERFORMANCE_SECONDS else ("idle", self.seconds)

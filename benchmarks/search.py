"""Finds the most bullets that something can handle in one frame."""

import statistics
import time
from collections.abc import Callable
from typing import TypeAlias

FRAME_BUDGET_MS = 1000 / 60
_PRECISION = 1.03
_WARM_UP_FRAMES = 10
_TIMED_FRAMES = 30

Workload: TypeAlias = Callable[[int], Callable[[], None]]
"""Given a number of bullets, sets them up and returns what plays one frame."""


def median_frame_ms(play_frame: Callable[[], None]) -> float:
    """In the process's CPU time, which other programs on the machine disturb less than the wall clock."""
    times = []
    for _ in range(_WARM_UP_FRAMES + _TIMED_FRAMES):
        start = time.process_time()
        play_frame()
        times.append(time.process_time() - start)
    return 1000 * statistics.median(times[_WARM_UP_FRAMES:])


def most_bullets(workload: Workload, first_guess: int) -> int:
    """The largest count, to within 3%, whose median frame fits the budget; 0 if none does."""

    def fits(count: int) -> bool:
        return median_frame_ms(workload(count)) <= FRAME_BUDGET_MS

    low, high = 0, first_guess
    while fits(high):
        low, high = high, high * 2
    while high > low * _PRECISION + 1:
        middle = (low + high) // 2
        low, high = (middle, high) if fits(middle) else (low, middle)
    return low

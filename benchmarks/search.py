"""Finds the most bullets that something can handle in one frame."""

import statistics
import time
from collections.abc import Callable, Mapping
from typing import TypeAlias

FRAME_BUDGET_MS = 1000 / 60
_ROUNDS_TO_SETTLE = 3
_ROUNDS_COUNTED = 7
_WARM_UP_FRAMES = 5
_TIMED_FRAMES = 15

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


def most_bullets(workloads: Mapping[str, Workload], first_guess: int = 10_000) -> dict[str, int]:
    """For each workload, the count whose median frame just fits the budget.

    Each round scales a count by the share of the budget that it missed by. The workloads take turns, and the
    result is the median of several rounds, so that a busy moment of the machine favours none of them.
    """
    counts = {name: [first_guess] for name in workloads}
    for _ in range(_ROUNDS_TO_SETTLE + _ROUNDS_COUNTED):
        for name, workload in workloads.items():
            count = counts[name][-1]
            counts[name].append(max(1, int(count * FRAME_BUDGET_MS / median_frame_ms(workload(count)))))
    return {name: statistics.median_low(tried[-_ROUNDS_COUNTED:]) for name, tried in counts.items()}

"""How long work says how far it has got, and learns that it is no longer wanted."""

from collections.abc import Callable

Progress = Callable[[float], None]
"""Called often, with the share done from 0 to 1. It raises `Cancelled` to end the work."""


class Cancelled(Exception):
    pass


def unwatched(share: float) -> None:
    """The progress of work that nobody can see or stop."""


def part_of(progress: Progress, start: float, end: float) -> Progress:
    """For one step of a longer work, which takes it from one share to another."""
    return lambda share: progress(start + (end - start) * share)

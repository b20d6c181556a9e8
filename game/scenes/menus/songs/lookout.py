"""Keeps the list up to date with the disk for as long as it is open."""

from game.scenes.shell.work import Job
from game.storage.songs.finding import Findings
from game.storage.songs.library import SongLibrary

LEAST_PAUSE_SECONDS = 3.0
_PAUSE_PER_SECOND_LOOKED = 20
"""A large collection, or a slow drive, is looked through less often."""


class Lookout:
    def __init__(self, library: SongLibrary) -> None:
        self.findings: Findings | None = None
        """Those of the last look that has ended."""
        self._library = library
        self._job: Job[Findings] | None = None
        self._looked_seconds = 0.0
        self._pause_seconds = 0.0

    def update(self, seconds: float) -> bool:
        """Returns whether a look has just ended."""
        if self._job is None:
            self._pause_seconds -= seconds
            if self._pause_seconds <= 0:
                self._job, self._looked_seconds = Job(self._library.look), 0.0
            return False
        self._looked_seconds += seconds
        if not self._job.outcome.done():
            return False
        self.findings, self._job = self._job.outcome.result(), None
        self._pause_seconds = max(LEAST_PAUSE_SECONDS, _PAUSE_PER_SECOND_LOOKED * self._looked_seconds)
        return True

    def stop(self) -> None:
        """The next update begins another look."""
        if self._job:
            self._job.cancel()
        self._job, self._pause_seconds = None, 0.0

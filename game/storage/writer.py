"""Does the writing on another thread, so that a slow disk never holds up a frame."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait

from game.storage.problems import Problem


class Writer:
    """Jobs run one at a time, in order. Give each a value that nothing will change afterwards."""

    def __init__(self, *, is_on: bool) -> None:
        self.is_on = is_on
        """In a playtest it is not, and every job is dropped."""
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="writer")
        self._jobs: list[Future[None]] = []

    def later(self, job: Callable[[], None]) -> Future[None] | None:
        """None if the job is dropped."""
        if not self.is_on:
            return None
        self._jobs.append(self._thread.submit(job))
        return self._jobs[-1]

    def wait(self) -> None:
        """Return once every job is done."""
        wait(self._jobs[-1:])

    def take_problems(self) -> list[Problem]:
        """What went wrong in the jobs that have finished since the last call."""
        problems = []
        while self._jobs and self._jobs[0].done():
            try:
                self._jobs.pop(0).result()
            except Problem as problem:
                problems.append(problem)
        return problems

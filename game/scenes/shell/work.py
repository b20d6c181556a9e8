"""Slow work, done off the main loop: unseen as a `Job`, or under a progress bar by `work_on`."""

import atexit
import threading
import time
import traceback
from collections.abc import Callable
from concurrent.futures import Future
from typing import Generic, TypeVar

import pygame
from pygame import Rect

from game.core.progress import Cancelled, Progress, unwatched
from game.core.worded import WordedError
from game.scenes.shell.context import Context
from game.scenes.shell.dialogue import CENTRE, Dialogue, Modal
from game.view import palette
from game.view.ui import frames, lettering
from game.view.ui.sound_bars import draw_sound_bars
from game.view.ui.widgets import Widget

T = TypeVar("T")

UNSEEN_SECONDS = 0.25
"""Work that is over by then shows nothing."""
_TIDYING_SECONDS = 0.3
"""How long a cancelled job is given to clear away what it had half written."""
_BOX = Rect(0, 0, 340, 112).move_to(center=CENTRE)


class Job(threading.Thread, Generic[T]):
    """It begins at once. A daemon, since a drive that has stopped answering must not keep the game open."""

    def __init__(self, task: Callable[[Progress], T]) -> None:
        super().__init__(name="job", daemon=True)
        self.share = 0.0
        self.outcome: Future[T] = Future()
        self._task = task
        self._is_wanted = True
        self.start()

    def run(self) -> None:
        try:
            self.outcome.set_result(self._task(self._advance))
        except BaseException as error:
            # Or the error would keep the task's open files and buffers for as long as it lives.
            traceback.clear_frames(error.__traceback__)
            self.outcome.set_exception(error)

    def cancel(self) -> None:
        self._is_wanted = False

    def _advance(self, share: float) -> None:
        if not self._is_wanted:
            raise Cancelled
        self.share = share


def running_jobs() -> list[Job[object]]:
    return [thread for thread in threading.enumerate() if isinstance(thread, Job)]


@atexit.register
def end_jobs() -> None:
    jobs, deadline = running_jobs(), time.monotonic() + _TIDYING_SECONDS
    for job in jobs:
        job.cancel()
    for job in jobs:
        job.join(max(0.0, deadline - time.monotonic()))


class WorkScreen(Modal, Generic[T]):
    def __init__(self, context: Context, title: str, job: Job[T], then: Callable[[T], object]) -> None:
        super().__init__(context)
        self.job = job
        self._title = title
        self._then = then
        self._seconds = 0.0

    @property
    def is_seen(self) -> bool:
        return self._seconds >= UNSEEN_SECONDS

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        if self.job.outcome.done():
            self.leave()
            _conclude(self.context, self.job.outcome.result, self._then)

    def close(self) -> None:
        self.job.cancel()
        self.job.join(_TIDYING_SECONDS)

    def widgets(self) -> list[Widget]:
        area = Rect(0, 0, 130, 22).move_to(midbottom=(_BOX.centerx, _BOX.bottom - 10))
        return [self.button(area, "work.cancel", self.leave)] if self.is_seen else []

    def paint(self, canvas: pygame.Surface) -> None:
        if not self.is_seen:
            return
        self.paint_box(canvas, _BOX, self._title)
        gauge = Rect(_BOX.x + 24, _BOX.y + 58, _BOX.width - 48, 11)
        draw_sound_bars(canvas, Rect(gauge.x, gauge.y - 38, gauge.width, 32), self.job.share, self._seconds)
        frames.bar(canvas, gauge, self.job.share, palette.CYAN1)
        figure = f"{int(100 * self.job.share)}%"
        lettering.write(canvas, figure, gauge.centerx, gauge.y + 2, lettering.OUTLINED, lettering.CENTRE)


def work_on(context: Context, title: str, task: Callable[[Progress], T], then: Callable[[T], object]) -> None:
    """`then` is called on the main loop, unless the player cancels or is told why the task failed."""
    if context.headless:
        _conclude(context, lambda: task(unwatched), then)
    else:
        context.stack.push(WorkScreen(context, title, Job(task), then))


def _tell_failure(context: Context, error: WordedError) -> None:
    text = context.text
    context.mixer.play("menu_refuse")
    context.stack.push(Dialogue(context, text("work.failed"), error.told(text), icon_name="interface/music"))


def _conclude(context: Context, result: Callable[[], T], then: Callable[[T], object]) -> None:
    try:
        value = result()
    except Cancelled:
        return
    except WordedError as error:
        _tell_failure(context, error)
    else:
        then(value)

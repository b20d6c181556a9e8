"""Slow work under a progress bar."""

import threading
import time

import pygame
import pytest

from game.core.progress import Cancelled
from game.scenes.menus.title import TitleScreen
from game.scenes.shell.work import WorkScreen, work_on
from game.storage.problems import Problem


def endless(progress):
    while True:
        progress(0.5)
        time.sleep(0.001)


def fail_with(error):
    def task(progress):
        raise error

    return task


def test_work_is_done_off_the_main_loop_and_concluded_on_it(hands):
    threads = []
    work_on(
        hands.context,
        "Work",
        lambda progress: threading.current_thread(),
        lambda worker: threads.extend((worker, threading.current_thread())),
    )
    assert not hands.top.is_seen
    hands.finish_work()
    assert threads[0] is not threads[1] is threading.main_thread()
    assert isinstance(hands.top, TitleScreen)


@pytest.mark.parametrize("way", ["mouse", "key", "pad", "window"])
def test_work_can_be_cancelled(hands, pad, way):
    work_on(hands.context, "Work", endless, pytest.fail)
    hands.wait(20)
    job = hands.top.job
    {
        "mouse": lambda: hands.choose("work.cancel"),
        "key": lambda: hands.press("escape"),
        "pad": lambda: pad.tap("pad:a"),
        "window": lambda: hands.post(pygame.QUIT),
    }[way]()
    hands.wait()
    assert not isinstance(hands.top, WorkScreen)
    assert isinstance(job.outcome.exception(5), Cancelled)


def test_work_that_is_stuck_does_not_hold_the_window_open(hands):
    released = threading.Event()
    work_on(hands.context, "Work", lambda progress: released.wait(), pytest.fail)
    job = hands.top.job
    hands.post(pygame.QUIT)
    hands.wait()
    assert (hands.top, job.is_alive(), job.daemon) == (None, True, True)
    released.set()


def test_a_worded_error_is_told_and_any_other_reaches_the_main_loop(hands):
    work_on(hands.context, "Work", fail_with(Problem("too_new", file="a.json")), pytest.fail)
    hands.finish_work()
    assert "a.json" in hands.top.message
    work_on(hands.context, "Work", fail_with(KeyError()), pytest.fail)
    with pytest.raises(KeyError):
        hands.finish_work()


def test_without_a_window_work_is_done_at_once(hands):
    hands.context.headless, results = True, []
    work_on(hands.context, "Work", lambda progress: 7, results.append)
    assert results == [7]

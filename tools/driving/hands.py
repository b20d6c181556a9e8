"""Works the real game through real input events, a frame at a time, with no window and no waiting.

The tests, the monkey and the screenshots all play through it.
"""

import os
from collections.abc import Callable
from pathlib import Path

import pygame

from game.app import App
from game.core.text import plain
from game.engine.controls import KEYS, MOUSE_BUTTONS
from game.engine.pacing import CountedPace, Pace
from game.engine.stack import Scene
from game.scenes.menus.wishes import Wishes
from game.scenes.play.session import Session
from game.scenes.play.story.interlude import Interlude
from game.scenes.shell.context import Context
from game.scenes.shell.screen import Screen
from game.scenes.shell.work import WorkScreen, running_jobs
from game.storage.folder import DataFolder
from game.systems.run.state import Run
from game.view.ui.widgets import Widget

_SCANCODES = {name: code for code, name in KEYS.items()}
_BUTTONS = {name: number for number, name in MOUSE_BUTTONS.items()}


class Hands:
    def __init__(
        self, data: Path, wishes: Wishes | None = None, language: str | None = "en", pace: Pace | None = None
    ) -> None:
        os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
        os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
        # A sound device plays in real time, which counted frames would soon leave behind.
        self.context = Context(
            DataFolder(data), pace or CountedPace(), headless=False, silent=pace is None, language=language
        )
        self.app = App(self.context, wishes or Wishes(seed=1))
        self.launcher = self.app.launcher
        self.frames_between_drawings = 0
        """Drawing is most of a frame's cost, so `wait` does none unless this is set."""
        self.reads_story = False
        """Unless this is set, each interlude is skipped as it opens."""
        pygame.event.clear()
        # The title's second frame is the first that has the content.
        self.wait(2)

    @property
    def top(self) -> Scene | None:
        self.context.stack.settle()
        self._skip_story()
        return self.context.stack.top()

    @property
    def session(self) -> Session:
        assert self.launcher.session, "no run has begun"
        return self.launcher.session

    @property
    def run(self) -> Run:
        return self.session.play.run

    def wait(self, frames: int = 1) -> None:
        for _ in range(frames):
            self._skip_story()
            self.app.update()
            if self.frames_between_drawings and self.app.ticks % self.frames_between_drawings == 0:
                self.app.draw()
            self.context.pace.wait(self.context.input.poll)

    def until(self, is_so: Callable[[], object], most_frames: int = 3600) -> None:
        for _ in range(most_frames):
            if is_so():
                return
            self.wait()
        raise TimeoutError(f"still waiting after {most_frames} frames, on {type(self.top).__name__}")

    def finish_work(self) -> None:
        """Wait for whatever is being done off the main loop, and for any work that it leads to."""
        self.wait()
        while running_jobs() or isinstance(self.top, WorkScreen):
            for job in running_jobs():
                job.join()
            self.wait()
        self.wait()

    def look(self) -> pygame.Surface:
        """The picture, once any fade is over."""
        self.until(lambda: not self.app.is_fading)
        self.app.draw()
        return self.context.frame.surface

    def post(self, kind: int, **fields: object) -> None:
        pygame.event.post(pygame.Event(kind, fields))

    def hold(self, key: str, *, down: bool = True) -> None:
        self.post(pygame.KEYDOWN if down else pygame.KEYUP, scancode=_SCANCODES[f"key:{key}"])

    def press(self, *keys: str) -> None:
        for key in keys:
            self.hold(key)
            self.hold(key, down=False)
            self.wait()

    def type(self, text: str) -> None:
        self.post(pygame.TEXTINPUT, text=text)
        self.wait()

    def drop(self, *paths: Path) -> None:
        """On the window, all at once; and wait for what comes of it."""
        for path in paths:
            self.post(pygame.DROPFILE, file=str(path))
        self.wait()
        self.finish_work()

    def point(self, place: tuple[int, int]) -> None:
        self.post(pygame.MOUSEMOTION, pos=self.in_window(place))
        self.wait()

    def click(self, place: tuple[int, int], button: str = "left") -> None:
        self.post(pygame.MOUSEMOTION, pos=self.in_window(place))
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.post(kind, pos=self.in_window(place), button=_BUTTONS[f"mouse:{button}"])
        self.wait()

    def hold_click(self, place: tuple[int, int], *, down: bool = True) -> None:
        self.post(pygame.MOUSEMOTION, pos=self.in_window(place))
        kind = pygame.MOUSEBUTTONDOWN if down else pygame.MOUSEBUTTONUP
        self.post(kind, pos=self.in_window(place), button=_BUTTONS["mouse:left"])

    def widget(self, words: str) -> Widget:
        """The first widget whose label or icon begins so. A text key stands for its text."""
        screen, text = self.top, self.context.text
        wanted = plain(text(words)) if words in text else words
        for each in screen.widgets() if isinstance(screen, Screen) else ():
            if any(plain(str(getattr(each, part, ""))).startswith(wanted) for part in ("label", "icon")):
                return each
        raise LookupError(f"{type(screen).__name__} has no '{wanted}'")

    def choose(self, *labels: str) -> None:
        """Click each in turn. On a chooser, that is a step to the right."""
        for label in labels:
            area = self.widget(label).area
            self.click((area.right - 8, area.centery))

    def close(self) -> None:
        self.app.close()

    def in_window(self, place: tuple[int, int]) -> tuple[int, int]:
        canvas = self.context.frame.surface
        area = self.context.window.area
        scale = area.width / canvas.width
        return area.x + int((place[0] + 0.5) * scale), area.y + int((place[1] + 0.5) * scale)

    def _skip_story(self) -> None:
        for scene in self.context.stack.scenes[-1:]:
            if isinstance(scene, Interlude) and not self.reads_story:
                scene.leave()

"""The main loop: input to the top scene, time to the top scene, and the visible scenes to the window."""

import contextlib
import importlib
import time
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from msgspec.structs import asdict

from game.core.errors import GameError
from game.core.loading import loading_for_good
from game.core.units import TICKS_PER_SECOND
from game.engine.effort import cadence_for
from game.engine.signals import AudioChanged, Closed, Dropped, Pressed, Resized, Signal
from game.engine.stack import Scene
from game.scenes.menus.title import TitleScreen
from game.scenes.menus.wishes import Wishes
from game.scenes.shell.context import Context
from game.scenes.shell.dialogue import Dialogue
from game.scenes.shell.work import end_jobs
from game.storage.problems import Problem
from game.systems.run.deeds import DamageDealt
from game.view import palette
from game.view.ui import frames
from game.view.ui.frame_meter import FrameMeter

if TYPE_CHECKING:
    from game.scenes.menus.launcher import Launcher
    from game.scenes.play.session import Session

FADE_SECONDS = 0.16
LONGEST_STEP_SECONDS = 0.1
"""After a stall, animations go on from where they were."""
IMPORTED_BEHIND_THE_TITLE = (
    "game.systems.realtime.world",
    "game.systems.playthrough",
    "game.storage.songs.library",
    "game.view.realtime.room",
    "game.scenes.play.duel.turn_combat",
    "game.scenes.menus.launcher",
    "game.scenes.menus.destinations",
)
"""One a frame, once the title shows. Each brings a like share of the game, and the last all the rest."""


class App:
    def __init__(self, context: Context, wishes: Wishes) -> None:
        self.context = context
        self._wishes = wishes
        self._not_imported = list(IMPORTED_BEHIND_THE_TITLE)
        self._launcher: Launcher | None = None
        self.meter = FrameMeter()
        self.ticks = 0
        """Sixtieths of a second since the launch, however many frames they were shown in."""
        self.problems: list[str] = []
        """What went wrong with the player's files, as it was shown to them."""
        self._last_ms = self._seconds = self._quiet_seconds = 0.0
        self._backmost: Scene | None = None
        self._fade_seconds = 0.0
        context.stack.push(TitleScreen(context, wishes, lambda: self.launcher))

    @property
    def launcher(self) -> "Launcher":
        """It needs the rest of the game, which the title does not wait for."""
        if self._launcher is None:
            while self._not_imported:
                self._import_one_ahead()
            from game.scenes.menus.launcher import Launcher

            self._launcher = Launcher(self.context, self._wishes)
        return self._launcher

    @property
    def session(self) -> "Session | None":
        """The one being played, or else the last."""
        return self._launcher.session if self._launcher else None

    @property
    def is_fading(self) -> bool:
        return self._fade_seconds > 0

    def run(self, is_done: Callable[[], bool] = lambda: False) -> None:
        while self.context.stack.scenes and not is_done():
            self.frame()

    def frame(self) -> None:
        context, began = self.context, time.perf_counter()
        self.compose()
        self.meter.work_ms.append((time.perf_counter() - began) * 1000)
        if self._is_shown:
            context.pace.wait(context.input.poll, context.window.present)
        else:
            context.pace.wait(context.input.poll)

    def compose(self) -> None:
        """All of a frame's work, up to handing its picture to the graphics card."""
        context = self.context
        self.update()
        if self._is_shown:
            context.input.poll()
            self.draw()
            context.input.poll()
            context.window.upload()

    def update(self) -> None:
        if self.ticks:
            self._load_ahead()
        context, seconds = self.context, self._step_seconds()
        context.clock.update()
        context.mixer.update(seconds)
        signals = context.input.take()
        for signal in signals:
            self._handle(signal)
        for covered in context.stack.visible()[:-1]:
            covered.idle(seconds)
        if scene := context.stack.top():
            scene.update(seconds * scene.time_scale)
        self.problems += context.show_problems()
        context.notices.update(seconds)
        # The frame that begins a fade often loads what it reveals, and that time is no part of the fade.
        has_just_begun = self._fade_seconds == FADE_SECONDS
        self._fade_seconds -= min(seconds, 1 / TICKS_PER_SECOND) if has_just_begun else seconds
        backmost = next(iter(context.stack.visible()), None)
        if backmost is not self._backmost:
            self._fade_seconds = FADE_SECONDS if self._backmost and not context.headless else 0.0
            self._backmost = backmost
        self._quiet_seconds = 0.0 if signals or self.is_fading else self._quiet_seconds + seconds
        if not context.headless and (scene := context.stack.top()):
            self._suit_window_to(scene)

    def draw(self) -> None:
        context, canvas = self.context, self.context.frame.surface
        scenes = context.stack.visible()
        if not (scenes and scenes[0].opaque):
            canvas.fill(palette.INK)
        for scene in scenes:
            scene.draw(canvas)
        frames.veil(canvas, self._fade_seconds / FADE_SECONDS)
        context.notices.draw(canvas, (scenes[-1] if scenes else Scene).notices_top_px)
        if context.debugging:
            self.meter.draw(canvas, self._readings())

    def offer_song(self, path: Path) -> None:
        from game.scenes.menus.songs import offer_song

        offer_song(self.launcher, path)

    def screenshot(self, path: Path) -> None:
        if self.context.stack.scenes:
            self.draw()
        try:
            pygame.image.save(self.context.frame.surface, path)
        except (pygame.error, OSError) as error:
            raise GameError(f"the screenshot can't be written to {path}: {error}") from error

    def close(self) -> None:
        """Leave every scene, which saves the run, and wait for the disk."""
        self.context.stack.clear()
        end_jobs()
        self.context.mixer.close()
        self.context.folder.close_sounds()
        self.context.folder.finish_writing()
        self.problems += self.context.show_problems()
        self.context.window.close()

    def survive(self, error: Exception) -> str:
        """After an unexpected error: keep the last good save, write a log, and return what to say.

        The scenes are dropped without being closed, since closing would save whatever state the error left.
        """
        context = self.context
        if self.session and self.launcher.is_playing:
            # The replay leads up to the error, but the run may be too broken to finish it.
            with contextlib.suppress(Exception):
                self.session.keep_replay()
        context.stack.scenes.clear()
        context.clock.stop()
        context.folder.finish_writing()
        details = "".join(traceback.format_exception(error))
        try:
            message = context.text("crash.logged", path=context.folder.write_crash_log(details))
        except Problem:
            message = context.text("crash.unlogged", error=repr(error))
        context.stack.push(
            Dialogue(context, context.text("crash.title"), message, icon_name="interface/skull")
        )
        return message

    def summary(self) -> dict[str, object]:
        from game.systems.recital.recital import Recital
        from game.systems.run.score import score_of

        session = self.session
        run = session.play.run if session else None
        return {
            "outcome": run.outcome if run and run.outcome else "stopped",
            "floor": run.floor if run else 0,
            "ticks": self.ticks,
            "checksum": session.play.checksum() if session else "",
            "notes_hit": run.tally.notes_hit if run else 0,
            "peak_bullets": session.peak_bullets if session else 0,
            "scenes": self.context.stack.visited,
            "seed": run.setup.seed if run else None,
            "edition": run.content.edition if run else None,
            "score": score_of(session.play.snapshot()).total if session else 0,
            "relics": [relic.id for relic in run.character.relics] if run else [],
            "damage": asdict(run.tally.damage if run else DamageDealt()),
            "recital": session.play.summary() if session and isinstance(session.play, Recital) else None,
        }

    @property
    def _is_shown(self) -> bool:
        context = self.context
        return bool(context.stack.scenes) and not (context.headless or context.window.is_minimised)

    def _load_ahead(self) -> None:
        if self._not_imported:
            self._import_one_ahead()
        else:
            self.context.mixer.load_one_ahead()

    def _import_one_ahead(self) -> None:
        with loading_for_good():
            importlib.import_module(self._not_imported.pop(0))

    def _step_seconds(self) -> float:
        frame_ms = self.context.pace.frame_ms
        seconds = min(LONGEST_STEP_SECONDS, (frame_ms - self._last_ms) / 1000) if self.ticks else 0.0
        self._last_ms = frame_ms
        self._seconds += seconds
        self.ticks = 1 + round(self._seconds * TICKS_PER_SECOND)
        return seconds

    def _suit_window_to(self, scene: Scene) -> None:
        context = self.context
        context.window.take_text(scene.text_field)
        context.window.hold_pointer(scene.holds_pointer)
        context.pace.cadence = cadence_for(scene, context.window, self._quiet_seconds)

    def _handle(self, signal: Signal) -> None:
        context = self.context
        scene = context.stack.top()
        match signal:
            case Closed():
                context.stack.clear()
            case Resized():
                context.dress_window()
            case AudioChanged(lost):
                self._follow_sound_device(lost=lost)
            case Dropped(path) if scene:
                self.offer_song(path)
            case Pressed(control) if scene and (scene.takes_every_control or control == "mouse:left"):
                scene.handle(signal)
            case Pressed(actions=actions, menu=None) if "fullscreen" in actions:
                context.change_settings(fullscreen=not context.settings.fullscreen)
            case Pressed(actions=actions, menu=None) if "debug" in actions:
                context.debugging = not context.debugging
            case _ if scene:
                scene.handle(signal)

    def _follow_sound_device(self, *, lost: bool) -> None:
        """Every device announces itself at start-up, so a new one matters only if there was none."""
        context = self.context
        if not context.headless and (lost or not context.mixer.is_open):
            context.mixer.reopen()
            context.clock.restart_audio()

    def _readings(self) -> list[str]:
        session = self.session
        floor = session.play.realtime if session and self.launcher.is_playing else None
        return [
            self.context.text("debug.bullets", count=len(floor.pool) if floor else 0),
            self.context.text("debug.clock", error=f"{self.context.clock.error_ms:+.1f}"),
        ]

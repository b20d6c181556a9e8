"""The services that every scene shares, and the player's options applied to them."""

from typing import Any

import msgspec
import pygame

from game.core.assets import ASSETS
from game.core.text import LANGUAGES, Catalogue, catalogue, plain
from game.engine.controls import Device
from game.engine.input import Input
from game.engine.mixer import Mixer
from game.engine.pacing import Pace
from game.engine.stack import SceneStack
from game.engine.window import Window
from game.rhythm.clock import SongClock
from game.rhythm.tracks import Track, track
from game.scenes.shell import bindings
from game.storage.folder import DataFolder
from game.storage.problems import Problem
from game.view.frame import Frame
from game.view.sprites import icon, sheet
from game.view.ui.notices import Notices

TITLE = "Tontuna Dungeon"


class Context:
    def __init__(
        self,
        folder: DataFolder,
        pace: Pace,
        *,
        headless: bool,
        silent: bool = False,
        language: str | None = None,
    ) -> None:
        """`language` overrides the player's option until they next change it."""
        self.folder = folder
        self.pace = pace
        self.headless = headless
        self.frame = Frame()
        self.window = Window(self.frame.surface, TITLE, hidden=headless)
        self.input = Input(self.window, pace.now_ms)
        self.mixer = Mixer(ASSETS / "sounds", silent=headless or silent)
        self.clock = SongClock(self.mixer, pace.now_ms)
        self.stack = SceneStack()
        self.notices = Notices()
        self.own_song: Track | None = None
        """A beatmap to which the real-time floors are played, in place of their own music."""
        self.debugging = False
        self._language = language
        self.settings = folder.load_settings()
        for action, controls in self.settings.bindings.items():
            if not bindings.is_sound(action, controls):
                folder.report(Problem("bad_setting", file="settings.json", setting=f"bindings.{action}"[:40]))
        self._apply_settings()

    @property
    def seconds(self) -> float:
        """A time for idle animations."""
        return self.pace.now_ms() / 1000

    def change_settings(self, **changes: Any) -> None:
        if "language" in changes:
            self._language = None
        self.settings = msgspec.structs.replace(self.settings, **changes)
        self._apply_settings()
        self.folder.save_settings(self.settings)

    def play_music(self, track_id: str) -> None:
        """Start a track, unless it is the one playing."""
        if self.clock.track is not track(track_id):
            self.clock.play(track(track_id))

    def rumble(self, strength: float, duration_ms: int) -> None:
        if self.settings.rumble and self.input.device is Device.PAD:
            self.input.gamepads.rumble(strength, duration_ms)

    def prompt(self, action: str) -> str:
        """The key cap of the action's control on the device last used, or "" if it has none there."""
        return next((bindings.label_of(control, self.text) for control in self._controls_in_use(action)), "")

    def prompts(self) -> dict[str, str]:
        """Every action's control in words, as fields for a hint."""
        return {
            action: next(
                (bindings.worded_label_of(each, self.text) for each in self._controls_in_use(action)), "?"
            )
            for action in self.bindings
        }

    def wants_hint(self, hint: str) -> bool:
        return self.settings.hints and hint not in self.folder.records.hints_followed

    def show_problems(self) -> list[str]:
        """Put what has gone wrong with the player's files on screen, and return the same lines."""
        lines = [problem.told(self.text) for problem in self.folder.take_problems()]
        for line in lines:
            self.notices.show(line, bad=True)
        return [plain(line) for line in lines]

    def dress_window(self) -> None:
        cursor = icon("cursor/arrow")
        self.window.set_pictures(sheet("icons/application").picture().surface, cursor.surface, cursor.anchor)

    def _controls_in_use(self, action: str) -> list[str]:
        return bindings.controls_on(self.bindings, action, self.input.device is Device.PAD)

    def _apply_settings(self) -> None:
        settings = self.settings
        chosen = self._language or settings.language
        self.text: Catalogue = catalogue(_system_language() if chosen == "system" else chosen)
        self.bindings = self.input.bindings = bindings.with_overrides(settings.bindings)
        self.input.gamepads.dead_zone = settings.dead_zone / 100
        self.mixer.set_music_volume(settings.music_volume / 100)
        self.mixer.sound_volume = settings.sound_volume / 100
        self.clock.offset_ms = settings.offset_ms
        self.window.set_mode(settings.fullscreen, 1 if self.headless else settings.scale)
        self.dress_window()


def _system_language() -> str:
    preferred = (locale["language"] for locale in pygame.system.get_pref_locales())
    return next((language for language in preferred if language in LANGUAGES), LANGUAGES[0])

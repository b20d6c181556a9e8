"""The options, each applied at once and remembered."""

from collections.abc import Callable, Sequence
from typing import Any

import pygame
from pygame import Rect

from game.core.text import catalogue
from game.rhythm.calibration import LARGEST_OFFSET_MS
from game.scenes.menus.calibration import CalibrationScreen
from game.scenes.menus.controls import ControlsScreen
from game.scenes.menus.duet import duet_chooser
from game.scenes.shell.page import Page
from game.storage.settings import LARGEST_SCALE, SYSTEM_LANGUAGE
from game.view.ui import frames, lettering
from game.view.ui.widgets import Chooser, Widget, column

_SOUND = Rect(14, 32, 302, 132)
_PICTURE = Rect(14, 168, 302, 152)
_PLAY = Rect(324, 32, 302, 173)
_ASSISTS = Rect(324, 209, 302, 111)
_PERCENTS = range(0, 101, 10)


class OptionsScreen(Page):
    title_key = "options.title"

    def widgets(self) -> list[Widget]:
        sound, picture, play, assists = (iter(_rows(box)) for box in (_SOUND, _PICTURE, _PLAY, _ASSISTS))
        offsets = range(-LARGEST_OFFSET_MS, LARGEST_OFFSET_MS + 1, 5)
        scales = range(min(self.context.window.largest_scale, LARGEST_SCALE) + 1)
        return [
            *(self._slider(next(sound), name) for name in ("music_volume", "sound_volume", "hit_volume")),
            self._chooser(next(sound), "offset_ms", offsets, lambda ms: f"{ms:+} ms", wraps=False),
            self.button(next(sound), "options.calibrate", self.opener(CalibrationScreen)),
            self._switch(next(picture), "fullscreen"),
            self._chooser(
                next(picture), "scale", scales, lambda n: f"×{n}" if n else self.say("options.auto")
            ),
            self._slider(next(picture), "shake"),
            self._switch(next(picture), "flashes"),
            self._switch(next(picture), "colour_blind"),
            self._slider(next(picture), "dimming"),
            self._chooser(
                next(play), "language", (SYSTEM_LANGUAGE, *self.context.languages), self._language_name
            ),
            self._switch(next(play), "hints"),
            self._switch(next(play), "rhythm_casts"),
            duet_chooser(self.context, next(play)),
            self._slider(next(play), "dead_zone", range(15, 81, 5)),
            self._switch(next(play), "rumble"),
            self.button(next(play), "options.controls", self.opener(ControlsScreen)),
            *(self._switch(next(assists), name) for name in ("wide_timing", "auto_cast", "slow_bullets")),
            self.back_button(),
        ]

    def paint(self, canvas: pygame.Surface) -> None:
        super().paint(canvas)
        for box, name in ((_SOUND, "sound"), (_PICTURE, "picture"), (_PLAY, "play"), (_ASSISTS, "assists")):
            frames.panel(canvas, box)
            lettering.write(canvas, self.say(f"options.{name}"), box.x + 12, box.y + 9, lettering.HEADING)
        note = Rect(_ASSISTS.x + 12, _ASSISTS.y + 86, _ASSISTS.width - 24, 22)
        lettering.write_paragraph(canvas, self.say("options.assists_note"), note, lettering.QUIET)

    def _language_name(self, language: str) -> str:
        """Each is named in its own words."""
        if language not in self.context.languages:
            return self.say(f"language.{SYSTEM_LANGUAGE}")
        return catalogue(language, self.context.shown.assets)(f"language.{language}")

    def _switch(self, area: Rect, name: str) -> Chooser:
        return self._chooser(
            area, name, (False, True), lambda on: self.say("common.on" if on else "common.off")
        )

    def _slider(self, area: Rect, name: str, values: range = _PERCENTS) -> Chooser:
        slider = self._chooser(area, name, values, lambda percent: f"{percent}%", wraps=False)
        slider.share = getattr(self.context.settings, name) / 100
        return slider

    def _chooser(
        self, area: Rect, name: str, values: Sequence[Any], show: Callable[[Any], str], *, wraps: bool = True
    ) -> Chooser:
        value = getattr(self.context.settings, name)

        def step(way: int) -> None:
            if wraps:
                chosen = values[((values.index(value) if value in values else 0) + way) % len(values)]
            else:
                # The value may lie between two steps, after calibration or an edit by hand.
                beyond = [each for each in values if (each - value) * way > 0]
                chosen = min(beyond, key=lambda each: abs(each - value), default=value)
            self.context.change_settings(**{name: chosen})

        label, tip = self.say(f"options.{name}"), self.say(f"options.{name}_tip")
        return Chooser(area=area, label=label, value=show(value), step=step, tip=tip)


def _rows(box: Rect) -> list[Rect]:
    return column(box.x + 9, box.y + 22, box.width - 18, 18, 7, gap=3)

"""A few lines in front of a picture. One press goes on, and Back skips them all."""

import pygame
from pygame import Rect

from game.engine.controls import Menu
from game.engine.signals import Pressed, Signal
from game.scenes.play.overlays.waiting import DEAF_SECONDS
from game.scenes.shell.context import Context
from game.scenes.shell.screen import Screen
from game.systems.story.script import Line, Speaker
from game.view import palette
from game.view.story.tableaux import Tableau
from game.view.ui import frames, lettering
from game.view.ui.notices import draw_banner
from game.view.ui.widgets import Widget

VOICES = {
    Speaker.NARRATOR: "page",
    Speaker.LETTER: "page",
    Speaker.KING: "speech_king",
    Speaker.MERCHANT: "speech_merchant",
}
_GO_ON = Rect(532, 330, 96, 22)
_SKIP = Rect(12, 330, 96, 22)
_NARRATION_TOP, _NARRATION_PX = 12, 440
_LETTER_PX, _LETTER_MARGIN_PX = 260, 18
_LETTER_CENTRE = (320, 176)
_PIP_PX, _PIP_STEP_PX = 4, 9


class Interlude(Screen):
    def __init__(self, context: Context, tableau: Tableau, lines: list[Line], music: str | None) -> None:
        """With no `music`, it is told in silence."""
        super().__init__(context)
        self.lines = lines
        self._tableau = tableau
        self._music = music
        self._told = 0
        self._seconds = 0.0

    @property
    def line(self) -> Line:
        return self.lines[self._told - 1]

    def surface(self) -> None:
        if self._music:
            self.context.play_music(self._music)
        else:
            self.context.clock.stop()
        if not self._told:
            self._go_on()

    def widgets(self) -> list[Widget]:
        go_on = self.button(_GO_ON, "story.go_on", self._go_on)
        return [go_on, self.button(_SKIP, "story.skip", self.leave)] if len(self.lines) > 1 else [go_on]

    def handle(self, signal: Signal) -> None:
        """The press that led here may come twice, and a held key must not run through the lines."""
        if not isinstance(signal, Pressed) or signal.menu is Menu.BACK:
            super().handle(signal)
        elif self._seconds >= DEAF_SECONDS and not signal.repeated:
            is_on_picture = signal.control == "mouse:left" and not _SKIP.collidepoint(signal.pointer)
            if is_on_picture:
                self._go_on()
            else:
                super().handle(signal)

    def update(self, seconds: float) -> None:
        self._seconds += seconds

    def paint(self, canvas: pygame.Surface) -> None:
        self._tableau.draw(canvas, self.lines[: self._told], self._seconds, self.context.clock.beat())
        speaker, words = self.line
        if speaker is Speaker.NARRATOR:
            draw_banner(canvas, words, _NARRATION_TOP, palette.STONE1, palette.GOLD2, width=_NARRATION_PX)
        elif speaker is Speaker.LETTER:
            _draw_letter(canvas, words)
        if len(self.lines) > 1:
            self._draw_pips(canvas)

    def _go_on(self) -> None:
        if self._told == len(self.lines):
            self.leave()
        else:
            self._told += 1
            self.context.mixer.play(VOICES[self.line.speaker])

    def _draw_pips(self, canvas: pygame.Surface) -> None:
        left = canvas.width // 2 - len(self.lines) * _PIP_STEP_PX // 2
        for place in range(len(self.lines)):
            pip = Rect(left + place * _PIP_STEP_PX, _GO_ON.centery - _PIP_PX // 2, _PIP_PX, _PIP_PX)
            canvas.fill(palette.INK, pip.inflate(2, 2))
            canvas.fill(palette.GOLD2 if place < self._told else palette.STONE5, pip)


def _draw_letter(canvas: pygame.Surface, words: str) -> None:
    height = len(lettering.wrap(words, _LETTER_PX, lettering.PAGE)) * lettering.LINE_PX
    page = Rect(0, 0, _LETTER_PX, height).move_to(center=_LETTER_CENTRE)
    frames.veil(canvas, 0.5)
    frames.parchment(canvas, page.inflate(2 * _LETTER_MARGIN_PX, 2 * _LETTER_MARGIN_PX))
    lettering.write_paragraph(canvas, words, page, lettering.PAGE)

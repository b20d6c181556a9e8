"""The celebration of a chord that has just been struck."""

import math

import pygame
from pygame import Rect

from game.engine.signals import Pressed, Signal
from game.scenes.play.overlays.waiting import DEAF_SECONDS
from game.scenes.play.session import Session
from game.scenes.shell.dialogue import CENTRE, Modal
from game.systems.events import ChordStruck
from game.view import palette
from game.view.particles import Particles
from game.view.ui import frames, lettering
from game.view.ui.relic_card import draw_glossary, draw_window
from game.view.ui.relic_facts import glossary_of, name_of_family
from game.view.ui.relic_looks import colours_of_family, icon_of_relic, icon_of_relic_family
from game.view.ui.relic_wording import rule_of
from game.view.ui.widgets import Widget

_BOX = Rect(0, 0, 340, 200).move_to(center=(CENTRE[0], CENTRE[1] - 24))
_WINDOW = Rect(_BOX.x + 3, _BOX.y + 3, _BOX.width - 6, 92)
_RULE = Rect(_BOX.x + 14, _WINDOW.bottom + 44, _BOX.width - 28, 22)
_GO_ON = Rect(0, 0, 120, 22).move_to(midbottom=(_BOX.centerx, _BOX.bottom - 10))
_GLOSSARY = Rect(10, _BOX.bottom + 8, 620, 66)
_NOTE_PX = 24
_MOST_NOTES = 10
_HOP_PX = 3
_RAY_SPEED = 3
"""Times that of a card's."""


class ChordScreen(Modal):
    veil_opacity = 0.7

    def __init__(self, session: Session, struck: ChordStruck) -> None:
        super().__init__(session.context)
        self._family, self._chord = struck.family.id, struck.chord
        self._knows_real_time = session.knows_real_time
        relics = session.play.run.character.relics
        self._notes = [relic for relic in relics if self._family in relic.families][:_MOST_NOTES]
        self._seconds = 0.0
        self._particles = Particles()
        for colour in (*colours_of_family(self._family)[2:], palette.GOLD3):
            self._particles.burst(*_WINDOW.center, colour, 30, 130, seconds=1.1)

    def widgets(self) -> list[Widget]:
        return [self.button(_GO_ON, "meeting.go_on", self.leave)]

    def handle(self, signal: Signal) -> None:
        """A second press on the relic must not dismiss it unread."""
        if self._seconds >= DEAF_SECONDS or not isinstance(signal, Pressed):
            super().handle(signal)

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        self._particles.update(seconds)

    def paint(self, canvas: pygame.Surface) -> None:
        text, family, chord = self.context.text, self._family, self._chord
        frames.veil(canvas, self.veil_opacity)
        frames.panel(canvas, _BOX, edge=palette.GOLD2)
        draw_window(canvas, _WINDOW, icon_of_relic_family(family), [family], self._seconds * _RAY_SPEED)
        self._paint_notes(canvas)
        x, top = _BOX.centerx, _WINDOW.bottom
        cause = text("chord_struck.cause", count=chord.relics, family=name_of_family(family, text))
        lettering.write(canvas, cause, x, top + 7, lettering.WARM, lettering.CENTRE, _RULE.width)
        name = text(f"{chord.key}.name")
        lettering.write(canvas, name, x, top + 22, lettering.HEADLINE, lettering.CENTRE, _RULE.width)
        lettering.write_paragraph(canvas, rule_of(chord, text), _RULE, align=lettering.CENTRE)
        draw_glossary(canvas, glossary_of([chord], text, with_real_time=self._knows_real_time), _GLOSSARY)
        self._particles.draw(canvas)

    def draw(self, canvas: pygame.Surface) -> None:
        """One relic can strike two, and the second waits unseen."""
        if self.is_on_top:
            super().draw(canvas)

    def _paint_notes(self, canvas: pygame.Surface) -> None:
        """The relics that struck it, dancing along the window's upper edge."""
        for number, relic in enumerate(self._notes):
            x = _BOX.centerx + (number - (len(self._notes) - 1) / 2) * (_NOTE_PX + 4)
            hop = _HOP_PX * abs(math.sin(self._seconds * math.pi - number / 2))
            cell = Rect(0, 0, _NOTE_PX, _NOTE_PX).move_to(center=(round(x), round(_BOX.y + 2 - hop)))
            frames.slot(canvas, cell, icon_of_relic(relic), palette.GOLD2)

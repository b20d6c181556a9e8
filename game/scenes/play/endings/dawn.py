"""Dawn, after a victory."""

import pygame
from pygame import Rect

from game.engine.signals import Pressed, Signal
from game.scenes.play.session import Session
from game.scenes.shell.screen import Screen
from game.systems.run.setup import Mode
from game.view.hero_look import stage_picture
from game.view.portraits import look_of
from game.view.scenery import EndingBackdrop
from game.view.ui import frames, lettering

SHORTEST_SECONDS = 1.5
PILOT_SECONDS = 5.0
_HERO_FEET = (250, 290)
_CAPTION = Rect(0, 312, 640, 48)


class EndingScreen(Screen):
    def __init__(self, session: Session) -> None:
        super().__init__(session.context)
        self._session = session
        self._backdrop = EndingBackdrop(with_treasure=session.play.run.setup.mode is Mode.ADVENTURE)
        self._seconds = 0.0

    def surface(self) -> None:
        self.context.play_music("ending")

    def handle(self, signal: Signal) -> None:
        if isinstance(signal, Pressed) and self._seconds >= SHORTEST_SECONDS:
            self.leave()

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        if self._session.pilot and self._seconds >= PILOT_SECONDS:
            self.leave()

    def paint(self, canvas: pygame.Surface) -> None:
        run = self._session.play.run
        self._backdrop.draw(canvas, self._seconds)
        frames.ground_shadow(canvas, *_HERO_FEET, 52)
        stage_picture(look_of(run.character), "victory", self._seconds).draw(canvas, *_HERO_FEET)
        lettering.write(canvas, self.say("ending.title"), 320, 30, lettering.HEADLINE, lettering.CENTRE)
        frames.veil(canvas, 0.65, area=_CAPTION)
        story = self.say(f"ending.{run.setup.mode}", name=run.character.name, sex=run.setup.hero.sex)
        lettering.write_paragraph(
            canvas, story, Rect(60, _CAPTION.y + 7, 520, 22), lettering.WARM, lettering.CENTRE
        )
        if self._seconds >= SHORTEST_SECONDS:
            lettering.write(
                canvas, self.say("ending.go_on"), 320, _CAPTION.bottom - 13, lettering.FAINT, lettering.CENTRE
            )

"""Dawn, after a victory. The finale is told first, and this names the ending."""

import pygame
from pygame import Rect

from game.engine.signals import Pressed, Signal
from game.scenes.play.session import Session
from game.scenes.play.story.telling import script_of, tell_finale
from game.scenes.shell.screen import Screen
from game.systems.story.endings import ending_of
from game.view.story.dawns import Dawn
from game.view.ui import frames, lettering

SHORTEST_SECONDS = 1.5
PILOT_SECONDS = 5.0
_CAPTION = Rect(0, 306, 640, 54)
_STORY = Rect(10, _CAPTION.y + 16, 620, 22)


class EndingScreen(Screen):
    def __init__(self, session: Session) -> None:
        super().__init__(session.context)
        self._session = session
        self._won = session.play.snapshot()
        self.ending = ending_of(self._won)
        self._dawn = Dawn(session.play.run, self.ending)
        self._story = script_of(session).say(f"{self.ending.key}.dawn")
        self.outcome = self.say(f"ending.song_{self._won.setup.mode}")
        """What became of the song, for a player who skipped the finale."""
        self._is_finale_told = False
        self._seconds = 0.0

    def surface(self) -> None:
        if not self._is_finale_told:
            self._is_finale_told = True
            tell_finale(self._session, self._won)
        if self.is_on_top:
            self.context.play_music("ending")

    def handle(self, signal: Signal) -> None:
        if isinstance(signal, Pressed) and self._seconds >= SHORTEST_SECONDS:
            self.leave()

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        if self._session.pilot and self._seconds >= PILOT_SECONDS:
            self.leave()

    def paint(self, canvas: pygame.Surface) -> None:
        self._dawn.draw(canvas, self._seconds)
        title = self.say(f"{self.ending.key}.title")
        lettering.write(canvas, title, 260, 30, lettering.HEADLINE, lettering.CENTRE)
        frames.veil(canvas, 0.65, area=_CAPTION)
        lettering.write(canvas, self.outcome, _CAPTION.centerx, _CAPTION.y + 5, align=lettering.CENTRE)
        lettering.write_paragraph(canvas, self._story, _STORY, lettering.WARM, lettering.CENTRE)
        if self._seconds >= SHORTEST_SECONDS:
            lettering.write(
                canvas, self.say("ending.go_on"), 320, _CAPTION.bottom - 12, lettering.FAINT, lettering.CENTRE
            )

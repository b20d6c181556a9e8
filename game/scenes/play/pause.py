"""The pause menu."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Rect

from game.engine.signals import Pressed, Signal
from game.scenes.menus.help import HelpScreen
from game.scenes.menus.options import OptionsScreen
from game.scenes.play.features import save_and_leave
from game.scenes.play.session import Request, Session
from game.scenes.shell.dialogue import CENTRE, Modal
from game.view import lettering
from game.view.widgets import Widget, column


class PauseScreen(Modal):
    def __init__(self, session: Session) -> None:
        super().__init__(session.context)
        self._session = session
        self._box = Rect(0, 0, 220, 156 + 28 * session.can_retry).move_to(center=CENTRE)

    def surface(self) -> None:
        if self._session.request:
            self.leave()

    def widgets(self) -> list[Widget]:
        session = self._session
        choices: list[tuple[str, Callable[[], None]]] = [
            ("pause.resume", self.leave),
            *[("pause.retry", partial(self._request, Request.RETRY))] * session.can_retry,
            ("menu.options", self.opener(OptionsScreen)),
            ("menu.help", self.opener(HelpScreen)),
            ("bed.save", self._save_and_leave)
            if session.is_saved
            else ("pause.leave", partial(self._request, Request.LEAVE)),
        ]
        areas = column(self._box.x + 14, self._box.y + 20, self._box.width - 28, 24, len(choices))
        return [self.button(area, key, act, tip="") for area, (key, act) in zip(areas, choices, strict=True)]

    def handle(self, signal: Signal) -> None:
        if isinstance(signal, Pressed) and "pause" in signal.actions and signal.menu is None:
            self.leave()
        else:
            super().handle(signal)

    def paint(self, canvas: pygame.Surface) -> None:
        self.paint_box(canvas, self._box, self.say("pause.title"))
        seed = self.say("pause.seed", seed=self._session.play.run.setup.seed)
        lettering.write(
            canvas, seed, self._box.centerx, self._box.bottom - 18, lettering.FAINT, lettering.CENTRE
        )

    def _request(self, request: Request) -> None:
        self._session.request = request
        self.leave()

    def _save_and_leave(self) -> None:
        save_and_leave(self._session)
        self.surface()

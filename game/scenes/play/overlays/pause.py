"""The pause menu."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Rect

from game.engine.signals import Pressed, Signal
from game.scenes.menus.help import HelpScreen
from game.scenes.menus.options import OptionsScreen
from game.scenes.play.overlays.features import save_and_leave
from game.scenes.play.overlays.relics import RelicsScreen, has_relics_page
from game.scenes.play.session import Request, Session
from game.scenes.shell.dialogue import CENTRE, Modal
from game.view.ui import lettering
from game.view.ui.widgets import Widget, column


class PauseScreen(Modal):
    def __init__(self, session: Session) -> None:
        super().__init__(session.context)
        self._session = session
        self._shows_relics = has_relics_page(session.play.run, self.context.text)
        self._box = Rect(0, 0, 220, 44 + 28 * len(self._choices())).move_to(center=CENTRE)

    def surface(self) -> None:
        if self._session.request:
            self.leave()

    def widgets(self) -> list[Widget]:
        choices = self._choices()
        areas = column(self._box.x + 14, self._box.y + 20, self._box.width - 28, 24, len(choices))
        return [
            self.button(area, key, choices[key], tip="") for area, key in zip(areas, choices, strict=True)
        ]

    def handle(self, signal: Signal) -> None:
        if isinstance(signal, Pressed) and "pause" in signal.actions and signal.menu is None:
            self.leave()
        else:
            super().handle(signal)

    def paint(self, canvas: pygame.Surface) -> None:
        self.paint_box(canvas, self._box, self.say("pause.title"))
        if not self._session.shows_seed:
            return
        seed = self.say("pause.seed", seed=self._session.play.run.setup.seed)
        lettering.write(
            canvas, seed, self._box.centerx, self._box.bottom - 18, lettering.FAINT, lettering.CENTRE
        )

    def _choices(self) -> dict[str, Callable[[], None]]:
        choices: dict[str, Callable[[], None]] = {"pause.resume": self.leave}
        if self._session.can_retry:
            choices["pause.retry"] = partial(self._request, Request.RETRY)
        if self._shows_relics:
            choices["relics_page.title"] = lambda: self.context.stack.push(RelicsScreen(self._session))
        choices |= {"menu.options": self.opener(OptionsScreen), "menu.help": self.opener(HelpScreen)}
        if self._session.is_saved:
            return choices | {"bed.save": self._save_and_leave}
        return choices | {self._session.leaving_key: partial(self._request, Request.LEAVE)}

    def _request(self, request: Request) -> None:
        self._session.request = request
        self.leave()

    def _save_and_leave(self) -> None:
        save_and_leave(self._session)
        self.surface()

"""What the screens of the choices that wait between fights have in common."""

from collections.abc import Callable

from game.engine.signals import Pressed, Signal
from game.scenes.play.overlays.pause import PauseScreen
from game.scenes.play.session import Session
from game.scenes.shell.dialogue import Modal
from game.systems.commands import Command

DEAF_SECONDS = 0.3


class WaitingChoice(Modal):
    """It can't be left unanswered: going back pauses."""

    def __init__(self, session: Session, act: Callable[[Command], None]) -> None:
        super().__init__(session.context)
        self.session = session
        self.hero = session.play.run.character
        self.seconds = 0.0
        self._act = act

    def update(self, seconds: float) -> None:
        self.seconds += seconds

    def handle(self, signal: Signal) -> None:
        """A player who is still pressing to hurry a fight along must not choose by accident."""
        if self.seconds >= DEAF_SECONDS or not isinstance(signal, Pressed):
            super().handle(signal)

    def back(self) -> None:
        self.context.stack.push(PauseScreen(self.session))

    def surface(self) -> None:
        if self.session.request:
            self.leave()

    def answer(self, command: Command) -> None:
        self.leave()
        self._act(command)

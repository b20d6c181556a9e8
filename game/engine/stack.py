"""Scenes, and the stack on which they stand."""

import pygame

from game.engine.signals import Signal


class Scene:
    """One screen. Only the top scene takes input and moves on in time."""

    name = ""
    """What the run's summary calls it; minor screens have no name."""
    opaque = True
    """Whether it hides the scenes beneath."""
    takes_every_control = False
    """Whether even the controls that work everywhere, such as fullscreen, come to it."""
    is_shared = False
    """Whether two people may be playing it, on a device each."""
    notices_top_px = 30
    """Where passing messages hang while it is on top, so that they hide nothing that must be read."""
    awake_seconds = 1.5
    """How long after any input it is still drawn at every refresh."""

    @property
    def keeps_time(self) -> bool:
        """Whether it plays on by itself, or presses are timed. It is then never drawn less often."""
        return False

    @property
    def time_scale(self) -> float:
        """How many seconds its `update` is given for each that passes."""
        return 1.0

    @property
    def text_field(self) -> pygame.Rect | None:
        """Where text is being typed, if it is. At other times an input method would swallow the keys."""
        return None

    @property
    def holds_pointer(self) -> bool:
        """Whether the pointer is kept inside the window, where a stray click costs nothing."""
        return False

    def surface(self) -> None:
        """It has come to the top, newly pushed or uncovered."""

    def handle(self, signal: Signal) -> None:
        pass

    def update(self, seconds: float) -> None:
        pass

    def idle(self, seconds: float) -> None:
        """Time passes while it shows beneath another scene."""

    def draw(self, canvas: pygame.Surface) -> None:
        pass

    def close(self) -> None:
        """It has left the stack."""


class SceneStack:
    def __init__(self) -> None:
        self.scenes: list[Scene] = []
        self.visited: list[str] = []
        self._surfaced: Scene | None = None

    def push(self, scene: Scene) -> None:
        self.scenes.append(scene)

    def pop(self, scene: Scene) -> None:
        """Remove a scene, with any that stand on it."""
        while scene in self.scenes:
            self.scenes.pop().close()

    def clear(self) -> None:
        if self.scenes:
            self.pop(self.scenes[0])

    def pop_to_first(self) -> None:
        if len(self.scenes) > 1:
            self.pop(self.scenes[1])

    def top(self) -> Scene | None:
        self.settle()
        return self.scenes[-1] if self.scenes else None

    def settle(self) -> None:
        """Tell each scene that has come to the top, until one stays there."""
        while self.scenes and self.scenes[-1] is not self._surfaced:
            scene = self._surfaced = self.scenes[-1]
            if scene.name and scene.name not in self.visited:
                self.visited.append(scene.name)
            scene.surface()
            if self.scenes[-1:] != [scene]:
                self._surfaced = None

    def visible(self) -> list[Scene]:
        """The scenes to draw, from the back."""
        self.settle()
        opaque = [depth for depth, scene in enumerate(self.scenes) if scene.opaque]
        return self.scenes[opaque[-1] if opaque else 0 :]

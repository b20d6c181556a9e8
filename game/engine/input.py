"""Turns pygame's events into signals, stamped with the moment at which they arrived."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import pygame

from game.engine import signals
from game.engine.controls import FIXED_MENU_CONTROLS, KEYS, MOUSE_BUTTONS, WAYS, Device, Menu, device_of
from game.engine.gamepads import Gamepads
from game.engine.window import Window

REPEAT_DELAY_MS = 380
REPEAT_PERIOD_MS = 90


class Input:
    """Events carry no time of their own, so call `poll` often: between a frame's stages, and while idle."""

    def __init__(self, window: Window, wall_ms: Callable[[], float]) -> None:
        self.bindings: Mapping[str, Sequence[str]] = {}
        """The controls of each action. Actions named after a `Menu` member also work menus."""
        self.gamepads = Gamepads()
        self.device = Device.MOUSE
        """The one last used."""
        self.steering_device = Device.KEYBOARD
        """The one that last pressed a direction of its own."""
        self.pointer = (0, 0)
        self._window = window
        self._wall_ms = wall_ms
        self._held: set[str] = set()
        self._signals: list[signals.Signal] = []
        self._next_repeat: signals.Pressed | None = None

    def is_held(self, action: str) -> bool:
        return not self._held.isdisjoint(self.bindings.get(action, ()))

    def is_down(self, control: str) -> bool:
        return control in self._held

    def poll(self) -> None:
        for event in pygame.event.get():
            self._notice(event)

    def take(self) -> list[signals.Signal]:
        """Everything since the last call, oldest first."""
        self.poll()
        repeat = self._next_repeat
        if repeat and repeat.control in self._held and self._wall_ms() >= repeat.wall_ms:
            self._signals.append(repeat)
            self._next_repeat = replace(repeat, wall_ms=self._wall_ms() + REPEAT_PERIOD_MS)
        taken, self._signals = self._signals, []
        return taken

    def _notice(self, event: pygame.Event) -> None:
        pad_held_before = self.gamepads.held
        if self.gamepads.notice(event):
            for control in sorted(pad_held_before - self.gamepads.held):
                self._release(control)
            for control in sorted(self.gamepads.held - pad_held_before):
                self._press(control, event.instance_id)
        match event.type:
            case pygame.KEYDOWN:
                self._press(KEYS.get(event.scancode))
            case pygame.KEYUP:
                self._release(KEYS.get(event.scancode))
            case pygame.MOUSEBUTTONDOWN:
                self.pointer = self._window.to_canvas(event.pos)
                self._press(MOUSE_BUTTONS.get(event.button))
            case pygame.MOUSEBUTTONUP:
                self._release(MOUSE_BUTTONS.get(event.button))
            case pygame.MOUSEMOTION:
                self.pointer = self._window.to_canvas(event.pos)
                self.device = Device.MOUSE
                self._signals.append(signals.Pointed(self.pointer))
            case pygame.MOUSEWHEEL if event.y:
                self._signals.append(signals.Scrolled(-event.y))
            case pygame.TEXTINPUT:
                self._signals.append(signals.Typed(event.text))
            case pygame.DROPFILE:
                self._signals.append(signals.Dropped(Path(event.file)))
            case pygame.WINDOWFOCUSLOST | pygame.CONTROLLERDEVICEREMOVED:
                self._held.clear()
                self.gamepads.release_all()
                self._signals.append(signals.Interrupted())
            case pygame.WINDOWSIZECHANGED:
                self._signals.append(signals.Resized())
            case pygame.AUDIODEVICEADDED | pygame.AUDIODEVICEREMOVED if not event.iscapture:
                self._signals.append(signals.AudioChanged(lost=event.type == pygame.AUDIODEVICEREMOVED))
            case pygame.QUIT:
                self._signals.append(signals.Closed())

    def _release(self, control: str | None) -> None:
        if control is not None and control in self._held:
            self._held.remove(control)
            self._signals.append(signals.Released(control, self._wall_ms()))

    def _press(self, control: str | None, pad: int | None = None) -> None:
        if control is None:
            return
        self._held.add(control)
        actions = frozenset(action for action, controls in self.bindings.items() if control in controls)
        menu = FIXED_MENU_CONTROLS.get(control) or next((item for item in Menu if item in actions), None)
        # A hand on WASD is still half of "mouse and keyboard"; only a key of the keyboard's own switches.
        if (
            self.device is not Device.MOUSE
            or device_of(control) is Device.PAD
            or control in FIXED_MENU_CONTROLS
        ):
            self.device = device_of(control)
        if not actions.isdisjoint(WAYS):
            self.steering_device = device_of(control)
        pressed = signals.Pressed(control, actions, menu, self._wall_ms(), self.pointer, pad=pad)
        self._signals.append(pressed)
        if menu in WAYS or control == "key:backspace":
            self._next_repeat = replace(pressed, repeated=True, wall_ms=pressed.wall_ms + REPEAT_DELAY_MS)

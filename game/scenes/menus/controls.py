"""Rebinding: two controls for each action on the keyboard and mouse, and two on a gamepad."""

from functools import partial

import pygame
from pygame import Rect

from game.engine.controls import FULLSCREEN_CHORDS, Device, device_of
from game.engine.signals import Interrupted, ModifierTapped, Pressed, Signal
from game.scenes.shell import bindings
from game.scenes.shell.context import Context
from game.scenes.shell.dialogue import CENTRE, Modal
from game.scenes.shell.page import CORNER_BUTTON, Page
from game.view import palette
from game.view.ui import frames, lettering, pad_pictures
from game.view.ui.widgets import Button, Widget, column

LISTEN_SECONDS = 5.0
DOUBLE_PRESS_SECONDS = 0.5
"""The longest that a desktop takes, by default, for a double click."""
_BOX = Rect(40, 30, 560, 291)
_ACTIONS_PER_LEAF = 12
_ROWS = column(_BOX.x + 10, _BOX.y + 26, _BOX.width - 20, 17, _ACTIONS_PER_LEAF + 1, gap=3)
_CELL_WIDTH_PX = 92
_CELL_LEFTS = (_BOX.x + 160, _BOX.x + 256, _BOX.x + 362, _BOX.x + 458)


class ControlsScreen(Page):
    title_key = "controls.title"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._second_leaf = False
        self._last_control = ""

    def handle(self, signal: Signal) -> None:
        if isinstance(signal, Pressed):
            self._last_control = signal.control
        super().handle(signal)

    def widgets(self) -> list[Widget]:
        widgets: list[Widget] = []
        for area, action in zip(_ROWS, self._actions(), strict=False):
            for number, left in enumerate(_CELL_LEFTS):
                pad, place = divmod(number, bindings.CONTROLS_PER_DEVICE)
                widgets.append(
                    self._cell(Rect(left, area.y, _CELL_WIDTH_PX, area.height), action, bool(pad), place)
                )
        turn = Rect(_CELL_LEFTS[0], _ROWS[-1].y, _ROWS[-1].right - _CELL_LEFTS[0], 17)
        return [
            *widgets,
            self.button(turn, "controls.fight" if self._second_leaf else "controls.more", self._turn),
            self.button(CORNER_BUTTON, "controls.reset", lambda: self.context.change_settings(bindings={})),
            self.back_button(),
        ]

    def paint(self, canvas: pygame.Surface) -> None:
        super().paint(canvas)
        frames.panel(canvas, _BOX)
        for key, left in (("controls.keyboard", _CELL_LEFTS[1]), ("controls.pad", _CELL_LEFTS[3])):
            lettering.write(canvas, self.say(key), left - 2, _BOX.y + 11, lettering.HEADING, lettering.CENTRE)
        for area, action in zip(_ROWS, self._actions(), strict=False):
            frames.plate(canvas, area.move_to(width=144), palette.STONE2)
            lettering.write(canvas, self.say(f"action.{action}"), area.x + 6, area.y + 5, limit=134)

    def _actions(self) -> list[str]:
        actions = list(bindings.DEFAULTS)
        return actions[_ACTIONS_PER_LEAF:] if self._second_leaf else actions[:_ACTIONS_PER_LEAF]

    def _turn(self) -> None:
        self._second_leaf = not self._second_leaf

    def _cell(self, area: Rect, action: str, pad: bool, place: int) -> Button:
        controls = bindings.controls_on(self.context.bindings, action, pad)
        control = controls[place] if place < len(controls) else None
        listen = partial(self._listen, action, control, pad)
        tip = self.say("controls.cell_tip", confirm=pad_pictures.SOUTH, back=pad_pictures.EAST)
        return Button(area=area, label=self._label(control) if control else "·", act=listen, tip=tip)

    def _label(self, control: str) -> str:
        text = self.context.text
        return f"{bindings.worded_label_of(control, text)} {bindings.pad_place_of(control, text)}".strip()

    def _listen(self, action: str, old: str | None, pad: bool) -> None:
        self.context.stack.push(Listening(self.context, action, old, pad, opened_by=self._last_control))


class Listening(Modal):
    """Waits for the new control. It gives up by itself, since any control at all may be the answer."""

    takes_every_control = True

    def __init__(self, context: Context, action: str, old: str | None, pad: bool, *, opened_by: str) -> None:
        super().__init__(context)
        self._action = action
        self._old = old
        self._pad = pad
        self._opened_by = opened_by
        self._request_key = "controls.press_pad" if pad else "controls.press_key"
        self._seconds_left = LISTEN_SECONDS

    def handle(self, signal: Signal) -> None:
        is_early = LISTEN_SECONDS - self._seconds_left < DOUBLE_PRESS_SECONDS
        match signal:
            case Pressed(control) if is_early and control == self._opened_by:
                pass
            case Pressed(control) if control in FULLSCREEN_CHORDS and self._action != "fullscreen":
                self.toggle_fullscreen()
            case Pressed(control, repeated=False) | ModifierTapped(control):
                self._answer(control)
            case Interrupted():
                self.leave()

    def update(self, seconds: float) -> None:
        self._seconds_left -= seconds
        if self._seconds_left <= 0:
            self.leave()

    def paint(self, canvas: pygame.Surface) -> None:
        box = Rect(0, 0, 280, 64).move_to(center=CENTRE)
        self.paint_box(canvas, box, self.say(f"action.{self._action}"))
        request = self.say(self._request_key)
        lettering.write(
            canvas, request, box.centerx, box.y + 24, align=lettering.CENTRE, limit=box.width - 16
        )
        gauge = Rect(box.x + 30, box.y + 44, box.width - 60, 4)
        frames.bar(canvas, gauge, self._seconds_left / LISTEN_SECONDS, palette.GOLD2)

    def _answer(self, control: str) -> None:
        may_bind = bindings.may_bind(self._action, control)
        if (device_of(control) is Device.PAD) != self._pad or (control == "key:escape" and not may_bind):
            self.leave()
        elif may_bind:
            changed = bindings.rebound(self.context.bindings, self._action, self._old, control)
            overrides = {action: now for action, now in changed.items() if now != bindings.DEFAULTS[action]}
            self.context.change_settings(bindings=overrides)
            self.leave()
        else:
            self._request_key = "controls.kept_for_menus"
            self.context.mixer.play("menu_refuse")

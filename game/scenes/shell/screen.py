"""A scene made of widgets, which mouse, keyboard and gamepad can each work alone."""

from collections.abc import Callable, Iterator
from itertools import chain
from typing import Any

import pygame
from pygame import Rect

from game.engine.controls import WAYS, Menu
from game.engine.signals import Pointed, Pressed, Scrolled, Signal
from game.engine.stack import Scene
from game.scenes.shell.context import Context
from game.view import palette
from game.view.ui import lettering
from game.view.ui.widgets import Button, Card, Chooser, Tile, Widget, draw_tooltip, widget_under

_STEPS = {Menu.UP: (0, -1), Menu.DOWN: (0, 1), Menu.LEFT: (-1, 0), Menu.RIGHT: (1, 0)}
_CONTROLS = (Button, Card, Chooser, Tile)
"""These keep the focus when the pointer leaves, and use the tip area. Other widgets open a tooltip."""
_SIDEWAYS_COST = 4
"""Moving the focus prefers a far widget in line to a near one off to the side."""


class Screen(Scene):
    tip_area: Rect | None = None
    """Where buttons explain themselves. Without one, and for everything else, a tooltip opens."""
    controls: tuple[type[Widget], ...] = _CONTROLS
    """A screen with buttons of its own kind adds them."""

    def __init__(self, context: Context) -> None:
        self.context = context
        self.focus: tuple[int, int] | None = None
        """The top left of the focused widget, which outlives the widgets themselves."""
        self.opening_focus: tuple[int, int] | None = None
        """The top left of the widget that has it until the player moves it, unless that one is refused."""

    @property
    def is_on_top(self) -> bool:
        return self.context.stack.scenes[-1:] == [self]

    def widgets(self) -> list[Widget]:
        """What the screen offers now. By default, it opens on the first that can be chosen."""
        return []

    def paint(self, canvas: pygame.Surface) -> None:
        """Draw everything beneath the widgets."""

    def back(self) -> None:
        self.context.mixer.play("menu_back")
        self.leave()

    def leave(self) -> None:
        self.context.stack.pop(self)

    def toggle_fullscreen(self) -> None:
        """For a screen that takes every control. The main loop does it for the others."""
        self.context.change_settings(fullscreen=not self.context.settings.fullscreen)

    def say(self, key: str, /, **fields: object) -> str:
        return self.context.text(key, **fields)

    def button(self, area: Rect, key: str, act: Callable[[], object], **options: Any) -> Button:
        """A button labelled by a text key, and explained by "KEY_tip" if there is one."""
        if f"{key}_tip" in self.context.text:
            options.setdefault("tip", self.say(f"{key}_tip"))
        return Button(area=area, label=self.say(key), act=act, **options)

    def opener(self, make: Callable[[Context], Scene]) -> Callable[[], None]:
        return lambda: self.context.stack.push(make(self.context))

    def focused(self, widgets: list[Widget]) -> Widget | None:
        """A refused button has the focus only when the player has gone to it, to learn why."""
        chosen = (each for each in widgets if each.area.topleft == self.focus)
        opening = (each for each in _unrefused(widgets) if each.area.topleft == self.opening_focus)
        ready = (each for each in _unrefused(widgets) if isinstance(each, Button | Chooser))
        return next(chain(chosen, opening, ready), None)

    def handle(self, signal: Signal) -> None:
        match signal:
            case Pointed(pointer):
                self._point(pointer)
            case Scrolled(steps):
                under = widget_under(self.widgets(), self.context.input.pointer)
                if isinstance(under, Chooser):
                    self._step(under, -steps)
            case Pressed(control="mouse:left"):
                self._click(signal.pointer)
            case Pressed():
                self._press(signal)

    def draw(self, canvas: pygame.Surface) -> None:
        self.paint(canvas)
        widgets = self.widgets()
        focused = self.focused(widgets) if self.is_on_top else None
        for widget in widgets:
            widget.draw(canvas, widget is focused)
        if focused:
            self.explain(canvas, focused)

    def explain(self, canvas: pygame.Surface, widget: Widget) -> None:
        refusal = widget.refusal if isinstance(widget, Button) else ""
        if not (refusal or widget.tip):
            return
        if self.tip_area and type(widget) in self.controls:
            style = lettering.BODY.coloured(palette.RED4) if refusal else lettering.WARM
            self.paint_tip(canvas, refusal or widget.tip, self.tip_area, style)
        else:
            draw_tooltip(canvas, "\n".join(filter(None, (widget.tip, refusal))), widget.area)

    def paint_tip(self, canvas: pygame.Surface, tip: str, area: Rect, style: lettering.Style) -> None:
        spare_px = max(0, area.height - len(lettering.wrap(tip, area.width)) * lettering.LINE_PX + 2)
        lettering.write_paragraph(canvas, tip, area.move(0, spare_px // 2), style, lettering.CENTRE)

    def _point(self, pointer: tuple[int, int]) -> None:
        widgets = self.widgets()
        if under := widget_under(widgets, pointer):
            self._move_focus(under)
        elif type(self.focused(widgets)) not in self.controls:
            self.focus = None  # A tooltip closes when the pointer leaves.

    def _click(self, pointer: tuple[int, int]) -> None:
        under = widget_under(self.widgets(), pointer)
        if under:
            self.focus = under.area.topleft
        if isinstance(under, Chooser):
            box = under.value_area
            self._step(under, -1 if box.left - 4 <= pointer[0] < box.centerx else 1)
        elif isinstance(under, Button):
            self._activate(under)

    def _press(self, pressed: Pressed) -> None:
        widgets = self.widgets()
        focused = self.focused(widgets)
        names = pressed.actions_in_menus | {pressed.control}
        shortcut = next(
            (each for each in widgets if isinstance(each, Button) and each.shortcut in names), None
        )
        if pressed.menu is Menu.BACK:
            if not pressed.repeated:
                self.back()
        elif shortcut and pressed.menu is not Menu.CONFIRM:
            if not pressed.repeated:
                self._activate(shortcut)
        elif isinstance(focused, Chooser) and pressed.menu in (Menu.LEFT, Menu.RIGHT, Menu.CONFIRM):
            self._step(focused, -1 if pressed.menu is Menu.LEFT else 1)
        elif isinstance(focused, Button) and pressed.menu is Menu.CONFIRM:
            self._activate(focused)
        elif focused and pressed.control == "key:tab":
            self._move_focus(_after(widgets, focused, 1))
        elif focused and pressed.menu in WAYS:
            self._move_focus(neighbour(widgets, focused, pressed.menu))

    def _move_focus(self, widget: Widget) -> None:
        if widget.area.topleft != self.focus and isinstance(widget, Button | Chooser):
            self.context.mixer.play("menu_move", 0.6)
        self.focus = widget.area.topleft

    def _step(self, chooser: Chooser, way: int) -> None:
        self.focus = chooser.area.topleft
        chooser.step(way)
        self.context.mixer.play("menu_move")

    def _activate(self, button: Button) -> None:
        self.context.mixer.play("menu_refuse" if button.refusal else "menu_accept")
        if button.refusal:
            self.focus = button.area.topleft
        else:
            button.act()


def neighbour(widgets: list[Widget], start: Widget, way: Menu) -> Widget:
    """The widget that a direction leads to. Past the edge it comes round from the other side."""
    dx, dy = _STEPS[way]
    # Left and right change a chooser's value, so up and down must lead through all its columns.
    if isinstance(start, Chooser):
        return _after(widgets, start, dy)

    def cost(widget: Widget) -> tuple[bool, int]:
        a, b = start.area, widget.area
        gaps = {
            Menu.UP: a.top - b.bottom,
            Menu.DOWN: b.top - a.bottom,
            Menu.LEFT: a.left - b.right,
            Menu.RIGHT: b.left - a.right,
        }
        ahead = gaps[way]
        apart = max(gaps[Menu.UP], gaps[Menu.DOWN]) if dx else max(gaps[Menu.LEFT], gaps[Menu.RIGHT])
        off_centre = abs(a.centery - b.centery) if dx else abs(a.centerx - b.centerx)
        return ahead < 0, ahead + _SIDEWAYS_COST * max(0, apart + 1) + off_centre // 8

    return min((each for each in widgets if each is not start), key=cost, default=start)


def _after(widgets: list[Widget], start: Widget, step: int) -> Widget:
    return widgets[(widgets.index(start) + step) % len(widgets)]


def _unrefused(widgets: list[Widget]) -> Iterator[Widget]:
    return (each for each in widgets if not (isinstance(each, Button) and each.refusal))

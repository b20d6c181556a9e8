"""A collection to leaf through: a grid of small pictures, one of which is in view and shown large."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Generic, TypeVar

import pygame
from pygame import Rect

from game.engine.controls import Device
from game.engine.signals import Pressed, Scrolled, Signal
from game.scenes.shell import bindings
from game.scenes.shell.bindings import TURNING_BUTTONS
from game.scenes.shell.context import Context
from game.scenes.shell.screen import Screen
from game.view.ui import frames
from game.view.ui.showing import Showing
from game.view.ui.widgets import Button, Widget

T = TypeVar("T")

_TURNING_KEYS = {-1: "key:q", 1: "key:e"}
_ARROWS = {-1: "←", 1: "→"}
_CAP_GAP_PX = 4


@dataclass(frozen=True)
class AlbumLeaf(Generic[T]):
    items: Sequence[T]
    cells: Sequence[Rect]


def album_leaves(items: Sequence[T], area: Rect, columns: int, rows: int) -> list[AlbumLeaf[T]]:
    """As many as the items need. The cells share the area equally, and touch."""
    width, height = area.width // columns, area.height // rows
    left = area.centerx - width * columns // 2
    cells = [
        Rect(left + x * width, area.y + y * height, width, height)
        for y in range(rows)
        for x in range(columns)
    ]
    return [AlbumLeaf(items[first : first + len(cells)], cells) for first in range(0, len(items), len(cells))]


class Album(Screen, Generic[T]):
    """The item in view is the last that had the focus. Pressing it makes it perform."""

    def __init__(self, context: Context, leaves: Sequence[AlbumLeaf[T]], turners: tuple[Rect, Rect]) -> None:
        """`turners` are the places of the buttons that turn back and on."""
        super().__init__(context)
        self.leaves = leaves
        self._turners = dict(zip(_ARROWS, turners, strict=True)) if len(leaves) > 1 else {}
        self._place, self._showing = 0, Showing(context.seconds)
        self._open_at(0)

    @property
    def leaf(self) -> AlbumLeaf[T]:
        return self.leaves[self.leaf_number]

    @property
    def in_view(self) -> T:
        return self.leaf.items[self._place]

    @property
    def showing(self) -> Showing:
        return self._showing._replace(seconds=self.context.seconds)

    def cell_for(self, item: T, area: Rect) -> Button:
        """Its `act` is `perform`."""
        raise NotImplementedError

    def other_widgets(self) -> list[Widget]:
        raise NotImplementedError

    def first_in_view(self) -> int:
        """The place on a leaf that has just been opened."""
        return 0

    def turn_to(self, leaf_number: int) -> None:
        self._open_at(leaf_number)
        self.context.mixer.play("page")

    def perform(self) -> None:
        self._follow_focus()
        now = self.context.seconds
        self._showing = Showing(now, self._showing.performances + 1, began_at_seconds=now)

    def surface(self) -> None:
        self.context.play_music("title")

    def widgets(self) -> list[Widget]:
        return self._widgets

    def focused(self, widgets: list[Widget]) -> Widget | None:
        return super().focused(widgets) if self.focus else self._cells[self._place]

    def handle(self, signal: Signal) -> None:
        way = _way_turned(signal)
        if way and self._turners:
            self._turn(way)
        else:
            super().handle(signal)
        self._follow_focus()

    def draw(self, canvas: pygame.Surface) -> None:
        super().draw(canvas)
        controls = TURNING_BUTTONS if self.context.input.device is Device.PAD else _TURNING_KEYS
        for way, area in self._turners.items():
            label = bindings.label_of(controls[way], self.context.text)
            reach = (area.width + frames.key_width(label)) // 2 + _CAP_GAP_PX
            frames.key_cap(canvas, label, area.centerx - way * reach, area.centery)

    def _open_at(self, leaf_number: int) -> None:
        self.leaf_number = leaf_number
        self._cells = list(map(self.cell_for, self.leaf.items, self.leaf.cells))
        turners = [
            Button(area=area, label=_ARROWS[way], act=partial(self._turn, way))
            for way, area in self._turners.items()
        ]
        self._widgets: list[Widget] = [*self._cells, *turners, *self.other_widgets()]
        self._view(self.first_in_view())
        if self.focus not in [widget.area.topleft for widget in self._widgets[len(self._cells) :]]:
            self.focus = self._cells[self._place].area.topleft

    def _follow_focus(self) -> None:
        for place, cell in enumerate(self._cells):
            if cell.area.topleft == self.focus and place != self._place:
                self._view(place)

    def _view(self, place: int) -> None:
        self._place, self._showing = place, Showing(self.context.seconds)
        for number, cell in enumerate(self._cells):
            cell.selected = number == place

    def _turn(self, way: int) -> None:
        self.turn_to((self.leaf_number + way) % len(self.leaves))


def _way_turned(signal: Signal) -> int:
    """0 for what turns no leaf, such as a key that the player has since given to walking."""
    if isinstance(signal, Scrolled):
        return 1 if signal.steps > 0 else -1
    if not isinstance(signal, Pressed) or signal.menu:
        return 0
    return next((way for way in _ARROWS if signal.control in (_TURNING_KEYS[way], TURNING_BUTTONS[way])), 0)

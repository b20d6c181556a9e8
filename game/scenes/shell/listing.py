"""A page that lists things to choose from, a leaf at a time, with a picture of the one in focus."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Generic, TypeVar

import pygame
from pygame import Rect

from game.engine.signals import Scrolled, Signal
from game.scenes.shell.context import Context
from game.scenes.shell.page import Page
from game.storage.lazy_list import LazyList
from game.view.sprites import Picture
from game.view.ui import frames, lettering
from game.view.ui.vignettes import draw_figure
from game.view.ui.widgets import Button, Widget, column

T = TypeVar("T")

ROWS = 8
BOX = Rect(206, 32, 420, 286)
ROW_AREAS = column(BOX.x + 10, BOX.y + 9, BOX.width - 20, 28, ROWS, gap=3)
CAPTION = Rect(14, 236, 178, 82)


@dataclass(frozen=True, kw_only=True)
class Entry:
    label: str
    act: Callable[[], object]
    detail: str = ""
    icon: str | Picture | None = None
    tip: str = ""
    refusal: str = ""
    selected: bool = False
    picture: Callable[[float], Picture] | None = None
    """What stands on the plinth, by the time in seconds."""


def draw_caption(canvas: pygame.Surface, caption: str) -> None:
    """Under the plinth, in a box that fits it."""
    words = CAPTION.inflate(-16, -16)
    height = min(words.height, len(lettering.wrap(caption, words.width)) * lettering.LINE_PX)
    frames.panel(canvas, CAPTION.move_to(height=height + 14), corners=False)
    lettering.write_paragraph(canvas, caption, words)


class Listing(Page):
    least_rows = 1
    """Its box has room for so many, however short the list."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._leaf = 0

    def entries(self) -> list[Entry]:
        raise NotImplementedError

    def caption(self) -> str:
        """A few words about the list as a whole."""
        raise NotImplementedError

    def entry_in_focus(self) -> Entry | None:
        rows = {area.topleft: entry for area, entry in zip(ROW_AREAS, self._shown(), strict=False)}
        first_ready = next((entry for entry in rows.values() if not entry.refusal), None)
        return rows.get(self.focus or (0, 0)) or first_ready or next(iter(rows.values()), None)

    def widgets(self) -> list[Widget]:
        widgets: list[Widget] = [
            Button(
                area=area,
                label=entry.label,
                detail=entry.detail,
                icon=entry.icon,
                tip=entry.tip,
                refusal=entry.refusal,
                selected=entry.selected,
                act=entry.act,
            )
            for area, entry in zip(ROW_AREAS, self._shown(), strict=False)
        ]
        if self._leaves() > 1:
            for label, way in (("←", -1), ("→", 1)):
                area = Rect(0, 0, 50, 18).move_to(center=(BOX.centerx + 56 * way, BOX.bottom - 18))
                widgets.append(Button(area=area, label=label, act=partial(self._turn, way)))
        return [*widgets, self.back_button()]

    def handle(self, signal: Signal) -> None:
        if isinstance(signal, Scrolled):
            self._turn(1 if signal.steps > 0 else -1)
        else:
            super().handle(signal)

    def paint(self, canvas: pygame.Surface) -> None:
        super().paint(canvas)
        last_row = ROW_AREAS[max(self.least_rows, len(self._shown())) - 1]
        frames.panel(canvas, BOX if self._leaves() > 1 else BOX.move_to(height=last_row.bottom + 9 - BOX.y))
        draw_caption(canvas, self.caption())
        entry = self.entry_in_focus()
        if entry and entry.picture:
            draw_figure(canvas, entry.picture(self.context.seconds))
        if self._leaves() > 1:
            place = f"{self._leaf + 1} / {self._leaves()}"
            lettering.write(canvas, place, BOX.centerx, BOX.bottom - 22, align=lettering.CENTRE)

    def _leaves(self) -> int:
        return max(1, -(-self._count() // ROWS))

    def _count(self) -> int:
        return len(self.entries())

    def _window(self, first: int) -> list[Entry]:
        return self.entries()[first : first + ROWS]

    def _shown(self) -> list[Entry]:
        """A long list may turn out shorter as it is read, and its last leaves then go."""
        while True:
            self._leaf = min(self._leaf, self._leaves() - 1)
            shown = self._window(self._leaf * ROWS)
            if shown or not self._leaf:
                return shown

    def _turn(self, way: int) -> None:
        self._leaf = (self._leaf + way) % self._leaves()
        self.context.mixer.play("page")


class LongListing(Listing, Generic[T]):
    """After its few `entries` come any number of items, of which only the leaf on screen is ever read."""

    def __init__(self, context: Context, items: LazyList[T]) -> None:
        super().__init__(context)
        self.items = items
        self._made: tuple[list[T], list[Entry]] = ([], [])

    def entries(self) -> list[Entry]:
        return []

    def entry_for(self, item: T) -> Entry:
        raise NotImplementedError

    def _count(self) -> int:
        return len(self.entries()) + len(self.items)

    def _window(self, first: int) -> list[Entry]:
        leading = super()._window(first)
        items = self.items.window(max(0, first - len(self.entries())), ROWS - len(leading))
        if items != self._made[0]:
            self._made = items, list(map(self.entry_for, items))
        return leading + self._made[1]

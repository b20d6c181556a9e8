"""Selling spare gear to the merchant."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Rect

from game.core.text import inked
from game.engine.signals import Pressed, Signal
from game.scenes.play.overlays.waiting import DEAF_SECONDS
from game.scenes.play.session import Session
from game.scenes.shell.dialogue import CENTRE, Modal
from game.systems.commands import Command, Sell
from game.systems.exploring.landing import offer_for
from game.view import palette
from game.view.portraits import icon_of
from game.view.sprites import icon
from game.view.ui import frames, lettering, wording
from game.view.ui.comparisons import appraisal
from game.view.ui.offers import PricedSlot
from game.view.ui.passages import as_much_as_fits, draw_footnote
from game.view.ui.trait_wording import trait_lines
from game.view.ui.weapon_families import how_it_plays
from game.view.ui.widgets import Button, Widget

_COLUMNS, _ROWS = 7, 5
_SLOT_PX = (38, 42)
_GAP_PX = 4
_BOX = Rect(0, 0, 540, 290).move_to(center=CENTRE)
_GRID = (_BOX.x + 14, _BOX.y + 20)
_DETAIL = Rect(_BOX.right - 224, _GRID[1], 210, 226)
_CLOSE = Rect(0, 0, 110, 22).move_to(bottomright=(_DETAIL.right, _BOX.bottom - 12))


class SellingScreen(Modal):
    """The pack has no limit, so the gear beyond the last slot moves up as the rest is sold."""

    controls = (Button, PricedSlot)

    def __init__(self, session: Session, act: Callable[[Command], None]) -> None:
        super().__init__(session.context)
        self._run = session.play.run
        self._act = act
        self._seconds = 0.0

    def widgets(self) -> list[Widget]:
        return [*map(self.gear_slot, self._places), self.button(_CLOSE, "common.close", self.leave)]

    def gear_slot(self, place: int) -> Button:
        gear = self._run.pack.gear[place]
        return PricedSlot(
            area=_slot_area(place),
            icon=icon_of(gear),
            badge=f"+{gear.bonus}",
            price=offer_for(self._run, gear),
            act=partial(self._sell, place),
        )

    def handle(self, signal: Signal) -> None:
        """The next piece slides under the pointer, and a double click must not sell that too."""
        if self._seconds >= DEAF_SECONDS or not isinstance(signal, Pressed):
            super().handle(signal)

    def update(self, seconds: float) -> None:
        self._seconds += seconds

    def paint(self, canvas: pygame.Surface) -> None:
        self.paint_box(canvas, _BOX, self.say("landing.sell"))
        for place in range(_COLUMNS * _ROWS):
            frames.slot(canvas, _slot_area(place), None, palette.STONE3, palette.STONE1)
        icon("interface/coin").draw(canvas, _GRID[0] + 9, _CLOSE.centery)
        purse = self.say("terms.coins", count=self._run.coins)
        lettering.write(canvas, purse, _GRID[0] + 22, _CLOSE.centery - 4, lettering.STRONG)
        frames.panel(canvas, _DETAIL, palette.STONE2, corners=False)
        focused = self.focused(self.widgets())
        for place in self._places:
            if focused and focused.area == _slot_area(place):
                self._paint_detail(canvas, place)

    @property
    def _places(self) -> range:
        return range(min(len(self._run.pack.gear), _COLUMNS * _ROWS))

    def _paint_detail(self, canvas: pygame.Surface, place: int) -> None:
        gear, text, area = self._run.pack.gear[place], self.context.text, _DETAIL.inflate(-20, -20)
        frames.slot(canvas, Rect(area.topleft, (28, 28)), icon_of(gear), palette.GOLD1, palette.BLUE1)
        name = wording.name_of_loot(gear, text)
        lettering.write(canvas, name, area.x + 36, area.y + 10, lettering.HEADING, limit=area.width - 36)
        words = Rect(area.x, area.y + 36, area.width, area.height - 52)
        words = draw_footnote(canvas, how_it_plays(gear, self._run.content, text), words)
        paragraphs = [
            *trait_lines(gear, self._run.content, text),
            *appraisal(self._run.character, gear, text),
        ]
        lettering.write_paragraph(canvas, as_much_as_fits(paragraphs, words.size), words)
        offer = inked(text("landing.sell_for", count=offer_for(self._run, gear)), "gold")
        lettering.write(canvas, offer, area.x, area.bottom - 8, limit=area.width)

    def _sell(self, place: int) -> None:
        self._act(Sell(place))
        self._seconds = 0.0
        if self._places:
            self.focus = _slot_area(min(place, self._places[-1])).topleft
        else:
            self.leave()


def _slot_area(place: int) -> Rect:
    line, column = divmod(place, _COLUMNS)
    return Rect(_GRID, _SLOT_PX).move(column * (_SLOT_PX[0] + _GAP_PX), line * (_SLOT_PX[1] + _GAP_PX))

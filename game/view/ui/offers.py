"""Buttons that state their terms: an encounter's option, a die to pay with, and a thing with a price."""

from dataclasses import dataclass, replace

import pygame
from pygame import Rect

from game.core.text import plain
from game.rpg.held_dice import HeldDice
from game.view import palette
from game.view.duel.hand import draw_held_die
from game.view.sprites import icon
from game.view.ui import frames, lettering
from game.view.ui.lettering import CENTRE, LINE_PX, RIGHT, write
from game.view.ui.widgets import Button

_CAPTION_PX = 70
_CHOSEN_LIFT_PX = 4
_REFUSAL = lettering.BODY.coloured(palette.RED4)


@dataclass(kw_only=True)
class OptionCard(Button):
    """Its `detail` says whom it is kept for."""

    terms: list[tuple[str, str]]
    """Each with its caption."""

    def draw(self, canvas: pygame.Surface, focused: bool) -> None:
        _draw_bare(self, canvas, focused)
        inside = self.area.inflate(-20, -12)
        lines = sum(len(lettering.wrap(words, inside.width - _CAPTION_PX)) for _, words in self.terms)
        spare_px = max(0, inside.height - (1 + lines + bool(self.refusal)) * LINE_PX)
        inside = Rect(inside.x, inside.y + spare_px // 2, inside.width, inside.height - spare_px // 2)
        colour, quiet = self._inks(focused)
        tag_style = lettering.FAINT if self.refusal else lettering.WARM
        tag_width = write(canvas, self.detail, inside.right, inside.y, tag_style, RIGHT)
        write(
            canvas, self.label, *inside.topleft, lettering.STRONG.coloured(colour), limit=inside.w - tag_width
        )
        y = inside.y + LINE_PX + 2
        for caption, words in self.terms:
            write(canvas, caption, inside.x, y, quiet, limit=_CAPTION_PX - 4)
            area = Rect(inside.x + _CAPTION_PX, y, inside.width - _CAPTION_PX, inside.bottom + 2 - y)
            if self.refusal:
                y += lettering.write_paragraph(canvas, plain(words), area, lettering.QUIET)
            else:
                y += lettering.write_paragraph(canvas, words, area)
        write(canvas, self.refusal, inside.x, y, _REFUSAL, limit=inside.width)


@dataclass(kw_only=True)
class StakedDie(Button):
    """It is `selected` while it would be spent."""

    held: HeldDice
    place: int

    def draw(self, canvas: pygame.Surface, focused: bool) -> None:
        if focused:
            frames.panel(canvas, self.area, palette.BLUE1, palette.GOLD2, corners=False)
        x, y = self.area.center
        draw_held_die(
            canvas, self.held, self.place, x, y - _CHOSEN_LIFT_PX * self.selected, chosen=self.selected
        )
        if self.refusal:
            frames.veil(canvas, 0.55, palette.BLUE1 if focused else palette.STONE1, self.area.inflate(-4, -6))


@dataclass(kw_only=True)
class WareCard(Button):
    """With no `price` it has been sold, and its `detail` says so."""

    icon: str
    price: int | None
    is_better: bool = False

    def draw(self, canvas: pygame.Surface, focused: bool) -> None:
        _draw_bare(self, canvas, focused)
        area, (colour, quiet) = self.area, self._inks(focused)
        well = Rect(area.x + 3, area.y + 3, 22, area.height - 8)
        frames.plate(canvas, well, palette.STONE1)
        words = Rect(well.right + 3, area.y + 4, area.right - well.right - 5, 2 * LINE_PX)
        if self.price is None:
            write(canvas, self.detail, words.centerx, area.centery - 4, quiet, CENTRE, words.width)
            return
        icon(self.icon).draw(canvas, *well.center)
        lettering.write_paragraph(canvas, self.label, words, lettering.BODY.coloured(colour))
        price_style = lettering.STRONG.coloured(palette.RED4 if self.refusal else palette.GOLD2)
        width = write(canvas, str(self.price), area.right - 5, area.bottom - 13, price_style, RIGHT)
        draw_small_coin(canvas, area.right - width - 11, area.bottom - 10)
        if self.is_better:
            write(canvas, self.detail, words.x, area.bottom - 13, lettering.BODY.coloured(palette.GREEN5))


@dataclass(kw_only=True)
class PricedSlot(Button):
    """A thing to sell, above what it would fetch."""

    icon: str
    badge: str
    price: int

    def draw(self, canvas: pygame.Surface, focused: bool) -> None:
        area = self.area
        colours = (palette.GOLD3, palette.BLUE2) if focused else (palette.STONE4, palette.STONE2)
        frames.slot(canvas, area, None, *colours)
        icon(self.icon).draw(canvas, area.centerx - 3, area.y + 14)
        write(canvas, self.badge, area.right - 4, area.y + 17, replace(lettering.OUTLINED, bold=False), RIGHT)
        width = write(canvas, str(self.price), area.centerx + 5, area.bottom - 13, lettering.ACCENT, CENTRE)
        draw_small_coin(canvas, area.centerx - width // 2 - 1, area.bottom - 10)


def draw_small_coin(canvas: pygame.Surface, x: int, y: int) -> None:
    """As tall as a figure, to stand before a price."""
    for side, colour in ((9, palette.INK), (7, palette.GOLD1), (5, palette.GOLD2)):
        frames.plate(canvas, Rect(0, 0, side, side).move_to(center=(x, y)), colour)
    pygame.draw.rect(canvas, palette.GOLD3, (x - 1, y - 1, 1, 2))


def _draw_bare(button: Button, canvas: pygame.Surface, focused: bool) -> None:
    Button(area=button.area, act=button.act, refusal=button.refusal).draw(canvas, focused)

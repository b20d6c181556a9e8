"""A full screen outside the dungeon: a torchlit wall, a title, and a line that explains the focus."""

import pygame
from pygame import Rect

from game.scenes.shell.screen import Screen
from game.view import media, palette
from game.view.scenery import MenuBackdrop
from game.view.ui import frames, lettering
from game.view.ui.widgets import Button

_FOOTER = Rect(88, 324, 464, 32)
CORNER_BUTTON = Rect(556, 328, 78, 24)
"""Where a page's main button goes, across from Back."""

_backdrop = media.kept(1)(MenuBackdrop)


class Page(Screen):
    title_key = ""
    notices_top_px = 4
    """Over the title, which the player needs less than the first row."""
    tip_area = Rect(_FOOTER.x + 8, _FOOTER.y + 7, _FOOTER.width - 16, 20)

    def back_button(self) -> Button:
        return self.button(CORNER_BUTTON.move_to(x=6), "common.back", self.leave)

    def paint(self, canvas: pygame.Surface) -> None:
        _backdrop().draw(canvas, self.context.seconds)
        title = self.say(self.title_key)
        plaque = Rect(0, 0, lettering.width_of(title, lettering.HEADING) + 48, 22).move_to(midtop=(320, 4))
        frames.panel(canvas, plaque, palette.WOOD1, palette.GOLD1)
        lettering.write(canvas, title, plaque.centerx, plaque.y + 7, lettering.HEADING, lettering.CENTRE)

    def paint_tip(self, canvas: pygame.Surface, tip: str, area: Rect, style: lettering.Style) -> None:
        frames.panel(canvas, _FOOTER, corners=False)
        super().paint_tip(canvas, tip, area, style)

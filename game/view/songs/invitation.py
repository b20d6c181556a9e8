"""What an empty song list shows: a place to drop things on."""

import pygame
from pygame import Rect

from game.view import palette
from game.view.ui import frames, lettering

_ICONS = ("interface/music", "interface/arrow_south", "songs/beatmap")
_ABOVE_WORDS_PX = 76
_DASH_PX = 6


def draw_invitation(canvas: pygame.Surface, area: Rect, heading: str, words: str) -> None:
    frames.plate(canvas, area, palette.STONE2)
    rim = area.inflate(-8, -8)
    for x in range(rim.left, rim.right - _DASH_PX + 1, 2 * _DASH_PX):
        for y in (rim.top, rim.bottom - 1):
            canvas.fill(palette.STONE5, (x + _DASH_PX // 2, y, _DASH_PX, 1))
    for y in range(rim.top, rim.bottom - _DASH_PX + 1, 2 * _DASH_PX):
        for x in (rim.left, rim.right - 1):
            canvas.fill(palette.STONE5, (x, y + _DASH_PX // 2, 1, _DASH_PX))
    width = area.width - 40
    height = len(lettering.wrap(words, width)) * lettering.LINE_PX
    top = area.centery - (height + _ABOVE_WORDS_PX) // 2
    for number, name in enumerate(_ICONS, start=-1):
        slot = Rect(0, 0, 30, 30).move_to(midtop=(area.centerx + 40 * number, top))
        frames.slot(canvas, slot, name, palette.GOLD1, palette.BLUE1)
    lettering.write(canvas, heading, area.centerx, top + 45, lettering.HEADLINE, lettering.CENTRE)
    paragraph = Rect(area.x + 20, top + _ABOVE_WORDS_PX, width, height)
    lettering.write_paragraph(canvas, words, paragraph, align=lettering.CENTRE)

"""What a boss says, beside its portrait at the top of the room or the bottom."""

import pygame
from pygame import Rect

from game.core.units import VIEW_WIDTH_PX
from game.view import palette
from game.view.sprites import sheet
from game.view.ui import frames, lettering

_TOP, _BOTTOM = 6, 312
_MOST_TEXT_PX = 270
"""Any wider, and it would reach the hero's blocks."""
_WELL_PX = 27
_PADDING_PX = 8
_CENTRE_X = VIEW_WIDTH_PX // 2 + 20


class BossSpeech:
    """It is dark and is drawn beneath the notes and bullets, so that it hides none of them."""

    def __init__(self) -> None:
        self._image: pygame.Surface | None = None
        self.area = Rect(0, 0, 0, 0)
        self._seconds_left = 0.0

    @property
    def is_showing(self) -> bool:
        return self._seconds_left > 0

    def say(self, boss_id: str, words: str, seconds: float, *, is_low: bool = False) -> None:
        self._image, self._seconds_left = _speech_image(boss_id, words), seconds
        self.area = self._image.get_rect(midtop=(_CENTRE_X, _TOP))
        if is_low:
            self.area.bottom = _BOTTOM

    def hush(self) -> None:
        self._seconds_left = 0.0

    def update(self, seconds: float) -> None:
        self._seconds_left -= seconds

    def draw(self, canvas: pygame.Surface) -> None:
        if self._image and self.is_showing:
            canvas.blit(self._image, self.area)


def _speech_image(boss_id: str, words: str) -> pygame.Surface:
    lines = lettering.wrap_evenly(words, _MOST_TEXT_PX)
    text_px = len(lines) * lettering.LINE_PX - 4
    width = max(map(lettering.width_of, lines)) + _WELL_PX + 3 * _PADDING_PX - 4
    area = Rect(0, 0, width, max(_WELL_PX + _PADDING_PX, text_px + 2 * _PADDING_PX))
    image = pygame.Surface(area.size, pygame.SRCALPHA)
    frames.panel(image, area, palette.INK, palette.GOLD1, corners=False)
    well = Rect(0, 0, _WELL_PX, _WELL_PX).move_to(midleft=(4, area.centery))
    frames.slot(image, well, None, palette.GOLD2, palette.RED1)
    sheet(f"bosses/{boss_id}_portrait").picture().draw(image, *well.center)
    for number, line in enumerate(lines):
        top = area.centery - text_px // 2 + number * lettering.LINE_PX
        lettering.write(image, line, well.right + _PADDING_PX, top, lettering.WARM)
    return image

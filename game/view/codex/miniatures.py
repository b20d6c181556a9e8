"""The small pictures of a chapter, each a pale shape until its subject is met."""

from dataclasses import dataclass
from functools import cached_property

import pygame
from pygame import Rect

from game.view import palette
from game.view.codex.article import Article
from game.view.sprites import Picture, icon, silhouette
from game.view.ui import frames
from game.view.ui.widgets import Button

_SOLID_ALPHA = 127
_PADLOCK_INSET_PX = 4
_MEDAL_INSET_PX = 10


@dataclass(kw_only=True, eq=False, repr=False)
class Miniature(Button):
    article: Article

    def draw(self, canvas: pygame.Surface, focused: bool) -> None:
        if focused or self.selected:
            frames.plate(canvas, self.area.inflate(2, 2), palette.RED3)
        canvas.blit(self._image, self.area)
        if focused:
            pygame.draw.rect(canvas, palette.GOLD3, self.area.inflate(-2, -2), 2)

    @cached_property
    def _image(self) -> pygame.Surface:
        article, image = self.article, pygame.Surface(self.area.size, pygame.SRCALPHA)
        paper = image.get_rect().inflate(-2, -2)
        edge, ground = (
            (palette.WOOD1, article.plate.ground) if article.is_met else (palette.SKIN1, palette.SKIN2)
        )
        frames.plate(image, paper, edge)
        inside = paper.inflate(-2, -2)
        image.fill(ground, inside)
        likeness = _fitted(article.plate.likeness().surface, inside)
        if article.is_met:
            likeness.draw(image, *inside.center)
        else:
            silhouette(likeness, palette.SKIN1).draw(image, *inside.center)
        if article.lock:
            icon("career/padlock").draw(
                image, inside.right - _PADLOCK_INSET_PX, inside.bottom - _PADLOCK_INSET_PX
            )
        if article.is_beaten:
            icon("career/medal").draw(image, inside.right - _MEDAL_INSET_PX, inside.y + _MEDAL_INSET_PX)
        return image


def _fitted(surface: pygame.Surface, room: Rect) -> Picture:
    """Trimmed, and shrunk if it must be, with its edge made hard again. It is anchored at its centre."""
    shown = surface.subsurface(surface.get_bounding_rect())
    if shown.width > room.width or shown.height > room.height:
        soft = pygame.transform.smoothscale(shown, shown.get_rect().fit(room).size)
        shape = pygame.mask.from_surface(soft, _SOLID_ALPHA)
        soft.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MAX)
        shown = shape.to_surface(setsurface=soft, unsetcolor=(0, 0, 0, 0))
    return Picture(shown, shown.get_rect().center)

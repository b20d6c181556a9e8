"""Lays frames out on an enlarged, labelled contact sheet."""

from collections.abc import Iterator

import pygame

from game.view.palette import GOLD2, STONE2, STONE3, STONE7
from tools.assets.art.bake import BakedSheet, to_surface

PAGE_WIDTH_PX = 1800
GAP_PX = 6
LABEL_HEIGHT_PX = 18


def contact_sheet(sheets: list[BakedSheet], zoom: int) -> pygame.Surface:
    pygame.font.init()
    font = pygame.font.Font(None, LABEL_HEIGHT_PX)
    placed: list[tuple[pygame.Surface, tuple[int, int]]] = []
    x = y = bottom = right = GAP_PX
    for sheet in sheets:
        for cell in _cells(sheet, zoom, font):
            if x + cell.get_width() > PAGE_WIDTH_PX:
                x, y = GAP_PX, bottom
            placed.append((cell, (x, y)))
            x += cell.get_width() + GAP_PX
            right, bottom = max(right, x), max(bottom, y + cell.get_height() + GAP_PX)
    page = pygame.Surface((right, bottom))
    page.fill(STONE2)
    page.blits(placed)
    return page


def _cells(sheet: BakedSheet, zoom: int, font: pygame.font.Font) -> Iterator[pygame.Surface]:
    """Each frame once, under the name of the first animation that uses it."""
    labels: dict[int, str] = {}
    for name, animation in sheet.layout.animations.items():
        for step, index in enumerate(animation.frames):
            labels.setdefault(index, f"{name} {step + 1}" if len(animation.frames) > 1 else name)
    for index, text in labels.items():
        picture = pygame.transform.scale_by(to_surface(sheet.frames[index]), zoom)
        title = font.render(sheet.name if index == 0 else "", True, GOLD2)
        label = font.render(text, True, STONE7)
        width = max(picture.get_width(), title.get_width(), label.get_width())
        cell = pygame.Surface((width, picture.get_height() + 2 * LABEL_HEIGHT_PX))
        cell.fill(STONE2)
        cell.fill(STONE3, picture.get_rect(top=LABEL_HEIGHT_PX))
        cell.blit(title)
        cell.blit(picture, (0, LABEL_HEIGHT_PX))
        cell.blit(label, (0, LABEL_HEIGHT_PX + picture.get_height() + 2))
        yield cell

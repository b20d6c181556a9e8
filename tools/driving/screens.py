"""Renders every screen at 1280x720 in both languages, and a sheet of all sprites, to be judged by eye.

python -m tools.driving.screens [FOLDER]
"""

import sys
import tempfile
from pathlib import Path

import pygame

from game.core.assets import ASSETS
from game.core.text import LANGUAGES
from game.view import palette
from game.view.sprites import sheet
from tools.driving.tour import tour

_SHEET_WIDTH_PX = 960
_GROUPS = ("bosses", "monsters", "enemies", "props")


def save_enlarged(picture: pygame.Surface, path: Path) -> None:
    pygame.image.save(pygame.transform.scale_by(picture, 2), path)


def sprite_sheet() -> pygame.Surface:
    """Each creature's first frame, and every icon."""
    names = {
        group: [path.stem for path in sorted((ASSETS / "sprites" / group).glob("*.png"))]
        for group in (*_GROUPS, "icons")
    }
    pictures = [sheet(f"{group}/{name}").pictures[0] for group in _GROUPS for name in names[group]]
    pictures += [picture for name in names["icons"] for picture in sheet(f"icons/{name}").pictures]
    canvas = pygame.Surface((_SHEET_WIDTH_PX, 4 * _SHEET_WIDTH_PX))
    canvas.fill(palette.STONE3)
    x = top = bottom = 0
    for picture in pictures:
        area = picture.surface.get_bounding_rect()
        if x + area.width > _SHEET_WIDTH_PX:
            x, top = 0, bottom
        canvas.blit(picture.surface, (x, top), area)
        x, bottom = x + area.width + 4, max(bottom, top + area.height + 4)
    return canvas.subsurface((0, 0, _SHEET_WIDTH_PX, bottom))


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for language in LANGUAGES:
        with tempfile.TemporaryDirectory() as data:
            for number, (name, hands) in enumerate(tour(Path(data), language)):
                save_enlarged(hands.look(), folder / f"{language}-{number:02}-{name}.png")
    save_enlarged(sprite_sheet(), folder / "sprites.png")


if __name__ == "__main__":
    main(Path(sys.argv[1] if len(sys.argv) > 1 else "build/screens"))

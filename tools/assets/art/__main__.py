"""The command line: python -m tools.assets.art [PREFIX] [--preview OUT.png]."""

import argparse
import sys
from pathlib import Path

import pygame

from game.core.assets import ASSETS
from game.core.errors import GameError
from tools.assets.art.bake import bake_folder
from tools.assets.art.preview import contact_sheet

SOURCES = ASSETS.parent / "art"
SPRITES = ASSETS / "sprites"


def main(arguments: list[str] | None = None, sources: Path = SOURCES, sprites: Path = SPRITES) -> int:
    parser = argparse.ArgumentParser(
        prog="python -m tools.assets.art", description="Bake art/ into assets/sprites/."
    )
    parser.add_argument("prefix", nargs="?", default="", help="bake only art/PREFIX*.art, such as bosses/")
    parser.add_argument("--preview", type=Path, metavar="OUT.png", help="also write a contact sheet")
    parser.add_argument("--zoom", type=int, choices=range(1, 13), default=3, metavar="1-12", help="its scale")
    options = parser.parse_args(arguments)
    try:
        sheets = list(bake_folder(sources, options.prefix))
        for sheet in sheets:
            sheet.save(sprites)
        if options.preview:
            options.preview.parent.mkdir(parents=True, exist_ok=True)
            pygame.image.save(contact_sheet(sheets, options.zoom), options.preview)
    except (GameError, OSError, pygame.error) as error:
        print(error, file=sys.stderr)
        return 1
    print(f"Sheets baked: {len(sheets)}. Frames: {sum(len(sheet.frames) for sheet in sheets)}.")
    return 0


if __name__ == "__main__":
    sys.exit(main())

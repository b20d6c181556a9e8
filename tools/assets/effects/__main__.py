"""The command line: python -m tools.assets.effects."""

from game.core.assets import ASSETS
from tools.assets.effects.catalogue import sheets

if __name__ == "__main__":
    for sheet in sheets():
        sheet.save(ASSETS / "sprites")
        print(sheet.name)

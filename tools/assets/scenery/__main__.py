"""The command line: python -m tools.assets.scenery [PREFIX]."""

import argparse
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.core.assets import ASSETS
from game.core.errors import GameError
from game.view.exploring.chamber import CHAMBER_VARIANTS
from game.view.scenery.backdrops import STAGE_VARIANTS
from game.view.scenery.room_kit import ROOM_PARTS, arena_parts
from tools.assets.scenery.arenas import arena_owners
from tools.assets.scenery.atlas import Atlas
from tools.assets.scenery.chambers import paint_chamber
from tools.assets.scenery.colours import REGIONS
from tools.assets.scenery.interiors import paint_book, paint_desk, paint_menu
from tools.assets.scenery.landings import paint_landing
from tools.assets.scenery.outdoors import paint_ending, paint_title, paint_title_at_dawn
from tools.assets.scenery.room_kits import paint_room_kit
from tools.assets.scenery.stages import paint_stage


def painters() -> dict[str, Callable[[], Atlas]]:
    """What paints each atlas, by its name in assets/scenery/."""
    found: dict[str, Callable[[], Atlas]] = {
        "title": paint_title,
        "title_at_dawn": paint_title_at_dawn,
        "ending": partial(paint_ending, with_treasure=True),
        "escape": partial(paint_ending, with_treasure=False),
        "book": paint_book,
        "menu": paint_menu,
        "desk": paint_desk,
    }
    for region in REGIONS:
        arenas = (part for boss in arena_owners(region) for part in arena_parts(boss))
        for part in (*ROOM_PARTS, *arenas):
            found[f"{region.name}/{part}"] = partial(paint_room_kit, region, part)
        found[f"{region.name}/landing"] = partial(paint_landing, region)
        for variant in range(STAGE_VARIANTS):
            found[f"{region.name}/stage{variant}"] = partial(paint_stage, region, variant)
        for variant in range(CHAMBER_VARIANTS):
            found[f"{region.name}/chamber{variant}"] = partial(paint_chamber, region, variant)
    return found


def main(arguments: list[str] | None = None, folder: Path = ASSETS / "scenery") -> int:
    parser = argparse.ArgumentParser(
        prog="python -m tools.assets.scenery", description="Paint assets/scenery/."
    )
    parser.add_argument("prefix", nargs="?", default="", help="paint only these, such as caves/stage")
    prefix = parser.parse_args(arguments).prefix
    chosen = {name: paint for name, paint in painters().items() if name.startswith(prefix)}
    if not chosen:
        print(f"no scenery is named '{prefix}...'", file=sys.stderr)
        return 1
    try:
        for name, paint in chosen.items():
            paint().save(folder / name)
            print(name)
    except (GameError, OSError) as error:
        print(error, file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())

"""Small mods for tests, written from text."""

import re
from pathlib import Path

from game.core.assets import ASSETS
from game.mods.folders import open_mod
from game.systems.content.editions import NEWEST_EDITION, content_of

EXAMPLE = Path(__file__).parents[1] / "examples" / "brambles"
SHORT_FLOORS = """[turn_map]
    rooms = [7, 7]
    monster_chance = 0.5
    deal = { least_loops = 0, least_fights_to_stairs = 0 }
"""
"""A rules.toml for tests that play many runs, and ask nothing of their balance."""


def write_mod(folder, files):
    """`files` has the text or bytes of each, by its path. A bare name is a file of content/."""
    for name, held in files.items():
        path = folder / (name if "." in name else f"content/{name}.toml")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(held if isinstance(held, bytes) else held.encode())
    return folder


def modded(tmp_path, **files):
    """Today's content with these files of content/ on top. Its text and pictures are not checked."""
    return content_of(NEWEST_EDITION, [open_mod(write_mod(tmp_path / "mod", files))[0]])


def own_file(name):
    return (ASSETS / name).read_bytes()


def edited(name, old, new):
    """One of the game's own content files, with a change."""
    text = own_file(f"content/{name}.toml").decode()
    assert old in text
    return text.replace(old, new)


def with_effects(name, entry_id, *effects):
    """One of the game's own entries, with these in place of its own one line of effects."""
    entry = re.search(rf"^\[{entry_id}\]\n(.+\n)+", own_file(f"content/{name}.toml").decode(), re.MULTILINE)[
        0
    ]
    return re.sub(r"(?m)^effects = .*\n", "", entry) + f"effects = [{', '.join(effects)}]\n"

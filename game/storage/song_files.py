"""Finds the player's beatmaps. A folder is opened, and a file looked for, only when its place is shown."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path

from game.storage.disk import names_in, path_from_text
from game.storage.lazy_list import LazyList

_SUFFIXES = (".osz", ".osu")


def song_files(folder: Path, dropped: Iterable[str]) -> LazyList[Path]:
    """Those in the folder or one level down, and those dropped on the window that still exist, by name."""
    home = str(folder.absolute())
    names = {f"{home}{os.sep}{name}": name for name in names_in(folder)}
    for text in dropped:
        # Most paths have nothing to unquote, and there may be hundreds.
        path = text if "%" not in text else str(path_from_text(text))
        parent, _, name = path.rpartition(os.sep)
        if not name.lower().endswith(_SUFFIXES) or parent.rpartition(os.sep)[0] != home:
            names[path] = name
    return LazyList(sorted(names, key=lambda path: names[path].casefold()), _beatmaps_at)


def _beatmaps_at(place: str) -> Sequence[Path | str]:
    if place.lower().endswith(_SUFFIXES):
        return [Path(place)] if os.path.isfile(place) else []  # noqa: PTH113 - Path.is_file may raise.
    names = sorted(names_in(Path(place)), key=str.casefold)
    return [f"{place}{os.sep}{name}" for name in names if name.lower().endswith(_SUFFIXES)]

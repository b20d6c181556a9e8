"""Opens a mod's folder: lists its files, and holds them to their limits and their places."""

import os
import re
import stat
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

from msgspec import Meta

from game.core.assets import AssetFolder, ContentError, own_assets
from game.core.definitions import ID_PATTERN, ID_RULE, Definition, load_toml, suggestion
from game.core.units import MEGABYTE
from game.systems.run.snapshot import LONGEST_MOD_NAME

MOST_FILES = 2000
"""Folders included."""
LARGEST_MOD_BYTES = 100 * MEGABYTE
LARGEST_TEXT_BYTES = MEGABYTE
"""All its TOML, JSON and room files together."""
MANIFEST = "mod.toml"

_SHAPES = {
    "content": (rf"{ID_PATTERN}\.toml", "NAME.toml"),
    "rooms": (rf"{ID_PATTERN}/{ID_PATTERN}\.txt", "KIND/NAME.txt"),
    "text": (
        r"[a-z]{2,3}(-[a-z0-9]{2,8})?/[^/]+\.toml",
        "LANGUAGE/NAME.toml, with a code such as fr or pt-br",
    ),
    "sprites": (r"([a-z0-9_]+/){1,2}[a-z0-9_]+\.(png|json)|looks\.toml", "GROUP/NAME.png or .json"),
    "scenery": (rf"({ID_PATTERN}/)?{ID_PATTERN}\.png", "NAME.png"),
    "sounds": (rf"{ID_PATTERN}\.ogg", "NAME.ogg"),
    "music": (rf"{ID_PATTERN}\.(ogg|toml|layer\.ogg)", "NAME.ogg, .toml or .layer.ogg"),
}
_TEXT_SUFFIXES = (".toml", ".json", ".txt")
_LITTER = re.compile(r"\..*|__macosx|thumbs\.db|desktop\.ini|.*(~|\.bak|\.md)")
"""What systems and editors leave beside a person's files, and notes."""


class Manifest(Definition, frozen=True):
    """mod.toml, which a mod may leave out."""

    about: Annotated[str, Meta(max_length=160)] = ""


def is_litter(name: str) -> bool:
    return bool(_LITTER.fullmatch(name.lower()))


def name_of_mod(path: Path) -> str:
    """Its folder's, which is what saves call it."""
    return Path(os.path.abspath(path)).name  # noqa: PTH100 - `resolve` would take the name of a link's target.


def open_mod(path: Path) -> tuple[AssetFolder, list[str]]:
    """Its usable files, and what is wrong with the others. Past a limit it raises, having read nothing."""
    name = name_of_mod(path)
    if not (0 < len(name) <= LONGEST_MOD_NAME and name.isprintable()):
        raise ContentError(
            f"{name!a}: a mod's folder needs a plain name of up to {LONGEST_MOD_NAME} characters"
        )
    files: dict[str, str] = {}
    faults = []
    size = text_size = 0
    for file, status in _walk(path, name):
        cause = _why_unusable(file, status)
        if file.lower() in files:
            cause = f"it differs from {files[file.lower()]} only in its capitals"
        if cause:
            faults.append(f"{name}/{file}: {cause}")
        elif file.lower() == MANIFEST or file.lower().partition("/")[0] in _SHAPES:
            files[file.lower()] = file
            size += status.st_size
            text_size += status.st_size * file.lower().endswith(_TEXT_SUFFIXES)
    if size > LARGEST_MOD_BYTES:
        raise ContentError(f"{name}: a mod is at most {LARGEST_MOD_BYTES // MEGABYTE} MB")
    if text_size > LARGEST_TEXT_BYTES:
        raise ContentError(
            f"{name}: its TOML, JSON and rooms are over {LARGEST_TEXT_BYTES // MEGABYTE} MB in all"
        )
    if not (faults or files.keys() - {MANIFEST}):
        faults.append(f"{name}: it holds nothing in any of the folders {', '.join(_SHAPES)}")
    return AssetFolder(name, path.absolute(), dict(sorted(files.items()))), faults


def manifest_of(mod: AssetFolder) -> Manifest:
    return (
        load_toml(mod.path_of(MANIFEST), Manifest, mod.label(MANIFEST))
        if MANIFEST in mod.files
        else Manifest()
    )


def _walk(path: Path, name: str) -> Iterator[tuple[str, os.stat_result]]:
    """Everything but its plain folders. It follows no link."""
    folders, seen = [""], 0
    try:
        for folder in folders:
            with os.scandir(path / folder) as entries:
                for entry in entries:
                    if (seen := seen + 1) > MOST_FILES:
                        raise ContentError(f"{name}: a mod has at most {MOST_FILES} files and folders")
                    if is_litter(entry.name):
                        continue
                    if entry.is_dir(follow_symlinks=False) and not _is_link(path, folder + entry.name):
                        folders.append(f"{folder}{entry.name}/")
                    else:
                        yield folder + entry.name, entry.stat(follow_symlinks=False)
    except OSError as error:
        raise ContentError(f"{name}: {error.strerror}") from error


def _is_link(path: Path, file: str) -> bool:
    """Comparing the resolved paths also finds Windows' junctions, which count as plain folders."""
    return Path(os.path.realpath(path / file)) != Path(os.path.realpath(path), file)


def _why_unusable(file: str, status: os.stat_result) -> str:
    """Empty for a file that the game reads, and for one that it can safely pass over, such as a licence."""
    name = file.lower()
    group, _, rest = name.partition("/")
    if group not in _SHAPES:
        is_stray = name.endswith((".toml", ".toml.txt")) and name != MANIFEST
        if close := suggestion(group, _SHAPES) if rest else "":
            return f"the game reads no folder {group!r}{close}"
        if is_stray or rest.partition("/")[0] in _SHAPES:
            return f"it is in none of the mod's own folders {', '.join(_SHAPES)}"
        if name != MANIFEST:
            return ""
    if not stat.S_ISREG(status.st_mode):
        return "a mod holds only plain files and folders, and no links"
    if name == MANIFEST:
        return ""
    pattern, shape = _SHAPES[group]
    if not re.fullmatch(pattern, rest):
        return f"a file here is {group}/{shape}; a name is {ID_RULE}"
    if group == "content" and name not in own_assets():
        return f"the game reads no such file{suggestion(name, own_assets().folders[0].files)}"
    return ""

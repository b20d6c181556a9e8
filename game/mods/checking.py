"""Checks one mod on top of an edition and of the mods beneath it."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from game.core.assets import AssetFolder, ContentError
from game.mods.effect_checks import effect_faults
from game.mods.folders import Manifest, manifest_of, open_mod
from game.mods.sound_checks import sound_faults
from game.mods.text_checks import text_faults
from game.systems.content.content import Content
from game.systems.content.editions import own_content, read_content

Check = Callable[[Content, AssetFolder], Iterable[str]]

WITHOUT_A_SCREEN: tuple[Check, ...] = (effect_faults, text_faults, sound_faults)


class ModTrial(NamedTuple):
    content: Content
    """With the mod if it has no fault, and otherwise as it was."""
    faults: Sequence[str] = ()
    manifest: Manifest = Manifest()


def every_check() -> tuple[Check, ...]:
    """Looking at pictures needs pygame, which the reports never load."""
    from game.mods.picture_checks import picture_faults

    return (*WITHOUT_A_SCREEN, picture_faults)


def try_mod(beneath: Content, path: Path, checks: Sequence[Check]) -> ModTrial:
    faults: list[str] = []
    manifest = Manifest()
    try:
        folder, faults = open_mod(path)
        try:
            manifest = manifest_of(folder)
        except ContentError as error:
            faults += error.faults
        content, content_faults = read_content(beneath.edition, (*beneath.rules.folders[1:], folder))
        faults += content_faults + [fault for check in checks for fault in check(content, folder)]
    except ContentError as error:
        return ModTrial(beneath, [*faults, *error.faults], manifest)
    return ModTrial(beneath if faults else content, list(dict.fromkeys(faults)), manifest)


def content_with(paths: Iterable[Path], checks: Sequence[Check]) -> Content:
    """Today's game with all of these, or a `ContentError` with the faults of the first that is broken."""
    content = own_content()
    for path in paths:
        content, faults, _ = try_mod(content, path, checks)
        if faults:
            raise ContentError(*faults)
    return content

"""The player's mods: which are on, the content that they make, and the content that a save asks for."""

import os
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from game.core.assets import AssetFolder, AssetStack, own_assets
from game.mods.folders import Manifest, is_litter, name_of_mod
from game.storage.disk import names_in
from game.storage.folder import DataFolder
from game.storage.problems import Lacking, Problem, printable
from game.systems.content.content import Content, changes_rules
from game.systems.content.editions import NEWEST_EDITION, own_content
from game.systems.run.snapshot import MOST_MODS, Snapshot

if TYPE_CHECKING:
    from game.mods.checking import ModTrial

_LONGEST_FAULT = 200
_LONGEST_LIST = 200


class Mod(NamedTuple):
    name: str
    is_given: bool
    """On the command line, which keeps it on."""
    is_on: bool
    manifest: Manifest = Manifest()
    faults: Sequence[str] = ()
    """Only a mod that is on has been looked into."""


class Roster:
    def __init__(self, folder: DataFolder, given: Sequence[Path] = ()) -> None:
        self._folder = folder
        self._given = {name_of_mod(path): path for path in given}
        self.stack(folder.load_settings().mods_off)
        for mod in self.mods:
            if mod.faults:
                folder.report(Problem("mod_left_out", **_about(mod.name, mod.faults)))

    @property
    def content(self) -> Content:
        """What a new run has. With no mods to check, it is read only when it is first asked for."""
        return self._modded or own_content()

    @property
    def assets(self) -> AssetStack:
        """The content's text, pictures and sound, which can be had without reading its rules."""
        return self._modded.assets if self._modded else own_assets()

    def content_for_a_daily(self) -> Content:
        """Without the mods that change the rules, so that all players have the same descent."""
        return self._with_looks(own_content()) if self.content.mods else self.content

    def stack(self, off: Collection[str]) -> None:
        """Read the mods afresh, and stack those that are on. One that is broken is left out."""
        self.mods: list[Mod] = []
        self._modded: Content | None = None
        for name, path in self._paths().items():
            mod = Mod(name, name in self._given, is_on=name in self._given or name not in off)
            if mod.is_on and len(self.content.rules.folders) > MOST_MODS:
                mod = mod._replace(faults=[f"{name}: at most {MOST_MODS} mods can be on"])
            elif mod.is_on:
                self._modded, faults, manifest = _tried(self.content, path)
                mod = mod._replace(manifest=manifest, faults=faults)
            self.mods.append(mod)

    def content_for(self, run: Snapshot) -> Content:
        """The run's own edition and mods, whichever are on now. Raises `Lacking` if it can't be played."""
        hero = printable(run.setup.hero.name, _LONGEST_LIST)
        if run.edition > NEWEST_EDITION:
            raise Lacking("edition_lacking", name=hero, edition=run.edition)
        if (run.edition, run.mods) == (self.content.edition, self.content.mods):
            content = self.content
        else:
            content = self._with_looks(self._stacked_for(run, hero))
        if missing := run.missing_from(content):
            raise Lacking("content_lacking", name=hero, missing=printable(", ".join(missing), _LONGEST_LIST))
        return content

    def _stacked_for(self, run: Snapshot, hero: str) -> Content:
        paths, content = self._paths(), own_content(run.edition)
        if absent := [name for name in run.mods if name not in paths]:
            mods = printable(", ".join(absent), _LONGEST_LIST)
            raise Lacking("mods_lacking", name=hero, mods=mods, count=len(absent))
        for name in run.mods:
            content, faults, _ = _tried(content, paths[name])
            if faults:
                raise Lacking("mod_broken", name=hero, **_about(name, faults))
        return content

    def _with_looks(self, content: Content) -> Content:
        """A language, or other pictures, apply to any run."""
        looks: list[AssetFolder] = [mod for mod in self.content.rules.folders[1:] if not changes_rules(mod)]
        for mod in looks:
            content = _tried(content, mod.path).content
        return content

    def _paths(self) -> dict[str, Path]:
        """Those in mods/ by name, and above them those that were given, in their order."""
        home = self._folder.mods
        names = sorted(names_in(home), key=lambda name: (name.casefold(), name))
        installed = [name for name in names if not is_litter(name) and name not in self._given]
        return {name: home / name for name in installed if os.path.isdir(home / name)} | self._given  # noqa: PTH112


def _tried(beneath: Content, path: Path) -> "ModTrial":
    from game.mods.checking import every_check, try_mod

    return try_mod(beneath, path, every_check())


def _about(name: str, faults: Sequence[str]) -> dict[str, str]:
    return {"mod": printable(name, _LONGEST_LIST), "fault": printable(faults[0], _LONGEST_FAULT)}

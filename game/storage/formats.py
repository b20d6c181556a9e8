"""Each file format's chain of upgrades. A file of any earlier version is led through it a step at a time.

A step works on plain JSON, before anything is checked, and is never changed once it has been released.
"""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

import msgspec

from game.storage.problems import Damaged, TooNew, cause_of

Fields = dict[str, Any]
Upgrade = Callable[[Fields], Fields]

FIRST_VERSION = 1

_Version = Annotated[int, msgspec.Meta(ge=FIRST_VERSION)]


@dataclass(frozen=True)
class Format:
    upgrades: tuple[Upgrade, ...] = ()
    """The first makes version 2 of version 1, and so on. One may raise `msgspec.ValidationError`."""

    @property
    def version(self) -> int:
        return FIRST_VERSION + len(self.upgrades)

    def upgraded(self, fields: Fields, path: Path) -> Fields:
        """A file's fields as the newest version has them, without "version"."""
        try:
            found: int = msgspec.convert(fields.pop("version", FIRST_VERSION), _Version, strict=False)
        except msgspec.ValidationError as error:
            raise Damaged("damaged", file=path.name, cause=f"{cause_of(error)} - at `$.version`") from error
        if found > self.version:
            raise TooNew("too_new", file=path.name)
        try:
            for upgrade in self.upgrades[found - FIRST_VERSION :]:
                fields = upgrade(fields)
        except msgspec.ValidationError as error:
            raise Damaged("damaged", file=path.name, cause=cause_of(error)) from error
        return fields

    def encode(self, value: msgspec.Struct) -> bytes:
        """The version is spliced in: a copy of a long replay as plain fields would hold up several frames."""
        fields = msgspec.json.encode(value)[1:]
        return b'{"version":%d%s%s' % (self.version, b"" if fields == b"}" else b",", fields)

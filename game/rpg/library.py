"""All role-playing content, read once from assets/content and checked for broken references."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import TypeVar

from game.core.assets import ASSETS, ContentError, load_table, load_toml
from game.core.errors import GameError
from game.rpg.gear import Armour, Weapon, WeaponDesign, WeaponKind
from game.rpg.items import Item
from game.rpg.monsters import MonsterMove, Species
from game.rpg.origins import CharacterClass, Race
from game.rpg.skills import Skill
from game.rpg.tables import Dungeon, FloorTable, TurnDifficulty

T = TypeVar("T")
U = TypeVar("U")


class Invalid(GameError, ValueError):
    """A value that the rules have no place for. As a ValueError, it also fails the decoding of a file."""


class Shelf(dict[str, T]):
    """One file's entries by id. Asking for one that is not there names those that are."""

    def __init__(self, path: Path, kind: type[T]) -> None:
        super().__init__(load_table(path, kind))
        self.file = path.name

    def __missing__(self, key: str) -> T:
        raise Invalid(f"{self.file} has no {key[:40]!r}; it has {', '.join(self)}")

    def require(self, ids: Iterable[str | None]) -> None:
        for each in ids:
            if each is not None and each not in self:
                self.__missing__(each)


class Library:
    def __init__(self, folder: Path) -> None:
        self.races = Shelf(folder / "races.toml", Race)
        self.classes = Shelf(folder / "classes.toml", CharacterClass)
        self.skills = Shelf(folder / "skills.toml", Skill)
        self.weapon_kinds = Shelf(folder / "weapon_kinds.toml", WeaponKind)
        self.weapons = Shelf(folder / "weapons.toml", WeaponDesign)
        self.armours = Shelf(folder / "armours.toml", Armour)
        self.items = Shelf(folder / "items.toml", Item)
        self.moves = Shelf(folder / "moves.toml", MonsterMove)
        self.monsters = Shelf(folder / "monsters.toml", Species)
        self.difficulties = Shelf(folder / "turn_difficulties.toml", TurnDifficulty)
        self.dungeon = load_toml(folder / "floors.toml", Dungeon)
        _check_references(self.races, "weapon", self.weapons)
        _check_references(self.classes, "signature", self.skills)
        _check_references(self.classes, "weapon_kinds", self.weapon_kinds)
        _check_references(self.skills, "race", self.races)
        _check_references(self.weapons, "kind", self.weapon_kinds)
        _check_references(self.monsters, "moves", self.moves)

    def weapon(self, design: str, bonus: int) -> Weapon:
        """A weapon to wield, such as `weapon("claymore", 2)`."""
        return Weapon(design, self.weapon_kinds[self.weapons[design].kind], bonus)

    def floor(self, number: int) -> FloorTable:
        return self.dungeon.floors[number - 1]


@cache
def library() -> Library:
    """The game's own content."""
    return Library(ASSETS / "content")


def _check_references(shelf: Shelf[T], field: str, target: Shelf[U]) -> None:
    for entry_id, entry in shelf.items():
        named = getattr(entry, field)
        try:
            target.require(named if isinstance(named, tuple | frozenset) else [named])
        except Invalid as error:
            raise ContentError(f"{shelf.file}, [{entry_id}], {field}: {error}") from error

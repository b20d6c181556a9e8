"""All role-playing content, read once from assets/content and checked for broken references."""

from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import TypeVar

from game.core.assets import ASSETS, ContentError, load_table, load_toml
from game.core.errors import GameError
from game.rpg.gear import Armour, Weapon, WeaponDesign, WeaponKind
from game.rpg.items import Item
from game.rpg.monsters import KING_SPECIES, STUNNED_MOVE, MonsterMove, Species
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
        self._check_floors()

    def weapon(self, design: str, bonus: int) -> Weapon:
        """A weapon to wield, such as `weapon("claymore", 2)`."""
        return Weapon(design, self.weapon_kinds[self.weapons[design].kind], bonus)

    def floor(self, number: int) -> FloorTable:
        return self.dungeon.floors[number - 1]

    def natives(self, region: str) -> list[Species]:
        """The monsters that a region's rooms can hold."""
        return [each for each in self.monsters.values() if each.region == region and each.id != KING_SPECIES]

    def weapons_found_with(self, bonus: int) -> list[WeaponDesign]:
        return [each for each in self.weapons.values() if each.bonuses[0] <= bonus <= each.bonuses[1]]

    def armours_with(self, bonus: int) -> list[Armour]:
        return [armour for armour in self.armours.values() if armour.bonus == bonus]

    def _check_floors(self) -> None:
        """Whatever a floor can roll must exist, or the gap would show only on some seeds."""
        for shelf, needed in ((self.monsters, KING_SPECIES), (self.moves, STUNNED_MOVE)):
            if needed not in shelf:
                raise ContentError(f"{shelf.file}: there must be a [{needed}]")
        regions = {table.region for table in self.dungeon.floors}
        for species in self.monsters.values():
            if species.region not in regions:
                raise ContentError(
                    f"monsters.toml, [{species.id}], region: no floor is in {species.region!r}"
                )
        for number, table in enumerate(self.dungeon.floors, start=1):
            if gap := next(self._gaps(table), None):
                raise ContentError(f"floors.toml, floor {number}, {gap}")

    def _gaps(self, table: FloorTable) -> Iterator[str]:
        if not self.natives(table.region):
            yield f"region: monsters.toml has no monster of {table.region!r}"
        least, most = table.found_weapon_bonuses
        for bonus in range(least, most + 1):
            if not self.weapons_found_with(bonus):
                yield f"found_weapon_bonuses: weapons.toml has no weapon for +{bonus}"
        for bonus, percent in enumerate(table.found_armour_percent):
            if bonus and percent and not self.armours_with(bonus):
                yield f"found_armour_percent: armours.toml has no armour of +{bonus}"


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

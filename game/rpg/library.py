"""All role-playing content of one stack of folders, by id."""

from typing import Annotated, TypeVar

from msgspec import Meta
from msgspec.structs import replace

from game.core.definitions import Definition, Reader, Shelf
from game.rpg.arguments import count
from game.rpg.effects import Endowed, Trait
from game.rpg.gear import Armour, Weapon, WeaponDesign, WeaponKind
from game.rpg.items import Item
from game.rpg.monsters import Champion, MonsterMove, Species
from game.rpg.origins import CharacterClass, HeroChoices, Race
from game.rpg.relics import Relic, RelicFamily
from game.rpg.skills import Skill
from game.rpg.tables import Dungeon, FloorTable, TurnDifficulty

E = TypeVar("E", bound=Endowed)

MOST_READY_MADE_HEROES = 4


class _ReadyMade(Definition, frozen=True):
    heroes: Annotated[tuple[HeroChoices, ...], Meta(min_length=1, max_length=MOST_READY_MADE_HEROES)]


class Library:
    """It is sound only if the reader has found no fault."""

    def __init__(self, reader: Reader) -> None:
        self.traits = reader.shelf("traits.toml", Trait)
        self.races = self._endowed(reader, "races.toml", Race)
        self.classes = self._endowed(reader, "classes.toml", CharacterClass)
        self.skills = self._endowed(reader, "skills.toml", Skill)
        self.weapon_kinds = reader.shelf("weapon_kinds.toml", WeaponKind)
        self.weapons = self._endowed(reader, "weapons.toml", WeaponDesign)
        self.armours = self._endowed(reader, "armours.toml", Armour)
        self.relics = self._endowed(reader, "relics.toml", Relic)
        self.relic_families = reader.shelf("relic_families.toml", RelicFamily)
        self.items = reader.shelf("items.toml", Item)
        self.moves = self._endowed(reader, "moves.toml", MonsterMove)
        self.monsters = self._endowed(reader, "monsters.toml", Species)
        self.champions = self._endowed(reader, "champions.toml", Champion)
        self.difficulties = reader.shelf("turn_difficulties.toml", TurnDifficulty)
        self.dungeon = reader.values("floors.toml", Dungeon)
        self.heroes = reader.values("heroes.toml", _ReadyMade).heroes

    @property
    def king(self) -> Species:
        return next(species for species in self.monsters.values() if species.is_king)

    def weapon(self, design: str, bonus: int) -> Weapon:
        """A weapon to wield, such as `weapon("claymore", 2)`."""
        known = self.weapons[design]
        return Weapon(
            design, self.weapon_kinds[known.kind], count(bonus, "a bonus"), known.effects, known.traits
        )

    def floor(self, number: int) -> FloorTable:
        return self.dungeon.floors[number - 1]

    def natives(self, region: str) -> list[Species]:
        """The monsters that a region's rooms can hold."""
        return [each for each in self.monsters.values() if each.region == region and not each.is_king]

    def weapons_found_with(self, bonus: int) -> list[WeaponDesign]:
        return [each for each in self.weapons.values() if each.bonuses[0] <= bonus <= each.bonuses[1]]

    def armours_with(self, bonus: int) -> list[Armour]:
        return [armour for armour in self.armours.values() if armour.bonus == bonus]

    def _endowed(self, reader: Reader, file: str, kind: type[E]) -> Shelf[E]:
        """A shelf whose entries have been given the effects of their traits."""
        shelf = reader.shelf(file, kind)
        reader.require_field(shelf, "traits", self.traits)
        for entry_id, entry in shelf.items():
            if traits := [self.traits[trait] for trait in entry.traits if trait in self.traits]:
                inherited = [effect for trait in traits for effect in trait.effects]
                shelf[entry_id] = replace(entry, effects=(*inherited, *entry.effects))
        return shelf

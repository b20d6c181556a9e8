"""Fighters and loot as plain data. Decoding a record checks its bounds; only restoring it needs content."""

from copy import deepcopy
from typing import Annotated

from msgspec import Meta, Struct

from game.core.errors import Invalid
from game.rpg.attributes import Attribute, Tallied
from game.rpg.character import MAX_LEVEL, MIN_LEVEL, SKILL_SLOTS, Character
from game.rpg.fighter import LIFE_DIE, Condition, Fighter
from game.rpg.gear import Armour, Gear, Hand, Weapon
from game.rpg.items import Item
from game.rpg.library import Library
from game.rpg.loot import Loot
from game.rpg.monsters import Monster
from game.rpg.origins import HeroChoices
from game.rpg.relics import Relic

MOST_RELICS = 1024

GrownAttributes = Annotated[
    dict[Attribute, Annotated[int, Meta(ge=1, le=999)]], Meta(min_length=len(Attribute))
]
LifeDice = Annotated[tuple[Annotated[int, Meta(ge=1, le=LIFE_DIE)], ...], Meta(min_length=1)]


class Record(Struct, frozen=True, forbid_unknown_fields=True):
    """Base of all saved data: immutable, and an unknown field is an error."""


class WeaponRecord(Record, frozen=True, tag="weapon"):
    id: str
    bonus: Tallied

    def restore(self, library: Library) -> Weapon:
        return library.weapon(self.id, self.bonus)


class ArmourRecord(Record, frozen=True, tag="armour"):
    id: str

    def restore(self, library: Library) -> Armour:
        return library.armours[self.id]


class ItemRecord(Record, frozen=True, tag="item"):
    id: str

    def restore(self, library: Library) -> Item:
        return library.items[self.id]


class RelicRecord(Record, frozen=True, tag="relic"):
    id: str

    def restore(self, library: Library) -> Relic:
        return library.relics[self.id]


GearRecord = WeaponRecord | ArmourRecord
LootRecord = GearRecord | ItemRecord


def record_gear(gear: Gear) -> GearRecord:
    return ArmourRecord(gear.id) if isinstance(gear, Armour) else WeaponRecord(gear.id, gear.bonus)


def record_loot(loot: Loot) -> LootRecord:
    return ItemRecord(loot.id) if isinstance(loot, Item) else record_gear(loot)


class Vitals(Record, frozen=True):
    life: Tallied
    armour_index: Tallied
    condition: Condition

    @classmethod
    def of(cls, fighter: Fighter) -> "Vitals":
        return cls(fighter.life, fighter.armour_index, deepcopy(fighter.condition))

    def apply_to(self, fighter: Fighter) -> None:
        """Within the fighter's maximums, which a mod may have lowered since the record was made."""
        fighter.life = min(self.life, fighter.max_life)
        fighter.armour_index = min(self.armour_index, fighter.max_armour_index)
        fighter.condition = deepcopy(self.condition)


class MonsterRecord(Record, frozen=True):
    """What a fight has changed in a monster. The floor's plan gives the rest."""

    vitals: Vitals
    turns_taken: Tallied
    phases_begun: Tallied = 0

    @classmethod
    def of(cls, monster: Monster) -> "MonsterRecord":
        return cls(Vitals.of(monster), monster.turns_taken, monster.phases_begun)

    def apply_to(self, monster: Monster) -> None:
        monster.phases_begun = min(self.phases_begun, len(monster.later_phases))
        self.vitals.apply_to(monster)
        monster.turns_taken = self.turns_taken


class CharacterRecord(Record, frozen=True):
    """What play has made of a hero. The first choices give the rest."""

    vitals: Vitals
    attributes: GrownAttributes
    life_dice: LifeDice
    level: Annotated[int, Meta(ge=MIN_LEVEL, le=MAX_LEVEL)]
    experience: Annotated[int, Meta(ge=0, le=999)]
    hands: dict[Hand, WeaponRecord]
    armour: ArmourRecord | None
    skills: Annotated[tuple[str, ...], Meta(max_length=SKILL_SLOTS)]
    recharging: dict[str, Tallied]
    spent: tuple[str, ...]
    focuses: tuple[str, ...]
    relics: Annotated[tuple[str, ...], Meta(max_length=MOST_RELICS)] = ()

    def __post_init__(self) -> None:
        if len(self.life_dice) != self.attributes[Attribute.CON]:
            raise Invalid("a hero has one life die for each point of CON")
        if len(set(self.relics)) < len(self.relics):
            raise Invalid("a hero holds a relic twice")

    @classmethod
    def of(cls, hero: Character) -> "CharacterRecord":
        return cls(
            vitals=Vitals.of(hero),
            attributes=dict(hero.attributes),
            life_dice=tuple(hero.life_dice),
            level=hero.level,
            experience=hero.experience,
            hands={hand: WeaponRecord(weapon.id, weapon.bonus) for hand, weapon in hero.hands.items()},
            armour=ArmourRecord(hero.armour.id) if hero.armour else None,
            skills=tuple(skill.id for skill in hero.skills),
            recharging=dict(hero.recharging),
            spent=tuple(hero.spent),
            focuses=tuple(skill.id for skill in hero.focuses),
            relics=tuple(relic.id for relic in hero.relics),
        )

    def restore(self, library: Library, choices: HeroChoices) -> Character:
        hero = Character(
            name=choices.name,
            sex=choices.sex,
            body=choices.body,
            look=choices.look,
            race=library.races[choices.race],
            character_class=library.classes[choices.character_class],
            attributes=dict(self.attributes),
            life_dice=list(self.life_dice),
            level=self.level,
            experience=self.experience,
            hands={hand: weapon.restore(library) for hand, weapon in self.hands.items()},
            armour=self.armour.restore(library) if self.armour else None,
            skills=[library.skills[skill] for skill in self.skills],
            recharging=dict(self.recharging),
            spent=list(self.spent),
            focuses=[library.skills[skill] for skill in self.focuses],
        )
        hero.hold_relics([library.relics[relic] for relic in self.relics], library.relic_families)
        self.vitals.apply_to(hero)
        return hero

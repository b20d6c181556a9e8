"""Fighters and gear as plain data, with content named by id. Decoding a record checks its bounds and ids."""

from copy import deepcopy
from typing import Annotated

from msgspec import Meta, Struct

from game.rpg.attributes import Attribute, Attributes, Count
from game.rpg.character import MAX_LEVEL, MIN_LEVEL, SKILL_SLOTS, Character
from game.rpg.fighter import LIFE_DIE, Condition, Fighter
from game.rpg.gear import Armour, Gear, Hand, Weapon
from game.rpg.heroes import HeroSheet
from game.rpg.library import Invalid, library
from game.rpg.monsters import Monster


class Record(Struct, frozen=True, forbid_unknown_fields=True):
    """Base of all saved data: immutable, and an unknown field is an error."""


class WeaponRecord(Record, frozen=True, tag="weapon"):
    id: str
    bonus: Count

    def __post_init__(self) -> None:
        library().weapons.require([self.id])

    def restore(self) -> Weapon:
        return library().weapon(self.id, self.bonus)


class ArmourRecord(Record, frozen=True, tag="armour"):
    id: str

    def __post_init__(self) -> None:
        library().armours.require([self.id])

    def restore(self) -> Armour:
        return library().armours[self.id]


GearRecord = WeaponRecord | ArmourRecord


def record_gear(gear: Gear) -> GearRecord:
    return ArmourRecord(gear.id) if isinstance(gear, Armour) else WeaponRecord(gear.id, gear.bonus)


class Vitals(Record, frozen=True):
    life: Count
    armour_index: Count
    condition: Condition

    @classmethod
    def of(cls, fighter: Fighter) -> "Vitals":
        return cls(fighter.life, fighter.armour_index, deepcopy(fighter.condition))

    def apply_to(self, fighter: Fighter) -> None:
        """Within the fighter's maximums, which the content may have lowered since the record was made."""
        fighter.life = min(self.life, fighter.max_life)
        fighter.armour_index = min(self.armour_index, fighter.max_armour_index)
        fighter.condition = deepcopy(self.condition)


class MonsterRecord(Record, frozen=True):
    """What a fight has changed in a monster. The seed gives the rest."""

    vitals: Vitals
    turns_taken: Annotated[int, Meta(ge=0, le=10**6)]

    @classmethod
    def of(cls, monster: Monster) -> "MonsterRecord":
        return cls(Vitals.of(monster), monster.turns_taken)

    def apply_to(self, monster: Monster) -> None:
        self.vitals.apply_to(monster)
        monster.turns_taken = self.turns_taken


class CharacterRecord(Record, frozen=True):
    """What play has made of a hero. The sheet gives the rest."""

    vitals: Vitals
    attributes: Attributes
    life_dice: tuple[Annotated[int, Meta(ge=1, le=LIFE_DIE)], ...]
    level: Annotated[int, Meta(ge=MIN_LEVEL, le=MAX_LEVEL)]
    experience: Count
    hands: dict[Hand, WeaponRecord]
    armour: ArmourRecord | None
    skills: Annotated[tuple[str, ...], Meta(max_length=SKILL_SLOTS)]
    recharging: dict[str, Count]
    spent: tuple[str, ...]
    focuses: Annotated[tuple[str, ...], Meta(max_length=64)]

    def __post_init__(self) -> None:
        library().skills.require([*self.skills, *self.recharging, *self.spent, *self.focuses])
        if len(self.life_dice) != self.attributes[Attribute.CON]:
            raise Invalid("a hero has one life die for each point of CON")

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
        )

    def restore(self, sheet: HeroSheet) -> Character:
        content = library()
        hero = Character(
            name=sheet.name,
            race=content.races[sheet.race],
            character_class=content.classes[sheet.character_class],
            attributes=dict(self.attributes),
            life_dice=list(self.life_dice),
            level=self.level,
            experience=self.experience,
            hands={hand: weapon.restore() for hand, weapon in self.hands.items()},
            armour=self.armour.restore() if self.armour else None,
            skills=[content.skills[skill] for skill in self.skills],
            recharging=dict(self.recharging),
            spent=list(self.spent),
            focuses=[content.skills[skill] for skill in self.focuses],
        )
        self.vitals.apply_to(hero)
        return hero

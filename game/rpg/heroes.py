"""Making a hero from the choices on the creation screen."""

from enum import StrEnum
from functools import cache

from msgspec import field

from game.core.assets import ASSETS, Definition, load_toml
from game.rpg.attributes import Attribute
from game.rpg.character import Character
from game.rpg.dice import Dice
from game.rpg.fighter import roll_life
from game.rpg.gear import Hand, Weapon
from game.rpg.library import Invalid, library
from game.rpg.origins import CharacterClass, Race

FREE_POINTS = 6
BASIC_WEAPON_BONUS = 1
FIRST_SKILL = "weapon_strike"
MAX_NAME_LENGTH = 64


class Sex(StrEnum):
    FEMALE = "female"
    MALE = "male"


class BodyType(StrEnum):
    ATHLETIC = "athletic"
    SLIM = "slim"
    CUDDLY = "cuddly"


class HeroSheet(Definition, frozen=True, kw_only=True):
    name: str
    race: str
    character_class: str = field(name="class")
    points: dict[Attribute, int]
    """How the free points are spent."""
    sex: Sex = Sex.FEMALE
    body: BodyType = BodyType.ATHLETIC
    weapon: str | None = None
    """A ready-made hero's own weapon, in place of the basic one."""

    def __post_init__(self) -> None:
        library().races.require([self.race])
        library().classes.require([self.character_class])
        library().weapons.require([self.weapon])
        if len(self.name) > MAX_NAME_LENGTH:
            raise Invalid(f"a name has at most {MAX_NAME_LENGTH} characters")
        held_kinds = library().classes[self.character_class].weapon_kinds
        if self.weapon and library().weapons[self.weapon].kind not in held_kinds:
            raise Invalid(f"the {self.character_class} class cannot hold the weapon {self.weapon!r}")
        if sum(self.points.values()) != FREE_POINTS or min(self.points.values()) < 0:
            raise Invalid(f"a hero spends exactly {FREE_POINTS} free points")


class _ReadyMade(Definition, frozen=True):
    heroes: tuple[HeroSheet, ...]


@cache
def ready_made_heroes() -> tuple[HeroSheet, ...]:
    return load_toml(ASSETS / "content" / "heroes.toml", _ReadyMade).heroes


def create_hero(sheet: HeroSheet, dice: Dice) -> Character:
    """A level 1 hero with the basic weapon, Weapon Strike and the class's own skill."""
    content = library()
    race, vocation = content.races[sheet.race], content.classes[sheet.character_class]
    attributes = {each: race.attributes[each] + sheet.points.get(each, 0) for each in Attribute}
    hero = Character(
        name=sheet.name,
        race=race,
        character_class=vocation,
        attributes=attributes,
        life_dice=roll_life(attributes[Attribute.CON], dice),
    )
    weapon = (
        content.weapon(sheet.weapon, BASIC_WEAPON_BONUS) if sheet.weapon else basic_weapon(race, vocation)
    )
    for hand in list(Hand)[: vocation.starting_weapons]:
        hero.wield(weapon, hand)
    hero.learn(content.skills[FIRST_SKILL])
    hero.learn(content.skills[vocation.signature])
    return hero


def basic_weapon(race: Race, vocation: CharacterClass) -> Weapon:
    """The race's weapon, or else the first of the same attribute that the class can hold."""
    content = library()
    candidates = [content.weapon(design, BASIC_WEAPON_BONUS) for design in (race.weapon, *content.weapons)]
    attribute = candidates[0].kind.attribute
    for weapon in candidates:
        if weapon.kind.attribute is attribute and weapon.kind.id in vocation.weapon_kinds:
            return weapon
    raise Invalid(
        f"classes.toml, [{vocation.id}]: holds no {attribute.name} weapon for a {race.id} to start with"
    )

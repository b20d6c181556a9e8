"""Making a hero from the choices on the creation screen."""

from game.core.errors import Invalid
from game.rpg.attributes import Attribute
from game.rpg.character import Character
from game.rpg.dice import Dice
from game.rpg.fighter import roll_life
from game.rpg.gear import Hand, Weapon
from game.rpg.library import Library
from game.rpg.origins import CharacterClass, HeroChoices, Race

BASIC_WEAPON_BONUS = 1


def make_hero(library: Library, choices: HeroChoices, dice: Dice) -> Character:
    """A level 1 hero with the basic weapon, the skills that all start with, and the class's own."""
    race, vocation = library.races[choices.race], library.classes[choices.character_class]
    weapon = starting_weapon(library, choices)
    attributes = {each: race.attributes[each] + choices.points.get(each, 0) for each in Attribute}
    hero = Character(
        name=choices.name,
        sex=choices.sex,
        body=choices.body,
        look=choices.look,
        race=race,
        character_class=vocation,
        attributes=attributes,
        life_dice=roll_life(attributes[Attribute.CON], dice),
    )
    for hand in list(Hand)[: vocation.starting_weapons]:
        hero.wield(weapon, hand)
    for skill in library.skills.values():
        if skill.known_at_start:
            hero.learn(skill)
    hero.learn(library.skills[vocation.signature])
    return hero


def starting_weapon(library: Library, choices: HeroChoices) -> Weapon:
    """Raises `Invalid` for choices that this library has no hero for."""
    race, vocation = library.races[choices.race], library.classes[choices.character_class]
    if choices.weapon is None:
        return basic_weapon(library, race, vocation)
    weapon = library.weapon(choices.weapon, BASIC_WEAPON_BONUS)
    if weapon.kind.id not in vocation.weapon_kinds:
        raise Invalid(f"the {vocation.id} class cannot hold the weapon {weapon.id!r}")
    return weapon


def basic_weapon(library: Library, race: Race, vocation: CharacterClass) -> Weapon:
    """The race's weapon, or else the first of the same attribute that the class can hold."""
    attribute = library.weapon(race.weapon, BASIC_WEAPON_BONUS).kind.attribute
    for design in (race.weapon, *library.weapons):
        weapon = library.weapon(design, BASIC_WEAPON_BONUS)
        if weapon.kind.attribute is attribute and weapon.kind.id in vocation.weapon_kinds:
            return weapon
    raise Invalid(
        f"the {vocation.id} class holds no {attribute.name} weapon for the {race.id} race to start with"
    )

"""Finds the look of a hero, and the icon of a thing."""

from game.rpg.character import Character
from game.rpg.dice import Dice
from game.rpg.gear import Hand
from game.rpg.heroes import HeroSheet, create_hero
from game.rpg.loot import Loot
from game.view.hero_look import HeroLook


def look_of(sheet: HeroSheet, character: Character) -> HeroLook:
    right, left = (weapon.kind.id if (weapon := character.hands.get(hand)) else None for hand in Hand)
    return HeroLook(sheet.race, sheet.character_class, sheet.sex.value, sheet.body.value, right, left)


def icon_of(loot: Loot) -> str:
    kind, _, name = loot.key.partition(".")
    return f"{kind}s/{name}"


def starting_character(sheet: HeroSheet) -> Character:
    """The hero as a run would begin, for showing. A run rolls the life for itself."""
    return create_hero(sheet, Dice(0, "preview"))


def starting_look(sheet: HeroSheet) -> HeroLook:
    return look_of(sheet, starting_character(sheet))

"""Gear that suits this hero, within the floor's table, for merchants, champions and encounters to offer."""

from dataclasses import replace

from game.core.events import Event
from game.rpg.abilities import DamageSource
from game.rpg.character import Character
from game.rpg.dice import Dice
from game.rpg.gear import Armour, Gear, Hand, Weapon, WeaponDesign
from game.rpg.refusal import Refused
from game.systems.events import Reforged
from game.systems.run.state import Run


def fights_with_both(hero: Character) -> bool:
    return any(skill.blow and skill.blow.source is DamageSource.BOTH_WEAPONS for skill in hero.skills)


def fitting_weapon(run: Run, dice: Dice, *, floor: int | None = None) -> Weapon:
    """One that the hero can hold and that their best attribute drives, with the floor's best bonus."""
    hero, content = run.character, run.content
    _, bonus = content.floor(floor or run.floor).found_weapon_bonuses

    def fitness(design: WeaponDesign) -> tuple[bool, int, bool, bool]:
        kind = content.weapon_kinds[design.kind]
        return (
            kind.id in hero.character_class.weapon_kinds,
            hero.attributes[kind.attribute],
            kind.hands == 1 or not fights_with_both(hero),
            design.bonuses[0] <= bonus <= design.bonuses[1],
        )

    return content.weapon(max(dice.shuffled(list(content.weapons.values())), key=fitness).id, bonus)


def fitting_armour(run: Run, dice: Dice, *, floor: int | None = None) -> Armour | None:
    """By the floor's odds, leaving out that of finding none. A floor that has none borrows the next one's."""
    for table in run.content.dungeon.floors[(floor or run.floor) - 1 :]:
        _, *percents = table.found_armour_percent
        if any(percents):
            return dice.choice(run.content.armours_with(dice.weighted(range(1, len(percents) + 1), percents)))
    return None


def champions_gear(run: Run, dice: Dice, floor: int) -> Gear:
    """Armour if it is better than what is worn, and otherwise a weapon."""
    armour = fitting_armour(run, dice, floor=floor)
    if armour and armour.bonus > run.character.armour_bonus:
        return armour
    return fitting_weapon(run, dice, floor=floor)


def refusal_to_improve(run: Run, hand: Hand) -> Refused | None:
    weapon, most = run.character.hands.get(hand), run.content.floor(run.floor).found_weapon_bonuses[1]
    if weapon is None:
        return Refused("refused.hand_empty")
    return Refused("refused.reforged_fully", count=most) if weapon.bonus >= most else None


def improve(run: Run, hand: Hand) -> list[Event]:
    hands = run.character.hands
    hands[hand] = replace(hands[hand], bonus=hands[hand].bonus + 1)
    return [Reforged(hands[hand])]

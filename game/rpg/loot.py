"""What chests hold and monsters drop."""

from game.rpg.dice import Dice
from game.rpg.gear import Armour, Gear, Weapon
from game.rpg.items import Item
from game.rpg.library import Library
from game.rpg.tables import FloorTable

Loot = Item | Gear

CHEST_PERCENT = {"item": 50, "weapon": 22, "armour": 22, "nothing": 6}


def fill_chest(library: Library, table: FloorTable, dice: Dice) -> Loot | None:
    match dice.weighted(list(CHEST_PERCENT), list(CHEST_PERCENT.values())):
        case "item":
            return dice.choice(list(library.items.values()))
        case "weapon":
            return find_weapon(library, table, dice)
        case "armour":
            return find_armour(library, table, dice)
    return None


def find_weapon(library: Library, table: FloorTable, dice: Dice) -> Weapon:
    bonus = dice.between(*table.found_weapon_bonuses)
    return library.weapon(dice.choice(library.weapons_found_with(bonus)).id, bonus)


def find_armour(library: Library, table: FloorTable, dice: Dice) -> Armour | None:
    bonus = dice.weighted(range(len(table.found_armour_percent)), table.found_armour_percent)
    if bonus == 0:
        return None
    return dice.choice(library.armours_with(bonus))


def find_drop(library: Library, dice: Dice) -> Item:
    items = [item for item in library.items.values() if item.drop_weight]
    return dice.weighted(items, [item.drop_weight for item in items])

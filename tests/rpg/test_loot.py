from collections import Counter

import pytest

from game.rpg import Dice, library
from game.rpg.gear import Armour, Weapon
from game.rpg.items import Item
from game.rpg.loot import fill_chest, find_armour, find_weapon
from tests.rpg.makers import near

DRAWS = 2000
FINDS = {
    1: ((0, 1), (100, 0, 0, 0)),
    2: ((0, 2), (50, 50, 0, 0)),
    3: ((1, 2), (25, 75, 0, 0)),
    4: ((2, 2), (25, 50, 25, 0)),
    5: ((1, 3), (0, 70, 30, 0)),
    6: ((2, 3), (20, 0, 70, 10)),
    7: ((3, 3), (10, 0, 40, 50)),
    8: ((2, 4), (30, 0, 30, 40)),
    9: ((3, 5), (30, 0, 0, 70)),
    10: ((4, 5), (5, 0, 0, 95)),
}


@pytest.mark.parametrize("floor", FINDS)
def test_finds_follow_the_floors_table(floor):
    table, dice = library().floor(floor), Dice(floor)
    (least, most), armour_percent = FINDS[floor]
    weapons = Counter(find_weapon(library(), table, dice).bonus for _ in range(DRAWS))
    assert sorted(weapons) == list(range(least, most + 1))
    assert all(near(count, DRAWS, 1 / len(weapons)) for count in weapons.values())
    armours = Counter(getattr(find_armour(library(), table, dice), "bonus", 0) for _ in range(DRAWS))
    assert table.found_armour_percent == armour_percent
    assert all(near(armours[bonus], DRAWS, percent / 100) for bonus, percent in enumerate(armour_percent))


@pytest.mark.parametrize(("floor", "armour", "nothing"), [(5, 0.22, 0.06), (1, 0, 0.28)])
def test_what_a_chest_holds(floor, armour, nothing):
    dice, draws = Dice(1), 20_000
    finds = [fill_chest(library(), library().floor(floor), dice) for _ in range(draws)]
    kinds = Counter(map(type, finds))
    for kind, chance in ((Item, 0.5), (Weapon, 0.22), (Armour, armour), (type(None), nothing)):
        assert near(kinds[kind], draws, chance)
    items = Counter(find.id for find in finds if isinstance(find, Item))
    assert all(near(items[each], kinds[Item], 1 / len(library().items)) for each in library().items)


def test_every_weapon_and_armour_can_be_found():
    dice = Dice(1)
    finds = [fill_chest(library(), table, dice) for table in library().dungeon.floors for _ in range(500)]
    assert {find.id for find in finds if find} >= {*library().weapons, *library().armours}

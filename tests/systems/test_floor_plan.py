from collections import Counter
from functools import partial

import pytest

from game.dungeon.floor_map import RoomKind
from game.rpg import Attribute
from game.systems.content.editions import own_content
from game.systems.exploring.planning import plan_floor
from tests.rpg.makers import near

MONSTERS = {
    1: (6, (0, 1)),
    2: (7, (0, 2)),
    3: (8, (1, 2)),
    4: (10, (2, 2)),
    5: (11, (1, 3)),
    6: (12, (1, 4)),
    7: (14, (2, 4)),
    8: (15, (3, 4)),
    9: (16, (2, 5)),
    10: (17, (3, 5)),
}
TURN_FLOORS = (1, 2, 4, 5, 7, 8, 10)


def test_the_table_of_monsters_and_which_floors_are_real_time():
    tables = dict(enumerate(own_content().dungeon.floors, start=1))
    assert {n: (t.monsters.attribute_total, t.monsters.weapon_bonuses) for n, t in tables.items()} == MONSTERS
    assert [number for number in tables if plan_floor(own_content(), 1, number).realtime] == [3, 6, 9]


@pytest.mark.parametrize("floor", TURN_FLOORS)
def test_a_floors_monsters_follow_its_table(floor):
    total, (least, most) = MONSTERS[floor]
    everyone = []
    for seed in range(60):
        plan = plan_floor(own_content(), seed, floor)
        monsters = list(plan.monsters.values())
        assert list(plan.monsters) == [room.id for room in plan.map.of_kind(RoomKind.MONSTER)]
        assert sum(each.attribute_total for each in monsters) == total * len(monsters)
        everyone += monsters
    for monster in everyone:
        assert min(monster.attributes.values()) >= 1
        assert len(monster.life_dice) == monster.attributes[Attribute.CON]
    assert {face for each in everyone for face in each.life_dice} == {1, 2, 3, 4}
    assert {each.species for each in everyone} == {each.id for each in own_content().natives(plan.region)}
    bonuses = Counter(each.weapon_bonus for each in everyone)
    assert sorted(bonuses) == list(range(least, most + 1))
    assert all(near(count, len(everyone), 1 / len(bonuses)) for count in bonuses.values())


def test_a_seed_decides_a_floor():
    afresh = partial(plan_floor.__wrapped__, own_content())
    assert afresh(5, 4) == afresh(5, 4) != afresh(6, 4)

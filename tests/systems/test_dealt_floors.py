"""What every dealt turn floor has, over many seeds."""

from functools import cache

import pytest

from game.dungeon.floor_map import START_ROOM, RoomKind
from game.systems.commands import OpenChest
from game.systems.content.editions import own_content
from game.systems.exploring.planning import plan_floor
from game.systems.exploring.signs import Sign, known_rooms, sign_of
from game.systems.run.setup import Difficulty
from tests.systems.staging import begin, meet, put_in, win

VALUES = own_content().values
TURN_FLOORS = (1, 2, 4, 5, 7, 8, 10)
SEEDS = range(25)


@cache
def runs():
    return [[plan_floor(own_content(), seed, floor) for floor in TURN_FLOORS] for seed in SEEDS]


@pytest.fixture
def plans():
    return [plan for run in runs() for plan in run]


def only(plan, kind):
    [room] = plan.map.of_kind(kind)
    return room.id


def test_every_floor_is_within_one_room_of_65_in_a_hundred(plans):
    for plan in plans:
        others = len(plan.monsters) + len(plan.map.of_kind(RoomKind.EMPTY)) - 1
        assert abs(len(plan.monsters) - 0.65 * others) < 1


def test_the_bed_is_reached_without_a_fight(plans):
    for plan in plans:
        assert plan.map.fewest_fights(START_ROOM, plan.monsters)[only(plan, RoomKind.BED)] == 0


def test_floors_have_loops_and_stairs_that_are_guarded_but_not_by_every_monster(plans):
    deal = VALUES.turn_map.deal
    for plan in plans:
        fights = plan.map.fewest_fights(START_ROOM, plan.monsters)[only(plan, RoomKind.STAIRS)]
        assert plan.map.loops >= deal.least_loops > 0
        assert deal.least_fights_to_stairs <= fights < len(plan.monsters)


def test_one_or_two_champions_can_all_be_avoided(plans):
    counts, met = set(), set()
    for plan in plans:
        champions = {room: each.champion for room, each in plan.monsters.items() if each.champion}
        assert plan.map.fewest_fights(START_ROOM, champions)[only(plan, RoomKind.STAIRS)] == 0
        assert len(set(champions.values())) == len(champions)
        assert all(own_content().champions[each].from_floor <= plan.number for each in champions.values())
        counts.add(len(champions))
        met |= set(champions.values())
    assert (counts, met) == ({1, 2}, set(own_content().champions))


def test_a_champion_keeps_to_the_tables_and_only_its_index_is_greater(plans):
    for plan in plans:
        table = own_content().floor(plan.number).monsters
        for monster in plan.monsters.values():
            usual = table.armour_index * own_content().monsters[monster.species].index_percent // 100
            assert monster.armour_index == usual + VALUES.champions.extra_index * bool(monster.champion)
            assert abs(monster.attribute_total - table.attribute_total) <= 1
            assert table.weapon_bonuses[0] <= monster.weapon_bonus <= table.weapon_bonuses[1]


def test_encounters_stand_by_chests_in_their_region_and_none_comes_twice_in_a_run():
    encounters, (least, most), everyone = own_content().encounters, VALUES.encounters_on_a_floor, set()
    for run in runs():
        met = [each for plan in run for each in plan.encounters.values()]
        assert len(set(met)) == len(met)
        everyone |= set(met)
        for plan in run:
            assert least <= len(plan.encounters) <= most
            assert plan.encounters.keys() <= plan.chests.keys()
            assert {encounters[each].region for each in plan.encounters.values()} == {plan.region}
    assert everyone == {each.id for each in encounters.values() if each.region}


def test_any_hero_gets_the_same_floor():
    one = begin("elf", "mage", seed=3, start_floor=4).run.plan
    plan_floor.cache_clear()
    other = begin("orc", "rogue", seed=3, start_floor=4, turn_difficulty=Difficulty.HARD).run.plan
    assert one is not other
    assert one == other


def test_a_sign_shows_what_is_still_behind_a_door():
    play = begin()
    run, plan = play.run, play.run.plan
    assert {room.id for room in known_rooms(run)} == {START_ROOM, *run.room.doors.values()}
    signs = {
        START_ROOM: Sign.QUIET,
        only(plan, RoomKind.BED): Sign.BED,
        only(plan, RoomKind.STAIRS): Sign.STAIRS,
    }
    signs |= {room: Sign.CHAMPION if each.champion else Sign.MONSTER for room, each in plan.monsters.items()}
    signs |= dict.fromkeys(plan.chests, Sign.CHEST) | dict.fromkeys(plan.encounters, Sign.ENCOUNTER)
    assert {room: sign_of(run, room) for room in signs} == signs

    win(meet(play, "rat_butcher"))
    assert sign_of(run, run.room_id) is Sign.QUIET
    run.answered[put_in(play, "treasure").run.room_id] = "wishing_cask"
    assert sign_of(run, run.room_id) is Sign.CHEST
    play.apply(OpenChest())
    assert sign_of(run, run.room_id) is Sign.QUIET

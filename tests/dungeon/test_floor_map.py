from collections import Counter

import pytest

from game.core.streams import Stream
from game.dungeon.floor_map import RoomKind, realtime_floor_map, turn_floor_map
from game.systems.content.editions import own_content
from tests.rpg.makers import near

TURN_MAPS = [turn_floor_map(own_content().values.turn_map, Stream(seed)) for seed in range(400)]
REALTIME_MAPS = [realtime_floor_map(own_content().values.realtime_map, Stream(seed)) for seed in range(100)]


@pytest.mark.parametrize("maps", [TURN_MAPS, REALTIME_MAPS], ids=["turn", "realtime"])
def test_doors_join_neighbours_both_ways_and_reach_every_room(maps):
    for floor in maps:
        assert len({room.cell for room in floor.rooms}) == len(floor.routes(0)) == len(floor.rooms)
        for room in floor.rooms:
            for side, other in room.doors.items():
                assert floor.rooms[other].doors[side.opposite] == room.id
                assert floor.rooms[other].cell == (room.cell[0] + side.step[0], room.cell[1] + side.step[1])


@pytest.mark.parametrize("maps", [TURN_MAPS, REALTIME_MAPS], ids=["turn", "realtime"])
def test_a_floor_has_an_empty_start_one_bed_one_stairs_and_treasure(maps):
    for floor in maps:
        kinds = Counter(room.kind for room in floor.rooms)
        assert floor.rooms[0].kind is RoomKind.EMPTY
        assert kinds[RoomKind.BED] == kinds[RoomKind.STAIRS] == 1 <= kinds[RoomKind.TREASURE]


def test_a_turn_floor_has_its_stairs_furthest_from_the_start():
    for floor in TURN_MAPS:
        distances = {room: len(route) for room, route in floor.routes(0).items()}
        assert 14 <= len(floor.rooms) <= 16
        assert distances[floor.of_kind(RoomKind.STAIRS)[0].id] == max(distances.values())


def test_other_rooms_hold_a_monster_65_times_in_a_hundred():
    kinds = Counter(room.kind for floor in TURN_MAPS for room in floor.rooms[1:])
    assert near(kinds[RoomKind.MONSTER], kinds[RoomKind.MONSTER] + kinds[RoomKind.EMPTY], 0.65)


def test_a_realtime_floor_has_one_way_to_the_boss_and_comforts_at_dead_ends():
    for floor in REALTIME_MAPS:
        (boss,), (stairs,) = floor.of_kind(RoomKind.BOSS), floor.of_kind(RoomKind.STAIRS)
        assert sum(len(room.doors) for room in floor.rooms) == 2 * (len(floor.rooms) - 1)
        assert list(stairs.doors.values()) == [boss.id]
        assert {len(floor.of_kind(kind)[0].doors) for kind in (RoomKind.BED, RoomKind.TREASURE)} == {1}


def test_a_route_crosses_only_the_rooms_allowed():
    floor = TURN_MAPS[0]
    assert floor.routes(0, through={0}) == {0: ()} | {
        room: (side,) for side, room in floor.rooms[0].doors.items()
    }

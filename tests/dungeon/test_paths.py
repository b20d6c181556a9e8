import pytest

from game.core.units import Direction
from game.dungeon.paths import Paths
from game.dungeon.rooms import FLOOR, Layout, cell_at, centre_of
from tests.dungeon.layouts import layouts

NARROW_PX = 6
WIDE_PX = 12
TWO_GAPS = Layout(
    "two_gaps",
    (
        "#########",
        "#.......#",
        "#...#...#",
        "#...~...#",
        "#...o...#",
        "#.......#",
        "#.......#",
        "#########",
    ),
)


def walk(paths, start, goal):
    route = [start]
    while route[-1] != goal:
        route.append(paths.waypoint(route[-1], goal))
        assert len(route) < 200
    return route


def test_a_narrow_walker_takes_the_near_gap_without_clipping_its_corners():
    route = walk(Paths(TWO_GAPS, NARROW_PX), centre_of((3, 2)), centre_of((5, 2)))
    assert [cell_at(point) for point in route[:5]] == [(3, 2), (3, 1), (4, 1), (5, 1), (5, 2)]


def test_a_wide_walker_goes_round_by_the_gap_that_it_fits():
    route = walk(Paths(TWO_GAPS, WIDE_PX), (32, 32), (112, 32))
    assert (64, 96) in route or (80, 96) in route


@pytest.mark.parametrize("radius_px", [NARROW_PX, WIDE_PX])
def test_every_fight_room_can_be_walked_from_door_to_door(radius_px):
    for layout in layouts("monster").values():
        paths = Paths(layout, radius_px)
        for side in (Direction.EAST, Direction.SOUTH, Direction.WEST):
            route = walk(paths, layout.entrance(side), layout.entrance(Direction.NORTH))
            assert all(layout.tile(cell_at(point)) == FLOOR for point in route)
            assert abs(route[-1][0] - route[-2][0]) + abs(route[-1][1] - route[-2][1]) <= 32

import numpy as np
import pytest

from game.bullets.geometry import bearing
from game.bullets.volleys import chevron, drawing, fan, hoop, lance, petal, ring, shot, stroke


def after_a_second(volley):
    x, y = volley.x + volley.heading_x * volley.speed, volley.y + volley.heading_y * volley.speed
    return np.column_stack([x, y])


@pytest.mark.parametrize(
    ("volley", "points"),
    [
        (ring(4, 10), [(10, 0), (0, 10), (-10, 0), (0, -10)]),
        (fan(3, 180, 10), [(0, -10), (10, 0), (0, 10)]),
        (lance(3, 10, 30), [(10, 0), (20, 0), (30, 0)]),
        (chevron(3, 8, 10), [(6, -4), (10, 0), (6, 4)]),
        (hoop(2, 3, 10), [(13, 0), (7, 0)]),
        (stroke(4, (10, 0), (30, 0), (30, 10)), [(10, 0), (20, 0), (30, 0), (30, 10)]),
        (drawing("#.. ..#", 2, 10), [(8, -1), (12, 1)]),
        (shot(10).moved(5, 0).turned(90), [(0, 15)]),
        (shot(10).moved(5, 0).veered(90), [(5, 10)]),
        (shot(10).turned(90).advanced(4).with_mirror(), [(0, 14), (0, -14)]),
        (shot(10).moved(0, 2).around(2), [(10, 2), (-10, -2)]),
        (lance(2, 1, 2).at_each(shot(0).turned(90).moved(7, 0)), [(7, 1), (7, 2)]),
    ],
)
def test_volleys_take_their_shapes(volley, points):
    assert after_a_second(volley) == pytest.approx(np.array(points), abs=1e-9)


def test_a_petal_has_its_bullets_evenly_spaced_from_base_to_tip():
    points = after_a_second(petal(21, 30, 40, 60))
    assert np.hypot(*points[[0, 10, 20]].T) == pytest.approx([40, 60, 40])
    gaps = np.hypot(*np.diff(points, axis=0).T)
    assert gaps == pytest.approx(gaps.mean(), rel=0.01)


def test_a_bearing_is_clockwise_from_east_and_ignores_the_last_bits():
    assert bearing((5, 5), (5, 9)) == 90
    assert bearing((0, 0), (3, 4)) == bearing((0, 0), (3, 4 + 1e-12)) == 53.125

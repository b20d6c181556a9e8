"""Moving bullets, and what they meet on the way. Plain float32 arithmetic: the same bits on every CPU."""

import numpy as np

from game.bullets.geometry import Floats, Indices
from game.bullets.table import Bullets
from game.bullets.walls import Walls
from game.core.units import Point


def curve(bullets: Bullets, seconds: float) -> None:
    """Turn the headings by three shears, which need no sine and never let their length drift."""
    heading_x, heading_y = bullets.heading_x, bullets.heading_y
    half_angle = bullets.turn * (seconds / 2)
    heading_x -= half_angle * heading_y
    shear = half_angle * heading_x
    heading_y += shear
    heading_y += shear
    heading_x -= half_angle * heading_y


def accelerate(bullets: Bullets, seconds: float) -> None:
    speed = bullets.speed
    speed += bullets.acceleration * seconds


def move_bullets(bullets: Bullets, seconds: float) -> None:
    x, y = bullets.x, bullets.y
    distance = bullets.speed * seconds
    x += bullets.heading_x * distance
    y += bullets.heading_y * distance


def bounce(bullets: Bullets, walls: Walls, seconds: float) -> None:
    """Take back the move that led into a wall, and reflect off the side that was met."""
    inside_x, inside_y = bullets.x.copy(), bullets.y.copy()
    move_bullets(bullets, -seconds)
    sideways, upright = walls.stop(inside_x, bullets.y), walls.stop(bullets.x, inside_y)
    corner = ~(sideways | upright)
    bullets.heading_x[sideways | corner] *= -1
    bullets.heading_y[upright | corner] *= -1
    bullets.bounces -= 1


def squared_distances(bullets: Bullets, point: Point) -> Floats:
    across, down = bullets.x - point[0], bullets.y - point[1]
    across *= across
    down *= down
    across += down
    return across


def closest_approach(bullets: Bullets, chosen: Indices, point: Point, seconds: float) -> Floats:
    """How near each chosen bullet's centre came to a point in the move just made."""
    to_x, to_y = point[0] - bullets.x[chosen], point[1] - bullets.y[chosen]
    heading_x, heading_y = bullets.heading_x[chosen], bullets.heading_y[chosen]
    along = np.minimum(np.maximum(to_x * heading_x + to_y * heading_y, bullets.speed[chosen] * -seconds), 0)
    to_x -= along * heading_x
    to_y -= along * heading_y
    distance: Floats = np.sqrt(to_x * to_x + to_y * to_y)
    return distance

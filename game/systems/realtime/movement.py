"""The hero walks and dodges."""

from pymunk import Vec2d

from game.rpg.effects import Moment
from game.systems.realtime.commands import Tick
from game.systems.realtime.definitions import ticks_in
from game.systems.realtime.events import Dodged, DodgeRecharged
from game.systems.realtime.happenings import tell_hero
from game.systems.realtime.world import World

DODGE_BUFFER_TICKS = 8
CORNER_REACH_PX = 9
"""A hero who catches a corner by no more than this slips round it."""

_LOOK_AHEAD_PX = 2


def move_hero(world: World, command: Tick) -> None:
    hero, dodge, tuning = world.hero, world.dodge, world.tuning.hero
    direction = Vec2d(command.move_x, command.move_y).normalized()
    _count_down(world)
    if direction.length and not dodge.rolling:
        hero.facing = direction
    if command.dodge:
        dodge.buffered.start(DODGE_BUFFER_TICKS)
    if dodge.buffered and dodge.is_ready:
        _begin_dodge(world)

    if dodge.rolling:
        hero.velocity = hero.facing * tuning.dodge_speed
    elif dodge.landing:
        hero.velocity = Vec2d.zero()
    else:
        hero.velocity = _round_corner(world, direction) * tuning.walk_speed


def _count_down(world: World) -> None:
    dodge = world.dodge
    dodge.buffered.tick()
    if dodge.recharge.tick():
        world.events.append(DodgeRecharged())
    if dodge.landing.tick():
        dodge.recharge.start(1 if dodge.is_free else world.prowess.dodge_recharge_ticks)
        dodge.is_free = False
    if dodge.rolling.tick():
        dodge.landing.start(ticks_in(world.tuning.hero.landing_seconds))
        world.physics.let_through(world.hero, False)


def _begin_dodge(world: World) -> None:
    world.dodge.buffered.stop()
    world.dodge.rolling.start(ticks_in(world.tuning.hero.dodge_seconds))
    world.physics.let_through(world.hero, True)
    world.events.append(Dodged(world.hero.position, world.hero.facing))
    if world.in_fight:
        tell_hero(world, Moment.DEFEND)


def _round_corner(world: World, direction: Vec2d) -> Vec2d:
    """Turn a walk straight into the edge of an obstacle into one that goes by it."""
    hero, physics = world.hero, world.physics
    ahead = hero.position + direction * _LOOK_AHEAD_PX
    is_straight = (direction.x == 0) != (direction.y == 0)
    if is_straight and not physics.has_room(ahead, hero.radius):
        for side in (direction.perpendicular(), -direction.perpendicular()):
            if physics.has_room(ahead + direction * hero.radius + side * CORNER_REACH_PX, hero.radius):
                return (direction + side).normalized()
    return direction

"""A melee enemy that reaches the hero marks the spot, and strikes it on the beat."""

from game.rpg.effects import Moment
from game.systems.realtime.components import Body, Striker, Threat
from game.systems.realtime.events import EnemyStruck
from game.systems.realtime.happenings import tell_enemy
from game.systems.realtime.world import World
from game.systems.realtime.wounds import hit_hero

STRIKE_RADIUS_PX = 16


def strike_in_melee(world: World) -> None:
    hero = world.hero.position
    for entity, striker, body in world.store.each_pair(Striker, Body):
        if warning := world.take_due_warning(entity):
            world.events.append(EnemyStruck(*world.describe(entity), warning.position))
            world.rest(entity, striker.rest_beats)
            if hero.get_distance(warning.position) <= warning.radius:
                hit_hero(world, entity)
            else:
                tell_enemy(world, entity, Moment.MISS)
        elif (
            body.position.get_distance(hero) <= striker.reach
            and world.is_idle(entity)
            and world.has_clear_shot(body.position)
        ):
            world.warn(entity, Threat.STRIKE, hero, STRIKE_RADIUS_PX)

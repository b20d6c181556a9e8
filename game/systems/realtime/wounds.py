"""Bullets fly, and what hits the hero costs armour or hearts."""

from game.core.store import Entity
from game.rpg.effects import Moment
from game.systems.effects.moments import raise_moments
from game.systems.effects.party import Occasion, after_wound
from game.systems.realtime.combatants import EnemyInRoom, HeroInRoom, adjusted_damage, tell_hero
from game.systems.realtime.events import Grazed
from game.systems.realtime.harm import hurt_hero, is_vulnerable
from game.systems.realtime.world import World


def fly_bullets(world: World) -> None:
    contact = world.pool.step(world.hero.position, world.tuning.hero.hit_radius, is_vulnerable(world))
    if contact.grazes:
        world.events.append(Grazed(contact.grazes))
        tell_hero(world, Moment.AVOID)
    if contact.hit:
        hit_hero(world, Entity(contact.hit.owner))


def hit_hero(world: World, attacker: Entity) -> None:
    """A heart is worth too much for an addition to count, so only percentages change what a hit costs."""
    if not world.hits_cost_hearts:
        # In the tutorial there is no attacker to ask.
        hurt_hero(world, attacker)
        return
    enemy, hero = EnemyInRoom(world, attacker), HeroInRoom(world)
    if lost := hurt_hero(world, attacker, adjusted_damage(1, enemy, hero, point=0)):
        raise_moments(Occasion(Moment.HIT, enemy, hero, life_taken=lost), *after_wound(enemy, hero, lost))

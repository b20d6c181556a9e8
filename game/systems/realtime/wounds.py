"""Bullets fly, and what hits the hero costs armour or hearts."""

from game.core.store import Entity
from game.rpg.effects import Moment, Number
from game.systems.effects.moments import raise_moments
from game.systems.effects.party import Occasion, after_wound
from game.systems.realtime.combatants import EnemyInRoom, HeroInRoom
from game.systems.realtime.components import Vent
from game.systems.realtime.events import Grazed
from game.systems.realtime.happenings import adjusted_damage, tell_hero
from game.systems.realtime.harm import hurt_hero, is_vulnerable
from game.systems.realtime.skill_button import recharge_by_grazing
from game.systems.realtime.world import World

VENT_KEY = "hazard.vent"


def fly_bullets(world: World) -> None:
    hero, radius = world.hero.position, world.tuning.hero.hit_radius
    contact = world.pool.step(hero, radius, is_vulnerable(world))
    grazes = contact.grazes
    if world.dodge.rolling and world.tuning.cast.graze_recharge_seconds:
        grazes += world.pool.brush(hero, radius)
    if grazes:
        world.events.append(Grazed(grazes))
        recharge_by_grazing(world, grazes)
        tell_hero(world, Moment.AVOID)
    if contact.hit:
        hit_hero(world, Entity(contact.hit.owner))


def hit_hero(world: World, attacker: Entity) -> None:
    """A heart is worth too much for an addition to count, so only percentages change what a hit costs.

    The attacker may have died since it fired.
    """
    if world.store.find(attacker, Vent) or not world.hits_cost_hearts:
        # In the tutorial, too, there is no attacker to ask.
        hit_hero_with_hazard(world, VENT_KEY)
        return
    enemy, hero = EnemyInRoom(world, attacker), HeroInRoom(world)
    cause = world.enemy_living_or_slain(attacker).kind.key
    if lost := hurt_hero(world, cause, adjusted_damage(1, enemy, hero, point=0)):
        raise_moments(Occasion(Moment.HIT, enemy, hero, life_taken=lost), *after_wound(enemy, hero, lost))


def hit_hero_with_hazard(world: World, cause: str) -> None:
    hearts = world.prowess.adjustments()[Number.DAMAGE_TAKEN].whole(1, least=1, point=0)
    if hurt_hero(world, cause, hearts):
        tell_hero(world, Moment.HURT)

"""Bullets fly, and what hits the hero costs armour or hearts."""

from game.core.store import Entity
from game.systems.realtime.components import Enemy
from game.systems.realtime.events import Grazed, HeroHit, HitBlocked, ShieldRegained
from game.systems.realtime.world import World

SHIELDED_ELITE_HEARTS = 2
BOSS_SHIELD_REGAIN_SHARE = 0.33


def is_vulnerable(world: World) -> bool:
    return not (world.immunity or world.dodge.rolling)


def fly_bullets(world: World) -> None:
    contact = world.pool.step(world.hero.position, world.tuning.hero.hit_radius, is_vulnerable(world))
    if contact.grazes:
        world.events.append(Grazed(contact.grazes))
    if contact.hit:
        hit_hero(world, Entity(contact.hit.owner))


def hit_hero(world: World, attacker: Entity) -> None:
    """The attacker may have died since it fired."""
    if not is_vulnerable(world):
        return
    run = world.run
    world.immunity.start(round(world.prowess.immunity_ticks * world.difficulty.immunity))
    if not world.hits_cost_hearts:
        world.events.append(HeroHit(hearts_lost=0))
    elif run.armour_blocks:
        run.armour_blocks -= 1
        world.events.append(HitBlocked(run.armour_blocks))
    else:
        _take_hearts(world, attacker)


def _take_hearts(world: World, attacker: Entity) -> None:
    enemy = world.store.find(attacker, Enemy) or world.slain[attacker]
    is_doubled = enemy.rank == "elite" and enemy.shield > 0
    lost = min(world.run.hearts, SHIELDED_ELITE_HEARTS if is_doubled else 1)
    world.run.hearts -= lost
    world.last_hurt_by = enemy.key
    world.events.append(HeroHit(lost))
    if enemy.rank == "boss" and enemy.life and enemy.shield < enemy.max_shield:
        regained = min(round(enemy.max_shield * BOSS_SHIELD_REGAIN_SHARE), enemy.max_shield - enemy.shield)
        enemy.shield += regained
        world.events.append(ShieldRegained(*world.describe(attacker), regained))

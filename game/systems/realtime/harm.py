"""The loss of life, hearts and shields, whatever causes it. The moments that follow are the caller's."""

from game.core.store import Entity
from game.systems.realtime.components import Body, Enemy
from game.systems.realtime.events import EnemyDied, EnemyHurt, HeroHit, HitBlocked, ShieldBroken
from game.systems.realtime.world import World


def is_vulnerable(world: World) -> bool:
    return not (world.immunity or world.dodge.rolling)


def hurt_hero(world: World, attacker: Entity, hearts: int = 1) -> int:
    """Return the hearts lost. The attacker may have died since it fired."""
    if not is_vulnerable(world):
        return 0
    run, lost = world.run, 0
    world.immunity.start(round(world.prowess.immunity_ticks * world.difficulty.immunity))
    if not world.hits_cost_hearts:
        world.events.append(HeroHit(hearts_lost=0))
    elif run.armour_blocks:
        run.armour_blocks -= 1
        world.events.append(HitBlocked(run.armour_blocks))
    else:
        lost = min(run.hearts, hearts)
        run.hearts -= lost
        world.last_hurt_by = world.enemy_living_or_slain(attacker).kind.key
        world.events.append(HeroHit(lost))
    return lost


def hurt_enemy(world: World, entity: Entity, damage: int, critical: bool = False) -> int:
    """Return the life lost."""
    enemy = world.store.get(entity, Enemy)
    described = world.describe(entity)
    absorbed = min(enemy.shield, damage)
    lost = min(enemy.life, damage - absorbed)
    enemy.shield -= absorbed
    enemy.life -= lost
    world.events.append(EnemyHurt(*described, damage, absorbed, critical))
    if absorbed and not enemy.shield:
        world.events.append(ShieldBroken(*described))
    if not enemy.life:
        world.events.append(EnemyDied(*described))
        world.slain[entity] = enemy
        world.physics.remove(world.store.get(entity, Body))
        world.store.destroy(entity)
    return lost

"""A wave grows from where the hero stood, and damages enemies as it reaches them, walls or not."""

from collections import deque

from game.core.store import Entity
from game.systems.realtime.components import Body, Enemy, Wave, WaveHit
from game.systems.realtime.definitions import ticks_in
from game.systems.realtime.events import BulletsDispelled, EnemyDied, EnemyHurt, ShieldBroken, WaveReleased
from game.systems.realtime.world import World

BURNING_SKILL = "calcination"


def enemies_within(world: World, reach: float) -> list[tuple[float, Entity]]:
    """Enemies and the distance from the hero to their edge, nearest first."""
    hero = world.hero.position
    gaps = ((body.position.get_distance(hero) - body.radius, entity) for entity, _, body in world.enemies)
    return sorted((gap, entity) for gap, entity in gaps if gap <= reach)


def release_wave(world: World, damage: int, critical: bool, skill: str | None) -> None:
    """Who is hit is settled now, so that nobody within the range can outrun the ring."""
    world.events.append(WaveReleased(world.hero.position, damage, critical, skill))
    blows: deque[WaveHit] = deque()
    for distance, entity in enemies_within(world, world.tuning.cast.wave_range):
        blows.append(WaveHit(distance, entity, damage))
        damage = max(1, damage // 2)
    world.store.create(Wave(world.hero.position, critical, skill, blows))


def spread_waves(world: World) -> None:
    tuning = world.tuning.cast
    for entity, wave in world.store.each(Wave):
        wave.radius = min(wave.radius + tuning.wave_range / ticks_in(tuning.wave_seconds), tuning.wave_range)
        if wave.skill == BURNING_SKILL and len(burnt := world.pool.burn(wave.position, wave.radius)):
            world.events.append(BulletsDispelled(burnt))
        while wave.blows and wave.blows[0].distance <= wave.radius:
            blow = wave.blows.popleft()
            hurt_enemy(world, blow.enemy, blow.damage, wave.critical)
        if wave.radius == tuning.wave_range:
            world.store.destroy(entity)


def hurt_enemy(world: World, entity: Entity, damage: int, critical: bool = False) -> None:
    enemy = world.store.find(entity, Enemy)
    if enemy is None:
        return
    described = world.describe(entity)
    absorbed = min(enemy.shield, damage)
    enemy.shield -= absorbed
    enemy.life = max(0, enemy.life - (damage - absorbed))
    world.events.append(EnemyHurt(*described, damage, absorbed, critical))
    if absorbed and not enemy.shield:
        world.events.append(ShieldBroken(*described))
    if not enemy.life:
        world.events.append(EnemyDied(*described))
        world.slain[entity] = enemy
        world.physics.remove(world.store.get(entity, Body))
        world.store.destroy(entity)

"""A wave grows from where the hero stood, and damages enemies as it reaches them, walls or not."""

from collections import deque

from game.rpg.effects import Moment
from game.rpg.skills import Skill
from game.systems.effects.moments import raise_moments
from game.systems.effects.party import Occasion, after_wound
from game.systems.realtime.combatants import EnemyInRoom, HeroInRoom, adjusted_damage
from game.systems.realtime.components import Enemy, Wave, WaveHit
from game.systems.realtime.definitions import ticks_in
from game.systems.realtime.events import BulletsDispelled, WaveReleased
from game.systems.realtime.harm import hurt_enemy
from game.systems.realtime.world import World


def release_wave(world: World, damage: int, critical: bool, skill: Skill | None) -> None:
    """Who is hit is settled now, so that nobody within the range can outrun the ring."""
    world.events.append(WaveReleased(world.hero.position, damage, critical, skill.id if skill else None))
    hits: deque[WaveHit] = deque()
    for distance, entity in world.enemies_within(world.tuning.cast.wave_range):
        hits.append(WaveHit(distance, entity, damage))
        damage = max(1, damage // 2)
    world.store.create(Wave(world.hero.position, critical, skill, hits))


def spread_waves(world: World) -> None:
    tuning = world.tuning.cast
    for entity, wave in world.store.each(Wave):
        wave.radius = min(wave.radius + tuning.wave_range / ticks_in(tuning.wave_seconds), tuning.wave_range)
        if wave.burns and len(burnt := world.pool.burn(wave.position, wave.radius)):
            world.events.append(BulletsDispelled(burnt))
        while wave.hits and wave.hits[0].distance <= wave.radius:
            _land(world, wave, wave.hits.popleft())
        if wave.radius == tuning.wave_range:
            world.store.destroy(entity)


def _land(world: World, wave: Wave, hit: WaveHit) -> None:
    if world.store.find(hit.enemy, Enemy) is None:
        return
    hero, enemy = HeroInRoom(world), EnemyInRoom(world, hit.enemy)
    damage = adjusted_damage(hit.damage, hero, enemy, world.tuning.cast.damage_scale, wave.skill)
    taken = enemy.points_in(hurt_enemy(world, hit.enemy, damage, wave.critical))
    raise_moments(
        Occasion(Moment.HIT, hero, enemy, wave.skill, taken), *after_wound(hero, enemy, taken, wave.skill)
    )

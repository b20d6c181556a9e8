"""A wave grows from where the hero stood, and damages enemies as it reaches them, walls or not."""

from collections import deque

from game.rpg.effects import Number
from game.rpg.skills import Skill
from game.systems.realtime.breakables import break_what_is_reached
from game.systems.realtime.components import Wave, WaveHit
from game.systems.realtime.definitions import ticks_in
from game.systems.realtime.events import BulletsDispelled, HarmCause, WaveReleased
from game.systems.realtime.happenings import land_on
from game.systems.realtime.world import World
from game.systems.run.ledger import WAVE_KEY

KEPT_PERCENT = 50
"""Of its damage, from one enemy to the next."""


def release_wave(world: World, damage: int, critical: bool, skill: Skill | None) -> Wave:
    """Who is hit is settled now, so that nobody within the range can outrun the ring."""
    world.events.append(WaveReleased(world.hero.position, damage, critical, skill.id if skill else None))
    hits: deque[WaveHit] = deque()
    kept_percent = min(100, world.numbers[Number.WAVE_KEPT].whole(KEPT_PERCENT))
    for distance, entity in world.enemies_within(world.wave_range):
        hits.append(WaveHit(distance, entity, damage))
        damage = max(1, damage * kept_percent // 100)
    wave = Wave(world.hero.position, critical, skill, hits, world.wave_range)
    world.store.create(wave)
    return wave


def spread_waves(world: World) -> None:
    tuning = world.tuning.cast
    if world.owed.waves and not world.store.count(Wave):
        sender, percent = world.owed.waves.pop(0)
        damage = world.prowess.base_damage() * percent / 100
        release_wave(world, max(1, round(damage)), critical=False, skill=None).sent_by = sender
    for entity, wave in world.store.each(Wave):
        wave.radius = min(wave.radius + wave.reach / ticks_in(tuning.wave_seconds), wave.reach)
        if wave.burns and len(burnt := world.pool.burn(wave.position, wave.radius)):
            world.events.append(BulletsDispelled(burnt))
        source = wave.sent_by or (wave.skill.key if wave.skill else WAVE_KEY)
        while wave.hits and wave.hits[0].distance <= wave.radius:
            hit = wave.hits.popleft()
            land_on(
                world, hit.enemy, hit.damage, HarmCause.WAVE, is_hit=wave.is_played, wave=wave, source=source
            )
        break_what_is_reached(world, wave)
        if wave.radius == wave.reach:
            world.store.destroy(entity)

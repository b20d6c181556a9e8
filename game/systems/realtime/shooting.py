"""Shooters warn, then fire a burst from the next beat on, for as long as they have a clear shot."""

from game.bullets.emitter import Emitter, Runner
from game.core.store import Entity
from game.systems.realtime.components import Body, Shooter, Threat
from game.systems.realtime.events import EnemyFired
from game.systems.realtime.world import World


def shoot(world: World) -> None:
    for entity, shooter, body in world.store.each_pair(Shooter, Body):
        if warning := world.take_due_warning(entity):
            shooter.burst = Runner(shooter.pattern, emitter_of(world, entity), warning.due_beat)
        if shooter.burst:
            has_clear_shot = world.has_clear_shot(body.position)
            if has_clear_shot:
                play_pattern(world, entity, shooter.burst)
            if shooter.burst.finished or not has_clear_shot:
                shooter.burst = None
                world.rest(entity, shooter.rest_beats)
        elif world.is_idle(entity) and world.has_clear_shot(body.position):
            world.warn(entity, Threat.SHOT, body.position, body.radius)


def emitter_of(world: World, entity: Entity) -> Emitter:
    position = world.store.get(entity, Body).position
    ms_per_beat = world.track.beat_length_ms(world.song_ms)
    return Emitter(world.pool, world.stream, position, world.hero.position, ms_per_beat, owner=entity)


def play_pattern(world: World, entity: Entity, runner: Runner) -> None:
    """Fire whatever is due, from where the enemy now stands at where the hero does."""
    runner.emitter.position = world.store.get(entity, Body).position
    runner.emitter.target = world.hero.position
    if runner.advance(world.beat):
        world.events.append(EnemyFired(*world.describe(entity)))

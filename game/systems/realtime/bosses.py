"""A boss stands mid-room and goes round its attacks, each begun on a bar and followed by a rest."""

from collections.abc import Sequence

from pymunk import Vec2d

from game.bullets.emitter import Runner
from game.bullets.patterns import ATTACKS
from game.core.store import Entity
from game.systems.realtime.components import Body, Boss, Enemy, Threat
from game.systems.realtime.definitions import BOSS_RADIUS_PX, BossKind
from game.systems.realtime.events import (
    BossAttackBegan,
    BossAttackEnded,
    BossPhaseBegan,
    BulletsDispelled,
    EnemyArrived,
)
from game.systems.realtime.shooting import emitter_of, play_pattern
from game.systems.realtime.world import World

PHASES = 3
REST_BEATS = 2.5
"""The next attack's warning follows, which makes the pause up to one bar."""
FIRST_REST_BEATS = 6.5


def raise_boss(world: World, kind: BossKind, points: float, attacks: Sequence[str]) -> None:
    body = Body(Vec2d(*world.room.centre), BOSS_RADIUS_PX)
    enemy = Enemy.unhurt(kind, world.difficulty.life_of(kind, points))
    entity = world.store.create(enemy, body, Boss(tuple(ATTACKS[attack] for attack in attacks)))
    world.physics.plant(body)
    world.rest(entity, FIRST_REST_BEATS)
    world.events.append(EnemyArrived(*world.describe(entity)))


def cycle_attacks(world: World) -> None:
    for entity, boss in world.store.each(Boss):
        if boss.attack is None:
            if world.is_idle(entity):
                _announce_attack(world, entity, boss)
            continue
        if warning := world.take_due_warning(entity):
            emitter = emitter_of(world, entity)
            boss.runner = Runner(boss.attack.pattern, emitter, warning.due_beat, boss.attack.beats)
        if boss.runner:
            play_pattern(world, entity, boss.runner)
            if boss.runner.finished:
                world.events.append(BossAttackEnded(*world.describe(entity), boss.attack.id))
                world.events.append(BulletsDispelled(world.pool.dismiss(entity)))
                boss.attack = boss.runner = None
                world.rest(entity, REST_BEATS)


def _announce_attack(world: World, entity: Entity, boss: Boss) -> None:
    enemy = world.store.get(entity, Enemy)
    phase = (enemy.max_life - enemy.life) * PHASES // enemy.max_life
    if phase > boss.phase and any(attack.phase == phase for attack in boss.attacks):
        boss.phase, boss.attacks_this_phase = phase, 0
        world.events.append(BossPhaseBegan(*world.describe(entity), phase))
    # A phase opens with its own attacks, and only then goes back over the earlier ones.
    known = [attack for attack in boss.attacks if attack.phase <= boss.phase] or list(boss.attacks)
    known.sort(key=lambda attack: -attack.phase)
    boss.attack = known[boss.attacks_this_phase % len(known)]
    boss.attacks_this_phase += 1
    assert isinstance(enemy.kind, BossKind)
    world.bosses_bullet_speed = enemy.kind.speed_of(boss.attack.id)
    world.events.append(BossAttackBegan(*world.describe(entity), boss.attack.id))
    world.warn(entity, Threat.SHOT, world.store.get(entity, Body).position, BOSS_RADIUS_PX)

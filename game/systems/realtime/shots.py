"""The shot that each note looses. It aims itself at the nearest enemy, and like a wave flies over cover."""

import math
from collections.abc import Callable
from typing import NamedTuple

from pymunk import Vec2d

from game.core.store import Entity
from game.core.units import TICKS_PER_SECOND
from game.rhythm.caster import NoteJudged
from game.rhythm.notes import Judgement
from game.rpg.effects import Number
from game.systems.realtime.combatants import EnemyInRoom
from game.systems.realtime.components import Body, Missile, Shot
from game.systems.realtime.events import HarmCause, ShotLeapt, ShotLoosed
from game.systems.realtime.families import ShotKind, WeaponFamily
from game.systems.realtime.happenings import land_on
from game.systems.realtime.harm import cut_bullets_around
from game.systems.realtime.world import World
from game.systems.run.ledger import SHOTS_KEY

MOST_SHOTS_A_NOTE = 4
MOST_LEAPS = 4
TICKS_BETWEEN_OWED_SHOTS = 6

ARC_CUT_AHEAD_SHARE = 0.5
"""The circle that an arc cuts lies this much of its radius ahead of the hero."""
LANCE_HALF_WIDTH_PX = 8
LANCE_POINT_BLANK_SHARE = 0.4
"""Of its damage. It grows from there to the whole at the family's best distance."""
BOLT_LEAP_PX = 110
BOLT_LEAP_SHARE = 0.6
BOLT_MOST_TARGETS = 4
MISSILE_STEP_PX = 330 / TICKS_PER_SECOND
MISSILE_RADIUS_PX = 9
SEEKER_STEERING = 0.3
"""How much of the way to its target a seeker turns in a tick."""
SEEKER_OPENING_SLANT = 0.6
"""Seekers leave to the left and right by turns, so that a pair is seen as two."""


class Target(NamedTuple):
    enemy: Entity
    share: float = 1
    """Of the shot's damage."""


def loose_shots_of(world: World, judged: NoteJudged) -> None:
    tuning = world.tuning.cast
    percents = {Judgement.GOOD: tuning.good_shot_percent, Judgement.OK: tuning.ok_shot_percent}
    if family := world.family:
        shot = _shot_of(world, family, is_charged=family.is_charged_by(judged.note))
        for _ in range(min(MOST_SHOTS_A_NOTE, world.numbers[Number.SHOTS].whole(1))):
            _loose(world, shot, percents.get(judged.judgement, 100) / 100)


def fly_shots(world: World) -> None:
    if world.owed.shots and world.family and world.song_tick % TICKS_BETWEEN_OWED_SHOTS == 0:
        _loose(world, _shot_of(world, world.family)._replace(sent_by=world.owed.shots.pop(0)), 1)
    for entity, missile in world.store.each(Missile):
        if not _FLIGHTS[missile.shot.family.shot](world, missile):
            world.store.destroy(entity)


def _shot_of(world: World, family: WeaponFamily, *, is_charged: bool = False) -> Shot:
    damage = world.prowess.base_damage() * family.percent_of(is_charged=is_charged) / 100
    return Shot(family, world.numbers[Number.SHOT_DAMAGE].scaled(damage, world.tuning.cast.point), is_charged)


def _loose(world: World, shot: Shot, power: float) -> None:
    shot, hero = shot._replace(damage=shot.damage * power), world.hero
    aim = _way_to_nearest(world, hero.position)
    aim = hero.facing if aim is None else aim
    targets = _SHOTS[shot.family.shot](world, shot, aim)
    struck = tuple(_place_of(world, target.enemy) for target in targets)
    world.events.append(ShotLoosed(shot, power, hero.position, aim, struck))
    for target in targets:
        _strike(world, shot, target)


def _strike(world: World, shot: Shot, target: Target) -> None:
    """With an effect that makes shots leap, it then goes on to the nearest that it has not yet struck."""
    body = world.store.find(target.enemy, Body)
    _land(world, shot, target, is_hit=shot.is_played)
    struck, share = {target.enemy}, target.share
    for _ in range(min(MOST_LEAPS, world.numbers[Number.SHOT_LEAPS].whole(0))):
        near = world.enemies_within(BOLT_LEAP_PX, of=body.position) if body else []
        enemy = next((enemy for _, enemy in near if enemy not in struck), None)
        if body is None or enemy is None:
            return
        start, body, share = body.position, world.store.get(enemy, Body), share * BOLT_LEAP_SHARE
        struck.add(enemy)
        world.events.append(ShotLeapt(start, body.position))
        _land(world, shot, Target(enemy, share), is_hit=False)


def _land(world: World, shot: Shot, target: Target, *, is_hit: bool) -> None:
    damage = max(1, round(shot.damage * target.share))
    land_on(world, target.enemy, damage, HarmCause.SHOT, is_hit=is_hit, source=shot.sent_by or SHOTS_KEY)


def _arc(world: World, shot: Shot, aim: Vec2d) -> list[Target]:
    """Half a circle, which also cuts the bullets close by for a hero who keeps moving."""
    hero = world.hero.position
    radius = shot.family.cut_radius
    # Or a hero who never missed could stand behind the blade all through a boss fight.
    if not world.footing.is_rooted:
        cut_bullets_around(world, hero + aim * (radius * ARC_CUT_AHEAD_SHARE), radius)
    near = world.enemies_within(shot.family.reach)
    return [Target(enemy) for _, enemy in near if (_place_of(world, enemy) - hero).dot(aim) >= 0]


def _quake(world: World, shot: Shot, _: Vec2d) -> list[Target]:
    """All round. A charged one stuns, and clears the bullets."""
    if shot.is_charged:
        cut_bullets_around(world, world.hero.position, shot.family.cut_radius)
    near = [enemy for _, enemy in world.enemies_within(shot.family.reach)]
    for enemy in near if shot.is_charged else ():
        EnemyInRoom(world, enemy).stun()
    return [Target(enemy) for enemy in near]


def _lance(world: World, shot: Shot, aim: Vec2d) -> list[Target]:
    """Through all that stand in a line, and the harder the farther."""
    targets = []
    for gap, enemy in world.enemies_within(shot.family.reach):
        body = world.store.get(enemy, Body)
        offset = body.position - world.hero.position
        if offset.dot(aim) >= 0 and abs(offset.cross(aim)) <= body.radius + LANCE_HALF_WIDTH_PX:
            grown = min(1, max(0, gap) / shot.family.best_distance)
            targets.append(Target(enemy, LANCE_POINT_BLANK_SHARE + (1 - LANCE_POINT_BLANK_SHARE) * grown))
    return targets


def _bolt(world: World, shot: Shot, _: Vec2d) -> list[Target]:
    """From enemy to enemy, weaker with each leap."""
    struck: dict[Entity, float] = {}
    place, reach, share = world.hero.position, shot.family.reach, 1.0
    while len(struck) < BOLT_MOST_TARGETS:
        fresh = [enemy for _, enemy in world.enemies_within(reach, of=place) if enemy not in struck]
        if not fresh:
            break
        struck[fresh[0]] = share
        place, reach, share = _place_of(world, fresh[0]), BOLT_LEAP_PX, share * BOLT_LEAP_SHARE
    return [Target(*each) for each in struck.items()]


def _boomerang(world: World, shot: Shot, aim: Vec2d) -> list[Target]:
    world.store.create(Missile(shot, world.hero.position, aim))
    return []


def _seeker(world: World, shot: Shot, aim: Vec2d) -> list[Target]:
    world.seekers_loosed += 1
    side = 1 if world.seekers_loosed % 2 else -1
    heading = (aim + aim.perpendicular() * (side * SEEKER_OPENING_SLANT)).normalized()
    world.store.create(Missile(shot, world.hero.position, heading))
    return []


def _fly_boomerang(world: World, missile: Missile) -> bool:
    """Out and back to the hand, through each enemy once on either way. Say whether it flies on."""
    if not missile.is_returning and missile.flown_px >= missile.shot.family.reach - MISSILE_RADIUS_PX:
        missile.is_returning = True
        missile.struck.clear()
    home = world.hero.position - missile.position
    if missile.is_returning:
        missile.heading = home.normalized()
    for enemy in _advance(world, missile):
        if enemy not in missile.struck:
            missile.struck.add(enemy)
            _strike(world, missile.shot, Target(enemy))
    return not missile.is_returning or home.length > MISSILE_RADIUS_PX


def _fly_seeker(world: World, missile: Missile) -> bool:
    way = _way_to_nearest(world, missile.position)
    if way is not None:
        missile.heading = (missile.heading + (way - missile.heading) * SEEKER_STEERING).normalized()
    touched = _advance(world, missile)
    if touched:
        _strike(world, missile.shot, Target(touched[0]))
    return not touched and missile.flown_px < missile.shot.family.reach


def _advance(world: World, missile: Missile) -> list[Entity]:
    """Return the enemies that it now touches."""
    missile.position += missile.heading * MISSILE_STEP_PX
    missile.flown_px += MISSILE_STEP_PX
    return [enemy for _, enemy in world.enemies_within(MISSILE_RADIUS_PX, of=missile.position)]


def _way_to_nearest(world: World, start: Vec2d) -> Vec2d | None:
    nearest = world.enemies_within(math.inf, of=start)
    return (_place_of(world, nearest[0][1]) - start).normalized() if nearest else None


def _place_of(world: World, enemy: Entity) -> Vec2d:
    return world.store.get(enemy, Body).position


_SHOTS: dict[ShotKind, Callable[[World, Shot, Vec2d], list[Target]]] = {
    ShotKind.ARC: _arc,
    ShotKind.BOOMERANG: _boomerang,
    ShotKind.QUAKE: _quake,
    ShotKind.SEEKER: _seeker,
    ShotKind.LANCE: _lance,
    ShotKind.BOLT: _bolt,
}
_FLIGHTS = {ShotKind.BOOMERANG: _fly_boomerang, ShotKind.SEEKER: _fly_seeker}

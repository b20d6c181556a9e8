"""PowerCast in a fight: when a pattern begins, and what its end releases."""

from game.rhythm.caster import PatternEnded
from game.rpg.effects import Moment
from game.systems.realtime.combatants import tell_hero
from game.systems.realtime.commands import Tick
from game.systems.realtime.events import SkillArmed, SkillRecharged
from game.systems.realtime.waves import release_wave
from game.systems.realtime.world import World

DAMAGE_PER_COMBO = 2
STALE_PRESS_MS = 1000
"""A press stamped further than this from now was made to another track, and is ignored."""


def cast(world: World, command: Tick) -> None:
    _ready_skill(world, command)
    if not world.in_fight:
        return
    caster = world.caster
    presses = [press for press in command.presses if abs(press.ms - world.song_ms) <= STALE_PRESS_MS]
    judged = [event for press in presses for event in caster.press(press)]
    for event in judged + caster.advance(world.song_ms):
        world.events.append(event)
        if isinstance(event, PatternEnded) and event.share_hit:
            _release(world, event)
    tuning = world.tuning.cast
    if caster.is_ready(world.song_ms) and world.enemies_within(tuning.wave_range + tuning.beginning_margin):
        caster.begin(world.track, world.song_ms, sparse=_is_attack_dense(world))


def _ready_skill(world: World, command: Tick) -> None:
    button, skill = world.skill, world.prowess.skill
    has_recharged = button.recharge.tick()
    if skill is None:
        button.armed = False
    elif has_recharged:
        world.events.append(SkillRecharged(skill.id))
    if skill and command.skill and world.in_fight and not (button.armed or button.recharge):
        button.armed = True
        world.events.append(SkillArmed(skill.id))


def _release(world: World, pattern: PatternEnded) -> None:
    prowess = world.prowess
    skill = prowess.skill if world.skill.armed else None
    if skill:
        world.skill.armed = False
        world.skill.recharge.start(prowess.skill_recharge_ticks(skill, world.bar_seconds))
    critical = world.stream.chance(prowess.critical_chance(skill))
    base = prowess.base_damage(skill, critical=critical)
    damage = (base + DAMAGE_PER_COMBO * pattern.combo) * pattern.share_hit
    release_wave(world, max(1, round(damage)), critical, skill)
    if skill:
        tell_hero(world, Moment.SKILL_USED, skill)
    if pattern.all_perfect:
        tell_hero(world, Moment.FLAWLESS, skill)


def _is_attack_dense(world: World) -> bool:
    if world.boss is None:
        return False
    _, boss = world.boss
    return boss.attack is not None and boss.attack.dense

"""The skill button: which skill is on it, its recharge, and what a press does."""

import math

from game.rpg.effects import Moment, Number
from game.rpg.skills import Skill
from game.systems.realtime.commands import Tick
from game.systems.realtime.components import Boon
from game.systems.realtime.definitions import BEATS_PER_BAR, ticks_in
from game.systems.realtime.events import SkillArmed, SkillCast, SkillChosen, SkillRecharged
from game.systems.realtime.happenings import tell_hero
from game.systems.realtime.prowess import bearer_of
from game.systems.realtime.world import World
from game.systems.run.state import MAX_HEARTS

MOST_GRAZES_AT_ONCE = 3
"""Or one roll through a thick wall would recharge any skill."""


def work_skill_button(world: World, command: Tick) -> None:
    button, prowess = world.skill, world.prowess
    if button.recharge.tick() and (skill := prowess.skill):
        world.events.append(SkillRecharged(skill.id))
    if button.armed and not world.run.character.knows(button.armed):
        button.armed = None
    if command.next_skill:
        _choose_next(world)
    is_ready = world.in_fight and not (button.armed or button.recharge)
    if command.skill and is_ready and (skill := prowess.skill) and (form := prowess.form_of(skill)):
        if form.is_wave:
            button.armed = skill
            world.events.append(SkillArmed(skill.id))
        # A blow earlier in this tick may have felled the hero, and the dead set off no effects.
        elif world.run.hearts and not _would_be_wasted(world, skill):
            world.events.append(SkillCast(skill.id))
            spend_skill(world, skill)


def spend_skill(world: World, skill: Skill) -> None:
    """As it is cast, or as its wave is released."""
    world.skill.armed = None
    world.skill.recharge.start(world.prowess.skill_recharge_ticks(skill, world.bar_seconds))
    if form := skill.realtime:
        world.run.character.cast_in_real_time(skill)
        if form.lasting:
            world.boons[:] = [boon for boon in world.boons if boon.key != skill.key]
            until_beat = math.ceil(world.beat) + form.lasts_bars * BEATS_PER_BAR
            world.boons.append(Boon(skill.key, form.lasting, until_beat))
        world.reassess()
    run = world.run
    lent = run.hearts_lent, run.blocks_lent
    tell_hero(world, Moment.SKILL_USED, bearer_of(skill))
    if skill.id in run.character.spent:
        # A save does not give the skill back, so it must not take back what the skill gave.
        run.hearts_lent, run.blocks_lent = lent


def recharge_by_grazing(world: World, bullets: int) -> None:
    if seconds := world.numbers[Number.GRAZE_RECHARGE].scaled(world.tuning.cast.graze_recharge_seconds):
        world.skill.recharge.hasten(min(bullets, MOST_GRAZES_AT_ONCE) * ticks_in(seconds))


def _would_be_wasted(world: World, skill: Skill) -> bool:
    """A cure that comes once a floor is kept from a hero with every heart."""
    return bool(skill.once_a_floor and skill.aid and skill.aid.heals) and world.run.hearts == MAX_HEARTS


def _choose_next(world: World) -> None:
    """A skill that was waiting for its wave is put away unspent."""
    skills, skill = world.prowess.skills, world.prowess.skill
    if skill and len(skills) > 1:
        world.run.chosen_skill = skills[(skills.index(skill) + 1) % len(skills)].id
        world.skill.armed = None
        world.events.append(SkillChosen(world.run.chosen_skill))

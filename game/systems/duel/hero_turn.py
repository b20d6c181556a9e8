"""The hero's actions in a duel."""

from msgspec.structs import replace

from game.core.events import Event
from game.rpg.adjustments import BLOW_NUMBERS, Sway, sways
from game.rpg.damage import Strike
from game.rpg.effects import Facts, FightKind, Moment
from game.rpg.held_dice import HIGHEST_FACE
from game.rpg.refusal import Refused
from game.rpg.skills import Skill
from game.systems.commands import Attack, Defend, Flee, Reroll, UseItem, UseSkill
from game.systems.duel.casting import is_flawless, is_parried
from game.systems.duel.duellists import tell, tell_blow, tell_wound
from game.systems.duel.rounds import finish_round, run_away, settle
from game.systems.duel.spending import after_spending, dice_of, refusal_of_dice, spend
from game.systems.duel.turn_steps import both_stand, guard, report_blow, report_help
from game.systems.events import (
    FlightTried,
    Gauges,
    Hurt,
    ItemUsed,
    Parried,
    Side,
    SkillUsed,
    StatusGained,
    Swayed,
)
from game.systems.hero.belongings import refusal_if_unhurt, refusal_unless_usable
from game.systems.hero.choices import refusal_unless_a_skill
from game.systems.hero.dice_hand import gain_rerolls, roll_again
from game.systems.run.deeds import DeedKind
from game.systems.run.state import Run

FLEE_PERCENT = 50


def refusal_to_attack(run: Run, command: Attack) -> Refused | None:
    if command.in_rhythm and not run.content.values.duel.trusts_verdicts:
        return Refused("refused.cast_unplayed")
    return (
        refusal_unless_a_skill(run, command.skill)
        or run.character.refusal_to_attack(run.content.skills[command.skill], command.hand)
        or refusal_of_dice(run, command)
    )


def attack_monster(run: Run, command: Attack) -> list[Event]:
    skill, monster = run.content.skills[command.skill], run.monster
    flawless = skill.cast_in_rhythm and is_flawless(run, command)
    events = [SkillUsed(skill, command.hand, flawless), *spend(run, command)]
    adds_damage = flawless and run.content.values.duel.flawless_adds_damage
    swaying = sways(
        run.character.bearers(skill), Facts(FightKind.TURNS, run.character, monster, skill), BLOW_NUMBERS
    )
    result = run.character.attack(monster, skill, run.dice, command.hand, in_rhythm=adds_damage)
    if not monster.alive and result.damage > run.tally.best_blow:
        run.tally.best_blow = result.damage
        run.record(DeedKind.MIGHTY_BLOW, monster.species.key, result.damage)
    events += _give_credit(run, skill, result, swaying)
    events += report_blow(result, Side.MONSTER, monster) + gain_rerolls(run, flawless)
    # A 10 is flawless after the blow however the cast went, since that is the order of its forecast.
    by_cast = flawless and HIGHEST_FACE not in run.character.dice
    events += tell_blow(run, Side.HERO, result, skill, (Moment.SKILL_USED, *[Moment.FLAWLESS] * by_cast))
    events += _guard_with(run, skill) + after_spending(run, skill)
    return events + finish_round(run)


def refusal_to_use_skill(run: Run, command: UseSkill) -> Refused | None:
    return (
        refusal_unless_a_skill(run, command.skill)
        or run.character.refusal_to_use(run.content.skills[command.skill])
        or refusal_of_dice(run, command)
    )


def use_skill(run: Run, command: UseSkill) -> list[Event]:
    skill, hero = run.content.skills[command.skill], run.character
    if not skill.takes_turn:
        return _use_free_skill(run, skill, next(iter(dice_of(run, command)), None))
    events = [SkillUsed(skill), *spend(run, command)]
    regained = hero.use(skill)
    events += report_help(skill.aid, regained, Side.HERO, hero) if skill.aid else []
    events += tell(run, Side.HERO, Moment.SKILL_USED, skill)
    return events + _guard_with(run, skill) + after_spending(run, skill) + finish_round(run)


def defend(run: Run, command: Defend) -> list[Event]:
    """Recharges no skill, or waiting behind a guard would pay."""
    parried = is_parried(run, command)
    events = spend(run, command) + guard(run, Side.HERO, run.character)
    if parried:
        events += [Parried(), *gain_rerolls(run), *tell(run, Side.HERO, Moment.FLAWLESS)]
    return events + after_spending(run, was_flawless=parried) + finish_round(run)


def refusal_to_use_item(run: Run, command: UseItem) -> Refused | None:
    if refusal := refusal_unless_usable(run, command.item) or refusal_of_dice(run, command):
        return refusal
    item = run.content.items[command.item]
    if item.teaches:
        return Refused("refused.no_time_to_read")
    cures = item.aid and item.aid.cures and run.character.condition.poison
    return refusal_if_unhurt(run) if item.heals and not cures else None


def use_item(run: Run, command: UseItem) -> list[Event]:
    item, hero, monster = run.content.items[command.item], run.character, run.monster
    run.pack.remove(item)
    hero.recharge_skills()
    events = [ItemUsed(item), *spend(run, command)]
    if item.aid:
        events += report_help(item.aid, hero.receive(item.aid), Side.HERO, hero)
    if item.damage:
        _, lost = monster.take_damage(item.damage, pierces=True)
        run.ledger.credit(FightKind.TURNS, item.key, lost)
        events.append(Hurt(lost, by_poison=False, gauges=Gauges.of(Side.MONSTER, monster)))
        events += tell_wound(run, Side.MONSTER, lost)
    if item.stuns and monster.alive:
        monster.condition.stunned = True
        events.append(StatusGained(Side.MONSTER, "stunned"))
    return events + after_spending(run) + finish_round(run)


def flee(run: Run, command: Flee) -> list[Event]:
    events = spend(run, command)
    escaped = run.dice.percent(FLEE_PERCENT)
    events.append(FlightTried(escaped))
    return events + (run_away(run) if escaped else after_spending(run) + finish_round(run))


def refusal_to_reroll(run: Run, command: Reroll) -> Refused | None:
    if command.die not in range(len(run.held.faces)):
        return Refused("refused.no_such_die")
    return None if run.held.rerolls else Refused("refused.no_reroll")


def reroll(run: Run, command: Reroll) -> list[Event]:
    run.held = replace(run.held, rerolls=run.held.rerolls - 1)
    events = roll_again(run, command.die)
    return events + tell(run, Side.HERO, Moment.REROLLED, chosen_die=command.die) + settle(run)


def _give_credit(run: Run, skill: Skill, result: Strike, swaying: list[Sway]) -> list[Event]:
    left = run.ledger.credit_boosts(FightKind.TURNS, result.absorbed + result.life_lost, swaying)
    if result.critical:
        left = run.ledger.credit_critical(FightKind.TURNS, left, result.plan.critical_percent)
    run.ledger.credit(FightKind.TURNS, skill.key, left)
    keys = tuple(dict.fromkeys(sway.key for sway in swaying if sway.key != skill.key and result.hit))
    for key in keys:
        run.ledger.count_act(key)
    return [Swayed(keys)] if keys else []


def _use_free_skill(run: Run, skill: Skill, chosen_die: int | None) -> list[Event]:
    run.character.use(skill)
    events: list[Event] = [SkillUsed(skill), *([StatusGained(Side.HERO, "focused")] if skill.focus else [])]
    return events + tell(run, Side.HERO, Moment.SKILL_USED, skill, chosen_die) + settle(run)


def _guard_with(run: Run, skill: Skill) -> list[Event]:
    return guard(run, Side.HERO, run.character, skill) if skill.guards and both_stand(run) else []

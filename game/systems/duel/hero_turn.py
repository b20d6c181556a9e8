"""The hero's actions in a duel."""

from game.core.events import Event
from game.rpg.effects import Moment
from game.rpg.refusal import Refused
from game.systems.commands import Attack, Defend, Flee, UseItem, UseSkill
from game.systems.duel.casting import is_flawless
from game.systems.duel.duellists import tell, tell_blow, tell_wound
from game.systems.duel.rounds import finish_round, run_away, settle
from game.systems.duel.turn_steps import guard, report_blow, report_help
from game.systems.events import FlightTried, Gauges, Hurt, ItemUsed, Side, SkillUsed, StatusGained
from game.systems.hero.belongings import refusal_if_unhurt, refusal_unless_usable
from game.systems.hero.choices import refusal_unless_a_skill
from game.systems.run.deeds import DeedKind
from game.systems.run.state import Run

FLEE_PERCENT = 50


def refusal_to_attack(run: Run, command: Attack) -> Refused | None:
    if command.in_rhythm and not run.content.values.duel.trusts_verdicts:
        return Refused("refused.cast_unplayed")
    return refusal_unless_a_skill(run, command.skill) or run.character.refusal_to_attack(
        run.content.skills[command.skill], command.hand
    )


def attack(run: Run, command: Attack) -> list[Event]:
    skill, monster = run.content.skills[command.skill], run.monster
    in_rhythm = skill.cast_in_rhythm and is_flawless(run, command)
    result = run.character.attack(monster, skill, run.dice, command.hand, in_rhythm=in_rhythm)
    if not monster.alive and result.damage > run.tally.best_blow:
        run.tally.best_blow = result.damage
        run.record(DeedKind.MIGHTY_BLOW, monster.species.key, result.damage)
    events = [SkillUsed(skill, command.hand, in_rhythm), *report_blow(result, Side.MONSTER, monster)]
    events += tell_blow(
        run, Side.HERO, result, skill, before=(Moment.SKILL_USED, *[Moment.FLAWLESS] * in_rhythm)
    )
    return events + finish_round(run)


def refusal_to_use_skill(run: Run, command: UseSkill) -> Refused | None:
    return refusal_unless_a_skill(run, command.skill) or run.character.refusal_to_use(
        run.content.skills[command.skill]
    )


def use_skill(run: Run, command: UseSkill) -> list[Event]:
    skill, hero = run.content.skills[command.skill], run.character
    regained = hero.use(skill)
    if not skill.aid:
        focused = [SkillUsed(skill), StatusGained(Side.HERO, "focused")]
        return focused + tell(run, Side.HERO, Moment.SKILL_USED, skill) + settle(run)
    helped = [SkillUsed(skill), *report_help(skill.aid, regained, Side.HERO, hero)]
    return helped + tell(run, Side.HERO, Moment.SKILL_USED, skill) + finish_round(run)


def defend(run: Run, _: Defend) -> list[Event]:
    """Recharges no skill, or waiting behind a guard would pay."""
    return guard(run, Side.HERO, run.character) + finish_round(run)


def refusal_to_use_item(run: Run, command: UseItem) -> Refused | None:
    if refusal := refusal_unless_usable(run, command.item):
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
    events: list[Event] = [ItemUsed(item)]
    if item.aid:
        events += report_help(item.aid, hero.receive(item.aid), Side.HERO, hero)
    if item.damage:
        _, lost = monster.take_damage(item.damage, pierces=True)
        events.append(Hurt(lost, by_poison=False, gauges=Gauges.of(Side.MONSTER, monster)))
        events += tell_wound(run, Side.MONSTER, lost)
    if item.stuns and monster.alive:
        monster.condition.stunned = True
        events.append(StatusGained(Side.MONSTER, "stunned"))
    return events + finish_round(run)


def flee(run: Run, _: Flee) -> list[Event]:
    escaped = run.dice.percent(FLEE_PERCENT)
    return [FlightTried(escaped), *(run_away(run) if escaped else finish_round(run))]

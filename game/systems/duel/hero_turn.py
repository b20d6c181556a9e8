"""The hero's actions in a duel."""

from game.core.events import Event
from game.rpg.library import library
from game.rpg.refusal import Refused
from game.systems.commands import Attack, Defend, Flee, UseItem, UseSkill
from game.systems.duel.rounds import finish_round, run_away
from game.systems.duel.turn_steps import guard, report_blow, report_help
from game.systems.events import FlightTried, Gauges, Hurt, ItemUsed, Side, SkillUsed, StatusGained
from game.systems.hero.belongings import refusal_if_unhurt, refusal_unless_usable
from game.systems.hero.choices import refusal_unless_a_skill
from game.systems.run.deeds import DeedKind
from game.systems.run.state import Run

FLEE_PERCENT = 50


def refusal_to_attack(run: Run, command: Attack) -> Refused | None:
    return refusal_unless_a_skill(command.skill) or run.character.refusal_to_attack(
        library().skills[command.skill], command.hand
    )


def attack(run: Run, command: Attack) -> list[Event]:
    skill, monster = library().skills[command.skill], run.monster
    in_rhythm = command.in_rhythm and skill.cast_in_rhythm
    result = run.character.attack(monster, skill, run.dice, command.hand, in_rhythm=in_rhythm)
    if not monster.alive and result.damage > run.tally.best_blow:
        run.tally.best_blow = result.damage
        run.record(DeedKind.MIGHTY_BLOW, monster.species.key, result.damage)
    return [
        SkillUsed(skill, command.hand, in_rhythm),
        *report_blow(result, Side.MONSTER, monster),
        *finish_round(run),
    ]


def refusal_to_use_skill(run: Run, command: UseSkill) -> Refused | None:
    return refusal_unless_a_skill(command.skill) or run.character.refusal_to_use(
        library().skills[command.skill]
    )


def use_skill(run: Run, command: UseSkill) -> list[Event]:
    skill, hero = library().skills[command.skill], run.character
    regained = hero.use(skill)
    if not skill.aid:
        return [SkillUsed(skill), StatusGained(Side.HERO, "focused")]
    return [SkillUsed(skill), *report_help(skill.aid, regained, Side.HERO, hero), *finish_round(run)]


def defend(run: Run, _: Defend) -> list[Event]:
    """Recharges no skill, or waiting behind a guard would pay."""
    return guard(run, Side.HERO, run.character) + finish_round(run)


def refusal_to_use_item(run: Run, command: UseItem) -> Refused | None:
    if refusal := refusal_unless_usable(run, command.item):
        return refusal
    item = library().items[command.item]
    if item.teaches:
        return Refused("refused.no_time_to_read")
    cures = item.aid and item.aid.cures and run.character.condition.poison
    return refusal_if_unhurt(run) if item.heals and not cures else None


def use_item(run: Run, command: UseItem) -> list[Event]:
    item, hero, monster = library().items[command.item], run.character, run.monster
    run.pack.remove(item)
    hero.recharge_skills()
    events: list[Event] = [ItemUsed(item)]
    if item.aid:
        events += report_help(item.aid, hero.receive(item.aid), Side.HERO, hero)
    if item.damage:
        _, lost = monster.take_damage(item.damage, pierces=True)
        events.append(Hurt(lost, by_poison=False, gauges=Gauges.of(Side.MONSTER, monster)))
    if item.stuns and monster.alive:
        monster.condition.stunned = True
        events.append(StatusGained(Side.MONSTER, "stunned"))
    return events + finish_round(run)


def flee(run: Run, _: Flee) -> list[Event]:
    escaped = run.dice.percent(FLEE_PERCENT)
    return [FlightTried(escaped), *(run_away(run) if escaped else finish_round(run))]

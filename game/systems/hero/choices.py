"""Answering the choices that wait for the player: attribute points and skills."""

from game.core.events import Event
from game.rpg.refusal import Refused
from game.systems.commands import DeclineOffer, Forget, Learn, SpendPoint
from game.systems.events import PointSpent, SkillForgotten, SkillLearned
from game.systems.run.deeds import DeedKind
from game.systems.run.state import AttributePoint, Run, SkillOffer


def refusal_while_choosing(run: Run) -> Refused | None:
    return Refused("refused.choice_waits") if run.pending else None


def refusal_unless_a_skill(run: Run, skill_id: str) -> Refused | None:
    return None if skill_id in run.content.skills else Refused("refused.no_such_skill")


def refusal_to_spend_point(run: Run, _: SpendPoint) -> Refused | None:
    return None if AttributePoint() in run.pending else Refused("refused.no_point")


def spend_point(run: Run, command: SpendPoint) -> list[Event]:
    hero = run.character
    run.pending.remove(AttributePoint())
    hero.raise_attribute(command.attribute, run.dice)
    return [PointSpent(command.attribute)]


def refusal_to_learn(run: Run, command: Learn) -> Refused | None:
    if not any(command.skill in offer.skills for offer in _offers(run)[:1]):
        return Refused("refused.not_on_offer")
    skills = run.content.skills
    if command.forgetting is None:
        return run.character.refusal_to_learn(skills[command.skill])
    return refusal_unless_a_skill(run, command.forgetting) or run.character.refusal_to_learn(
        skills[command.skill], skills[command.forgetting]
    )


def learn(run: Run, command: Learn) -> list[Event]:
    events = forget(run, Forget(command.forgetting)) if command.forgetting else []
    skill = run.content.skills[command.skill]
    run.character.learn(skill)
    run.pending.remove(_offers(run)[0])
    run.record(DeedKind.LEARNED, skill.key)
    return [*events, SkillLearned(skill)]


def refusal_to_decline(run: Run, _: DeclineOffer) -> Refused | None:
    return None if _offers(run) else Refused("refused.not_on_offer")


def decline(run: Run, _: DeclineOffer) -> list[Event]:
    run.pending.remove(_offers(run)[0])
    return []


def refusal_to_forget(run: Run, command: Forget) -> Refused | None:
    return refusal_unless_a_skill(run, command.skill) or run.character.refusal_to_forget(
        run.content.skills[command.skill]
    )


def forget(run: Run, command: Forget) -> list[Event]:
    skill = run.content.skills[command.skill]
    run.character.forget(skill)
    return [SkillForgotten(skill)]


def _offers(run: Run) -> list[SkillOffer]:
    return [choice for choice in run.pending if isinstance(choice, SkillOffer)]

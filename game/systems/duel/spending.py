"""Which held dice an action of a duel takes, and what comes of spending them."""

from game.core.events import Event
from game.rpg.effects import Moment
from game.rpg.held_dice import ANY_DIE, HIGHEST_FACE
from game.rpg.refusal import Refused
from game.rpg.skills import Skill
from game.systems.commands import Attack, Defend, Flee, UseItem, UseSkill
from game.systems.duel.duellists import burn_hero, tell
from game.systems.events import DiceChange, Side
from game.systems.hero.dice_hand import refusal_to_spend, renew, selected
from game.systems.run.state import Run

Deployment = Attack | UseSkill | Defend | UseItem | Flee
"""An action that takes dice."""


def good_dice(run: Run, action: Deployment, chosen: int | None = None) -> tuple[int, ...]:
    """The chosen die if the action takes it; or else the best where faces count, and otherwise the worst."""
    if skill := _skill_of(run, action):
        high = skill.reads_its_dice and not skill.reverses and skill.least_face == 1
        return selected(run.held, skill.demand, high=high, chosen=chosen)
    return selected(run.held, ANY_DIE, high=isinstance(action, Defend), chosen=chosen)


def dice_of(run: Run, action: Deployment) -> tuple[int, ...]:
    return action.dice or good_dice(run, action)


def refusal_of_dice(run: Run, action: Deployment) -> Refused | None:
    skill = _skill_of(run, action)
    return refusal_to_spend(run.held, dice_of(run, action), skill.demand if skill else ANY_DIE)


def counted_faces(run: Run, action: Deployment) -> tuple[int, ...]:
    faces, skill = run.held.at(dice_of(run, action)), _skill_of(run, action)
    return skill.counted(faces) if skill else faces


def spend(run: Run, action: Deployment) -> list[Event]:
    """Until the action is over, or its guard is, the dice stand in for the hero's own d10."""
    places = dice_of(run, action)
    burn = burn_hero(run, run.content.values.hand.hot_die_life) if run.held.hot in places else []
    run.character.condition.dice = counted_faces(run, action)
    return burn + renew(run, places, DiceChange.SPENT)


def after_spending(run: Run, using: Skill | None = None, *, was_flawless: bool = False) -> list[Event]:
    """Once the action is over. Spending a 10 is flawless, but no turn is so twice."""
    dice = run.character.condition.dice
    is_flawless = HIGHEST_FACE in dice and not was_flawless
    events = tell(run, Side.HERO, Moment.FLAWLESS, using) if is_flawless else []
    if dice:
        events += tell(run, Side.HERO, Moment.DIE_SPENT, using) + tell(run, Side.MONSTER, Moment.DIE_SPENT)
    return events


def _skill_of(run: Run, action: Deployment) -> Skill | None:
    return run.content.skills[action.skill] if isinstance(action, Attack | UseSkill) else None

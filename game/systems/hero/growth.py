"""Experience, and the skills that levels and tomes offer."""

from typing import Literal

from game.core.events import Event
from game.rpg.library import library
from game.rpg.skills import Skill
from game.systems.events import ExperienceGained, LevelGained
from game.systems.run.setup import Mode
from game.systems.run.state import Run, SkillOffer

Rank = Literal["regular", "elite", "boss"]

FIRST_OFFER_LEVEL = 2
LEVELS_BETWEEN_OFFERS = 4
SKILLS_OFFERED = 2
EXPERIENCE_PERCENT: dict[Rank, int] = {"regular": 20, "elite": 50, "boss": 200}
"""A real-time enemy's worth, against one turn monster of its floor."""


def kill_experience(floor: int, rank: Rank) -> int:
    return round(library().floor(floor).monsters.attribute_total * EXPERIENCE_PERCENT[rank] / 100)


def grant_experience(run: Run, amount: int) -> list[Event]:
    hero = run.character
    events: list[Event] = [ExperienceGained(amount)]
    if hero.gain_experience(amount):
        events.append(LevelGained(hero.level))
    for level in range(run.best_level + 1, hero.level + 1):
        if level % LEVELS_BETWEEN_OFFERS == FIRST_OFFER_LEVEL and (skills := _within_reach(run)):
            run.pending.append(SkillOffer(tuple(skill.id for skill in skills)))
    run.best_level = max(run.best_level, hero.level)
    return events


def read_tome(run: Run) -> None:
    """A tome was not written for its reader, so one of its skills is meant for somebody else."""
    hero = run.character
    foreign = [s for s in library().skills.values() if not hero.knows(s) and hero.refusal_to_study(s)]
    skills = [*_within_reach(run), run.dice.choice(foreign)]
    run.pending.append(SkillOffer(tuple(skill.id for skill in skills), from_tome=True))


def _within_reach(run: Run) -> list[Skill]:
    """The skill of the hero's own race is always among them until it is learned."""
    skills = [skill for skill in library().skills.values() if not run.character.refusal_to_study(skill)]
    if run.setup.mode is Mode.ESCAPE:
        # With no turn fights, only a revival is of any use.
        skills = [skill for skill in skills if skill.revival]
    return sorted(run.dice.shuffled(skills), key=lambda skill: skill.race is None)[:SKILLS_OFFERED]

"""What the hero's relics and traits would add to an action, and which of them would."""

from typing import NamedTuple

from msgspec.structs import replace

from game.rpg.adjustments import BLOW_NUMBERS, sways
from game.rpg.effects import Bearer, Facts, FightKind, Number
from game.rpg.skills import Skill
from game.systems.commands import Defend
from game.systems.duel.forecast import SkillOption, avoidance_outlook, guard_outlook
from game.systems.duel.monster_turn import next_move
from game.systems.duel.spending import counted_faces
from game.systems.effects.foresight import Outlook
from game.systems.run.state import Run
from game.view.duel.yields import KIND_OF_ACTION, Yield, summed


class Contribution(NamedTuple):
    bearer: Bearer
    gives: Yield


class Prospect(NamedTuple):
    """What one turn of events would bring."""

    heading: str
    """`prospect.HEADING` names it."""
    parts: list[Contribution]
    totals: list[Yield]


def prospects_of_skill(run: Run, option: SkillOption) -> list[Prospect]:
    skill, faces = option.skill, counted_faces(run, option.command)
    boosts = _boosts(run, skill, faces) if skill.blow else []
    found = _prospect("hit" if skill.blow else "use", option.outlook, boosts)
    # A skill that has only its own effects already tells of them.
    found = [each for each in found if any(part.bearer != skill for part in each.parts)]
    return found + (_of_avoiding(run, faces) if skill.guards else [])


def prospects_of_defence(run: Run, action: Defend) -> list[Prospect]:
    faces = counted_faces(run, action)
    return _prospect("defend", guard_outlook(run, faces), []) + _of_avoiding(run, faces)


def _of_avoiding(run: Run, faces: tuple[int, ...]) -> list[Prospect]:
    return _prospect("avoid", avoidance_outlook(run, faces), []) if next_move(run).blow else []


def _boosts(run: Run, skill: Skill, faces: tuple[int, ...]) -> list[Contribution]:
    hero = run.character.trial(replace(run.character.condition, dice=faces))
    bearers = {bearer.key: bearer for bearer in hero.bearers(skill)}
    facts = Facts(FightKind.TURNS, hero, run.monster, skill)
    return [
        Contribution(bearers[key], Yield("boost", adjustment.percent))
        for key, number, adjustment in sways(hero.bearers(skill), facts, BLOW_NUMBERS)
        if number is Number.DAMAGE_DEALT and adjustment.percent
    ]


def _prospect(heading: str, outlook: Outlook, boosts: list[Contribution]) -> list[Prospect]:
    """None, if nothing would act."""
    parts = boosts + [
        Contribution(each.bearer, Yield(KIND_OF_ACTION.get(each.effect.do or "", "other"), each.amount))
        for each in outlook.reactions
    ]
    # The outlook knows of limits, and how hard a burn would bite, so its figures come before the parts' own.
    exact = {
        kind: getattr(outlook, kind) for kind in ("damage", "harm", "burn", "poison", "chill", "barrier")
    }
    totals = {"boost": 0, "damage": 0} | dict(summed(part.gives for part in parts)) | exact | {"flare": 0}
    return [Prospect(heading, parts, summed(Yield(*each) for each in totals.items()))] if parts else []

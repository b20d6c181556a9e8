"""What the game suggests: a build, the next attribute point, a skill to learn, gear to put on.

Screens offer it one press away. Bots follow it, and so do heroes who start below the first floor.
"""

from functools import cache

from game.core.assets import ASSETS, Definition, load_toml
from game.rpg.abilities import DamageSource
from game.rpg.attributes import Attribute, Count
from game.rpg.character import SKILL_SLOTS, Character
from game.rpg.gear import Armour, Hand, Weapon
from game.rpg.heroes import FREE_POINTS, basic_weapon
from game.rpg.library import library
from game.rpg.origins import CharacterClass, Race
from game.systems.commands import Command, DeclineOffer, Equip, Learn, SpendPoint
from game.systems.run.state import Run, SkillOffer

INDEX_WORTH_A_BONUS = 4


class SuggestedBuild(Definition, frozen=True):
    """Raise CON until it is `constitution_lead` above the attribute that attacks, then each in turn."""

    attribute: Attribute | None = None
    """By default, that of the basic weapon."""
    constitution_lead: Count = 2


@cache
def _builds() -> dict[str, dict[str, SuggestedBuild]]:
    return load_toml(ASSETS / "content" / "builds.toml", dict[str, dict[str, SuggestedBuild]])


def _build(race: Race, vocation: CharacterClass) -> SuggestedBuild:
    return _builds().get(race.id, {}).get(vocation.id, SuggestedBuild())


def main_attribute(race: Race, vocation: CharacterClass) -> Attribute:
    return _build(race, vocation).attribute or basic_weapon(race, vocation).kind.attribute


def suggested_points(race_id: str, class_id: str) -> dict[Attribute, int]:
    """How to spend the free points."""
    race, vocation = library().races[race_id], library().classes[class_id]
    attributes = dict(race.attributes)
    for _ in range(FREE_POINTS):
        attributes[_next_point(race, vocation, attributes)] += 1
    return {each: attributes[each] - race.attributes[each] for each in Attribute}


def suggested_point(hero: Character) -> Attribute:
    return _next_point(hero.race, hero.character_class, hero.attributes)


def suggested_lesson(hero: Character, offer: SkillOffer) -> Learn | DeclineOffer:
    offered = [library().skills[skill] for skill in offer.skills]
    allowed = [skill for skill in offered if not hero.refusal_to_study(skill)]
    if not allowed:
        return DeclineOffer()
    best = max(allowed, key=lambda skill: skill.worth)
    if len(hero.skills) < SKILL_SLOTS:
        return Learn(best.id)
    worst = min(hero.skills, key=lambda skill: skill.worth)
    return Learn(best.id, worst.id) if best.worth > worst.worth else DeclineOffer()


def suggested_gear(run: Run) -> Equip | None:
    """Something in the pack that is better than what it would replace."""
    hero = run.character
    for place, gear in enumerate(run.pack.gear):
        if isinstance(gear, Armour):
            if _armour_worth(gear) > _armour_worth(hero.armour):
                return Equip(place)
        elif hand := _hand_improved_by(hero, gear):
            return Equip(place, hand)
    return None


def housekeeping(run: Run) -> Command | None:
    """The next suggested step between fights, or None once there is nothing left to put in order."""
    if not run.pending:
        return suggested_gear(run)
    choice = run.pending[0]
    if isinstance(choice, SkillOffer):
        return suggested_lesson(run.character, choice)
    return SpendPoint(suggested_point(run.character))


def _next_point(race: Race, vocation: CharacterClass, attributes: dict[Attribute, int]) -> Attribute:
    main = main_attribute(race, vocation)
    lead = attributes[Attribute.CON] - attributes[main]
    return Attribute.CON if lead < _build(race, vocation).constitution_lead else main


def _hand_improved_by(hero: Character, weapon: Weapon) -> Hand | None:
    if hero.refusal_to_wield(weapon):
        return None
    worth = _weapon_worth(hero, weapon)
    if worth > _weapon_worth(hero, hero.hands.get(Hand.RIGHT)):
        return Hand.RIGHT
    fights_with_both = any(
        skill.blow and skill.blow.source is DamageSource.BOTH_WEAPONS for skill in hero.skills
    )
    if fights_with_both and worth > _weapon_worth(hero, hero.hands.get(Hand.LEFT)):
        return Hand.LEFT
    return None


def _weapon_worth(hero: Character, weapon: Weapon | None) -> int:
    return hero.attributes[weapon.kind.attribute] + weapon.bonus if weapon else 0


def _armour_worth(armour: Armour | None) -> int:
    return INDEX_WORTH_A_BONUS * armour.bonus + armour.index if armour else 0

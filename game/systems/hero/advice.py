"""What the game suggests: a build, the next attribute point, a skill to learn, gear to put on.

Screens offer it one press away. Bots follow it, and so do heroes who start below the first floor.
"""

from game.rpg.abilities import DamageSource
from game.rpg.attributes import Attribute
from game.rpg.character import SKILL_SLOTS, Character
from game.rpg.gear import Armour, Hand, Weapon
from game.rpg.heroes import basic_weapon
from game.rpg.origins import FREE_POINTS, CharacterClass, Race
from game.systems.commands import Command, DeclineOffer, Equip, Learn, SpendPoint
from game.systems.content.content import Content
from game.systems.hero.builds import SuggestedBuild
from game.systems.run.state import Run, SkillOffer

INDEX_WORTH_A_BONUS = 4


def suggested_points(content: Content, race_id: str, class_id: str) -> dict[Attribute, int]:
    """How to spend the free points."""
    race, vocation = content.races[race_id], content.classes[class_id]
    attributes = dict(race.attributes)
    for _ in range(FREE_POINTS):
        attributes[_next_point(content, race, vocation, attributes)] += 1
    return {each: attributes[each] - race.attributes[each] for each in Attribute}


def suggested_point(run: Run) -> Attribute:
    hero = run.character
    return _next_point(run.content, hero.race, hero.character_class, hero.attributes)


def suggested_lesson(run: Run, offer: SkillOffer) -> Learn | DeclineOffer:
    hero, offered = run.character, [run.content.skills[skill] for skill in offer.skills]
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
        return suggested_lesson(run, choice)
    return SpendPoint(suggested_point(run))


def _next_point(
    content: Content, race: Race, vocation: CharacterClass, attributes: dict[Attribute, int]
) -> Attribute:
    build = content.builds.get(race.id, {}).get(vocation.id, SuggestedBuild())
    main = build.attribute or basic_weapon(content, race, vocation).kind.attribute
    lead = attributes[Attribute.CON] - attributes[main]
    return Attribute.CON if lead < build.constitution_lead else main


def _hand_improved_by(hero: Character, weapon: Weapon) -> Hand | None:
    if hero.refusal_to_wield(weapon):
        return None
    worth = _weapon_worth(hero, weapon)
    if worth > _weapon_worth(hero, hero.hands.get(Hand.RIGHT)):
        return Hand.RIGHT
    fights_with_both = any(
        skill.blow and skill.blow.source is DamageSource.BOTH_WEAPONS for skill in hero.skills
    )
    # A two-handed weapon would displace the other hand's, which would then be suggested in its turn.
    has_free_left = not any(each.two_handed for each in (weapon, *hero.hands.values()))
    if fights_with_both and has_free_left and worth > _weapon_worth(hero, hero.hands.get(Hand.LEFT)):
        return Hand.LEFT
    return None


def _weapon_worth(hero: Character, weapon: Weapon | None) -> int:
    return hero.attributes[weapon.kind.attribute] + weapon.bonus if weapon else 0


def _armour_worth(armour: Armour | None) -> int:
    return INDEX_WORTH_A_BONUS * armour.bonus + armour.index if armour else 0

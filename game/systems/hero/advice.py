"""What the game suggests: a build, the next attribute point, a skill to learn, a relic, gear to put on.

Screens offer it one press away. Bots follow it, and so do heroes who start below the first floor.
"""

from collections.abc import Container

from game.rpg.attributes import Attribute
from game.rpg.character import SKILL_SLOTS, Character
from game.rpg.effects import FightKind
from game.rpg.gear import Armour, Gear, Hand, Weapon
from game.rpg.heroes import basic_weapon
from game.rpg.origins import FREE_POINTS, CharacterClass, Race
from game.rpg.relics import Relic
from game.rpg.skills import Skill
from game.systems.commands import (
    Command,
    DeclineOffer,
    DeclineRelics,
    Equip,
    Learn,
    LeaveLanding,
    SpendPoint,
    TakeRelic,
)
from game.systems.content.content import Content
from game.systems.effects.scope import fights_of
from game.systems.hero.builds import SuggestedBuild
from game.systems.hero.fitting import fights_with_both
from game.systems.hero.reliquary import refusal_if_held
from game.systems.hero.synergy import partners, progress_with
from game.systems.run.state import AttributePoint, RelicOffer, Run, SkillOffer

INDEX_WORTH_A_BONUS = 4
WORTH_OF_A_SHARED_WAY = 2
WORTH_OF_A_FAVOURITE = 9
BONUS_WORTH_A_TRAIT = 1.5
"""For each hand that the weapon fills."""
WORTH_IN_A_FIGHT = {FightKind.TURNS: 0.7, FightKind.REALTIME: 0.3}
WORTH_OF_A_PARTNER = 0.3
MOST_PARTNERS_COUNTED = 4
WORTH_OF_KIN = 0.3
WORTH_OF_A_CHORD = 1.2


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


def main_attribute(content: Content, race: Race, vocation: CharacterClass) -> Attribute:
    """The one that the suggested build attacks with."""
    return _build(content, race, vocation).attribute or basic_weapon(content, race, vocation).kind.attribute


def suggested_lesson(run: Run, offer: SkillOffer, favourites: Container[str] = ()) -> Learn | DeclineOffer:
    hero, offered = run.character, [run.content.skills[skill] for skill in offer.skills]
    allowed = [skill for skill in offered if not hero.refusal_to_study(skill)]
    if not allowed:
        return DeclineOffer()

    def worth(skill: Skill) -> int:
        way_of = hero.character_class.way_of
        others = [way_of(other.id) for other in hero.skills if other is not skill]
        shares_way = way_of(skill.id) is not None and way_of(skill.id) in others
        return (
            skill.worth
            + (way_of(skill.id) is not None)
            + WORTH_OF_A_SHARED_WAY * shares_way
            + WORTH_OF_A_FAVOURITE * (skill.id in favourites)
        )

    best = max(allowed, key=worth)
    if len(hero.skills) < SKILL_SLOTS:
        return Learn(best.id)
    worst = min(hero.skills, key=worth)
    return Learn(best.id, worst.id) if worth(best) > worth(worst) else DeclineOffer()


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


def gain_from(hero: Character, gear: Gear) -> float:
    """How much better it is than what it would replace, in points of bonus. A left hand counts for less."""
    if isinstance(gear, Armour):
        return max(0, _armour_worth(gear) - _armour_worth(hero.armour)) / (2 * INDEX_WORTH_A_BONUS)
    if not (hand := _hand_improved_by(hero, gear)):
        return 0
    return (_weapon_worth(hero, gear) - _weapon_worth(hero, hero.hands.get(hand))) / (1 + (hand is Hand.LEFT))


def relic_worth(run: Run, relic: Relic) -> float:
    """For this hero. One that acts in both kinds of fight, and combines with nothing, is worth 1."""
    hero = run.character
    steps = progress_with(hero, relic, run.content.relic_families)
    return (
        sum(WORTH_IN_A_FIGHT[fight] for fight in fights_of(relic.effects))
        + WORTH_OF_A_PARTNER * min(MOST_PARTNERS_COUNTED, len(partners(hero, relic)))
        + sum(
            WORTH_OF_KIN * (step.relics - 1) + WORTH_OF_A_CHORD * step.strikes for step in steps if step.chord
        )
    )


def suggested_relic(run: Run, offer: RelicOffer) -> TakeRelic | DeclineRelics:
    relics = [run.content.relics[relic] for relic in offer.relics if not refusal_if_held(run, relic)]
    best = max(relics, key=lambda relic: relic_worth(run, relic), default=None)
    return TakeRelic(best.id) if best else DeclineRelics()


def housekeeping(run: Run, favourites: Container[str] = ()) -> Command | None:
    """The next suggested step between fights, or None once there is nothing left to put in order."""
    for choice in run.pending:
        match choice:
            case SkillOffer():
                return suggested_lesson(run, choice, favourites)
            case RelicOffer():
                return suggested_relic(run, choice)
            case AttributePoint():
                return SpendPoint(suggested_point(run))
    return suggested_gear(run) or (LeaveLanding() if run.pending else None)


def _build(content: Content, race: Race, vocation: CharacterClass) -> SuggestedBuild:
    return content.builds.get(race.id, {}).get(vocation.id, SuggestedBuild())


def _next_point(
    content: Content, race: Race, vocation: CharacterClass, attributes: dict[Attribute, int]
) -> Attribute:
    build, main = _build(content, race, vocation), main_attribute(content, race, vocation)
    lead = attributes[Attribute.CON] - attributes[main]
    return Attribute.CON if lead < build.constitution_lead else main


def _hand_improved_by(hero: Character, weapon: Weapon) -> Hand | None:
    if hero.refusal_to_wield(weapon):
        return None
    worth = _weapon_worth(hero, weapon)
    if worth > _weapon_worth(hero, hero.hands.get(Hand.RIGHT)):
        return Hand.RIGHT
    # A two-handed weapon would displace the other hand's, which would then be suggested in its turn.
    has_free_left = not any(each.two_handed for each in (weapon, *hero.hands.values()))
    if fights_with_both(hero) and has_free_left and worth > _weapon_worth(hero, hero.hands.get(Hand.LEFT)):
        return Hand.LEFT
    return None


def _weapon_worth(hero: Character, weapon: Weapon | None) -> float:
    if not weapon:
        return 0
    trait = BONUS_WORTH_A_TRAIT * bool(weapon.traits) * (1 if fights_with_both(hero) else weapon.kind.hands)
    return hero.attributes[weapon.kind.attribute] + weapon.bonus + trait


def _armour_worth(armour: Armour | None) -> int:
    return INDEX_WORTH_A_BONUS * armour.bonus + armour.index if armour else 0

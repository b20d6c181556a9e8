"""How the hero's numbers would move with another piece of gear."""

from collections.abc import Callable
from copy import copy

from msgspec import Struct

from game.rpg.attributes import Stat
from game.rpg.character import Character
from game.rpg.gear import Armour, Gear, Hand
from game.rpg.refusal import Refused


class Change(Struct, frozen=True):
    """One row of a comparison. `key` is the text key of its label."""

    key: str
    now: int
    then: int


class Comparison(Struct, frozen=True):
    replaces: tuple[Gear, ...]
    changes: tuple[Change, ...]
    refusal: Refused | None


def compare(hero: Character, gear: Gear, hand: Hand = Hand.RIGHT) -> Comparison:
    """What equipping this would take off, and how the hero's numbers would move."""
    trial = copy(hero)
    if isinstance(gear, Armour):
        taken_off = trial.wear(gear)
        return Comparison((taken_off,) if taken_off else (), _changes(hero, trial, _protection), None)
    if refusal := hero.refusal_to_wield(gear):
        return Comparison((), (), refusal)
    trial.hands = dict(hero.hands)
    return Comparison(tuple(trial.wield(gear, hand)), _changes(hero, trial, _attack_rolls), None)


def _changes(
    now: Character, then: Character, figures: Callable[[Character], dict[str, int]]
) -> tuple[Change, ...]:
    after = figures(then)
    return tuple(Change(key, figure, after[key]) for key, figure in figures(now).items())


def _protection(hero: Character) -> dict[str, int]:
    return {
        "compare.armour_bonus": hero.armour_bonus,
        "compare.armour_index": hero.max_armour_index,
        "stat.physical_defence.name": hero.stat(Stat.PHYSICAL_DEFENCE),
        "stat.magic_defence.name": hero.stat(Stat.MAGIC_DEFENCE),
    }


def _attack_rolls(hero: Character) -> dict[str, int]:
    """What each hand adds to its d10; 0 for an empty one."""
    rolls = {
        hand: hero.attributes[weapon.kind.attribute] + weapon.bonus for hand, weapon in hero.hands.items()
    }
    return {f"compare.{hand}_attack": rolls.get(hand, 0) for hand in Hand}

"""Races and classes: what a character starts from, and what it may hold and learn."""

from typing import Literal

from msgspec import field

from game.core.assets import Definition
from game.rpg.attributes import Attributes, SignedPercent, Stat
from game.rpg.skills import SkillKind


class Race(Definition, frozen=True, kw_only=True):
    id: str
    attributes: Attributes
    stat_percent: dict[Stat, SignedPercent] = field(default_factory=dict)
    life_percent: SignedPercent = 0
    weapon: str
    """The basic weapon, for the classes that can hold it."""


class CharacterClass(Definition, frozen=True):
    id: str
    signature: str
    weapon_kinds: frozenset[str]
    skill_kinds: frozenset[SkillKind]
    attack_only_kinds: frozenset[SkillKind] = frozenset()
    """Kinds of skill of which it learns the attacks alone."""
    channels: bool = False
    """Whether its Weapon Strike with an INT weapon is magic."""
    starting_weapons: Literal[1, 2] = 1

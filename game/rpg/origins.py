"""Races and classes, and the choices from which a hero is made."""

import re
from collections.abc import Mapping
from enum import StrEnum
from typing import Annotated, Literal

from msgspec import Meta, field
from msgspec.structs import force_setattr

from game.core.definitions import ID_PATTERN, ID_RULE, Definition
from game.core.errors import Invalid
from game.rpg.arguments import count, member, require_type
from game.rpg.attributes import Attribute, Attributes
from game.rpg.effects import Endowed
from game.rpg.fighter import LEVELS_PER_LIFE
from game.rpg.skills import SkillKind

FREE_POINTS = 6
MAX_NAME_LENGTH = 64


class Race(Endowed, frozen=True):
    id: str
    attributes: Attributes
    weapon: str
    """The basic weapon, for the classes that can hold it."""
    looks_like: str | None = None
    """Another race, whose pictures it borrows."""

    @property
    def key(self) -> str:
        return f"race.{self.id}"


class CharacterClass(Endowed, frozen=True):
    id: str
    signature: str
    weapon_kinds: Annotated[frozenset[str], Meta(min_length=1)]
    skill_kinds: frozenset[SkillKind]
    attack_only_kinds: frozenset[SkillKind] = frozenset()
    """Kinds of skill of which it learns the attacks alone."""
    channels: bool = False
    """Whether its Weapon Strike with an INT weapon is magic."""
    starting_weapons: Literal[1, 2] = 1
    levels_per_life: Annotated[int, Meta(ge=1, le=100)] = LEVELS_PER_LIFE
    ways: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """Skills that work well together, by the name of that way to play. No rule reads it."""
    looks_like: str | None = None

    @property
    def key(self) -> str:
        return f"class.{self.id}"

    def way_of(self, skill: str) -> str | None:
        return next((way for way, skills in self.ways.items() if skill in skills), None)


class Sex(StrEnum):
    FEMALE = "female"
    MALE = "male"


class BodyType(StrEnum):
    ATHLETIC = "athletic"
    SLIM = "slim"
    CUDDLY = "cuddly"


class HeroChoices(Definition, frozen=True, kw_only=True):
    """What is chosen on the creation screen. It names content by id, and needs none to exist."""

    name: str
    race: str
    character_class: str = field(name="class")
    points: dict[Attribute, int]
    """How the free points are spent."""
    sex: Sex = Sex.FEMALE
    body: BodyType = BodyType.ATHLETIC
    weapon: str | None = None
    """A ready-made hero's own weapon, in place of the basic one."""
    look: str = ""
    """The id of the colours that the outfit is drawn in. No rule reads it."""

    def __post_init__(self) -> None:
        for name in ("name", "race", "character_class", "look"):
            require_type(getattr(self, name), str, name)
        if self.weapon is not None:
            require_type(self.weapon, str, "weapon")
        if len(self.name) > MAX_NAME_LENGTH:
            raise Invalid(f"a name has at most {MAX_NAME_LENGTH} characters")
        if self.look and not re.fullmatch(ID_PATTERN, self.look):
            raise Invalid(f"a look's id is {ID_RULE}")
        points = {
            member(attribute, Attribute, "a key of points"): count(
                spent, f"each share of exactly {FREE_POINTS} free points"
            )
            for attribute, spent in require_type(self.points, Mapping, "points").items()  # type: ignore[type-abstract]
        }
        if sum(points.values()) != FREE_POINTS:
            raise Invalid(f"a hero spends exactly {FREE_POINTS} free points")
        force_setattr(self, "points", points)
        force_setattr(self, "sex", member(self.sex, Sex, "sex"))
        force_setattr(self, "body", member(self.body, BodyType, "body"))

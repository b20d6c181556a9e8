"""What a character can learn."""

from enum import StrEnum
from typing import Literal

from game.core.definitions import Definition
from game.rpg.abilities import Aid, Blow, DamageSource, Focus, Revival
from game.rpg.attributes import Count
from game.rpg.effects import Endowed


class SkillKind(StrEnum):
    INNATE = "innate"
    PHYSICAL_BASIC = "physical_basic"
    PHYSICAL_ADVANCED = "physical_advanced"
    MAGIC_BASIC = "magic_basic"
    COMMON = "common"
    """Open to every class. Only a race can limit it."""
    SIGNATURE = "signature"
    """A class's own skill. It is cast in rhythm."""


class Staging(Definition, frozen=True):
    """How a skill is shown. No rule reads it."""

    picture: str = ""
    """The sheet in sprites/effects/ that plays where its blow lands."""
    sound: str = ""
    wave: Literal["plain", "steel", "venom", "flame"] = "plain"
    """Its wave's look in real time."""


class Skill(Endowed, frozen=True):
    """A blow, an aid, a focus or a revival; or none of them, and then it only has effects."""

    id: str
    kind: SkillKind
    race: str | None = None
    known_at_start: bool = False
    recharge_turns: Count = 0
    once_a_floor: bool = False
    worth: Count = 0
    """How highly the game's advice ranks it among skills."""
    blow: Blow | None = None
    aid: Aid | None = None
    focus: Focus | None = None
    revival: Revival | None = None
    staging: Staging = Staging()

    def __post_init__(self) -> None:
        uses = sum(use is not None for use in (self.blow, self.aid, self.focus, self.revival))
        if uses > 1 or not (uses or self.effects or self.traits):
            raise ValueError("a skill needs exactly one of blow, aid, focus and revival, or else effects")
        if self.focus and not (self.recharge_turns or self.once_a_floor):
            raise ValueError("a focus takes no turn, so it needs recharge_turns or once_a_floor")

    @property
    def is_passive(self) -> bool:
        """Whether it acts by itself, and is never chosen."""
        return not (self.blow or self.aid or self.focus)

    @property
    def needs_nothing(self) -> bool:
        """Whether it is a blow that can be struck on any turn, with empty hands."""
        needs_weapon = self.blow is None or self.blow.source in (
            DamageSource.WEAPON,
            DamageSource.BOTH_WEAPONS,
        )
        return not (needs_weapon or self.recharge_turns or self.once_a_floor)

    @property
    def takes_turn(self) -> bool:
        return self.focus is None

    @property
    def cast_in_rhythm(self) -> bool:
        return self.kind is SkillKind.SIGNATURE

    @property
    def key(self) -> str:
        return f"skill.{self.id}"

    @property
    def name_key(self) -> str:
        return f"{self.key}.name"

"""What a character can learn."""

from enum import StrEnum

from game.core.assets import Definition
from game.rpg.abilities import Aid, Blow, Focus, Revival
from game.rpg.attributes import Count


class SkillKind(StrEnum):
    INNATE = "innate"
    PHYSICAL_BASIC = "physical_basic"
    PHYSICAL_ADVANCED = "physical_advanced"
    MAGIC_BASIC = "magic_basic"
    COMMON = "common"
    """Open to every class. Only a race can limit it."""
    SIGNATURE = "signature"
    """A class's own skill. It is cast in rhythm."""


class Skill(Definition, frozen=True):
    """Does exactly one of four things: a blow, an aid, a focus or a revival."""

    id: str
    kind: SkillKind
    race: str | None = None
    recharge_turns: Count = 0
    once_a_floor: bool = False
    worth: Count = 0
    """How highly the game's advice ranks it among skills."""
    blow: Blow | None = None
    aid: Aid | None = None
    focus: Focus | None = None
    revival: Revival | None = None

    def __post_init__(self) -> None:
        if sum(effect is not None for effect in (self.blow, self.aid, self.focus, self.revival)) != 1:
            raise ValueError("a skill needs exactly one of blow, aid, focus and revival")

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

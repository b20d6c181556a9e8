"""Everything that is chosen before a run begins."""

from datetime import date
from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from game.core.errors import Invalid
from game.rpg.origins import HeroChoices

FIRST_FLOOR = 1
LAST_FLOOR = 10
REALTIME_FLOORS = (3, 6, 9)
BOSS_FLOORS = (*REALTIME_FLOORS, LAST_FLOOR)
MAX_SEED = 2**63 - 1
LAST_ENCORE = 10

FloorNumber = Annotated[int, Meta(ge=FIRST_FLOOR, le=LAST_FLOOR)]


class Mode(StrEnum):
    ADVENTURE = "adventure"
    ESCAPE = "escape"

    @property
    def floors(self) -> list[int]:
        """The floors that are played, in order."""
        return list(range(FIRST_FLOOR, LAST_FLOOR + 1) if self is Mode.ADVENTURE else REALTIME_FLOORS)


class Difficulty(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


class Assists(Struct, frozen=True, forbid_unknown_fields=True):
    wide_timing: bool = False
    auto_cast: bool = False
    slow_bullets: bool = False


class Setup(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    seed: int
    hero: HeroChoices
    mode: Mode = Mode.ADVENTURE
    turn_difficulty: Difficulty = Difficulty.NORMAL
    realtime_difficulty: Difficulty = Difficulty.NORMAL
    start_floor: int = FIRST_FLOOR
    start_at_boss: bool = False
    invincible: bool = False
    encore: int = 0
    """It has the hardships of that Encore and of all before it."""
    daily: date | None = None
    twists: Annotated[tuple[str, ...], Meta(max_length=8)] = ()
    """Those of a daily descent."""
    has_typed_seed: bool = False
    locked: Annotated[tuple[str, ...], Meta(max_length=4096)] = ()
    """The relics that its player had yet to unlock. They are never offered, so the run needs no career."""

    def __post_init__(self) -> None:
        if not 0 <= self.encore <= LAST_ENCORE:
            raise Invalid(f"an Encore is a whole number from 0 to {LAST_ENCORE}")
        if not 0 <= self.seed <= MAX_SEED:
            raise Invalid(f"a seed is a whole number from 0 to {MAX_SEED}")
        last = self.mode.floors[-1]
        if not FIRST_FLOOR <= self.start_floor <= last:
            raise Invalid(f"the floor must be from {FIRST_FLOOR} to {last}")
        if self.start_at_boss and self.first_floor not in BOSS_FLOORS:
            raise Invalid(f"only floors {', '.join(map(str, BOSS_FLOORS))} have a boss")

    @property
    def first_floor(self) -> int:
        """The first floor from `start_floor` on that this mode plays."""
        return next(number for number in self.mode.floors if number >= self.start_floor)

    @property
    def is_playtest(self) -> bool:
        return self.invincible or self.start_floor > FIRST_FLOOR or self.start_at_boss

    @property
    def is_the_same_for_all(self) -> bool:
        """Whether it ignores locks."""
        return self.has_typed_seed or self.daily is not None or self.is_playtest

"""Enemies, bosses and the open values of the real-time rules, as assets/content/ gives them."""

from functools import cache
from typing import Annotated, NamedTuple

from msgspec import Meta

from game.bullets.patterns import BOSS_ATTACKS, ENEMY_PATTERNS
from game.core.assets import ASSETS, ContentError, Definition, load_table, load_toml
from game.core.units import TICKS_PER_SECOND, TILE_PX
from game.rpg.attributes import Count
from game.systems.hero.growth import Rank

HERO_RADIUS_PX = 6
SMALLEST_RADIUS_PX = 5
BOSS_RADIUS_PX = 26

Positive = Annotated[float, Meta(gt=0)]

_FOLDER = ASSETS / "content"


def ticks_in(seconds: float) -> int:
    return max(1, round(seconds * TICKS_PER_SECOND))


class EnemyKind(Definition, frozen=True):
    id: str
    floor: int
    toughness: Positive
    """Life for each point of the floor's attribute total and weapon bonus."""
    speed: Annotated[float, Meta(gt=0, le=200)]
    radius: Annotated[float, Meta(ge=SMALLEST_RADIUS_PX, le=TILE_PX - 2)]
    distance: Annotated[float, Meta(ge=16, le=140)]
    """How far a shooter keeps from the hero, or how far a melee enemy reaches."""
    rest_beats: Positive
    melee: bool = False
    shield_share: Annotated[float, Meta(ge=0, le=1 / 3)] = 0

    def __post_init__(self) -> None:
        if self.rank == "elite" and self.melee:
            raise ValueError("an elite (a `radius` above the hero's) cannot be `melee`")
        if self.rank == "regular" and self.shield_share:
            raise ValueError("only an elite (a `radius` above the hero's) can have a `shield_share`")
        if not self.melee and self.id not in ENEMY_PATTERNS:
            raise ValueError("a shooter needs a bullet pattern with its id")

    @property
    def rank(self) -> Rank:
        return "elite" if self.radius > HERO_RADIUS_PX else "regular"


class BossKind(Definition, frozen=True):
    id: str
    floor: int
    music: str
    toughness: Positive
    shield_share: Annotated[float, Meta(ge=0, le=1 / 2)]

    def __post_init__(self) -> None:
        if self.id not in BOSS_ATTACKS:
            raise ValueError("a boss needs attacks under its id")


class Recruit(NamedTuple):
    """An enemy as the seed has rolled it."""

    kind: EnemyKind
    life: int
    is_armed: bool = True
    """One that is not only stands there, as a target."""


class HeroTuning(Definition, frozen=True):
    walk_speed: Annotated[float, Meta(gt=0, le=200)]
    hit_radius: Positive
    dodge_speed: Annotated[float, Meta(gt=0, le=270)]
    dodge_seconds: Positive
    landing_seconds: Positive
    dodge_recharge_seconds: Positive
    dodge_haste_per_dexterity: Positive
    immunity_seconds: Positive
    immunity_seconds_per_constitution: Positive


class CastTuning(Definition, frozen=True):
    wave_range: Positive
    wave_seconds: Positive
    beginning_margin: Positive
    damage_scale: Positive
    dice_points: Count
    skill_recharge_seconds: dict[str, Positive]


class RealtimeDifficulty(Definition, frozen=True):
    bullet_speed: Positive
    enemy_life: Positive
    enemy_rest: Positive
    immunity: Positive


class RealtimeDifficulties(Definition, frozen=True):
    easy: RealtimeDifficulty
    normal: RealtimeDifficulty
    hard: RealtimeDifficulty


class Squad(Definition, frozen=True):
    """Enemies that arrive together."""

    regulars: Annotated[int, Meta(ge=1, le=12)]
    elites: Annotated[int, Meta(ge=0, le=4)] = 0


Ambush = Annotated[tuple[Squad, ...], Meta(min_length=1)]


class Tuning(Definition, frozen=True):
    hero: HeroTuning
    cast: CastTuning
    slow_bullet_speed: Positive
    difficulty: RealtimeDifficulties
    ambushes: Annotated[tuple[Ambush, ...], Meta(min_length=1)]
    """By how many rooms lie between a room and the start. The last serves for all that are deeper."""


@cache
def tuning() -> Tuning:
    return load_toml(_FOLDER / "realtime.toml", Tuning)


@cache
def enemy_kinds() -> dict[str, EnemyKind]:
    return load_table(_FOLDER / "enemies.toml", EnemyKind)


@cache
def boss_kinds() -> dict[str, BossKind]:
    return load_table(_FOLDER / "bosses.toml", BossKind)


def kinds_on(floor: int, rank: Rank) -> list[EnemyKind]:
    kinds = [kind for kind in enemy_kinds().values() if kind.floor == floor and kind.rank == rank]
    if not kinds:
        raise ContentError(f"enemies.toml: floor {floor} has no {rank} enemy")
    return kinds


def boss_of(floor: int) -> BossKind:
    for kind in boss_kinds().values():
        if kind.floor == floor:
            return kind
    raise ContentError(f"bosses.toml: floor {floor} has no boss")

"""Enemies, bosses and the open values of the real-time rules, as content files give them."""

from enum import StrEnum
from itertools import pairwise
from typing import Annotated, NamedTuple

from msgspec import Meta, field

from game.core.definitions import Definition
from game.core.units import TICKS_PER_SECOND, TILE_PX
from game.rhythm.tiers import TIERS, Tier
from game.rpg.attributes import Count, Percent
from game.rpg.effects import Endowed
from game.systems.recital.terms import RecitalTerms
from game.systems.run.setup import BOSS_FLOORS, REALTIME_FLOORS

HERO_RADIUS_PX = 6
SMALLEST_RADIUS_PX = 5
BOSS_RADIUS_PX = 26
KINGS_DISTANCE_PX = 110
"""The king rises before the eyes of the hero, who has not come in by any door."""
BEATS_PER_BAR = 4
"""A bar stands for a turn."""

Positive = Annotated[float, Meta(ge=0.01, le=10_000)]
ZeroOrMore = Annotated[float, Meta(ge=0, le=10_000)]
Factor = Annotated[float, Meta(ge=0.1, le=10)]
_BulletSpeed = Annotated[float, Meta(ge=0.5, le=1.5)]


def ticks_in(seconds: float) -> int:
    return max(1, round(seconds * TICKS_PER_SECOND))


class Rank(StrEnum):
    REGULAR = "regular"
    ELITE = "elite"
    BOSS = "boss"


class RankRules(Endowed, frozen=True):
    """What all enemies of one rank share."""

    id: str
    experience_percent: Percent
    """Its worth, against one turn monster of its floor."""

    @property
    def key(self) -> str:
        return f"rank.{self.id}"


class EnemyKind(Endowed, frozen=True):
    id: str
    floor: int
    toughness: Positive
    """Life for each point of the floor's attribute total and weapon bonus."""
    speed: Annotated[float, Meta(gt=0, le=200)]
    radius: Annotated[float, Meta(ge=SMALLEST_RADIUS_PX, le=TILE_PX - 2)]
    distance: Annotated[float, Meta(ge=16, le=140)]
    """How far a shooter keeps from the hero, or how far a melee enemy reaches."""
    rest_beats: Positive
    rank: Rank = Rank.REGULAR
    melee: bool = False
    pattern: str | None = None
    """A shooter's bullet pattern, if that is not the one with its own id."""
    shield_share: Annotated[float, Meta(ge=0, le=1 / 3)] = 0

    def __post_init__(self) -> None:
        is_elite = self.rank is Rank.ELITE
        if self.floor not in REALTIME_FLOORS:
            raise ValueError(f"`floor` must be one of {REALTIME_FLOORS}")
        if self.rank is Rank.BOSS:
            raise ValueError("`rank` cannot be boss: a boss belongs in bosses.toml")
        if is_elite != (self.radius > HERO_RADIUS_PX):
            raise ValueError(
                f"`radius` must be above {HERO_RADIUS_PX} for the `rank` elite, and for no other"
            )
        if is_elite and self.melee:
            raise ValueError("an elite cannot be `melee`")
        if self.melee and self.pattern:
            raise ValueError("a `melee` enemy fires no `pattern`")
        if self.shield_share and not is_elite:
            raise ValueError("only an elite can have a `shield_share`")

    @property
    def key(self) -> str:
        return f"enemy.{self.id}"

    @property
    def pattern_id(self) -> str:
        return self.pattern or self.id


class BossKind(Endowed, frozen=True):
    id: str
    floor: int
    music: str
    toughness: Positive
    shield_share: Annotated[float, Meta(ge=0, le=1 / 2)]
    attacks: Annotated[tuple[str, ...], Meta(min_length=1)]
    """In the order in which it uses them."""
    bullet_speed: _BulletSpeed = 1
    """A factor, under which its attacks keep their shapes."""
    attack_speeds: dict[str, _BulletSpeed] = field(default_factory=dict)
    """In its place, for some attacks. Slower bullets lie closer together, and can shut a narrow gap."""

    def __post_init__(self) -> None:
        if self.floor not in BOSS_FLOORS:
            raise ValueError(f"`floor` must be one of {BOSS_FLOORS}")
        if not self.attack_speeds.keys() <= set(self.attacks):
            raise ValueError("`attack_speeds` names one that is not among `attacks`")

    def speed_of(self, attack: str) -> float:
        return self.attack_speeds.get(attack, self.bullet_speed)

    @property
    def key(self) -> str:
        return f"boss.{self.id}"

    @property
    def rank(self) -> Rank:
        return Rank.BOSS


class Recruit(NamedTuple):
    """An enemy that is ready to arrive."""

    kind: EnemyKind
    life: int
    is_armed: bool = True
    """One that is not only stands there, as a target."""


class HeroTuning(Definition, frozen=True):
    walk_speed: Annotated[float, Meta(ge=20, le=200)]
    hit_radius: Annotated[float, Meta(gt=0, le=HERO_RADIUS_PX)]
    dodge_speed: Annotated[float, Meta(ge=20, le=270)]
    dodge_seconds: Annotated[float, Meta(gt=0, le=0.35)]
    landing_seconds: ZeroOrMore
    dodge_recharge_seconds: Positive
    dodge_haste_per_dexterity: ZeroOrMore
    immunity_seconds: Positive
    immunity_seconds_per_constitution: ZeroOrMore


class CastTuning(Definition, frozen=True):
    wave_range: Annotated[float, Meta(ge=40, le=320)]
    wave_seconds: Annotated[float, Meta(gt=0, le=2)]
    beginning_margin: ZeroOrMore
    damage_scale: Positive
    dice_points: Count
    skill_recharge_seconds: dict[str, Positive] = field(default_factory=dict)
    """For a class's own skill that has no real-time form: it then strikes with its blow."""
    life_per_point: Positive | None = None
    """What an effect's point is worth, if that is not `damage_scale`."""
    tiers: Annotated[tuple[Tier, ...], Meta(min_length=1, max_length=8)] = TIERS
    duet_tiers: Annotated[tuple[Tier, ...], Meta(max_length=8)] = ()
    """In their place, when a second player has the notes."""
    dense_eases_tiers: Count | None = None
    """Without it, a boss's dense attack leaves a pattern the fewest notes."""
    most_combo_carried: Count = 0
    """From one fight of a floor to the next. The limit keeps a weak enemy from being played on for ever."""
    kings_opening_combo: Count = 0
    """No rooms come before his, in which to build one."""
    skill_opens_ready: bool = False
    boss_opening_beats: ZeroOrMore = 0
    """No pattern begins while the boss's name is on screen."""
    graze_recharge_seconds: ZeroOrMore = 0
    good_shot_percent: Percent = 100
    ok_shot_percent: Percent = 100
    tempo_combo: Count = 10
    """From which the hero is in tempo."""
    effect_rest_bars: Count = 0
    """After it has acted on a hit, a graze or a dodge, which come far more often than a duel's."""
    points_to_a_heart: Annotated[int, Meta(ge=1, le=999)] = 30
    """Of mending; and of barrier, to a block."""
    plain_family: str | None = None
    """That of fists, and of a kind of weapon that names none."""

    def __post_init__(self) -> None:
        for name, tiers in (("tiers", self.tiers), ("duet_tiers", self.duet_tiers or TIERS)):
            if tiers[0].from_combo or any(a.from_combo >= b.from_combo for a, b in pairwise(tiers)):
                raise ValueError(f"the `from_combo` of `{name}` must ascend from 0")

    @property
    def point(self) -> float:
        return self.life_per_point or self.damage_scale


class RoomTuning(Definition, frozen=True):
    """Damage is in points, each worth `life_per_point`."""

    coins: Count = 0
    boss_coins: Count = 0
    pot_percent: Annotated[int, Meta(ge=0, le=100)] = 0
    """The chance that a pot in a fight room holds a coin."""
    hoard_coins: Count = 0
    """In each pot at the end of a wrong path."""
    dead_end_mends: bool = False
    """Whether a wrong path that ends in a fight gives a heart, or else a block."""
    spikes_points: Count = 4
    keg_points: Count = 12


class RealtimeDifficulty(Definition, frozen=True):
    bullet_speed: Factor
    enemy_life: Factor
    enemy_rest: Factor
    immunity: Factor

    def life_of(self, kind: EnemyKind | BossKind, points: float) -> int:
        return max(1, round(kind.toughness * points * self.enemy_life))


class RealtimeDifficulties(Definition, frozen=True):
    easy: RealtimeDifficulty
    normal: RealtimeDifficulty
    hard: RealtimeDifficulty


class Squad(Definition, frozen=True):
    """Enemies that arrive together."""

    regulars: Annotated[int, Meta(ge=0, le=12)] = 0
    elites: Annotated[int, Meta(ge=0, le=4)] = 0

    def __post_init__(self) -> None:
        if not (self.regulars or self.elites):
            raise ValueError("a squad needs `regulars` or `elites`")


Ambush = Annotated[tuple[Squad, ...], Meta(min_length=1, max_length=12)]


class Tuning(Definition, frozen=True):
    hero: HeroTuning
    cast: CastTuning
    slow_bullet_speed: Factor
    difficulty: RealtimeDifficulties
    ambushes: Annotated[tuple[Ambush, ...], Meta(min_length=1)]
    """By how many rooms lie between a room and the start. The last serves for all that are deeper."""
    gentle_ambush: Ambush | None = None
    """For floor 3's first fight, which then has no hazards and no chasers."""
    gentle_rest: Factor = 1
    """How much longer its enemies rest between attacks."""
    rooms: RoomTuning = RoomTuning()
    recital: RecitalTerms | None = None

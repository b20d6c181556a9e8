"""What the hero and the enemies are made of in real time. Places are in px, and speeds in px/s."""

import math
from collections import deque
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from pymunk import Vec2d

from game.bullets.emitter import Pattern, Runner
from game.bullets.patterns.attack import BossAttack
from game.core.store import Entity
from game.dungeon.rooms import Cell, FixtureKind
from game.rpg.effects import Effect
from game.rpg.skills import Skill
from game.systems.realtime.definitions import BossKind, EnemyKind, Rank, Recruit
from game.systems.realtime.families import WeaponFamily

ROOTED_AFTER_BEATS = 6
STEP_PX = 8


@dataclass(eq=False, slots=True)
class Body:
    position: Vec2d
    radius: float
    velocity: Vec2d = field(default_factory=Vec2d.zero)
    facing: Vec2d = field(default_factory=lambda: Vec2d(0, 1))


@dataclass(slots=True)
class Countdown:
    ticks_left: int = 0
    ticks: int = 1

    def __bool__(self) -> bool:
        return self.ticks_left > 0

    @property
    def progress(self) -> float:
        """From 0 as it starts to 1 once it has run out."""
        return 1 - self.ticks_left / self.ticks

    def start(self, ticks: int) -> None:
        self.ticks_left = self.ticks = ticks

    def stop(self) -> None:
        self.ticks_left = 0

    def hasten(self, ticks: int) -> None:
        """Its last tick is left to run out by itself, which is what tells the player."""
        if self.ticks_left:
            self.ticks_left = max(1, self.ticks_left - ticks)

    def tick(self) -> bool:
        """Count one tick, and say whether it was the last."""
        was_last = self.ticks_left == 1
        self.ticks_left = max(0, self.ticks_left - 1)
        return was_last


@dataclass(slots=True)
class Dodge:
    """The hero's dodge runs through these in turn: immune, then helpless, then free but unable to dodge."""

    rolling: Countdown = field(default_factory=Countdown)
    landing: Countdown = field(default_factory=Countdown)
    recharge: Countdown = field(default_factory=Countdown)
    buffered: Countdown = field(default_factory=Countdown)
    """A press that came slightly early, and is still to be honoured."""
    is_free: bool = False
    """An effect has readied it in the middle of a roll, so no recharge follows that one."""

    @property
    def is_ready(self) -> bool:
        return not (self.rolling or self.landing or self.recharge)


@dataclass(slots=True)
class Footing:
    """Where the hero has stood, and for how many beats."""

    position: Vec2d
    beats: int = 0

    @property
    def is_rooted(self) -> bool:
        return self.beats >= ROOTED_AFTER_BEATS

    def count_beat(self, position: Vec2d) -> None:
        if position.get_distance(self.position) < STEP_PX:
            self.beats += 1
        else:
            self.position, self.beats = position, 0


@dataclass(slots=True)
class Immunity(Countdown):
    """The moment of safety after a hit."""


@dataclass(slots=True)
class Ward(Countdown):
    """Safety that an effect has given."""


@dataclass(slots=True)
class SkillButton:
    """All skills share its recharge, so changing to another gains no time."""

    armed: Skill | None = None
    """The next wave will be this skill."""
    recharge: Countdown = field(default_factory=Countdown)


class Boon(NamedTuple):
    """Effects that the hero has for part of a fight."""

    key: str
    effects: tuple[Effect, ...]
    until_beat: float


class Boons(list[Boon]):
    pass


@dataclass(slots=True)
class Enemy:
    """A regular, an elite or a boss."""

    kind: EnemyKind | BossKind
    life: int
    max_life: int
    shield: int
    max_shield: int
    resting_until_beat: float = 0.0
    poison: int = 0
    """Points lost as the next bar begins. It then weakens by 1."""
    burn: int = 0
    """Points taken as the next bar begins. It then dies down."""
    chilled_until_beat: float = -math.inf
    stunned_until_beat: float = -math.inf
    fell_at: Vec2d | None = None

    @classmethod
    def unhurt(cls, kind: EnemyKind | BossKind, life: int) -> "Enemy":
        shield = int(life * kind.shield_share)
        return cls(kind, life, life, shield, shield)

    @property
    def id(self) -> str:
        return self.kind.id

    @property
    def rank(self) -> Rank:
        return self.kind.rank


@dataclass(slots=True)
class Walker:
    speed: float
    deciding_offset: int
    circling: int
    """Which way a shooter sidles round the hero: 1 or -1."""


@dataclass(slots=True)
class Shooter:
    pattern: Pattern
    distance: float
    rest_beats: float
    burst: Runner | None = None


@dataclass(slots=True)
class Striker:
    reach: float
    rest_beats: float


@dataclass(slots=True)
class Boss:
    attacks: tuple[BossAttack, ...]
    phase: int = 0
    attacks_this_phase: int = 0
    attack: BossAttack | None = None
    """None while it rests."""
    runner: Runner | None = None


@dataclass(slots=True)
class Arrival:
    """An enemy that is not here yet. Its telegraph marks the spot."""

    recruit: Recruit


class Threat(StrEnum):
    ARRIVAL = "arrival"
    SHOT = "shot"
    STRIKE = "strike"


@dataclass(frozen=True, slots=True)
class Telegraph:
    """A warning of what will happen on a beat. A strike hurts within its circle."""

    threat: Threat
    position: Vec2d
    radius: float
    from_beat: float
    due_beat: int

    def progress(self, beat: float) -> float:
        return (beat - self.from_beat) / (self.due_beat - self.from_beat)


class WaveHit(NamedTuple):
    """What a wave will do to one enemy, once it has grown this far."""

    distance: float
    enemy: Entity
    damage: int


@dataclass(slots=True)
class Wave:
    position: Vec2d
    critical: bool
    skill: Skill | None
    hits: deque[WaveHit]
    reach: float
    combo_share: float = 0.0
    """Of its damage."""
    sent_by: str = ""
    """The key of an effect's bearer. Such a wave is no `hit`, or it could send the next without end."""
    radius: float = 0.0
    burns: bool = False
    """Whether it destroys the bullets that it passes."""

    @property
    def is_played(self) -> bool:
        return not self.sent_by


class Shot(NamedTuple):
    family: WeaponFamily
    damage: float
    is_charged: bool = False
    sent_by: str = ""
    """As for a wave."""

    @property
    def is_played(self) -> bool:
        return not self.sent_by


@dataclass(slots=True)
class Missile:
    """A shot that takes time to get there."""

    shot: Shot
    position: Vec2d
    heading: Vec2d
    flown_px: float = 0.0
    is_returning: bool = False
    struck: set[Entity] = field(default_factory=set)


@dataclass(slots=True)
class Owed:
    """What effects have asked the hero to send out. It goes when that system next runs."""

    shots: list[str] = field(default_factory=list)
    """Each is the key of the bearer that has asked for it."""
    waves: list[tuple[str, int]] = field(default_factory=list)
    """The same, with its percentage of the base."""

    def clear(self) -> None:
        self.shots, self.waves = [], []


@dataclass(slots=True)
class Spikes:
    """All those of a room that rise on one beat of the bar."""

    cells: frozenset[Cell]
    beat: int


@dataclass(slots=True)
class Vent:
    position: Vec2d
    beat: int
    """Of its cycle of two bars."""


@dataclass(slots=True)
class Breakable:
    kind: FixtureKind
    position: Vec2d
    place: int
    """Among the room's fixtures."""
    is_broken: bool

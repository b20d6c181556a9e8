"""What happens on a real-time floor. Places are in px from the room's top left corner."""

from enum import StrEnum

from pymunk import Vec2d

from game.bullets.table import Bullets
from game.core.events import Event
from game.core.store import Entity
from game.dungeon.rooms import FixtureKind
from game.systems.realtime.components import Shot, Telegraph
from game.systems.realtime.definitions import Rank


class TrackChanged(Event, frozen=True):
    """Song time has gone back to 0."""

    track_id: str


class RoomChanged(Event, frozen=True):
    """The tiles and everything on them are new."""


class DoorsLocked(Event, frozen=True):
    pass


class DoorsOpened(Event, frozen=True):
    pass


class Dodged(Event, frozen=True):
    position: Vec2d
    direction: Vec2d


class DodgeRecharged(Event, frozen=True):
    pass


class Grazed(Event, frozen=True):
    bullets: int


class HeroHit(Event, frozen=True):
    hearts_lost: int
    """0 for a hero who is invincible, or only practising."""


class HeartPaid(Event, frozen=True):
    """As the price of a skill. It is no hit."""


class HitBlocked(Event, frozen=True):
    blocks_left: int


class SkillArmed(Event, frozen=True):
    skill: str


class SkillRecharged(Event, frozen=True):
    skill: str


class SkillChosen(Event, frozen=True):
    skill: str


class SkillCast(Event, frozen=True):
    """One that acts at once. Any other comes with its wave."""

    skill: str


class Warded(Event, frozen=True):
    pass


class BlockGained(Event, frozen=True):
    blocks: int


class TierReached(Event, frozen=True):
    """The combo has climbed so far that the next pattern has more notes."""

    notes: int


class ShotLoosed(Event, frozen=True):
    shot: Shot
    power: float
    """From its note's judgement: 1 for a Perfect."""
    position: Vec2d
    direction: Vec2d
    struck: tuple[Vec2d, ...]
    """The enemies that it hit at once, in order. A missile has hit none yet."""


class BulletsCut(Event, frozen=True):
    """A `BulletsDispelled` comes with it."""

    position: Vec2d
    radius: float


class ShotLeapt(Event, frozen=True):
    start: Vec2d
    end: Vec2d


class EffectSpread(Event, frozen=True):
    """An action has been done to every enemy within a circle. `key` is its bearer's."""

    key: str
    action: str
    position: Vec2d
    radius: float


class SpikesRose(Event, frozen=True):
    pass


class VentBlew(Event, frozen=True):
    position: Vec2d


class FixtureBroke(Event, frozen=True):
    kind: FixtureKind
    position: Vec2d
    coins: int


class WaveReleased(Event, frozen=True):
    position: Vec2d
    damage: int
    critical: bool
    skill: str | None


class BulletsDispelled(Event, frozen=True):
    bullets: Bullets


class Telegraphed(Event, frozen=True):
    entity: Entity
    telegraph: Telegraph


class EnemyEvent(Event, frozen=True):
    """Names its enemy in full, since the entity may be gone by the time that the event is read."""

    entity: Entity
    enemy: str
    rank: Rank
    position: Vec2d


class EnemyArrived(EnemyEvent, frozen=True):
    pass


class EnemyFired(EnemyEvent, frozen=True):
    pass


class EnemyStruck(EnemyEvent, frozen=True):
    target: Vec2d


class HarmCause(StrEnum):
    WAVE = "wave"
    SHOT = "shot"
    POISON = "poison"
    BURN = "burn"
    OTHER = "other"


class EnemyHurt(EnemyEvent, frozen=True):
    damage: int
    absorbed: int
    """The part of the damage that the shield took."""
    critical: bool
    cause: HarmCause


class ShieldBroken(EnemyEvent, frozen=True):
    pass


class ShieldRegained(EnemyEvent, frozen=True):
    amount: int


class EnemyDied(EnemyEvent, frozen=True):
    pass


class EnemyLeft(EnemyEvent, frozen=True):
    """Unbeaten, since the music has moved on."""


class BossPhaseBegan(EnemyEvent, frozen=True):
    phase: int
    """1 or 2; a boss arrives in phase 0."""


class BossAttackBegan(EnemyEvent, frozen=True):
    """Sent with the attack's telegraph, a beat before its first bullet."""

    attack: str


class BossAttackEnded(EnemyEvent, frozen=True):
    attack: str


class FloorScored(Event, frozen=True):
    """The floor's boss is beaten, and with it the casting is over."""

    accuracy: float
    best_combo: int
    notes_hit: int


class LessonBegan(Event, frozen=True):
    lesson: str

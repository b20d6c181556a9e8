"""What can happen in a run, outside the ticks of real time. They come in the order in which to show them."""

from enum import StrEnum

from msgspec import Struct

from game.core.events import Event
from game.core.units import Direction
from game.rpg.attributes import Attribute
from game.rpg.damage import Strike
from game.rpg.fighter import Fighter
from game.rpg.gear import Gear, Hand, Weapon
from game.rpg.held_dice import HeldDice
from game.rpg.items import Item
from game.rpg.loot import Loot
from game.rpg.monsters import DuelPhase, MonsterMove
from game.rpg.relics import Chord, Relic, RelicFamily
from game.rpg.skills import Skill
from game.systems.run.state import Outcome


class Side(StrEnum):
    HERO = "hero"
    MONSTER = "monster"


class Gauges(Struct, frozen=True):
    """A fighter's bars just after an event, so that a screen can move them in step with its animation."""

    side: Side
    life: int
    max_life: int
    armour_index: int
    barrier: int = 0

    @classmethod
    def of(cls, side: Side, fighter: Fighter) -> "Gauges":
        return cls(side, fighter.life, fighter.max_life, fighter.armour_index, fighter.condition.barrier)


# The course of the run


class FloorBegan(Event, frozen=True):
    floor: int
    realtime: bool


class RoomEntered(Event, frozen=True):
    room: int
    came_by: Direction | None


class ChestOpened(Event, frozen=True):
    loot: Loot | None


class Rested(Event, frozen=True):
    regained: int
    """Life, or hearts on a real-time floor."""


class Revived(Event, frozen=True):
    by: Skill | Item
    gauges: Gauges


class RunEnded(Event, frozen=True):
    outcome: Outcome


class EffectActed(Event, frozen=True):
    """In either kind of fight. What it did follows. `KEY.name` names its bearer."""

    key: str
    side: Side = Side.HERO


class Swayed(Event, frozen=True):
    """The hero's bearers that have changed the numbers of the blow, or of the wave, that follows."""

    keys: tuple[str, ...]


# The hero's growth and belongings


class ExperienceGained(Event, frozen=True):
    amount: int


class CoinsChanged(Event, frozen=True):
    amount: int
    """Negative for a loss."""


class LootGained(Event, frozen=True):
    loot: Loot


class RelicGained(Event, frozen=True):
    relic: Relic


class ChordStruck(Event, frozen=True):
    family: RelicFamily
    chord: Chord


class Reforged(Event, frozen=True):
    weapon: Weapon


class EncounterAnswered(Event, frozen=True):
    """`KEY.told` or `KEY.failed` tells what came of it. What it cost and gave follows."""

    key: str
    went_well: bool


class LevelGained(Event, frozen=True):
    level: int


class PointSpent(Event, frozen=True):
    attribute: Attribute


class SkillLearned(Event, frozen=True):
    skill: Skill


class SkillForgotten(Event, frozen=True):
    skill: Skill


class Equipped(Event, frozen=True):
    gear: Gear


class Unequipped(Event, frozen=True):
    gear: Gear


class ItemUsed(Event, frozen=True):
    item: Item


class HeartRegained(Event, frozen=True):
    hearts: int


# The hand of dice


class DiceChange(StrEnum):
    SPENT = "spent"
    ROLLED = "rolled"
    TURNED = "turned"
    TAKEN = "taken"
    WEBBED = "webbed"
    HEATED = "heated"
    REROLL_GAINED = "reroll_gained"


class HandChanged(Event, frozen=True):
    """`held` is the hand afterwards. A die that was spent or taken has been replaced at its place."""

    change: DiceChange
    places: tuple[int, ...]
    held: HeldDice
    by: Side = Side.HERO


# Duels


class DuelAnnounced(Event, frozen=True):
    species: str
    champion: str | None = None


class DuelBegan(Event, frozen=True):
    first: Side


class SkillUsed(Event, frozen=True):
    skill: Skill
    hand: Hand = Hand.RIGHT
    in_rhythm: bool = False


class MoveMade(Event, frozen=True):
    move: MonsterMove


class IndexRegained(Event, frozen=True):
    gauges: Gauges


class Struck(Event, frozen=True):
    """A blow, hit or miss. The gauges are its target's."""

    strike: Strike
    gauges: Gauges


class Defended(Event, frozen=True):
    bonus: int
    gauges: Gauges


class Parried(Event, frozen=True):
    pass


class PhaseBegan(Event, frozen=True):
    phase: DuelPhase
    gauges: Gauges


class Healed(Event, frozen=True):
    life: int
    gauges: Gauges


class Hurt(Event, frozen=True):
    """Life lost to something other than a blow."""

    life: int
    by_poison: bool
    gauges: Gauges
    absorbed: int = 0
    by_burn: bool = False


class StatusGained(Event, frozen=True):
    """`status` is the id of a text, `status.ID.name`."""

    side: Side
    status: str
    amount: int = 0
    """Where an effect has added to it, how much."""


class LevelDrained(Event, frozen=True):
    level: int
    gauges: Gauges


class ItemStolen(Event, frozen=True):
    item: Item


class ItemRecovered(Event, frozen=True):
    item: Item


class ItemDropped(Event, frozen=True):
    item: Item


class FlightTried(Event, frozen=True):
    escaped: bool


class Fell(Event, frozen=True):
    """At 0 life. For the hero, `Revived` or `RunEnded` follows."""

    side: Side

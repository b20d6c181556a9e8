"""The state of a run. The modules beside this one change it; scenes and bots only read it."""

from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import Annotated

from msgspec import Meta, Struct

from game.core.store import Entity, Store
from game.core.units import Direction
from game.dungeon.floor_map import START_ROOM, FloorMap, Room
from game.rpg.attributes import Tallied
from game.rpg.character import MIN_LEVEL, SKILL_SLOTS, Character
from game.rpg.dice import Dice
from game.rpg.held_dice import HeldDice
from game.rpg.loot import Loot
from game.rpg.monsters import Monster
from game.rpg.records import LootRecord, RelicRecord
from game.rpg.tables import TurnDifficulty
from game.systems.content.content import Content
from game.systems.content.house_rules import Dials, RulesInForce
from game.systems.exploring.floor_plan import FloorPlan, MonsterPlan
from game.systems.hero.pack import Pack
from game.systems.run.deeds import Deed, DeedKind, Tally
from game.systems.run.ledger import Ledger
from game.systems.run.setup import Assists, Setup
from game.systems.run.trail import Trail

MAX_HEARTS = 5
MOST_BLOCKS = 3
RELICS_OFFERED = 3


class Outcome(StrEnum):
    VICTORY = "victory"
    DEFEAT = "defeat"


class AttributePoint(Struct, frozen=True, tag="attribute_point"):
    """A point waits to be spent."""


class SkillOffer(Struct, frozen=True, tag="skill_offer", forbid_unknown_fields=True):
    """One of these skills may be learned. A tome's may include one that the hero will be refused."""

    skills: Annotated[tuple[str, ...], Meta(max_length=SKILL_SLOTS)]
    from_tome: bool = False


class Giver(StrEnum):
    DOOR = "door"
    CHAMPION = "champion"
    BOSS = "boss"
    ENCOUNTER = "encounter"


class RelicOffer(Struct, frozen=True, tag="relic_offer", forbid_unknown_fields=True):
    """One of these relics may be taken."""

    relics: Annotated[tuple[str, ...], Meta(min_length=1, max_length=RELICS_OFFERED)]
    giver: Giver


class Ware(Struct, frozen=True, forbid_unknown_fields=True):
    loot: LootRecord | RelicRecord
    price: Tallied
    is_sold: bool = False


class Landing(Struct, frozen=True, tag="landing", forbid_unknown_fields=True):
    """The hero stands between two floors, until they choose to go on."""

    wares: Annotated[tuple[Ware, ...], Meta(max_length=6)]


Choice = AttributePoint | SkillOffer | RelicOffer | Landing


class Promise(Struct, frozen=True, forbid_unknown_fields=True):
    """An encounter that will take the place of another, on this floor or a later one."""

    encounter: str
    floor: Tallied


class Reserves(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """Points of mending and of barrier, which a real-time floor saves up for a heart and for a block."""

    mending: Tallied = 0
    barrier: Tallied = 0


class Duel(Struct, forbid_unknown_fields=True):
    """A turn fight. It is a component of the monster's entity."""

    begun: bool = False
    """False while the opening notice is showing."""
    rounds: Annotated[int, Meta(ge=0, le=10**6)] = 0
    """The turns that the hero has taken."""
    stolen: tuple[str, ...] = ()
    """Items that the monster holds until the fight ends."""


@dataclass(kw_only=True, eq=False)
class Run:
    content: Content
    """Its edition and mods. The rules read nothing else."""
    setup: Setup
    store: Store
    hero: Entity
    dice: Dice
    pack: Pack
    held: HeldDice = field(default_factory=HeldDice)
    coins: int = 0
    pending: list[Choice] = field(default_factory=list)
    """Choices that wait for the player, the first one first."""
    best_level: int = MIN_LEVEL
    """Levels that are drained and won back offer no skill a second time."""
    offered: list[str] = field(default_factory=list)
    """Each skill, as often as it has been on offer."""
    promises: list[Promise] = field(default_factory=list)
    assists: Assists = field(default_factory=Assists)
    assisted: bool = False
    is_duet: bool = False
    """Whether a second player has the notes of real time just now."""
    outcome: Outcome | None = None

    deeds: list[Deed] = field(default_factory=list)
    tally: Tally = field(default_factory=Tally)
    ledger: Ledger = field(default_factory=Ledger)
    trails: dict[int, Trail] = field(default_factory=dict)
    """For each floor played."""

    plan: FloorPlan
    room_id: int = START_ROOM
    came_by: Direction | None = None
    """The side of the room by which the hero came in."""
    visited: set[int] = field(default_factory=set)
    cleared: set[int] = field(default_factory=set)
    """The visited rooms in which nothing is left to fight."""
    rewarded: set[int] = field(default_factory=set)
    """The rooms whose monster has already given its experience."""
    opened: set[int] = field(default_factory=set)
    answered: dict[int, str] = field(default_factory=dict)
    """The encounters that are over, by room."""
    dented: dict[int, int] = field(default_factory=dict)
    """The armour index that each monster had left when the hero fled from it, by room."""
    charted: bool = False
    """Whether the map shows the whole floor."""
    bed_used: bool = False
    hearts: int = MAX_HEARTS
    armour_blocks: int = 0
    hearts_lent: int = 0
    blocks_lent: int = 0
    """Regained by effects in a real-time fight that is not over. A save, which restarts it, omits them."""
    combo: int = 0
    reserves: Reserves = field(default_factory=Reserves)
    """Both are what the next real-time fight begins with."""
    chosen_skill: str = ""
    """The one on the skill button, if the player has picked one."""
    broken: set[tuple[int, int]] = field(default_factory=set)
    """Pots and kegs, by their room and their place among its fixtures."""
    opponent: Entity | None = None

    @property
    def character(self) -> Character:
        return self.store.get(self.hero, Character)

    @property
    def floor(self) -> int:
        return self.plan.number

    @property
    def region(self) -> str:
        return self.plan.region

    @property
    def map(self) -> FloorMap:
        return self.plan.map

    @property
    def room(self) -> Room:
        return self.plan.map.rooms[self.room_id]

    @property
    def turn_difficulty(self) -> TurnDifficulty:
        return self.content.difficulties[self.setup.turn_difficulty]

    @cached_property
    def house_rules(self) -> RulesInForce:
        return self.content.house_rules_of(self.setup)

    @property
    def dials(self) -> Dials:
        return self.house_rules.dials

    @property
    def monster(self) -> Monster:
        """The opponent in the duel that is going on."""
        return self.store.get(self._require_opponent(), Monster)

    @property
    def duel(self) -> Duel:
        return self.store.get(self._require_opponent(), Duel)

    def spawn(self, plan: MonsterPlan) -> Monster:
        return plan.spawn(self.content, self.turn_difficulty, self.house_rules.on_monsters)

    def chest_in(self, room: int) -> Loot | None:
        loot = self.plan.chests[room]
        return loot.restore(self.content) if loot else None

    def dismiss_opponent(self) -> None:
        self.store.destroy(self._require_opponent())
        self.opponent = None

    def record(self, kind: DeedKind, subject: str = "", amount: int = 0) -> None:
        self.deeds.append(Deed(kind, self.floor, subject, amount))

    def _require_opponent(self) -> Entity:
        if self.opponent is None:
            raise LookupError("no duel is going on")
        return self.opponent

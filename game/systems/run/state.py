"""The state of a run. The modules beside this one change it; scenes and bots only read it."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from game.core.store import Entity, Store
from game.core.units import Direction
from game.dungeon.floor_map import START_ROOM, FloorMap, Room
from game.rpg.character import MIN_LEVEL, Character
from game.rpg.dice import Dice
from game.rpg.heroes import create_hero
from game.rpg.library import library
from game.rpg.monsters import Monster
from game.rpg.tables import TurnDifficulty
from game.systems.exploring.floor_plan import FloorPlan, plan_floor
from game.systems.hero.pack import Pack
from game.systems.run.deeds import Deed, DeedKind, Tally
from game.systems.run.setup import Assists, Setup

MAX_HEARTS = 5


class Outcome(StrEnum):
    VICTORY = "victory"
    DEFEAT = "defeat"


class AttributePoint(Struct, frozen=True, tag="attribute_point"):
    """A point waits to be spent."""


class SkillOffer(Struct, frozen=True, tag="skill_offer", forbid_unknown_fields=True):
    """One of these skills may be learned. A tome's may include one that the hero will be refused."""

    skills: tuple[str, ...]
    from_tome: bool = False

    def __post_init__(self) -> None:
        library().skills.require(self.skills)


Choice = AttributePoint | SkillOffer


class Duel(Struct, forbid_unknown_fields=True):
    """A turn fight. It is a component of the monster's entity."""

    begun: bool = False
    """False while the opening notice is showing."""
    rounds: Annotated[int, Meta(ge=0, le=10**6)] = 0
    """The turns that the hero has taken."""
    stolen: tuple[str, ...] = ()
    """Items that the monster holds until the fight ends."""

    def __post_init__(self) -> None:
        library().items.require(self.stolen)


@dataclass(kw_only=True, eq=False)
class Run:
    setup: Setup
    store: Store
    hero: Entity
    dice: Dice
    pack: Pack = field(default_factory=Pack)
    pending: list[Choice] = field(default_factory=list)
    """Choices that wait for the player, the first one first."""
    best_level: int = MIN_LEVEL
    """Levels that are drained and won back offer no skill a second time."""
    assists: Assists = field(default_factory=Assists)
    assisted: bool = False
    outcome: Outcome | None = None

    deeds: list[Deed] = field(default_factory=list)
    tally: Tally = field(default_factory=Tally)
    trails: dict[int, list[int]] = field(default_factory=dict)
    """For each floor played, its rooms in the order in which they were first entered."""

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
    bed_used: bool = False
    hearts: int = MAX_HEARTS
    armour_blocks: int = 0
    opponent: Entity | None = None

    @classmethod
    def create(cls, setup: Setup) -> "Run":
        """A level 1 hero at the gate. `veteran.start_run` makes it ready to play."""
        store, dice = Store(), Dice(setup.seed, "dice")
        character = create_hero(setup.hero, dice)
        character.invincible = setup.invincible
        plan = plan_floor(setup.seed, setup.first_floor, setup.mode)
        return cls(setup=setup, store=store, hero=store.create(character), dice=dice, plan=plan)

    @property
    def character(self) -> Character:
        return self.store.get(self.hero, Character)

    @property
    def floor(self) -> int:
        return self.plan.number

    @property
    def region(self) -> str:
        return self.plan.table.region

    @property
    def map(self) -> FloorMap:
        return self.plan.map

    @property
    def room(self) -> Room:
        return self.plan.map.rooms[self.room_id]

    @property
    def turn_difficulty(self) -> TurnDifficulty:
        return library().difficulties[self.setup.turn_difficulty]

    @property
    def monster(self) -> Monster:
        """The opponent in the duel that is going on."""
        return self.store.get(self._require_opponent(), Monster)

    @property
    def duel(self) -> Duel:
        return self.store.get(self._require_opponent(), Duel)

    def dismiss_opponent(self) -> None:
        self.store.destroy(self._require_opponent())
        self.opponent = None

    def record(self, kind: DeedKind, subject: str = "", amount: int = 0) -> None:
        self.deeds.append(Deed(kind, self.floor, subject, amount))

    def _require_opponent(self) -> Entity:
        if self.opponent is None:
            raise LookupError("no duel is going on")
        return self.opponent

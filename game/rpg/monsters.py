"""Monsters of the turn floors. Each goes round its own cycle of moves, so the next can always be shown."""

from dataclasses import dataclass
from typing import Annotated, Literal

from msgspec import Meta

from game.core.assets import Definition
from game.rpg.abilities import Aid, Blow, DamageSource
from game.rpg.attributes import Attribute, Attributes, Count, Percent
from game.rpg.fighter import Fighter

KING_SPECIES = "king"
STUNNED_MOVE = "stunned"

MoveIcon = Literal[
    "strike",
    "heavy",
    "windup",
    "guard",
    "poison",
    "drain",
    "leech",
    "steal",
    "pierce",
    "spell",
    "heal",
    "rest",
    "flurry",
    "rage",
    "stunned",
]


class MonsterMove(Definition, frozen=True):
    """One turn of a monster's. Defending foils a drain, a theft and a leech, as it does poison."""

    id: str
    icon: MoveIcon
    blow: Blow | None = None
    hits: Annotated[int, Meta(ge=1, le=5)] = 1
    aid: Aid | None = None
    guards: bool = False
    drains_level: bool = False
    steals: bool = False
    leech_percent: Percent = 0
    """How much of the life that it takes becomes its own."""
    overreaches: bool = False
    """Missing a defender with it leaves the monster stunned."""

    def __post_init__(self) -> None:
        if self.blow and self.blow.stuns:
            raise ValueError("blow.stuns is for heroes only: a player never loses a turn unwarned")
        if self.blow and self.blow.source is DamageSource.BOTH_WEAPONS:
            raise ValueError("blow.source cannot be both_weapons: a monster has one weapon")


class Species(Definition, frozen=True):
    id: str
    region: str
    attacks_with: Attribute
    build: Attributes
    """The proportions in which it shares out the floor's attribute total."""
    moves: Annotated[tuple[str, ...], Meta(min_length=1)]
    patience_rounds: Count = 8
    """After this many rounds it grows more furious with each, so that stalling never pays."""

    @property
    def key(self) -> str:
        return f"monster.{self.id}"

    def share_out(self, total: int) -> dict[Attribute, int]:
        """Each attribute gets 1, and every further point goes to the one furthest below its share."""
        attributes = dict.fromkeys(Attribute, 1)
        for _ in range(total - len(attributes)):
            attributes[min(attributes, key=lambda each: (attributes[each] + 0.5) / self.build[each])] += 1
        return attributes


@dataclass(kw_only=True, eq=False)
class Monster(Fighter):
    species: Species
    moves: tuple[MonsterMove, ...]
    turns_taken: int = 0

    @property
    def intended_move(self) -> MonsterMove:
        """What it does next, unless it is stunned out of it."""
        return self.moves[self.turns_taken % len(self.moves)]

    @property
    def attribute_total(self) -> int:
        return sum(self.attributes.values())

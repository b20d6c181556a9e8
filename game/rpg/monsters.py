"""Monsters of the turn floors. Each goes round its own cycle of moves, so the next can always be shown."""

from dataclasses import dataclass
from typing import Annotated, Literal

from msgspec import Meta

from game.rpg.abilities import Aid, Blow, DamageSource
from game.rpg.attributes import Attribute, Attributes, Count
from game.rpg.effects import Bearer, Endowed
from game.rpg.fighter import Fighter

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


class MonsterMove(Endowed, frozen=True):
    """One turn of a monster's. Its effects hold only while it is being made."""

    id: str
    icon: MoveIcon
    blow: Blow | None = None
    hits: Annotated[int, Meta(ge=1, le=5)] = 1
    aid: Aid | None = None
    guards: bool = False

    def __post_init__(self) -> None:
        if self.hits > 1 and not self.blow:
            raise ValueError("hits needs a blow")
        if self.blow and self.blow.stuns:
            raise ValueError("blow.stuns is for heroes only: a player never loses a turn unwarned")
        if self.blow and self.blow.source is DamageSource.BOTH_WEAPONS:
            raise ValueError("blow.source cannot be both_weapons: a monster has one weapon")

    @property
    def key(self) -> str:
        return f"move.{self.id}"


class Species(Endowed, frozen=True):
    id: str
    region: str
    attacks_with: Attribute
    build: Attributes
    """The proportions in which it shares out the floor's attribute total."""
    moves: Annotated[tuple[str, ...], Meta(min_length=1)]
    patience_rounds: Count = 8
    """After this many rounds it grows more furious with each, so that stalling never pays."""
    is_king: bool = False
    """The one who waits at the last stairs, and in no other room."""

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

    def own_bearers(self) -> list[Bearer]:
        return [self.species] if self.species.effects else []

    @property
    def intended_move(self) -> MonsterMove:
        """What it does next, unless it is stunned out of it."""
        return self.moves[self.turns_taken % len(self.moves)]

    @property
    def attribute_total(self) -> int:
        return sum(self.attributes.values())

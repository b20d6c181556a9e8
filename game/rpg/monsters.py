"""Monsters of the turn floors. The order of their moves is settled ahead, so the next can always be shown."""

from dataclasses import dataclass, field
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta

from game.core.definitions import Definition
from game.core.streams import Stream
from game.rpg.abilities import Aid, Blow, DamageSource
from game.rpg.attributes import Attribute, Attributes, Count, Percent
from game.rpg.effects import Bearer, Effects, Endowed
from game.rpg.fighter import Fighter, percent_rounded_up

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
    "take_die",
    "web",
    "heat",
    "flip",
    "scramble",
    "dull",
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

    @property
    def is_heavy(self) -> bool:
        return self.icon == "heavy"

    @property
    def opens_well(self) -> bool:
        """A monster may act first: a grave move would then come unwarned, and a guard would only stall."""
        return self.icon not in ("heavy", "drain") and not self.guards

    @property
    def leads_on(self) -> bool:
        """Whether the move that is listed after it always follows it."""
        return self.icon == "windup"


class DuelPhase(Definition, frozen=True):
    """A monster that has one left does not die. It goes on with this much life and armour index."""

    id: str
    life_percent: Annotated[int, Meta(ge=1, le=100)] = 100
    index_percent: Annotated[int, Meta(ge=0, le=100)] = 100
    moves: tuple[str, ...] = ()
    """With none, it keeps its first."""
    effects: Effects = ()

    @property
    def key(self) -> str:
        return f"phase.{self.id}"


Phases = Annotated[tuple[DuelPhase, ...], Meta(max_length=3)]


class Champion(Endowed, frozen=True):
    """A trait that sets one monster of a floor apart. It leaves the attributes as they are."""

    id: str
    from_floor: Annotated[int, Meta(ge=1, le=10)] = 1
    extra_hits: Annotated[int, Meta(ge=0, le=2)] = 0
    """For each move that has a blow."""
    phases: Phases = ()

    @property
    def key(self) -> str:
        return f"champion.{self.id}"


class Species(Endowed, frozen=True):
    id: str
    region: str
    attacks_with: Attribute
    build: Attributes
    """The proportions in which it shares out the floor's attribute total."""
    moves: Annotated[tuple[str, ...], Meta(min_length=1)]
    index_percent: Percent = 100
    """Of its floor's armour index. Less makes up for much CON, so that all fights last about as long."""
    phases: Phases = ()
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


class LaterPhase(NamedTuple):
    terms: DuelPhase
    moves: tuple[MonsterMove, ...]


@dataclass(kw_only=True, eq=False)
class Monster(Fighter):
    species: Species
    moves: tuple[MonsterMove, ...]
    champion: Champion | None = None
    later_phases: tuple[LaterPhase, ...] = ()
    phases_begun: int = 0
    turns_taken: int = 0
    """In this phase."""
    order: int = 0
    """The seed of its moves' order. With 0 it makes them as they are listed."""
    _shuffled: dict[tuple[int, int], list[MonsterMove]] = field(default_factory=dict)

    def own_bearers(self) -> list[Bearer]:
        phase = self.phase.terms if self.phase else None
        own = (self.species, self.champion, phase, *self.house_rules)
        return [each for each in own if each and each.effects]

    @property
    def phase(self) -> LaterPhase | None:
        return self.later_phases[self.phases_begun - 1] if self.phases_begun else None

    @property
    def phases_left(self) -> int:
        return len(self.later_phases) - self.phases_begun

    def begin_next_phase(self) -> DuelPhase:
        """Whatever ailed it ends with the phase."""
        terms = self.later_phases[self.phases_begun].terms
        self.phases_begun += 1
        self.turns_taken = 0
        self.end_fight()
        self.life = percent_rounded_up(self.max_life, terms.life_percent)
        self.armour_index = percent_rounded_up(self.max_armour_index, terms.index_percent)
        return terms

    @property
    def intended_move(self) -> MonsterMove:
        """What it does next, unless it is stunned out of it."""
        moves = self.phase.moves if self.phase else self.moves
        cycle, place = divmod(self.turns_taken, len(moves))
        if not self.order:
            return moves[place]
        if (key := (self.phases_begun, cycle)) not in self._shuffled:
            self._shuffled[key] = _in_new_order(moves, Stream(self.order, *key), opens_fight=not any(key))
        return self._shuffled[key][place]

    @property
    def about_to_strike(self) -> bool:
        return not self.condition.stunned and self.intended_move.blow is not None

    @property
    def attribute_total(self) -> int:
        return sum(self.attributes.values())


def _in_new_order(moves: tuple[MonsterMove, ...], stream: Stream, *, opens_fight: bool) -> list[MonsterMove]:
    phrases: list[list[MonsterMove]] = []
    for move in moves:
        if phrases and phrases[-1][-1].leads_on:
            phrases[-1].append(move)
        else:
            phrases.append([move])
    phrases = stream.shuffled(phrases)
    if opens_fight:
        opener = next((at for at, phrase in enumerate(phrases) if phrase[0].opens_well), 0)
        phrases.insert(0, phrases.pop(opener))
    return [move for phrase in phrases for move in phrase]

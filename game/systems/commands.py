"""All that a player, a bot or a replay can ask of a run."""

from msgspec import Struct

from game.core.units import Direction
from game.rhythm.notes import Press, SongMs
from game.rpg.attributes import Attribute
from game.rpg.gear import Hand
from game.rpg.held_dice import DicePlaces, DiePlace
from game.systems.realtime.commands import Tick
from game.systems.run.setup import Assists


class _Tagged(Struct, frozen=True, tag=True, forbid_unknown_fields=True, omit_defaults=True):
    """Written to a replay with its class's name."""


class SetAssists(_Tagged, frozen=True):
    assists: Assists


class SetDuet(_Tagged, frozen=True):
    """A second player has taken the notes of real time, or has left."""

    is_duet: bool


# Outside a fight


class Move(_Tagged, frozen=True):
    """Through a door, on a turn floor."""

    direction: Direction


class Travel(_Tagged, frozen=True):
    """To a cleared room, across cleared rooms."""

    room: int


class OpenChest(_Tagged, frozen=True):
    pass


class Rest(_Tagged, frozen=True):
    pass


class TakeStairs(_Tagged, frozen=True):
    pass


class TakeTreasure(_Tagged, frozen=True):
    pass


class Equip(_Tagged, frozen=True):
    """`place` is an index into the pack's gear. Whatever it replaces goes into the pack."""

    place: int
    hand: Hand = Hand.RIGHT


class Unequip(_Tagged, frozen=True):
    """A hand's weapon, or with no hand the armour."""

    hand: Hand | None = None


class SpendPoint(_Tagged, frozen=True):
    attribute: Attribute


class Learn(_Tagged, frozen=True):
    """One of the skills on offer. With every slot full, it must name one to forget."""

    skill: str
    forgetting: str | None = None


class DeclineOffer(_Tagged, frozen=True):
    pass


class Forget(_Tagged, frozen=True):
    skill: str


class UseItem(_Tagged, frozen=True):
    """Also an action in a duel."""

    item: str
    dice: DicePlaces = ()


class Choose(_Tagged, frozen=True):
    """One of the options of this room's encounter."""

    option: str
    dice: DicePlaces = ()


class TakeRelic(_Tagged, frozen=True):
    """One of those on offer."""

    relic: str


class DeclineRelics(_Tagged, frozen=True):
    pass


# On a landing


class Buy(_Tagged, frozen=True):
    ware: int


class Sell(_Tagged, frozen=True):
    """`place` is an index into the pack's gear."""

    place: int


class Reforge(_Tagged, frozen=True):
    hand: Hand


class LeaveLanding(_Tagged, frozen=True):
    pass


# In a duel. An action's `dice` are places in the hand; with none, it takes those that the game would select.


class BeginDuel(_Tagged, frozen=True):
    """Dismisses the opening notice."""


class Performance(Struct, frozen=True, forbid_unknown_fields=True):
    """How a cast was played: the song time at which it began, and each press from then on."""

    from_ms: SongMs
    presses: tuple[Press, ...] = ()


class Attack(_Tagged, frozen=True):
    skill: str
    hand: Hand = Hand.RIGHT
    cast: Performance | None = None
    in_rhythm: bool = False
    """All that a version-1 replay kept of a cast: that no note was missed. Only its edition accepts it."""
    dice: DicePlaces = ()


class UseSkill(_Tagged, frozen=True):
    """A skill that is not an attack."""

    skill: str
    dice: DicePlaces = ()


class Defend(_Tagged, frozen=True):
    dice: DicePlaces = ()
    parry: Performance | None = None


class Flee(_Tagged, frozen=True):
    dice: DicePlaces = ()


class Reroll(_Tagged, frozen=True):
    die: DiePlace


Command = (
    Tick
    | SetAssists
    | SetDuet
    | Move
    | Travel
    | OpenChest
    | Rest
    | TakeStairs
    | TakeTreasure
    | Equip
    | Unequip
    | SpendPoint
    | Learn
    | DeclineOffer
    | Forget
    | UseItem
    | Choose
    | TakeRelic
    | DeclineRelics
    | Buy
    | Sell
    | Reforge
    | LeaveLanding
    | BeginDuel
    | Attack
    | UseSkill
    | Defend
    | Flee
    | Reroll
)

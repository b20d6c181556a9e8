"""Effects: the one way in which content changes the rules.

An effect either says *when* (a moment), *if* and *do* (an action), or says *if* and changes a named number.
Both kinds of fight raise the same moments and read the same numbers. `adjustments.py` works out the numbers,
since forecasts and the dice both need them; `game.systems.effects` raises the moments and holds the actions.
"""

from enum import StrEnum
from typing import Annotated, NamedTuple, Protocol

from msgspec import Meta, field

from game.core.definitions import Definition
from game.rpg.attributes import Count, Stat
from game.rpg.held_dice import Demand
from game.rpg.standing import NOBODY, Ailment, Measure, Standing

MOST_EFFECTS = 16
"""On one entry."""

_Share = Annotated[int, Meta(ge=1, le=100)]
_Radius = Annotated[int, Meta(ge=0, le=320)]


class Moment(StrEnum):
    """Each is told to whoever it happens to, and in this order where one deed brings several."""

    FIGHT_BEGINS = "fight_begins"
    FOE_COMES = "foe_comes"
    REROLLED = "rerolled"
    DEFEND = "defend"
    """In real time, a dodge."""
    SKILL_USED = "skill_used"
    FLAWLESS = "flawless"
    HIT = "hit"
    MISS = "miss"
    AVOID = "avoid"
    HURT = "hurt"
    KILL = "kill"
    DIE_SPENT = "die_spent"
    FIGHT_WON = "fight_won"


TURN_MOMENTS = frozenset({Moment.REROLLED, Moment.DIE_SPENT})


class Number(StrEnum):
    STRENGTH = Stat.STRENGTH.value
    AGILITY = Stat.AGILITY.value
    INTELLECT = Stat.INTELLECT.value
    PHYSICAL_DEFENCE = Stat.PHYSICAL_DEFENCE.value
    MAGIC_DEFENCE = Stat.MAGIC_DEFENCE.value
    LIFE = "life"
    ATTACK = "attack"
    CRITICAL_CHANCE = "critical_chance"
    CRITICAL_DAMAGE = "critical_damage"
    DAMAGE_DEALT = "damage_dealt"
    DAMAGE_TAKEN = "damage_taken"
    DAMAGE_LIMIT = "damage_limit"
    SKILL_RECHARGE = "skill_recharge"
    BURN_KEPT = "burn_kept"
    POISON_LIMIT = "poison_limit"
    LUCKY_FACES = "lucky_faces"
    SHOTS = "shots"
    SHOT_DAMAGE = "shot_damage"
    SHOT_LEAPS = "shot_leaps"
    WAVE_RANGE = "wave_range"
    WAVE_KEPT = "wave_kept"
    COMBO_DAMAGE = "combo_damage"
    TIMING_WINDOWS = "timing_windows"
    DODGE_RECHARGE = "dodge_recharge"
    GRAZE_RECHARGE = "graze_recharge"
    BULLET_SPEED = "bullet_speed"


REALTIME_NUMBERS = frozenset(
    {Number.SHOTS, Number.SHOT_DAMAGE, Number.COMBO_DAMAGE, Number.TIMING_WINDOWS}
    | {Number.SHOT_LEAPS, Number.WAVE_RANGE, Number.WAVE_KEPT}
    | {Number.DODGE_RECHARGE, Number.GRAZE_RECHARGE, Number.BULLET_SPEED}
)

NUMBER_OF_STAT = {stat: Number(stat) for stat in Stat}
STANDING_NUMBERS = frozenset(
    {*NUMBER_OF_STAT.values(), Number.LIFE, Number.BURN_KEPT, Number.POISON_LIMIT, Number.LUCKY_FACES}
)
"""They are read where no `if` could be answered, such as outside a fight."""


class FightKind(StrEnum):
    TURNS = "turns"
    REALTIME = "realtime"


class Bearer(Protocol):
    """Whatever has effects: a race, a skill, a weapon, a monster's move."""

    @property
    def key(self) -> str:
        """Where the catalogues keep its name."""

    @property
    def effects(self) -> tuple["Effect", ...]: ...


class Facts(NamedTuple):
    fight: FightKind
    own: Standing
    foe: Standing | None = None
    using: Bearer | None = None
    """The skill or move that is being used."""
    critical: bool = False
    """Whether the hit that has brought the moment about was."""


class Proviso(Definition, frozen=True):
    """An `if`. Whatever it states must hold."""

    fight: FightKind | None = None
    in_use: bool | None = None
    """Whether the bearer is the skill being used."""
    signature: bool | None = None
    """Whether the skill being used is its owner's class's own."""
    critical: bool | None = None
    in_tempo: bool | None = None
    shielded: bool | None = None
    life_below_percent: _Share | None = None
    foe_ails: Ailment | None = None
    foe_below_percent: _Share | None = None
    """Of its life and its armour index or shield together."""
    foe_defending: bool | None = None
    foe_shielded: bool | None = None
    foe_about_to_strike: bool | None = None
    die: Demand | None = None
    """One of the dice that its owner has just spent is such a die."""
    foe_die: Demand | None = None
    chance: _Share = 100
    """In percent. It is rolled last, by whoever raises the moment."""

    def __post_init__(self) -> None:
        if any(demand and demand.count > 1 for demand in (self.die, self.foe_die)):
            raise ValueError("an `if` asks about one die at a time")

    @property
    def asks_of_own_gauges(self) -> bool:
        return self.shielded is not None or self.life_below_percent is not None

    @property
    def asks_of_foes_gauges(self) -> bool:
        return self.foe_shielded is not None or self.foe_below_percent is not None

    @property
    def is_sure(self) -> bool:
        """Whether nothing is left to chance, once it holds."""
        return self.chance == 100

    def holds(self, facts: Facts, bearer: Bearer) -> bool:
        if self is ALWAYS:
            return True
        own, foe, using = facts.own, facts.foe or NOBODY, facts.using
        return (
            (self.fight is None or self.fight is facts.fight)
            and (self.in_use is None or self.in_use == (bearer == using))
            and (self.signature is None or self.signature == bool(using and using.key == own.signature_key))
            and (self.critical is None or self.critical == facts.critical)
            and (self.in_tempo is None or self.in_tempo == own.in_tempo)
            and (self.shielded is None or self.shielded == own.shielded)
            and (self.life_below_percent is None or 100 * own.life_share < self.life_below_percent)
            and (self.foe_ails is None or self.foe_ails.on(foe) > 0)
            and (self.foe_below_percent is None or 100 * foe.vigour < self.foe_below_percent)
            and (self.foe_defending is None or self.foe_defending == foe.defending)
            and (self.foe_shielded is None or self.foe_shielded == foe.shielded)
            and (self.foe_about_to_strike is None or self.foe_about_to_strike == foe.about_to_strike)
            and (self.die is None or any(map(self.die.admits, own.dice)))
            and (self.foe_die is None or any(map(self.foe_die.admits, foe.dice)))
        )


ALWAYS = Proviso()


class Effect(Definition, frozen=True, cache_hash=True):
    when: Moment | None = None
    proviso: Proviso = field(name="if", default=ALWAYS)
    do: str | None = None
    amount: Count = 1
    change: Number | None = None
    add: Annotated[int, Meta(ge=-999, le=999)] = 0
    percent: Annotated[int, Meta(ge=-100, le=999)] = 0
    per: Measure | None = None
    """Multiplies `amount`, `add` and `percent`."""
    around_self: _Radius = 0
    around_foe: _Radius = 0
    """In real time the action is done to every enemy within so many px of the one or the other."""

    def __post_init__(self) -> None:
        is_action = self.when and self.do and not (self.change or self.add or self.percent)
        is_change = self.change and (self.add or self.percent) and not (self.when or self.do)
        if not (is_action or (is_change and self.amount == 1)):
            raise ValueError("an effect has `when`, `do` and `amount`, or `change` with `add` or `percent`")
        if self.change and not self.proviso.is_sure:
            raise ValueError("a `change` can have no `chance`, or forecasts would be untrue")
        if self.change and self.proviso.critical is not None:
            raise ValueError("a `change` cannot ask about `critical`, which is rolled after it")
        if self.change in STANDING_NUMBERS and not self.is_constant:
            raise ValueError(f"a change to {self.change} can have no `if` and no `per`")
        if bool(self.around_self) + bool(self.around_foe) > bool(self.do):
            raise ValueError("only an action has `around_self` or `around_foe`, and never both")

    @property
    def is_constant(self) -> bool:
        return self.proviso == ALWAYS and not self.per

    @property
    def reads_ailments(self) -> bool:
        return bool(self.proviso.foe_ails or (self.per and self.per.is_of_foe))

    def times(self, facts: Facts) -> int:
        return self.per.of(facts.own, facts.foe or NOBODY) if self.per else 1

    @property
    def needs_turns(self) -> bool:
        """Whether nothing in a real-time fight could ever set it off."""
        proviso = self.proviso
        asks_of_dice = proviso.die or proviso.foe_die
        return bool(asks_of_dice or proviso.fight is FightKind.TURNS or self.when in TURN_MOMENTS)


Effects = Annotated[tuple[Effect, ...], Meta(max_length=MOST_EFFECTS)]


class Trait(Definition, frozen=True):
    """Effects under a name, for any number of entries to share."""

    id: str
    effects: Effects

    @property
    def key(self) -> str:
        return f"trait.{self.id}"


class Endowed(Definition, frozen=True, kw_only=True):
    """An entry that can have effects. Once it is loaded, those of its traits stand before its own."""

    traits: Annotated[tuple[str, ...], Meta(max_length=MOST_EFFECTS)] = ()
    effects: Effects = ()

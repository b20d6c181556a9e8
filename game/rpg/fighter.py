"""What heroes and monsters have in common: attributes, life, arms and a condition."""

from dataclasses import dataclass, field
from typing import Self

from msgspec import Struct
from msgspec import field as struct_field

from game.rpg.abilities import Aid, DamageKind
from game.rpg.adjustments import Adjustments, adjustments, standing_adjustment
from game.rpg.arguments import count, member, require_type
from game.rpg.attributes import DEFENCES, SOURCE_OF_STAT, STAT_PER_POINT, Attribute, Stat, Tallied
from game.rpg.dice import Dice
from game.rpg.effects import NUMBER_OF_STAT, Bearer, Facts, FightKind, Number
from game.rpg.gear import Armour, Hand, Weapon
from game.rpg.held_dice import Faces

LIFE_DIE = 4
GUARD_DIE = 2
GUARD_INDEX_DIE = 4
STAT_PER_LEVEL = 1
LEVELS_PER_LIFE = 4
STAT_STEP = 10
"""A stat counts in full steps of this."""


class Condition(Struct, forbid_unknown_fields=True):
    """Everything that ends with the fight."""

    attributes: dict[Attribute, Tallied] = struct_field(default_factory=dict)
    attack: Tallied = 0
    defence: Tallied = 0
    next_attack: Tallied = 0
    guard: Tallied = 0
    """The defend bonus; 0 when not defending."""
    poison: Tallied = 0
    """Life lost after the next turn. It then weakens by 1."""
    stunned: bool = False
    burn: Tallied = 0
    """Damage taken after the next turn. It then dies down."""
    chill: Tallied = 0
    """Turns for which its blows are weaker."""
    barrier: Tallied = 0
    """Absorbs damage before the armour index does."""
    dice: Faces = ()
    """Held dice that stand in for its own d10: those that the hero has just spent, or one that was stolen."""
    last_die: Tallied = 0
    """The highest that was spent on the turn before."""


@dataclass(kw_only=True, eq=False)
class Fighter:
    """Begins with full life and a full armour index."""

    attributes: dict[Attribute, int]
    life_dice: list[int]
    """The d4 rolled for each point of CON."""
    level: int = 1
    hands: dict[Hand, Weapon] = field(default_factory=dict)
    """A two-handed weapon is listed under the right hand alone."""
    armour: Armour | None = None
    condition: Condition = field(default_factory=Condition)
    invincible: bool = False
    house_rules: tuple[Bearer, ...] = ()
    """What the run itself lays on it. They act after all that is its own."""
    life: int = field(init=False)
    armour_index: int = field(init=False)

    def __post_init__(self) -> None:
        self.life = self.max_life
        self.armour_index = self.max_armour_index

    @property
    def alive(self) -> bool:
        return self.life > 0

    @property
    def max_life(self) -> int:
        """A percentage is rounded up."""
        add, percent = standing_adjustment(self.own_bearers(), Number.LIFE)
        # The first level is not one that was gained: life begins as the dice alone.
        rolled = sum(self.life_dice) + self.level // self.levels_per_life - 1 // self.levels_per_life
        return max(1, percent_rounded_up(max(1, rolled + add), 100 + percent))

    @property
    def levels_per_life(self) -> int:
        return LEVELS_PER_LIFE

    @property
    def armour_bonus(self) -> int:
        return self.armour.bonus if self.armour else 0

    @property
    def max_armour_index(self) -> int:
        return self.armour.index if self.armour else 0

    @property
    def defending(self) -> bool:
        return self.condition.guard > 0

    @property
    def channels(self) -> bool:
        """Whether a channelled blow with an INT weapon is magic in these hands."""
        return False

    @property
    def about_to_strike(self) -> bool:
        return False

    @property
    def life_share(self) -> float:
        return self.life / self.max_life

    @property
    def shielded(self) -> bool:
        return self.armour_points > 0

    @property
    def armour_points(self) -> int:
        return self.armour_index + self.condition.barrier

    @property
    def vigour(self) -> float:
        return (self.life + self.armour_index) / (self.max_life + self.max_armour_index)

    @property
    def in_tempo(self) -> bool:
        return max(self.condition.dice, default=-1) >= self.condition.last_die

    @property
    def signature_key(self) -> str:
        return ""

    @property
    def burning(self) -> int:
        return self.condition.burn

    @property
    def poisoned(self) -> int:
        return self.condition.poison

    @property
    def chilled(self) -> int:
        return self.condition.chill

    @property
    def dice(self) -> tuple[int, ...]:
        return self.condition.dice

    def trial(self, condition: Condition) -> Self:
        """A likeness for a forecast, in another condition. It shares the rest, and must not change that."""
        likeness = object.__new__(type(self))
        likeness.__dict__ = self.__dict__ | {"condition": condition}
        return likeness

    def own_bearers(self) -> list[Bearer]:
        """Whatever gives it effects, in the order in which they act."""
        return []

    def bearers(self, using: Bearer | None = None) -> list[Bearer]:
        """Its own, and last the move or innate skill that it is using."""
        own = self.own_bearers()
        return [*own, using] if using and using.effects and using not in own else own

    def adjustments(self, foe: "Fighter | None" = None, using: Bearer | None = None) -> Adjustments:
        """What its effects do to the numbers of a fight by turns."""
        return adjustments(self.bearers(using), lambda: Facts(FightKind.TURNS, self, foe, using))

    def attribute(self, attribute: Attribute) -> int:
        """With whatever raises it for this fight."""
        attribute = member(attribute, Attribute, "attribute")
        return self.attributes[attribute] + self.condition.attributes.get(attribute, 0)

    def stat(self, stat: Stat) -> int:
        return self.stat_under(adjustments(self.own_bearers()), member(stat, Stat, "stat"))

    def stat_under(self, changes: Adjustments, stat: Stat) -> int:
        """For a caller that needs several numbers, and has gathered the changes once."""
        points = self.attribute(SOURCE_OF_STAT[stat]) + (self.armour_bonus if stat in DEFENCES else 0)
        return changes[NUMBER_OF_STAT[stat]].whole(
            STAT_PER_POINT * points + STAT_PER_LEVEL * (self.level - 1)
        )

    def resistance_percent(self, changes: Adjustments, *, magic: bool) -> int:
        """Step 5 of an attack."""
        return self.stat_under(changes, Stat.MAGIC_DEFENCE if magic else Stat.PHYSICAL_DEFENCE) // STAT_STEP

    def take_damage(self, amount: int, kind: str | None = None, *, pierces: bool = False) -> tuple[int, int]:
        """Return how much the barrier and the armour index absorbed, and how much life was lost.

        Damage of a `kind`, "physical" or "magic", first meets that defence, and is rounded as a blow is.
        """
        amount = count(amount, "amount")
        require_type(pierces, bool, "pierces")
        if kind is not None:
            magic = member(kind, DamageKind, "kind") is DamageKind.MAGIC
            resistance = self.resistance_percent(self.adjustments(), magic=magic)
            amount = max(min(1, amount), (amount * (100 - resistance) + 50) // 100)
        absorbed = 0 if pierces else min(amount, self.armour_points)
        lost = 0 if self.invincible else min(amount - absorbed, self.life)
        by_barrier = min(absorbed, self.condition.barrier)
        self.condition.barrier -= by_barrier
        self.armour_index -= absorbed - by_barrier
        self.life -= lost
        return absorbed, lost

    def die(self) -> None:
        self.life = 0

    def heal(self, amount: int) -> int:
        """Return the life regained. The dead regain none."""
        amount = count(amount, "amount")
        regained = min(amount, self.max_life - self.life) if self.alive else 0
        self.life += regained
        return regained

    def regain_index(self, amount: int) -> int:
        regained = min(amount, self.max_armour_index - self.armour_index)
        self.armour_index += regained
        return regained

    def defend(self, dice: Dice) -> int:
        """Guard until the next turn. Return the armour index regained."""
        self.condition.guard = dice.roll(GUARD_DIE)
        return self.regain_index(dice.roll(GUARD_INDEX_DIE))

    def healing_from(self, aid: Aid) -> int:
        return aid.life + percent_rounded_up(self.max_life, aid.life_percent)

    def receive(self, aid: Aid) -> int:
        """Return the life regained."""
        condition = self.condition
        for attribute, points in aid.attributes.items():
            condition.attributes[attribute] = condition.attributes.get(attribute, 0) + points
        condition.attack += aid.attack
        condition.defence += aid.defence
        if aid.cures:
            condition.poison = 0
        self.regain_index(aid.armour_index)
        return self.heal(self.healing_from(aid))

    def suffer_poison(self) -> int:
        """Return the life lost."""
        _, lost = self.take_damage(self.condition.poison, pierces=True)
        self.condition.poison = max(0, self.condition.poison - 1)
        return lost

    def end_fight(self) -> None:
        self.condition = Condition()
        self.armour_index = self.max_armour_index


def roll_life(constitution: int, dice: Dice) -> list[int]:
    return [dice.roll(LIFE_DIE) for _ in range(constitution)]


def percent_rounded_up(amount: int, percent: int) -> int:
    return -(-amount * percent // 100)

"""One attack, from the hit check to the life lost.

`plan_attack` gathers every number that needs no dice. Rolling and forecasting both start from that plan,
so the odds that a player is shown cannot drift from what the dice then do.
"""

from typing import NamedTuple

from msgspec import Struct

from game.rpg.abilities import Blow, DamageSource
from game.rpg.adjustments import UNCHANGED, Adjustment, Adjustments
from game.rpg.attributes import Attribute, Stat
from game.rpg.dice import Dice
from game.rpg.effects import Bearer, Number
from game.rpg.fighter import STAT_STEP, Fighter
from game.rpg.gear import FISTS, Hand, Weapon
from game.rpg.standing import CHILLED_DAMAGE_PERCENT

ATTACK_DIE = 10
HIT_NEEDS = 2
HIT_NEEDS_AGAINST_DEFENDER = 7
SURE_HIT_PIPS = 10
"""Held dice that make this many never miss an open target: they were saved for this."""
RHYTHM_BONUS = 2
CUNNING_PER_LOWEST_POINT = 2
POWER_PERCENT_PER_STEP = 2
CRITICAL_PERCENT = 150


class Swing(NamedTuple):
    """One weapon's part in an attack: what it adds to its d10, and how much of its damage counts."""

    attack: int
    share_percent: int
    die: int = 0
    """A held die, or 0 for one that is still to be rolled."""


class AttackPlan(NamedTuple):
    hit_needs: int
    swings: tuple[Swing, ...]
    defence: int
    flat_hundredths: int
    """Damage that needs no roll, a spell's and the rhythm bonus, in hundredths of a point."""
    skill_percent: int
    power_percent: int
    critical_chance_percent: int
    resistance_percent: int
    magic: bool
    dealt: Adjustment = UNCHANGED
    taken: Adjustment = UNCHANGED
    """What the attacker's effects, and then the target's, make of the rounded damage."""
    defence_die: int = 0
    """The held die with which the target defends, or 0."""
    limit: int = 0
    """The most that the target's effects let one blow deal, or 0."""
    critical_percent: int = CRITICAL_PERCENT

    def damage(self, swung_hundredths: int, *, critical: bool) -> int:
        """Steps 2 to 6. Whole numbers throughout, so that the one rounding (half up) is exact."""
        scaled = (
            (swung_hundredths + self.flat_hundredths)
            * self.skill_percent
            * (100 + self.power_percent)
            * (self.critical_percent if critical else 100)
            * (100 - self.resistance_percent)
        )
        unit = 100**5
        rounded = max(1, (scaled + unit // 2) // unit)
        if not (self.dealt is self.taken is UNCHANGED):
            rounded = self.taken.whole(self.dealt.whole(rounded, least=1), least=1)
        return min(rounded, self.limit or rounded)


class Clash(Struct, frozen=True):
    """Step 1 for one weapon: two dice, and what each side adds to its own."""

    attack_die: int
    attack_bonus: int
    defence_die: int
    defence_bonus: int
    share_percent: int

    @property
    def damage(self) -> int:
        return weapon_damage(self.attack_die + self.attack_bonus, self.defence_die + self.defence_bonus)


class Strike(Struct, frozen=True):
    """What came of an attack. A spell has no clashes, and a blow with both weapons has two."""

    plan: AttackPlan
    hit_die: int
    clashes: tuple[Clash, ...] = ()
    critical: bool = False
    damage: int = 0
    absorbed: int = 0
    life_lost: int = 0
    poisoned: bool = False
    stunned: bool = False

    @property
    def hit(self) -> bool:
        return self.hit_die >= self.plan.hit_needs


def weapon_damage(attack_roll: int, defence_roll: int) -> int:
    return max(1, attack_roll - defence_roll)


def power_percent(attacker: Fighter, changes: Adjustments, *, magic: bool) -> int:
    """Step 3."""
    return POWER_PERCENT_PER_STEP * (
        attacker.stat_under(changes, Stat.INTELLECT if magic else Stat.STRENGTH) // STAT_STEP
    )


def critical_chance_percent(attacker: Fighter, changes: Adjustments, extra_percent: int = 0) -> int:
    """Step 4."""
    from_agility = attacker.stat_under(changes, Stat.AGILITY) // STAT_STEP
    return min(100, changes[Number.CRITICAL_CHANCE].whole(from_agility + extra_percent))


def cunning_against(target: Fighter, cunning: int) -> int:
    """It finds the weak spot, so a hero who is good at one thing only pays for that."""
    return max(0, cunning - CUNNING_PER_LOWEST_POINT * min(map(target.attribute, Attribute)))


def is_magic(attacker: Fighter, blow: Blow, hand: Hand) -> bool:
    if blow.channelled and attacker.channels and hand in attacker.hands:
        return attacker.hands[hand].kind.attribute is Attribute.INT
    return blow.magic


def plan_attack(
    attacker: Fighter,
    target: Fighter,
    blow: Blow,
    hand: Hand = Hand.RIGHT,
    *,
    using: Bearer | None = None,
    in_rhythm: bool = False,
) -> AttackPlan:
    """`using` is the skill or move whose blow it is."""
    magic = is_magic(attacker, blow, hand)
    own, theirs = attacker.adjustments(target, using), target.adjustments(attacker)
    swings = _swings(attacker, blow, hand, own[Number.ATTACK])
    extra = blow.cunning and cunning_against(target, blow.cunning)
    braced = target.condition.guard + target.condition.defence
    return AttackPlan(
        hit_needs=_hit_needs(attacker, target),
        swings=swings,
        defence=target.attribute(Attribute.CON) + target.armour_bonus + braced,
        flat_hundredths=_unrolled_hundredths(attacker, target, blow)
        + 100 * (extra + RHYTHM_BONUS * in_rhythm),
        skill_percent=blow.percent if swings else 100,
        power_percent=power_percent(attacker, own, magic=magic),
        critical_chance_percent=critical_chance_percent(attacker, own, blow.extra_critical_percent),
        resistance_percent=target.resistance_percent(theirs, magic=magic),
        magic=magic,
        dealt=_dealt(attacker, own[Number.DAMAGE_DEALT]),
        critical_percent=own[Number.CRITICAL_DAMAGE].whole(CRITICAL_PERCENT, least=100),
        taken=theirs[Number.DAMAGE_TAKEN],
        limit=theirs[Number.DAMAGE_LIMIT].whole(0),
        defence_die=max(target.condition.dice, default=0) if target.defending else 0,
    )


def strike(
    attacker: Fighter,
    target: Fighter,
    blow: Blow,
    dice: Dice,
    hand: Hand = Hand.RIGHT,
    *,
    using: Bearer | None = None,
    in_rhythm: bool = False,
) -> Strike:
    """Roll an attack and apply it to the target."""
    plan = plan_attack(attacker, target, blow, hand, using=using, in_rhythm=in_rhythm)
    hit_die = dice.roll(ATTACK_DIE)
    if hit_die < plan.hit_needs:
        return Strike(plan, hit_die)
    clashes = tuple(
        Clash(
            swing.die or dice.roll(ATTACK_DIE),
            swing.attack,
            plan.defence_die or dice.roll(ATTACK_DIE),
            plan.defence,
            swing.share_percent,
        )
        for swing in plan.swings
    )
    if clashes:
        attacker.condition.next_attack = 0
    critical = dice.percent(plan.critical_chance_percent)
    damage = plan.damage(sum(clash.damage * clash.share_percent for clash in clashes), critical=critical)
    absorbed, life_lost = target.take_damage(damage, pierces=blow.pierces)
    exposed = target.alive and not target.defending
    poisoned, stunned = exposed and blow.poison > 0, exposed and blow.stuns
    if poisoned:
        target.condition.poison = max(target.condition.poison, blow.poison)
    if stunned:
        target.condition.stunned = True
    return Strike(plan, hit_die, clashes, critical, damage, absorbed, life_lost, poisoned, stunned)


def _dealt(attacker: Fighter, by_effects: Adjustment) -> Adjustment:
    if not attacker.chilled:
        return by_effects
    return by_effects._replace(percent=by_effects.percent + CHILLED_DAMAGE_PERCENT)


def _hit_needs(attacker: Fighter, target: Fighter) -> int:
    if target.defending:
        return HIT_NEEDS_AGAINST_DEFENDER
    return 1 if sum(attacker.dice) >= SURE_HIT_PIPS else HIT_NEEDS


def _swings(attacker: Fighter, blow: Blow, hand: Hand, attack: Adjustment) -> tuple[Swing, ...]:
    condition, held = attacker.condition, iter(attacker.condition.dice)

    def swing(weapon: Weapon, held_in: Hand) -> Swing:
        boost = condition.attack + condition.next_attack
        points = attacker.attribute(blow.attribute or weapon.kind.attribute) + weapon.bonus + boost
        share = blow.left_hand_percent if held_in is Hand.LEFT else 100
        return Swing(attack.whole(points), share, next(held, 0))

    match blow.source:
        case DamageSource.WEAPON:
            return tuple(swing(attacker.hands[hand], hand) for _ in range(blow.swings))
        case DamageSource.BOTH_WEAPONS:
            return tuple(swing(attacker.hands[each], each) for each in (Hand.RIGHT, Hand.LEFT))
        case DamageSource.FISTS:
            return (swing(FISTS, Hand.RIGHT),)
    return ()


def _unrolled_hundredths(attacker: Fighter, target: Fighter, blow: Blow) -> int:
    """What takes the place of steps 1 and 2 when no weapon is swung."""
    match blow.source:
        case DamageSource.INTELLECT:
            return attacker.stat(Stat.INTELLECT) * blow.percent
        case DamageSource.TARGET_LIFE:
            return target.max_life * blow.percent
    return 0

"""The exact odds of an attack, for showing before it is chosen."""

from collections import Counter, defaultdict
from functools import lru_cache
from itertools import product

from msgspec import Struct

from game.rpg.damage import ATTACK_DIE, AttackPlan, Swing, weapon_damage

_CACHED_PLANS = 1 << 15
_EVERY_FACE = range(1, ATTACK_DIE + 1)


class Odds(Struct, frozen=True):
    """Damage is counted before the armour index absorbs any."""

    hit_chance: float
    critical_chance: float
    least: int
    most: int
    """The most without a critical hit."""
    mean: float
    """Misses and critical hits included."""
    outcomes: tuple[tuple[int, float], ...]
    """Each damage that a hit can do, and its chance. They add up to the hit chance."""

    def chance_of_at_least(self, damage: int) -> float:
        return sum(chance for dealt, chance in self.outcomes if dealt >= damage)

    def mean_beyond(self, absorbed: int) -> float:
        """The mean damage that is left after an armour index of `absorbed`."""
        return sum((dealt - absorbed) * chance for dealt, chance in self.outcomes if dealt > absorbed)


@lru_cache(maxsize=_CACHED_PLANS)
def odds_of(plan: AttackPlan) -> Odds:
    hit_chance = (ATTACK_DIE + 1 - plan.hit_needs) / ATTACK_DIE
    critical_chance = plan.critical_chance_percent / 100
    swung = _swung_hundredths(plan.swings, plan.defence, plan.defence_die)
    outcomes: defaultdict[int, float] = defaultdict(float)
    for hundredths, chance in swung.items():
        outcomes[plan.damage(hundredths, critical=False)] += hit_chance * chance * (1 - critical_chance)
        if critical_chance:
            outcomes[plan.damage(hundredths, critical=True)] += hit_chance * chance * critical_chance
    return Odds(
        hit_chance=hit_chance,
        critical_chance=critical_chance,
        least=plan.damage(min(swung), critical=False),
        most=plan.damage(max(swung), critical=False),
        mean=sum(damage * chance for damage, chance in outcomes.items()),
        outcomes=tuple(outcomes.items()),
    )


@lru_cache(maxsize=_CACHED_PLANS)
def _swung_hundredths(swings: tuple[Swing, ...], defence: int, defence_die: int) -> dict[int, float]:
    """The chance of each total of step 1 over all the weapons swung."""
    if not swings:
        return {0: 1.0}
    swing, others = swings[0], _swung_hundredths(swings[1:], defence, defence_die)
    totals: defaultdict[int, float] = defaultdict(float)
    for lead, chance_of_lead in _leads(swing.die, defence_die).items():
        dealt = weapon_damage(swing.attack + lead, defence) * swing.share_percent
        for total, chance in others.items():
            totals[total + dealt] += chance * chance_of_lead
    return totals


@lru_cache
def _leads(attack_die: int, defence_die: int) -> dict[int, float]:
    """The chance of each difference between the two dice. A die of 0 is still to be rolled."""
    faces = ([die] if die else _EVERY_FACE for die in (attack_die, defence_die))
    leads = Counter(attack - defence for attack, defence in product(*faces))
    return {lead: times / leads.total() for lead, times in leads.items()}

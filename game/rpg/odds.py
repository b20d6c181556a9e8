"""The exact odds of an attack, for showing before it is chosen."""

from collections import defaultdict
from functools import lru_cache

from msgspec import Struct

from game.rpg.damage import ATTACK_DIE, AttackPlan, Swing, weapon_damage

_CACHED_PLANS = 1 << 15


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
    swung = _swung_hundredths(plan.swings, plan.defence)
    outcomes: defaultdict[int, float] = defaultdict(float)
    for hundredths, chance in swung.items():
        outcomes[plan.damage(hundredths, critical=False)] += hit_chance * chance * (1 - critical_chance)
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
def _swung_hundredths(swings: tuple[Swing, ...], defence: int) -> dict[int, float]:
    """The chance of each total of step 1 over all the weapons swung."""
    if not swings:
        return {0: 1.0}
    swing, others = swings[0], _swung_hundredths(swings[1:], defence)
    totals: defaultdict[int, float] = defaultdict(float)
    for lead in range(1 - ATTACK_DIE, ATTACK_DIE):
        chance_of_lead = (ATTACK_DIE - abs(lead)) / ATTACK_DIE**2
        dealt = weapon_damage(swing.attack + lead, defence) * swing.share_percent
        for total, chance in others.items():
            totals[total + dealt] += chance * chance_of_lead
    return totals

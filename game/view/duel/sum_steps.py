"""The steps by which what the dice say becomes the damage done."""

from typing import NamedTuple

from game.core.text import Catalogue
from game.rpg.adjustments import UNCHANGED, Adjustment
from game.rpg.damage import AttackPlan, Strike
from game.systems.events import Side, Struck


class SumStep(NamedTuple):
    label: str
    damage: float
    """After it. It keeps its fraction for as long as the rules do."""


def opening_figure(strike: Strike) -> float:
    """The first attack roll less its defence roll, even below zero, or what a spell has in their place."""
    if not strike.clashes:
        return strike.plan.flat_hundredths / 100
    first = strike.clashes[0]
    return first.attack_die + first.attack_bonus - first.defence_die - first.defence_bonus


def sum_steps(struck: Struck, text: Catalogue) -> list[SumStep]:
    """The last is always the damage done."""
    strike = struck.strike
    if not strike.hit:
        return []
    attacker = Side.MONSTER if struck.gauges.side is Side.HERO else Side.HERO
    steps = _additions(strike, attacker, text) + _percentages(strike, attacker, text)
    rounded = _bare(strike.plan).damage(_swung(strike), critical=strike.critical)
    if steps:
        steps[-1] = steps[-1]._replace(damage=rounded)
    steps += _adjustments(strike, text)
    unlimited = steps[-1].damage if steps else rounded
    return steps + [SumStep(text("sum.limit"), strike.damage)] * (strike.damage < unlimited)


def in_tenths(figure: float) -> str:
    return f"{round(figure, 1):g}"


def _additions(strike: Strike, attacker: Side, text: Catalogue) -> list[SumStep]:
    if not strike.clashes:
        return []
    first, *others = strike.clashes
    steps = [SumStep(text("sum.least"), first.damage)] * (opening_figure(strike) < first.damage)
    damage = first.damage * first.share_percent / 100
    if damage != first.damage:
        steps.append(SumStep(text("sum.left_hand", percent=first.share_percent), damage))
    added = {
        "sum.swings": sum(each.damage * each.share_percent for each in others) / 100,
        f"sum.added_{attacker}": strike.plan.flat_hundredths / 100,
    }
    for key, amount in added.items():
        if amount:
            damage += amount
            steps.append(SumStep(text(key, amount=in_tenths(amount), count=len(others)), damage))
    return steps


def _percentages(strike: Strike, attacker: Side, text: Catalogue) -> list[SumStep]:
    """Stats have a part in nearly every blow, so they are left out where the rounding undoes it."""
    plan, steps = strike.plan, []
    skilled = (_swung(strike) + plan.flat_hundredths) * plan.skill_percent / 100**2
    if plan.skill_percent != 100:
        steps.append(SumStep(text(f"sum.skill_{attacker}", percent=plan.skill_percent), skilled))
    damage = skilled * (100 + plan.power_percent) * (100 - plan.resistance_percent) / 100**2
    is_undone = not strike.critical and _bare(plan).damage(_swung(strike), critical=False) == skilled
    if damage != skilled and not is_undone:
        changes = (f"{each:+}%" for each in (plan.power_percent, -plan.resistance_percent) if each)
        steps.append(SumStep(text("sum.stats", change=" ".join(changes)), damage))
    if strike.critical:
        label = text("sum.critical", percent=plan.critical_percent)
        steps.append(SumStep(label, damage * plan.critical_percent / 100))
    return steps


def _adjustments(strike: Strike, text: Catalogue) -> list[SumStep]:
    plan = strike.plan
    stages = (
        ("sum.dealt", plan.dealt, _bare(plan)._replace(dealt=plan.dealt)),
        ("sum.taken", plan.taken, plan._replace(limit=0)),
    )
    return [
        SumStep(text(key, change=_change(change)), so_far.damage(_swung(strike), critical=strike.critical))
        for key, change, so_far in stages
        if any(change)
    ]


def _bare(plan: AttackPlan) -> AttackPlan:
    return plan._replace(dealt=UNCHANGED, taken=UNCHANGED, limit=0)


def _swung(strike: Strike) -> int:
    return sum(clash.damage * clash.share_percent for clash in strike.clashes)


def _change(adjustment: Adjustment) -> str:
    add, percent = adjustment
    return " ".join([f"{add:+}"] * bool(add) + [f"{percent:+}%"] * bool(percent))

"""The steps by which a critical hit and effects turn what the dice say into the damage done."""

from typing import NamedTuple

from game.core.text import Catalogue
from game.rpg.adjustments import UNCHANGED, Adjustment
from game.rpg.damage import AttackPlan, Strike


class SumStep(NamedTuple):
    label: str
    damage: int
    """After it."""


def plain_damage(strike: Strike) -> float:
    """Before the first step. A critical hit multiplies it before it is rounded, so its tenths are kept."""
    plan, parts = _bare(strike.plan), 10 if strike.critical else 1
    magnified = plan._replace(flat_hundredths=parts * plan.flat_hundredths)
    return magnified.damage(parts * _swung(strike), critical=False) / parts


def sum_steps(strike: Strike, text: Catalogue) -> list[SumStep]:
    """The rules' own plan works each one out, so the last is always the damage done."""
    if not strike.hit:
        return []
    plan = strike.plan
    bare = _bare(plan)
    stages = (
        (strike.critical, text("sum.critical", percent=plan.critical_percent), bare),
        (any(plan.dealt), text("sum.dealt", change=_change(plan.dealt)), bare._replace(dealt=plan.dealt)),
        (any(plan.taken), text("sum.taken", change=_change(plan.taken)), plan._replace(limit=0)),
    )
    steps = [
        SumStep(label, so_far.damage(_swung(strike), critical=strike.critical))
        for applies, label, so_far in stages
        if applies
    ]
    unlimited = steps[-1].damage if steps else plain_damage(strike)
    return steps + [SumStep(text("sum.limit"), strike.damage)] * (strike.damage < unlimited)


def _bare(plan: AttackPlan) -> AttackPlan:
    return plan._replace(dealt=UNCHANGED, taken=UNCHANGED, limit=0)


def _swung(strike: Strike) -> int:
    return sum(clash.damage * clash.share_percent for clash in strike.clashes)


def _change(adjustment: Adjustment) -> str:
    add, percent = adjustment
    return " ".join([f"{add:+}"] * bool(add) + [f"{percent:+}%"] * bool(percent))

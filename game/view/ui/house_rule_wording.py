"""Encores and daily twists in words. A rule's figures come from its entry, so the two cannot disagree."""

from datetime import date

from game.core.text import Catalogue
from game.systems.content.house_rules import HouseRule, dialled
from game.view.ui.relic_wording import figures_of


def describe_house_rule(rule: HouseRule, text: Catalogue) -> tuple[str, str]:
    """Its name, and what it does in one sentence."""
    return text(f"{rule.key}.name"), text(f"{rule.key}.rule", **figures_of_house_rule(rule))


def encore_name(number: int, text: Catalogue) -> str:
    """Such as "Encore 3"."""
    return text("house_rules.encore", number=number)


def daily_name(day: date, text: Catalogue) -> str:
    """Such as "Daily 2026-12-31"."""
    return text("house_rules.daily", date=day.isoformat())


def figures_of_house_rule(rule: HouseRule) -> dict[str, int]:
    lists = {"": rule.effects, "monster_": rule.monster_effects, "enemy_": rule.enemy_effects}
    figures = {
        prefix + name: figure
        for prefix, effects in lists.items()
        for name, figure in figures_of(effects).items()
    }
    if rule.dials.bed_percent:
        figures["bed_share"] = dialled(100, rule.dials.bed_percent)
    return figures | {name: abs(change) for name, change in rule.dials.turned.items()}

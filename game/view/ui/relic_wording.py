"""Relics, chords and traits in words. A rule's figures come from its effects, so the two cannot disagree."""

from collections.abc import Sequence

from game.core.text import Catalogue, inked
from game.rpg.effects import Bearer, Effect, Moment, Number
from game.rpg.standing import Measure
from game.systems.effects import actions
from game.systems.effects.actions import ACTIONS

FIGURE_FIELDS = ("first", "second", "third")

_KEYWORDS: dict[object, str] = {
    **dict.fromkeys((actions.burn, actions.flare, Number.BURN_KEPT, "burn"), "burn"),
    **dict.fromkeys((actions.poison, Number.POISON_LIMIT, Measure.FOE_POISON, "poison"), "poison"),
    **dict.fromkeys((actions.chill, Measure.FOE_CHILL, "chill"), "chill"),
    **dict.fromkeys((Moment.FLAWLESS, actions.be_flawless), "flawless"),
    **dict.fromkeys((Number.CRITICAL_CHANCE, Number.CRITICAL_DAMAGE, "critical"), "critical"),
    "tempo": "tempo",
    actions.barrier: "barrier",
    actions.mend: "mend",
    actions.rally: "rally",
    actions.stun: "stun",
    Measure.ARMOUR: "armour",
    Measure.WOUNDS: "wounds",
    Moment.AVOID: "avoid",
    Moment.DEFEND: "defend",
    Moment.HIT: "hit",
    actions.batter: "point",
}
"""The least obvious first, since there may be no room for all."""


def rule_of(bearer: Bearer, text: Catalogue) -> str:
    """Of a relic, a chord or a trait."""
    return text(f"{bearer.key}.rule", **figures_of(bearer.effects))


def explained_rule(bearer: Bearer, text: Catalogue) -> str:
    return f"{inked(text(f'{bearer.key}.name'), 'gold')}\n{rule_of(bearer, text)}"


def figures_of(effects: Sequence[Effect]) -> dict[str, int]:
    figures = (abs(effect.add or effect.percent) if effect.change else effect.amount for effect in effects)
    chance = min((effect.proviso.chance for effect in effects), default=100)
    return dict(zip(FIGURE_FIELDS, figures, strict=False)) | {"chance": chance}


def keywords_of(effects: Sequence[Effect]) -> list[str]:
    """The keys of the glossary's entries that explain them, each with a `name` and an `about`."""
    parts: set[object] = set()
    for effect in effects:
        proviso = effect.proviso
        parts |= {effect.when, ACTIONS.get(effect.do or ""), effect.change, effect.per, proviso.foe_ails}
        parts |= {proviso.in_tempo is not None and "tempo", proviso.critical and "critical"}
    return list(dict.fromkeys(f"keyword.{keyword}" for part, keyword in _KEYWORDS.items() if part in parts))

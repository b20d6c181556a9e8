"""What there is to say of a relic besides its rule: its families, its marks, its keywords and its record."""

from collections.abc import Iterable

from game.core.text import Catalogue, inked
from game.rpg.effects import Bearer, FightKind
from game.rpg.relics import Relic
from game.systems.effects.scope import fights_of
from game.systems.run.ledger import Ledger
from game.view.ui.relic_looks import ink_of_family
from game.view.ui.relic_wording import keywords_of

_PLAIN_BY_TURNS = ("keyword.hit", "keyword.point")
"""They need explaining only for what they mean in real time."""


def name_of_family(family_id: str, text: Catalogue) -> str:
    return inked(text(f"relic_family.{family_id}.name"), ink_of_family(family_id))


def families_of(relic: Relic, text: Catalogue) -> str:
    return " · ".join(name_of_family(each, text) for each in relic.families)


def flavour_of(bearer: Bearer, text: Catalogue) -> str:
    """Nothing, for a mod's that has none."""
    key = f"{bearer.key}.about"
    return text(key) if key in text else ""


def marks_of_relic(relic: Relic, text: Catalogue, *, with_looks: bool = True) -> list[str]:
    fights = fights_of(relic.effects)
    marks = {
        "relic_mark.price": relic.has_price,
        "relic_mark.turns": fights == (FightKind.TURNS,),
        "relic_mark.realtime": fights == (FightKind.REALTIME,),
        f"relic_mark.{relic.transforms}": with_looks and relic.transforms,
    }
    return [text(key) for key, holds in marks.items() if holds]


def glossary_of(bearers: Iterable[Bearer], text: Catalogue, *, with_real_time: bool = True) -> list[str]:
    """A paragraph for each keyword. Those of the first bearer come first."""
    keys = dict.fromkeys(key for bearer in bearers for key in keywords_of(bearer.effects))
    return [
        f"{inked(text(f'{key}.name') + ':', 'gold')} {meaning_of(key, text, with_real_time=with_real_time)}"
        for key in keys
        if with_real_time or key not in _PLAIN_BY_TURNS
    ]


def meaning_of(keyword: str, text: Catalogue, *, with_real_time: bool = True) -> str:
    parts = ("about", "realtime") if with_real_time else ("about",)
    return " ".join(text(f"{keyword}.{part}") for part in parts)


def record_of(key: str, ledger: Ledger, text: Catalogue) -> list[str]:
    """What it has done in this run. One that only changes a number may have nothing to show."""
    figures = {"acted": ledger.acted.get(key, 0)}
    figures |= {f"damage_{fight}": ledger.damage_in(fight).get(key, 0) for fight in FightKind}
    return [text(f"relics_page.{name}", count=count) for name, count in figures.items() if count]

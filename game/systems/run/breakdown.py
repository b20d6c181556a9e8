"""What a run's ledger and relics come to: its biggest sources of damage, and the families that led it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.rpg.effects import FightKind
from game.systems.run.ledger import BURN_KEY, POISON_KEY, Ledger

OTHER_KEY = "damage.other"
LEAST_RELICS_OF_A_BUILD = 3
CLEAR_LEAD_RELICS = 2

_NAMED_AS = {BURN_KEY: "damage.burn", POISON_KEY: "damage.poison"}
"""A status is named for whoever suffers it ("Poisoned"), which is no name for a source."""

Kinship = Mapping[str, Sequence[str]]
"""The families of each relic held, by its id."""


class Source(NamedTuple):
    key: str
    """`KIND.ID`, which `KIND.ID.name` names."""
    damage: int
    share: float


def sources_of(ledger: Ledger, fight: FightKind, most: int | None = None) -> list[Source]:
    """The biggest first. If there are more than `most`, the last one sums the rest."""
    dealt = [(_NAMED_AS.get(key, key), damage) for key, damage in ledger.damage_in(fight).items() if damage]
    dealt.sort(key=lambda pair: (-pair[1], pair[0]))
    total = sum(damage for _, damage in dealt)
    if most is not None and len(dealt) > most:
        dealt[most - 1 :] = [(OTHER_KEY, sum(damage for _, damage in dealt[most - 1 :]))]
    return [Source(key, damage, damage / total) for key, damage in dealt]


def relics_by_family(kinship: Kinship) -> list[tuple[str, int]]:
    """The largest first, and of two alike the one that was begun earlier. A bridge counts for both."""
    return Counter(family for families in kinship.values() for family in families).most_common()


def leading_families(kinship: Kinship) -> list[str]:
    """The one or two that make the build, or none if too many are level or all are small."""
    counts = relics_by_family(kinship)
    large = [(family, count) for family, count in counts if count >= LEAST_RELICS_OF_A_BUILD]
    close = [(family, count) for family, count in large if large[0][1] - count < CLEAR_LEAD_RELICS]
    if len(close) > 2 and close[1][1] == close[2][1]:
        close = close[:1] if close[0][1] > close[1][1] else []
    return [family for family, _ in close[:2]]

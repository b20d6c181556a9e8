"""What an effect gives, whether it has acted or is foreseen to, in a few words."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from game.core.events import Event
from game.core.text import Catalogue, inked
from game.systems import events
from game.systems.effects.twists import TWISTS
from game.systems.events import DiceChange, Side

KIND_OF_ACTION = {
    **{name: name for name in ("harm", "burn", "flare", "poison", "chill", "stun", "barrier", "rally")},
    **{name: name for name in ("bleed", "recharge")},
    **dict.fromkeys(("heal", "mend"), "mend"),
    **dict.fromkeys(TWISTS, "dice"),
    "batter": "damage",
    "counter": "again",
    "gain_coins": "coins",
    "gain_reroll": "reroll",
    "be_flawless": "flawless",
}
ACTION_OF_STATUS = {
    "burning": "burn",
    "poisoned": "poison",
    "chilled": "chill",
    "stunned": "stun",
    "barrier": "barrier",
    "attack": "rally",
}
"""Each of these is a kind of yield too."""
_INKS = {
    **dict.fromkeys(("damage", "harm", "again", "boost"), "white"),
    **dict.fromkeys(("burn", "flare"), "orange"),
    **dict.fromkeys(("poison", "mend"), "green"),
    **dict.fromkeys(("chill", "dice", "reroll"), "cyan"),
    **dict.fromkeys(("rally", "bleed"), "red"),
    "barrier": "blue",
}


class Yield(NamedTuple):
    kind: str
    """`yield.KIND` words it."""
    amount: int = 0

    @property
    def ink(self) -> str:
        return _INKS.get(self.kind, "gold")

    def worded(self, text: Catalogue) -> str:
        amount = f"{self.amount:+}" if self.kind == "boost" else self.amount
        return inked(text(f"yield.{self.kind}", amount=amount), self.ink)


def yield_of(outcome: Event | None) -> Yield | None:
    """Of what one of the hero's effects did."""
    match outcome:
        case events.Hurt(life, _, gauges, absorbed):
            return Yield("damage" if gauges.side is Side.MONSTER else "bleed", life + absorbed)
        case events.Struck(strike):
            return Yield("damage", strike.absorbed + strike.life_lost)
        case events.StatusGained(_, status, amount) if status in ACTION_OF_STATUS:
            return Yield(ACTION_OF_STATUS[status], 1 if status == "stunned" else amount)
        case events.Healed(life):
            return Yield("mend", life)
        case events.CoinsChanged(amount):
            return Yield("coins", amount)
        case events.HandChanged(change):
            return Yield("reroll" if change is DiceChange.REROLL_GAINED else "dice", 1)
    return None


def summed(yields: Iterable[Yield]) -> list[Yield]:
    """One of each kind that comes to anything, in the order in which they first came."""
    totals: Counter[str] = Counter()
    for kind, amount in yields:
        totals[kind] += amount
    return [Yield(kind, amount) for kind, amount in totals.items() if amount]

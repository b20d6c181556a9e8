"""The hero's coins."""

from game.core.events import Event
from game.rpg.refusal import Refused
from game.systems.events import CoinsChanged
from game.systems.run.state import Run


def refusal_to_pay(run: Run, price: int) -> Refused | None:
    return Refused("refused.too_dear", count=price - run.coins) if price > run.coins else None


def change_coins(run: Run, amount: int) -> list[Event]:
    """A loss takes no more than there is."""
    amount = max(amount, -run.coins)
    run.coins += amount
    return [CoinsChanged(amount)] if amount else []

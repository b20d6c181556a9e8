"""Choosing, spending and changing the dice that the hero holds, in a duel or at an encounter."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.core.events import Event
from game.rpg.adjustments import standing_adjustment
from game.rpg.effects import Number
from game.rpg.held_dice import ANY_DIE, HIGHEST_FACE, Demand, HeldDice
from game.rpg.refusal import Refused
from game.systems.effects.twists import Twist
from game.systems.events import DiceChange, EffectActed, HandChanged, Side
from game.systems.run.state import Run


def deal_hand(run: Run) -> None:
    run.held = HeldDice(tuple(run.dice.roll(HIGHEST_FACE) for _ in range(run.content.values.hand.dice)))


def selected(held: HeldDice, demand: Demand, *, high: bool, chosen: int | None = None) -> tuple[int, ...]:
    """The highest or lowest dice that meet the demand, with the chosen one if it can. Empty if none do."""
    ways = held.ways_to_meet(demand)[:: 1 if high else -1]
    return next((way for way in ways if chosen in way), ways[0] if ways else ())


def refusal_to_spend(held: HeldDice, places: tuple[int, ...], demand: Demand = ANY_DIE) -> Refused | None:
    if any(place not in range(len(held.faces)) for place in places) or len(set(places)) < len(places):
        return Refused("refused.no_such_die")
    if held.webbed in places:
        return Refused("refused.webbed")
    return Refused("refused.wrong_dice") if held.faces and not demand.is_met_by(held.at(places)) else None


def renew(run: Run, places: Iterable[int], change: DiceChange, by: Side = Side.HERO) -> list[Event]:
    """Roll new dice into these places."""
    rolled = {place: run.dice.roll(HIGHEST_FACE) for place in places}
    return _put_in_hand(run, rolled, change, by) if rolled else []


def roll_again(run: Run, place: int) -> list[Event]:
    """Never to the face that it had: a reroll that changed nothing would feel like a fault."""
    face = run.held.faces[place]
    while face == run.held.faces[place]:
        face = run.dice.roll(HIGHEST_FACE)
    return _put_in_hand(run, {place: face}, DiceChange.ROLLED, Side.HERO)


def apply_twist(
    run: Run, twist: Twist, amount: int, chosen: int | None = None, by: Side = Side.HERO
) -> list[Event]:
    """Where no die has been chosen, the lowest stands in."""
    before = run.held
    if not before.faces:
        return []
    changes = twist(before, before.highest_first[-1] if chosen is None else chosen, amount)
    run.held = before.showing({place: face for place, face in changes.items() if face is not None})
    turned = tuple(place for place in changes if run.held.faces[place] != before.faces[place])
    events: list[Event] = [HandChanged(DiceChange.TURNED, turned, run.held, by)] if turned else []
    return events + renew(run, (place for place in changes if changes[place] is None), DiceChange.ROLLED, by)


def gain_rerolls(run: Run, count: int = 1) -> list[Event]:
    rerolls = min(run.held.rerolls + count, run.content.values.hand.most_rerolls)
    if rerolls <= run.held.rerolls or not run.held.faces:
        return []
    run.held = replace(run.held, rerolls=rerolls)
    return [HandChanged(DiceChange.REROLL_GAINED, (), run.held)]


def _put_in_hand(run: Run, rolled: dict[int, int], change: DiceChange, by: Side) -> list[Event]:
    """A lucky face is seen to fall, and then turns into a 10."""
    run.held = run.held.renewed(rolled)
    events: list[Event] = [HandChanged(change, tuple(rolled), run.held, by)]
    bearers = run.character.own_bearers()
    luckiest = min(HIGHEST_FACE - 1, standing_adjustment(bearers, Number.LUCKY_FACES).whole(0))
    if lucky := tuple(place for place, face in rolled.items() if face <= luckiest):
        run.held = run.held.showing(dict.fromkeys(lucky, HIGHEST_FACE))
        for bearer in bearers:
            if any(effect.change is Number.LUCKY_FACES for effect in bearer.effects):
                run.ledger.count_act(bearer.key)
                events.append(EffectActed(bearer.key))
        events.append(HandChanged(DiceChange.TURNED, lucky, run.held))
    return events

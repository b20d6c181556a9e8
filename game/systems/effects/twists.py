"""The actions that give the hero's held dice other faces, whoever's effect it is.

Each says only what would change, so that forecasts and bots can try one without a run.
"""

from collections.abc import Callable

from game.rpg.held_dice import HeldDice, turned_over

Twist = Callable[[HeldDice, int, int], dict[int, int | None]]
"""From the hand, the chosen die's place and an amount, to new faces by place. None is a roll."""

TWISTS: dict[str, Twist] = {}


def _twist(function: Twist) -> Twist:
    TWISTS[function.__name__] = function
    return function


@_twist
def raise_die(held: HeldDice, chosen: int, pips: int) -> dict[int, int | None]:
    return {chosen: held.faces[chosen] + pips}


@_twist
def flip_die(held: HeldDice, chosen: int, _: int) -> dict[int, int | None]:
    return {chosen: turned_over(held.faces[chosen])}


@_twist
def reroll_others(held: HeldDice, chosen: int, _: int) -> dict[int, int | None]:
    return {place: None for place in range(len(held.faces)) if place != chosen}


@_twist
def raise_lowest(held: HeldDice, _: int, pips: int) -> dict[int, int | None]:
    return raise_die(held, held.highest_first[-1], pips)


@_twist
def raise_hand(held: HeldDice, _: int, pips: int) -> dict[int, int | None]:
    return {place: face + pips for place, face in enumerate(held.faces)}


@_twist
def dull_hand(held: HeldDice, chosen: int, pips: int) -> dict[int, int | None]:
    return raise_hand(held, chosen, -pips)


@_twist
def flip_hand(held: HeldDice, *_: int) -> dict[int, int | None]:
    return dict(enumerate(map(turned_over, held.faces)))


@_twist
def scramble_hand(held: HeldDice, *_: int) -> dict[int, int | None]:
    return dict.fromkeys(range(len(held.faces)))


@_twist
def flatten_best(held: HeldDice, *_: int) -> dict[int, int | None]:
    return {held.highest_first[0]: min(held.faces)}

"""What an effect can `do`. Content names an action by its function, and a new one is a function here.

Each returns the moments that it has brought about, if any.
"""

from collections.abc import Callable

from game.rpg.fighter import percent_rounded_up
from game.systems.effects.party import Occasion, after_wound

Action = Callable[[Occasion, int], list[Occasion] | None]

ACTIONS: dict[str, Action] = {}


def _action(function: Action) -> Action:
    ACTIONS[function.__name__] = function
    return function


@_action
def harm(occasion: Occasion, points: int) -> list[Occasion] | None:
    if foe := occasion.living_foe:
        return after_wound(occasion.owner, foe, foe.wound(points, by=occasion.owner))
    return None


@_action
def heal(occasion: Occasion, points: int) -> None:
    occasion.owner.heal(points)


@_action
def leech(occasion: Occasion, percent: int) -> None:
    occasion.owner.heal(percent_rounded_up(occasion.life_taken, percent))


@_action
def regain_shield(occasion: Occasion, percent: int) -> None:
    occasion.owner.regain_shield(percent)


@_action
def recharge(occasion: Occasion, turns: int) -> None:
    occasion.owner.recharge(turns)


@_action
def stun(occasion: Occasion, _: int) -> None:
    if foe := occasion.living_foe:
        foe.stun()


@_action
def stumble(occasion: Occasion, _: int) -> None:
    occasion.owner.stun()


@_action
def drain_level(occasion: Occasion, _: int) -> None:
    if foe := occasion.living_foe:
        foe.lose_level()


@_action
def steal(occasion: Occasion, _: int) -> None:
    if foe := occasion.living_foe:
        foe.lose_item()


@_action
def burn_bullets(occasion: Occasion, _: int) -> None:
    occasion.owner.burn_bullets()

"""What an effect can `do`. Content names an action by its function, and a new one is a function here.

Each returns the moments that it has brought about, if any.
"""

from collections.abc import Callable
from functools import partial

from game.rpg.adjustments import standing_adjustment
from game.rpg.effects import Moment, Number
from game.rpg.fighter import percent_rounded_up
from game.rpg.standing import POISON_LIMIT
from game.systems.effects.party import Occasion, after_wound
from game.systems.effects.twists import TWISTS, Twist

Action = Callable[[Occasion, int], list[Occasion] | None]

REFLECTED_BULLETS_TO_A_POINT = 2


def _apply_twist(twist: Twist, occasion: Occasion, amount: int) -> None:
    for party in filter(None, (occasion.owner, occasion.foe)):
        party.twist_dice(twist, amount, by=occasion.owner)


ACTIONS: dict[str, Action] = {name: partial(_apply_twist, twist) for name, twist in TWISTS.items()}


def _action(function: Action) -> Action:
    ACTIONS[function.__name__] = function
    return function


@_action
def harm(occasion: Occasion, points: int) -> list[Occasion] | None:
    if foe := occasion.living_foe:
        return after_wound(occasion.owner, foe, foe.wound(points, by=occasion.owner))
    return None


@_action
def batter(occasion: Occasion, points: int) -> list[Occasion] | None:
    if foe := occasion.living_foe:
        return after_wound(occasion.owner, foe, foe.batter(points, by=occasion.owner))
    return None


@_action
def counter(occasion: Occasion, percent: int) -> list[Occasion] | None:
    if foe := occasion.living_foe:
        return after_wound(occasion.owner, foe, occasion.owner.strike_back(percent))
    return None


@_action
def bleed(occasion: Occasion, points: int) -> None:
    occasion.owner.bleed(points)


@_action
def poison(occasion: Occasion, points: int) -> None:
    if foe := occasion.living_foe:
        foe.poison(
            points, standing_adjustment(occasion.owner.bearers(None), Number.POISON_LIMIT).whole(POISON_LIMIT)
        )


@_action
def burn(occasion: Occasion, points: int) -> None:
    if foe := occasion.living_foe:
        foe.burn(points)


@_action
def flare(occasion: Occasion, _: int) -> list[Occasion] | None:
    if foe := occasion.living_foe:
        return after_wound(occasion.owner, foe, foe.suffer_burn(kept_percent=100))
    return None


@_action
def fester(occasion: Occasion, _: int) -> list[Occasion] | None:
    if foe := occasion.living_foe:
        return after_wound(occasion.owner, foe, foe.suffer_poison())
    return None


@_action
def chill(occasion: Occasion, turns: int) -> None:
    if foe := occasion.living_foe:
        foe.chill(turns)


@_action
def rally(occasion: Occasion, points: int) -> None:
    occasion.owner.rally(points)


@_action
def heal(occasion: Occasion, points: int) -> None:
    occasion.owner.heal(points)


@_action
def mend(occasion: Occasion, points: int) -> None:
    occasion.owner.mend(points)


@_action
def barrier(occasion: Occasion, points: int) -> None:
    occasion.owner.raise_barrier(points)


@_action
def gain_coins(occasion: Occasion, coins: int) -> None:
    occasion.owner.gain_coins(coins)


@_action
def be_flawless(occasion: Occasion, _: int) -> list[Occasion]:
    return [Occasion(Moment.FLAWLESS, occasion.owner, occasion.foe, occasion.using)]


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


@_action
def cut_bullets(occasion: Occasion, radius_px: int) -> None:
    occasion.owner.cut_bullets(radius_px)


@_action
def reflect_bullets(occasion: Occasion, radius_px: int) -> list[Occasion] | None:
    points = occasion.owner.cut_bullets(radius_px) // REFLECTED_BULLETS_TO_A_POINT
    return harm(occasion, points) if points else None


@_action
def loose_shots(occasion: Occasion, count: int) -> None:
    occasion.owner.loose_shots(count)


@_action
def send_wave(occasion: Occasion, percent: int) -> None:
    occasion.owner.send_wave(percent)


@_action
def ward(occasion: Occasion, beats: int) -> None:
    occasion.owner.ward(beats)


@_action
def ready_dodge(occasion: Occasion, _: int) -> None:
    occasion.owner.ready_dodge()


@_action
def add_combo(occasion: Occasion, count: int) -> None:
    occasion.owner.add_combo(count)


@_action
def spare_notes(occasion: Occasion, count: int) -> None:
    occasion.owner.spare_notes(count)


@_action
def gain_reroll(occasion: Occasion, count: int) -> None:
    occasion.owner.gain_rerolls(count)


@_action
def take_die(occasion: Occasion, _: int) -> None:
    if foe := occasion.living_foe:
        foe.lose_best_die()


@_action
def web_die(occasion: Occasion, _: int) -> None:
    if foe := occasion.living_foe:
        foe.web_best_die()


@_action
def heat_die(occasion: Occasion, _: int) -> None:
    if foe := occasion.living_foe:
        foe.heat_best_die()


AIMED: frozenset[Action] = frozenset({harm, batter, counter, poison, fester, burn, flare, chill, stun})
"""With no living foe they have nothing to do, and so are not shown acting."""

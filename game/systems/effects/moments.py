"""Raising a moment: which effects act at it, in what order, and where a chain of them stops."""

from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

from game.core.store import Entity
from game.rpg.effects import Bearer, Effect, Facts, Moment
from game.systems.effects.actions import ACTIONS, Action
from game.systems.effects.party import Occasion


class Reaction(NamedTuple):
    """An effect that listens for a moment, and its place among all of its owner's."""

    place: tuple[int, int]
    bearer: Bearer
    effect: Effect

    @property
    def action(self) -> Action:
        assert self.effect.do, "an effect with a moment has an action"
        return ACTIONS[self.effect.do]


def raise_moments(*occasions: Occasion) -> None:
    """Each begins a chain. What its effects bring about is told afterwards, in the order in which it came.

    An effect acts at most once in a chain, so no chain is longer than there are effects in the fight.
    """
    for first in occasions:
        waiting = deque([first])
        acted: set[tuple[Entity, tuple[int, int]]] = set()
        while waiting:
            occasion = waiting.popleft()
            owner = occasion.owner
            for reaction in _listening(owner.bearers(occasion.using), occasion.moment):
                if (owner.entity, reaction.place) not in acted and _is_set_off(reaction, occasion):
                    acted.add((owner.entity, reaction.place))
                    if reaction.bearer != occasion.using:
                        owner.show(reaction.bearer)
                    waiting += reaction.action(occasion, reaction.effect.amount) or ()


def foreseen(bearers: list[Bearer], moments: Sequence[Moment], facts: Facts) -> list[Reaction]:
    """What is certain to act should these moments come, one after another, from these facts.

    An `if` about life or a shield is certain only for the first, since any may change those for the next.
    """
    listening = sorted(
        _listening(bearers, *moments), key=lambda reaction: moments.index(reaction.effect.when)
    )
    return [
        reaction
        for order, reaction in enumerate(listening)
        if (proviso := reaction.effect.proviso).chance == 100
        and proviso.holds(facts, reaction.bearer)
        and not (order and proviso.asks_of_standing)
    ]


def _listening(bearers: list[Bearer], *moments: Moment) -> list[Reaction]:
    return [
        Reaction((bearer_place, place), bearer, effect)
        for bearer_place, bearer in enumerate(bearers)
        for place, effect in enumerate(bearer.effects)
        if effect.when in moments
    ]


def _is_set_off(reaction: Reaction, occasion: Occasion) -> bool:
    proviso = reaction.effect.proviso
    if not (occasion.owner.is_alive and proviso.holds(occasion.facts, reaction.bearer)):
        return False
    return proviso.chance == 100 or occasion.owner.rolls(proviso.chance)

"""Raising a moment: which effects act at it, in what order, and where a chain of them stops."""

from collections import deque
from typing import NamedTuple

from game.core.store import Entity
from game.rpg.adjustments import index_of
from game.rpg.effects import Bearer, Effect, Moment
from game.systems.effects.actions import ACTIONS, AIMED, Action
from game.systems.effects.party import Occasion


class Reaction(NamedTuple):
    """An effect that has acted, or is foreseen to."""

    bearer: Bearer
    effect: Effect
    amount: int
    """With its `per` worked out."""

    @property
    def action(self) -> Action:
        assert self.effect.do, "an effect with a moment has an action"
        return ACTIONS[self.effect.do]


def raise_moments(*occasions: Occasion) -> list[Reaction]:
    """Each begins a chain. What its effects bring about is told afterwards, in the order in which it came.

    An effect acts at most once in a chain, or at a kill once for each victim, so every chain has an end.
    """
    reactions = []
    for first in occasions:
        waiting = deque([first])
        acted: set[tuple[Entity, tuple[int, int], Entity | None]] = set()
        while waiting:
            occasion = waiting.popleft()
            owner = occasion.owner
            victim = occasion.foe.entity if occasion.moment is Moment.KILL and occasion.foe else None
            bearers = owner.bearers(occasion.using)
            for place, effect in index_of(bearers).listening.get(occasion.moment, ()):
                if (owner.entity, place, victim) in acted:
                    continue
                if reaction := _set_off(bearers[place[0]], effect, occasion):
                    acted.add((owner.entity, place, victim))
                    reactions.append(reaction)
                    waiting += _act(reaction, occasion)
    return reactions


def _set_off(bearer: Bearer, effect: Effect, occasion: Occasion) -> Reaction | None:
    owner, proviso = occasion.owner, effect.proviso
    if not owner.is_alive or owner.is_resting(bearer, effect):
        return None
    times = 1
    if not effect.is_constant:
        facts = occasion.facts
        times = proviso.holds(facts, bearer) and effect.times(facts)
    if not (times and owner.lets_act(bearer, effect, occasion.foe)):
        return None
    is_lucky = proviso.is_sure or owner.rolls(proviso.chance)
    return Reaction(bearer, effect, effect.amount * times) if is_lucky else None


def _act(reaction: Reaction, occasion: Occasion) -> list[Occasion]:
    owner, bearer, action = occasion.owner, reaction.bearer, reaction.action
    owner.acting = bearer.key
    foes = owner.reached_by(reaction.effect, occasion.foe)
    if action in AIMED and not any(foe and foe.is_alive for foe in foes):
        return []
    if bearer != occasion.using:
        owner.show(bearer)
    brought: list[Occasion] = []
    for foe in foes if action in AIMED else (occasion.foe,):
        brought += (
            action(occasion if foe is occasion.foe else occasion._replace(foe=foe), reaction.amount) or ()
        )
    return brought

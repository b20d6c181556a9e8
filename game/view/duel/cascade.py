"""Gathers the hero's effects into cascades. A late hero sets off ten at a blow, too many to tell in turn."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby

from game.core.events import Event
from game.rpg.effects import Bearer, Number
from game.systems import events
from game.systems.effects.twists import TWISTS
from game.systems.events import DiceChange, Side
from game.view.duel.yields import ACTION_OF_STATUS

STEP_SECONDS = 0.1
LONGEST_CASCADE_SECONDS = 0.7
"""The steps of a longer one come faster."""


class Triggered(Event, frozen=True):
    """One step: an effect of the hero's, together with what it did."""

    bearer: Bearer
    outcome: Event | None = None
    seconds: float = STEP_SECONDS


class CascadeEnded(Event, frozen=True):
    """For the log, which sums it up in one entry."""

    steps: tuple[Triggered, ...]


def in_cascades(happened: Iterable[Event], bearers: Mapping[str, Bearer]) -> list[Event]:
    """`bearers` are the hero's, by key."""
    shown: list[Event] = []
    for _, run in groupby(_paired(happened, bearers), key=lambda event: isinstance(event, Triggered)):
        group = list(run)
        seconds = min(STEP_SECONDS, LONGEST_CASCADE_SECONDS / len(group))
        steps = [
            Triggered(each.bearer, each.outcome, seconds) for each in group if isinstance(each, Triggered)
        ]
        shown += [*steps, CascadeEnded(tuple(steps))] if steps else group
    return shown


def _paired(happened: Iterable[Event], bearers: Mapping[str, Bearer]) -> Iterator[Event]:
    acting: Bearer | None = None
    for event in happened:
        is_outcome = acting is not None and _could_do(acting, event)
        if acting:
            yield Triggered(acting, event if is_outcome else None)
        acting = None
        if isinstance(event, events.EffectActed) and event.side is Side.HERO:
            acting = bearers.get(event.key)
        if not (acting or is_outcome):
            yield event
    if acting:
        yield Triggered(acting)


def _could_do(bearer: Bearer, event: Event) -> bool:
    """An effect may leave no event, as a mend at full life does, and must not be credited with the next."""
    causes = _causes_of(event)
    return any((effect.do or effect.change) in causes for effect in bearer.effects)


def _causes_of(event: Event) -> tuple[str, ...]:
    match event:
        case events.Hurt(gauges=gauges) if gauges.side is Side.HERO:
            return () if event.by_burn or event.by_poison else ("bleed",)
        case events.Hurt():
            return ("flare",) if event.by_burn else ("fester",) if event.by_poison else ("harm", "batter")
        case events.Struck(gauges=gauges) if gauges.side is Side.MONSTER:
            return ("counter",)
        case events.StatusGained(status=status) if status in ACTION_OF_STATUS:
            return (ACTION_OF_STATUS[status],)
        case events.Healed(gauges=gauges) if gauges.side is Side.HERO:
            return ("heal", "mend", "leech")
        case events.CoinsChanged():
            return ("gain_coins",)
        case events.HandChanged(DiceChange.REROLL_GAINED):
            return ("gain_reroll",)
        case events.HandChanged(DiceChange.TURNED | DiceChange.ROLLED, by=Side.HERO):
            return (*TWISTS, Number.LUCKY_FACES)
    return ()

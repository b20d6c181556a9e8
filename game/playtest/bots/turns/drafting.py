"""How a bot chooses among relics. The sensible one drafts for combinations, as the game advises."""

from collections.abc import Callable
from functools import partial

from game.core.streams import Stream
from game.rpg.relics import Relic
from game.systems.commands import DeclineRelics, TakeRelic
from game.systems.hero.advice import relic_worth
from game.systems.hero.reliquary import refusal_if_held
from game.systems.run.state import RelicOffer, Run

Taste = Callable[[Run, Relic], float]
"""What a relic is worth to a bot, where an ordinary one is 1. It takes none that is worth 0."""

WORTH_OF_THE_FAVOURED_FAMILY = 3


def for_combinations(run: Run, relic: Relic) -> float:
    return relic_worth(run, relic)


def at_random(run: Run, relic: Relic) -> float:
    """It likes each about as well as the other bots do on average, so that it buys about as many."""
    return Stream(run.setup.seed, "taste", relic.id, run.floor, run.room_id).uniform(1, 2.5)


def for_none(run: Run, relic: Relic) -> float:
    return 0


def favouring(family: str) -> Taste:
    return partial(_with_a_favourite, family)


def answer(run: Run, offer: RelicOffer, taste: Taste) -> TakeRelic | DeclineRelics:
    worths = {
        relic: taste(run, run.content.relics[relic])
        for relic in offer.relics
        if not refusal_if_held(run, relic)
    }
    best = max(worths, key=worths.__getitem__, default=None)
    return TakeRelic(best) if best and worths[best] > 0 else DeclineRelics()


def _with_a_favourite(family: str, run: Run, relic: Relic) -> float:
    return relic_worth(run, relic) + WORTH_OF_THE_FAVOURED_FAMILY * (family in relic.families)

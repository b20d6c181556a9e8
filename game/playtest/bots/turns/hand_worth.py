"""What a hand of dice is worth for the turns to come."""

from functools import cache
from itertools import combinations, combinations_with_replacement
from statistics import fmean

from game.rpg.held_dice import HIGHEST_FACE, MOST_HELD, Demand

Sorted = tuple[int, ...]

PIP_WEIGHTS = (0.2, 0.5, 1.0)
"""From the lowest die to the highest. A low one can be got rid of, and a high one saved for its moment."""
PATIENCE = 0.75
"""What a hand that meets a demand is worth if it comes one turn later."""

_FACES = range(1, HIGHEST_FACE + 1)
_SWEEPS = 12


@cache
def pips(kept: Sorted) -> float:
    """The weighted pips of a hand, on average, once it has been filled up with new dice."""
    if len(kept) < MOST_HELD:
        return fmean(pips(_with(kept, face)) for face in _FACES)
    return sum(weight * face for weight, face in zip(PIP_WEIGHTS, kept, strict=True))


@cache
def readiness(demand: Demand, kept: Sorted) -> float:
    """From 0 to 1: how soon these dice will meet the demand, for one who spends the rest to that end."""
    if len(kept) < MOST_HELD:
        return fmean(readiness(demand, _with(kept, face)) for face in _FACES)
    return _readiness_of_each_hand(demand)[kept]


@cache
def _readiness_of_each_hand(demand: Demand) -> dict[Sorted, float]:
    hands = list(combinations_with_replacement(_FACES, MOST_HELD))
    ready = {hand for hand in hands if any(map(demand.is_met_by, combinations(hand, demand.count)))}
    worths = {hand: float(hand in ready) for hand in hands}
    for _ in range(_SWEEPS):
        keeping = {
            kept: fmean(worths[_with(kept, face)] for face in _FACES)
            for kept in combinations_with_replacement(_FACES, MOST_HELD - 1)
        }
        for hand in hands:
            if hand not in ready:
                worths[hand] = PATIENCE * max(keeping[kept] for kept in combinations(hand, MOST_HELD - 1))
    return worths


def _with(kept: Sorted, face: int) -> Sorted:
    return tuple(sorted((*kept, face)))

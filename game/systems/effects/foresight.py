"""What effects are certain to do in a duel. They are run for real, on likenesses for whom no luck holds."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from game.core.store import Entity
from game.rpg.adjustments import index_of
from game.rpg.effects import Bearer, Effect, FightKind, Moment
from game.rpg.fighter import Fighter
from game.rpg.standing import MOST_CHILL, Standing, stacked
from game.systems.effects.moments import Reaction, raise_moments
from game.systems.effects.party import Occasion, Party


class Outlook(NamedTuple):
    reactions: tuple[Reaction, ...] = ()
    harm: int = 0
    """Taken from the foe's life."""
    damage: int = 0
    """The same, but for what its armour index takes first."""
    burn: int = 0
    poison: int = 0
    chill: int = 0
    """What each of these three gains on the foe."""
    barrier: int = 0


NOTHING_FORESEEN = Outlook()


class _Likeness(Party):
    """Its life and armour index stay as they were, and are in doubt once anything has touched them."""

    fight = FightKind.TURNS
    entity = Entity(0)

    def __init__(self, fighter: Fighter, bearers: list[Bearer], *, is_in_doubt: bool = False) -> None:
        self.fighter = fighter.trial(replace(fighter.condition))
        self.is_in_doubt = is_in_doubt
        self.harm = self.damage = 0
        self._bearers = bearers

    @property
    def is_alive(self) -> bool:
        return True

    @property
    def standing(self) -> Standing:
        return self.fighter

    def bearers(self, using: Bearer | None) -> list[Bearer]:
        return self._bearers

    def lets_act(self, bearer: Bearer, effect: Effect, foe: Party | None) -> bool:
        assert isinstance(foe, _Likeness)
        proviso = effect.proviso
        is_doubtful = (
            not proviso.is_sure
            or proviso.critical is not None
            or (self.is_in_doubt and proviso.asks_of_own_gauges)
            or (foe.is_in_doubt and proviso.asks_of_foes_gauges)
        )
        if is_doubtful:
            # It may act after all, and do anything.
            self.is_in_doubt = foe.is_in_doubt = True
        return not is_doubtful

    def rolls(self, percent: int) -> bool:
        return False

    def heal(self, points: int) -> None:
        self.is_in_doubt = True

    def bleed(self, points: int) -> None:
        self.is_in_doubt = True

    def regain_shield(self, percent: int) -> None:
        self.is_in_doubt = True

    def wound(self, points: int, by: Party) -> int:
        self.harm += points
        self.is_in_doubt = True
        return 0

    def batter(self, points: int, by: Party) -> int:
        self.damage += points
        self.is_in_doubt = True
        return 0

    def raise_barrier(self, points: int) -> None:
        self.fighter.condition.barrier += points

    def burn(self, points: int) -> None:
        self.fighter.condition.burn += points

    def suffer_burn(self, kept_percent: int) -> int:
        return self.batter(self.fighter.burning, self)

    def poison(self, points: int, limit: int) -> None:
        self.fighter.condition.poison = stacked(self.fighter.poisoned, points, limit)

    def suffer_poison(self) -> int:
        self.wound(self.fighter.poisoned, self)
        self.fighter.condition.poison = max(0, self.fighter.poisoned - 1)
        return 0

    def chill(self, turns: int) -> None:
        self.fighter.condition.chill = stacked(self.fighter.chilled, turns, MOST_CHILL)


def foreseen(owner: Fighter, foe: Fighter, using: Bearer | None, moments: Sequence[Moment]) -> Outlook:
    """Should these moments come to the owner, one after another. Luck can only add to it."""
    bearers = owner.bearers(using)
    listening = index_of(bearers).listening
    if not (heard := [moment for moment in moments if moment in listening]):
        return NOTHING_FORESEEN
    own, other = _Likeness(owner, bearers), _Likeness(foe, [], is_in_doubt=Moment.HIT in moments)
    reactions = raise_moments(*(Occasion(moment, own, other, using) for moment in heard))
    after = other.fighter
    return Outlook(
        tuple(reactions),
        other.harm,
        other.damage,
        after.burning - foe.burning,
        after.poisoned - foe.poisoned,
        after.chilled - foe.chilled,
        own.fighter.condition.barrier - owner.condition.barrier,
    )

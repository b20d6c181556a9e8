"""What a player has done, over all runs."""

from collections.abc import Mapping

from msgspec import Struct

from game.rpg.attributes import Tallied
from game.systems.career.feats import Yardstick
from game.systems.run.setup import LAST_ENCORE


class Career(Struct, frozen=True, kw_only=True):
    """It holds only sets and bests, so no run counts twice, and two copies of the game merge without loss."""

    runs: frozenset[str] = frozenset()
    """The ids of those that have ended."""
    playtests: frozenset[str] = frozenset()
    """The same, of those that earn nothing."""
    feats: frozenset[str] = frozenset()
    bests: dict[str, Tallied] = {}
    """The most that one run has come to, by yardstick."""
    trophies: dict[str, frozenset[str]] = {}
    """What has been collected over many runs, by yardstick: the bosses beaten, the classes played."""
    met: frozenset[str] = frozenset()
    """The codex, as `KIND.ID`."""
    dailies: dict[str, Tallied] = {}
    """The best score of each daily descent played, by its date."""
    has_early_credit: bool = False
    """Whether records from before there was a career have been counted."""

    @property
    def best_score(self) -> int:
        return self.bests.get(Yardstick.SCORE, 0)

    @property
    def adventures_ladder(self) -> int:
        """0 before an Adventure is won, 1 after a plain one, and one more for each Encore.

        An Encore has all the hardships of those before it, so to win one that was not yet open wins them too.
        """
        return min(self.bests.get(Yardstick.LADDER, 0), 1 + LAST_ENCORE)

    @property
    def encores_open(self) -> int:
        return min(self.adventures_ladder, LAST_ENCORE)

    def merged(self, other: "Career") -> "Career":
        return Career(
            runs=self.runs | other.runs,
            playtests=self.playtests | other.playtests,
            feats=self.feats | other.feats,
            bests=_most_of(self.bests, other.bests),
            trophies=self.trophies
            | {name: won | self.trophies.get(name, frozenset()) for name, won in other.trophies.items()},
            met=self.met | other.met,
            dailies=_most_of(self.dailies, other.dailies),
            has_early_credit=self.has_early_credit or other.has_early_credit,
        )


def _most_of(ours: dict[str, int], theirs: Mapping[str, int]) -> dict[str, int]:
    return ours | {name: max(value, ours.get(name, 0)) for name, value in theirs.items()}

"""How an attempt in practice is scored."""

from msgspec import Struct

from game.core.events import Event
from game.rpg.attributes import Tallied
from game.systems.events import Hurt, Side, Struck
from game.systems.realtime.events import HeroHit


class Score(Struct, frozen=True):
    """One attempt. Fewer wounds count first, then more damage, then less time."""

    wounds: Tallied
    damage: Tallied = 0
    seconds: Tallied = 0

    def beats(self, other: "Score | None") -> bool:
        return other is None or self._rank < other._rank

    @property
    def _rank(self) -> tuple[int, int, int]:
        return self.wounds, -self.damage, self.seconds


def wounds_in(event: Event) -> int:
    """Hits in real time, and life lost by turns."""
    match event:
        case HeroHit():
            return 1
        case Struck(strike, gauges) if gauges.side is Side.HERO:
            return strike.life_lost
        case Hurt(life, _, gauges) if gauges.side is Side.HERO:
            return life
    return 0

"""The short pattern of notes that casts a class's own skill in a duel."""

import math

from game.core.events import Event
from game.core.streams import Stream
from game.rhythm.caster import Caster
from game.rhythm.notes import Judgement, Press
from game.rhythm.scheduler import TURN_CAST
from game.systems.commands import Attack, Performance
from game.systems.run.state import Run


def duel_music(run: Run) -> str:
    values = run.content.values.duel
    return values.kings_music if run.monster.species.is_king else values.music


class TurnCast:
    """A screen plays one to show each note's fate. The attack then brings the presses, to be judged again."""

    def __init__(self, run: Run, from_ms: int) -> None:
        # Not the run's dice, which a cast that is begun again after a pause would move on.
        self.caster = Caster(Stream(run.setup.seed, "duel notes", from_ms))
        self.caster.wide_timing, self.caster.automatic = run.assists.wide_timing, run.assists.auto_cast
        self.caster.begin(run.content.track(duel_music(run)), from_ms, tier=TURN_CAST)
        self.performance = Performance(from_ms)

    def press(self, press: Press) -> list[Event]:
        self.performance = Performance(self.performance.from_ms, (*self.performance.presses, press))
        return self.caster.press(press)


def is_flawless(run: Run, attack: Attack) -> bool:
    """Whether the attack's cast missed no note."""
    if attack.cast is None:
        return attack.in_rhythm
    caster = TurnCast(run, attack.cast.from_ms).caster
    for press in attack.cast.presses:
        caster.press(press)
    caster.advance(math.inf)
    return not caster.tally[Judgement.MISS]

"""The bot behind --autoplay: sensible by turns, and average in real time."""

from game.playtest.bots.realtime.explorer import RealtimeBot
from game.playtest.bots.turns.explorers import SensibleBot
from game.systems.commands import Command
from game.systems.playthrough import Playthrough


class AutoplayBot:
    def __init__(self, seed: int) -> None:
        self._by_turns = SensibleBot()
        self._in_real_time = RealtimeBot(seed)

    def command(self, play: Playthrough) -> Command:
        if play.realtime and not play.choice:
            return self._in_real_time.command(play)
        return self._by_turns.command(play)

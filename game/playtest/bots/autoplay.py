"""A bot for whole runs. That of --autoplay is sensible by turns, and average in real time."""

from game.playtest.bots.realtime.explorer import RealtimeBot
from game.playtest.bots.realtime.person import AVERAGE, Person
from game.playtest.bots.turns.explorers import NaiveBot, SensibleBot
from game.systems.commands import Command
from game.systems.playthrough import Playthrough


class AutoplayBot:
    def __init__(self, seed: int, by_turns: type[NaiveBot] = SensibleBot, person: Person = AVERAGE) -> None:
        self._by_turns = by_turns()
        self._in_real_time = RealtimeBot(seed, person)

    def command(self, play: Playthrough) -> Command:
        if play.realtime and not play.choice:
            return self._in_real_time.command(play)
        return self._by_turns.command(play)

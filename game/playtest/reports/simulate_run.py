"""One bot's way through the turn floors, under the game's own rules, and the figures taken from it."""

from collections import Counter
from dataclasses import dataclass, field

from game.core.events import Event
from game.playtest.bots.turns.explorers import NaiveBot
from game.systems.commands import Attack, Command, Defend, Flee, LeaveLanding, UseItem
from game.systems.content.content import Content
from game.systems.exploring.landing import landing_of
from game.systems.exploring.walking import descend
from game.systems.playthrough import Playthrough
from game.systems.rules import Situation
from game.systems.run.course import end_run
from game.systems.run.setup import Setup
from game.systems.run.state import Outcome
from game.systems.run.veteran import pass_floor

ACTIONS: dict[type[Command], str] = {Attack: "attack", Defend: "defend", UseItem: "item", Flee: "flee"}
STALEMATE_ROUNDS = 1000
"""A mod can make a duel that neither side can win. It counts as lost."""


class TurnFloorsOnly(Playthrough):
    """Real-time floors count as passed, with their loot and experience."""

    def apply(self, command: Command) -> list[Event]:
        events = super().apply(command)
        if isinstance(command, LeaveLanding):
            self._open_floor()
        return events

    def _open_floor(self) -> None:
        if self.run.plan.is_kings_room:
            end_run(self.run, Outcome.VICTORY)
        elif self.run.plan.realtime and not landing_of(self.run):
            pass_floor(self.run, self.run.floor)
            descend(self.run)


@dataclass
class Figures:
    """Sums over any number of runs. The king's duel is no ordinary fight, and its rounds are left out."""

    runs: int = 0
    wins: int = 0
    fights: int = 0
    rounds: int = 0
    deaths_by_floor: Counter[int] = field(default_factory=Counter)
    actions: Counter[str] = field(default_factory=Counter)

    def add(self, other: "Figures") -> None:
        self.runs += other.runs
        self.wins += other.wins
        self.fights += other.fights
        self.rounds += other.rounds
        self.deaths_by_floor += other.deaths_by_floor
        self.actions += other.actions


def play_turn_floors(content: Content, setup: Setup, bot: NaiveBot) -> Figures:
    play = TurnFloorsOnly.begin(content, setup)
    run, figures = play.run, Figures(runs=1)
    while not run.outcome:
        situation, command = play.situation, bot.command(play)
        if situation is Situation.EXPLORING:
            play.apply(command)
            continue
        duel, ordinary = run.duel, not run.monster.species.is_king
        if type(command) in ACTIONS:
            figures.actions[ACTIONS[type(command)]] += 1
        play.apply(command)
        if duel.rounds >= STALEMATE_ROUNDS and not run.outcome:
            end_run(run, Outcome.DEFEAT)
        if ordinary and play.situation is not Situation.DUEL:
            figures.fights += 1
            figures.rounds += duel.rounds
    if run.outcome is Outcome.VICTORY:
        figures.wins = 1
    else:
        figures.deaths_by_floor[run.floor] = 1
    return figures

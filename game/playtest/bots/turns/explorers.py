"""Bots for everything but the ticks of real time. They know only what a player can see."""

from game.core.streams import Stream
from game.dungeon.floor_map import RoomKind
from game.playtest.bots.realtime.person import EXPERT
from game.playtest.bots.turns import routes
from game.playtest.bots.turns.bargains import best_answer, shopping
from game.playtest.bots.turns.drafting import Taste, answer, for_combinations
from game.playtest.bots.turns.habits import habitual_action, strongest_attack
from game.playtest.bots.turns.notes import with_notes_played
from game.playtest.bots.turns.tactics import sensible_action
from game.rpg.items import Item
from game.systems.commands import (
    BeginDuel,
    Command,
    LeaveLanding,
    OpenChest,
    Rest,
    TakeRelic,
    TakeStairs,
    UseItem,
)
from game.systems.exploring.signs import Sign
from game.systems.hero.advice import housekeeping
from game.systems.playthrough import Playthrough
from game.systems.rules import Situation
from game.systems.run.state import RelicOffer, Run

REST_BELOW_LIFE_PERCENT = 55
DRINK_BELOW_LIFE_PERCENT = 50
DRINK_BEFORE_DANGER_BELOW_PERCENT = 72
PLENTY_OF_POTIONS = 4
FRESH_FROM_LIFE_PERCENT = 80


class NaiveBot:
    """Follows the game's advice, explores every room and sleeps when hurt, but only ever attacks."""

    name = "naive"

    def __init__(self, favourites: frozenset[str] = frozenset(), taste: Taste = for_combinations) -> None:
        self._taste = taste
        self._favourites = favourites
        """Skills that it learns whenever it can."""

    def command(self, play: Playthrough) -> Command:
        match play.situation:
            case Situation.DUEL_NOTICE:
                return BeginDuel()
            case Situation.DUEL:
                return self._fight(play.run)
        return self.chore(play.run) or self._explore(play.run)

    def chore(self, run: Run) -> Command | None:
        """The answer to a choice that waits, or a change of gear."""
        command = housekeeping(run, self._favourites)
        if isinstance(command, TakeRelic):
            return answer(
                run, next(each for each in run.pending if isinstance(each, RelicOffer)), self._taste
            )
        return command

    def _fight(self, run: Run) -> Command:
        return strongest_attack(run)

    def _explore(self, run: Run) -> Command:
        if run.room.kind is RoomKind.TREASURE and run.room_id not in run.opened:
            return OpenChest()
        ways = routes.ways(run)
        sight, hero = self._next_sight(run, ways), run.character
        goal = routes.room_of(run, RoomKind.STAIRS, ways) if sight is None else sight
        assert goal is not None, "once every room has been seen, the stairs have"
        risk, way = ways[goal]
        is_leaving = sight is None and not risk
        bed = None if run.bed_used else routes.room_of(run, RoomKind.BED, ways)
        tired = (
            hero.life < hero.max_life if is_leaving else risk and _life_below(run, REST_BELOW_LIFE_PERCENT)
        )
        if tired and bed is not None and not ways[bed][0]:
            return Rest() if run.room_id == bed else routes.step_along(run, ways[bed][1])
        if errand := self._errand(run, risk=risk, before_the_king=is_leaving and bool(run.plan.king)):
            return errand
        return routes.step_along(run, way) if way else TakeStairs()

    def _next_sight(self, run: Run, ways: dict[int, tuple[float, list[int]]]) -> int | None:
        return next((room for room in ways if room not in run.visited), None)

    def _errand(self, run: Run, *, risk: float, before_the_king: bool) -> Command | None:
        return None


class SensibleBot(NaiveBot):
    """Plans its dice and its route, shops, answers encounters, and uses items and flees when that pays."""

    name = "sensible"

    def chore(self, run: Run) -> Command | None:
        command = super().chore(run)
        return (shopping(run, self._taste) or command) if isinstance(command, LeaveLanding) else command

    def _fight(self, run: Run) -> Command:
        return sensible_action(run)

    def _next_sight(self, run: Run, ways: dict[int, tuple[float, list[int]]]) -> int | None:
        return routes.next_sight(run, ways)

    def _errand(self, run: Run, *, risk: float, before_the_king: bool) -> Command | None:
        is_grave = before_the_king or risk >= routes.RISKS[Sign.CHAMPION]
        limit = DRINK_BEFORE_DANGER_BELOW_PERCENT if is_grave else DRINK_BELOW_LIFE_PERCENT * (risk > 0)
        if (
            risk
            and sum(run.pack.counts[item.id] for item in run.pack.items if item.heals) >= PLENTY_OF_POTIONS
        ):
            limit = DRINK_BEFORE_DANGER_BELOW_PERCENT
        thirsty = _life_below(run, limit)
        useful = [item for item in run.pack.items if item.teaches or (thirsty and item.heals)]

        def strength(item: Item) -> int:
            return run.character.healing_from(item.aid) if item.aid else 0

        return best_answer(run, self._taste) or (UseItem(min(useful, key=strength).id) if useful else None)


class ExpertBot(SensibleBot):
    """Plays its notes with an expert's hand, and takes on champions while it is fresh, for their relics."""

    name = "expert"

    def _fight(self, run: Run) -> Command:
        stream = Stream(run.setup.seed, "bot", run.floor, run.room_id, run.duel.rounds)
        return with_notes_played(run, super()._fight(run), EXPERT, stream)

    def _next_sight(self, run: Run, ways: dict[int, tuple[float, list[int]]]) -> int | None:
        is_fresh = not (run.bed_used or _life_below(run, FRESH_FROM_LIFE_PERCENT))
        champion = routes.champion_next_door(run, ways) if is_fresh else None
        return super()._next_sight(run, ways) if champion is None else champion


class HabitBot(SensibleBot):
    """The sensible bot between fights, so that all the difference is in how the two spend their dice."""

    name = "habit"

    def _fight(self, run: Run) -> Command:
        return habitual_action(run)


def _life_below(run: Run, percent: int) -> bool:
    return 100 * run.character.life < percent * run.character.max_life

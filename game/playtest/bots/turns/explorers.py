"""Bots for everything but the ticks of real time. They know only what a player can see."""

from game.dungeon.floor_map import RoomKind
from game.playtest.bots.turns.tactics import best_attack, sensible_action
from game.rpg.items import Item
from game.systems.commands import BeginDuel, Command, Move, OpenChest, Rest, TakeStairs, UseItem
from game.systems.hero.advice import housekeeping
from game.systems.playthrough import Playthrough
from game.systems.rules import Situation
from game.systems.run.state import Run

REST_BELOW_LIFE_PERCENT = 55
DRINK_BELOW_LIFE_PERCENT = 50


class NaiveBot:
    """Follows the game's advice, explores every room and sleeps when hurt, but only ever attacks."""

    name = "naive"

    def command(self, play: Playthrough) -> Command:
        match play.situation:
            case Situation.DUEL_NOTICE:
                return BeginDuel()
            case Situation.DUEL:
                return self._fight(play.run)
        return housekeeping(play.run) or self._explore(play.run)

    def _fight(self, run: Run) -> Command:
        return best_attack(run)

    def _explore(self, run: Run) -> Command:
        if run.room.kind is RoomKind.TREASURE and run.room_id not in run.opened:
            return OpenChest()
        hero = run.character
        unseen = len(run.visited) < len(run.map.rooms)
        tired = hero.life < hero.max_life and (not unseen or _life_below(run, REST_BELOW_LIFE_PERCENT))
        if tired and (bed := _bed_within_reach(run)) is not None:
            return Rest() if run.room_id == bed else _step_towards(run, {bed})
        if item := self._item_between_fights(run):
            return UseItem(item.id)
        if unseen:
            return _step_towards(run, set(range(len(run.map.rooms))) - run.visited)
        stairs = run.map.of_kind(RoomKind.STAIRS)[0].id
        return TakeStairs() if run.room_id == stairs else _step_towards(run, {stairs})

    def _item_between_fights(self, run: Run) -> Item | None:
        return None


class SensibleBot(NaiveBot):
    """Also reads the monster's next move, and defends, uses items and flees when that pays."""

    name = "sensible"

    def _fight(self, run: Run) -> Command:
        return sensible_action(run)

    def _item_between_fights(self, run: Run) -> Item | None:
        hurt = _life_below(run, DRINK_BELOW_LIFE_PERCENT)
        useful = [item for item in run.pack.items if item.teaches or (hurt and item.heals)]
        return min(
            useful, key=lambda item: run.character.healing_from(item.aid) if item.aid else 0, default=None
        )


def _life_below(run: Run, percent: int) -> bool:
    return 100 * run.character.life < percent * run.character.max_life


def _bed_within_reach(run: Run) -> int | None:
    bed = run.map.of_kind(RoomKind.BED)[0].id
    usable = not run.bed_used and bed in run.visited and bed in run.map.routes(run.room_id, run.cleared)
    return bed if usable else None


def _step_towards(run: Run, goals: set[int]) -> Move:
    """By a way with no fight on it, if there is one."""
    routes = run.map.routes(run.room_id, run.cleared)
    if goals.isdisjoint(routes):
        routes = run.map.routes(run.room_id, run.visited)
    return Move(next(route for room, route in routes.items() if room in goals)[0])

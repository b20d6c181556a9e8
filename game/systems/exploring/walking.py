"""Walking a floor, and using what its rooms hold: chests, the bed, the stairs and the king's treasure."""

from game.core.events import Event
from game.dungeon.floor_map import RoomKind
from game.rpg.items import Item
from game.rpg.refusal import Refused
from game.systems.commands import Move, OpenChest, Rest, TakeStairs, TakeTreasure, Travel
from game.systems.content.house_rules import dialled
from game.systems.duel.rounds import announce_duel
from game.systems.events import ChestOpened, Rested
from game.systems.exploring.landing import stock_landing
from game.systems.exploring.planning import plan_floor
from game.systems.hero.belongings import refusal_if_unhurt
from game.systems.hero.choices import refusal_while_choosing
from game.systems.run.course import begin_floor, door_of_arrival, end_run, enter_room
from game.systems.run.deeds import DeedKind
from game.systems.run.setup import Mode
from game.systems.run.state import MAX_HEARTS, AttributePoint, Outcome, Run
from game.systems.run.veteran import escape_onwards


def refusal_to_move(run: Run, command: Move) -> Refused | None:
    return refusal_while_choosing(run) if command.direction in run.room.doors else Refused("refused.no_door")


def move(run: Run, command: Move) -> list[Event]:
    events = enter_room(run, run.room.doors[command.direction], command.direction.opposite)
    if run.room_id not in run.cleared:
        events += announce_duel(run, run.plan.monsters[run.room_id])
    return events


def refusal_to_travel(run: Run, command: Travel) -> Refused | None:
    if command.room == run.room_id:
        return Refused("refused.already_here")
    if command.room not in run.cleared or command.room not in run.map.routes(run.room_id, run.cleared):
        return Refused("refused.no_clear_way")
    return refusal_while_choosing(run)


def travel(run: Run, command: Travel) -> list[Event]:
    return enter_room(run, command.room, door_of_arrival(run, command.room))


def refusal_to_open_chest(run: Run, _: OpenChest) -> Refused | None:
    if run.room.kind is not RoomKind.TREASURE:
        return Refused("refused.no_chest")
    return Refused("refused.chest_open") if run.room_id in run.opened else None


def open_chest(run: Run, _: OpenChest) -> list[Event]:
    run.opened.add(run.room_id)
    if loot := run.chest_in(run.room_id):
        run.pack.add(loot)
        run.record(DeedKind.FOUND, loot.key, 0 if isinstance(loot, Item) else loot.bonus)
    return [ChestOpened(loot)]


def refusal_to_rest(run: Run, _: Rest) -> Refused | None:
    if run.room.kind is not RoomKind.BED:
        return Refused("refused.no_bed")
    return Refused("refused.bed_used") if run.bed_used else refusal_if_unhurt(run)


def life_from_bed(run: Run) -> int:
    """The most that it restores on a turn floor."""
    return max(1, dialled(run.character.max_life, run.dials.bed_percent))


def rest(run: Run, _: Rest) -> list[Event]:
    run.bed_used = True
    run.record(DeedKind.RESTED)
    if not run.plan.realtime:
        return [Rested(run.character.heal(life_from_bed(run)))]
    regained, run.hearts = MAX_HEARTS - run.hearts, MAX_HEARTS
    return [Rested(regained)]


def refusal_to_take_stairs(run: Run, _: TakeStairs) -> Refused | None:
    return refusal_while_choosing(run) if run.room.kind is RoomKind.STAIRS else Refused("refused.no_stairs")


def take_stairs(run: Run, _: TakeStairs) -> list[Event]:
    if run.setup.mode is Mode.ESCAPE:
        return escape_onwards(run)
    if run.plan.king:
        return announce_duel(run, run.plan.king)
    return descend(run)


def descend(run: Run) -> list[Event]:
    events = begin_floor(
        run, plan_floor(run.content, run.setup.seed, run.floor + 1, run.setup.mode, run.dials)
    )
    run.pending += [stock_landing(run)] if run.content.values.market else []
    run.pending.append(AttributePoint())
    return events


def refusal_to_take_treasure(run: Run, _: TakeTreasure) -> Refused | None:
    return None if run.plan.is_kings_room and run.room_id in run.cleared else Refused("refused.no_treasure")


def take_treasure(run: Run, _: TakeTreasure) -> list[Event]:
    return end_run(run, Outcome.VICTORY)

"""What the hero knows of a room before entering it: the sign on its door."""

from enum import StrEnum

from game.dungeon.floor_map import Room, RoomKind
from game.systems.exploring.encounters import encounter_in
from game.systems.run.state import Run


class Sign(StrEnum):
    QUIET = "quiet"
    MONSTER = "monster"
    CHAMPION = "champion"
    CHEST = "chest"
    ENCOUNTER = "encounter"
    BED = "bed"
    STAIRS = "stairs"


_OF_KIND = {RoomKind.BED: Sign.BED, RoomKind.STAIRS: Sign.STAIRS}


def known_rooms(run: Run) -> list[Room]:
    """Those that have been visited, and those whose doors have been seen."""
    rooms = run.map.rooms
    seen = run.visited.union(*(rooms[room].doors.values() for room in run.visited))
    return [room for room in rooms if room.id in seen or run.charted]


def sign_of(run: Run, room: int) -> Sign:
    """On a turn floor. It shows what is still to be had or fought there."""
    plan = run.plan
    if room in plan.monsters and room not in run.cleared:
        return Sign.CHAMPION if plan.monsters[room].champion else Sign.MONSTER
    if encounter_in(run, room):
        return Sign.ENCOUNTER
    if room in plan.chests and room not in run.opened:
        return Sign.CHEST
    return _OF_KIND.get(plan.map.rooms[room].kind, Sign.QUIET)

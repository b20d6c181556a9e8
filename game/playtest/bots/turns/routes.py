"""Where a bot goes next, by the signs on the doors that it has seen."""

from collections.abc import Container
from heapq import heappop, heappush

from game.dungeon.floor_map import START_ROOM, RoomKind
from game.systems.commands import Move, Travel
from game.systems.exploring.signs import Sign, known_rooms, sign_of
from game.systems.run.deeds import DeedKind
from game.systems.run.setup import REALTIME_FLOORS
from game.systems.run.state import Run

RISKS = {Sign.MONSTER: 1.0, Sign.CHAMPION: 2.2}
"""In ordinary fights."""
RISK_SHARE_ONCE_BEATEN = 0.15
LIVES_PER_RISK = 0.3
LIVES_KEPT_BACK = 0.65
LIVES_KEPT_BEFORE_REAL_TIME = 0.4
"""A real-time floor is played with hearts, and its boss restores all life."""
LIVES_IN_A_BED = 0.7
MOST_LIVES_COUNTED_IN_THE_PACK = 0.4


def ways(run: Run) -> dict[int, tuple[float, list[int]]]:
    """For each room that can be walked to, the least risk of getting there, and the rooms on that way."""
    found: dict[int, tuple[float, list[int]]] = {}
    frontier: list[tuple[float, int, list[int]]] = [(0, 0, [run.room_id])]
    while frontier:
        risk, steps, way = heappop(frontier)
        if (room := way[-1]) not in found:
            found[room] = risk, way[1:]
            for other in run.map.rooms[room].doors.values() if room in run.visited else ():
                if other not in found:
                    heappush(frontier, (risk + _risk_of(run, other), steps + 1, [*way, other]))
    return found


def step_along(run: Run, way: list[int]) -> Move | Travel:
    """Cleared rooms are crossed from the map."""
    crossed = next((place for place, room in enumerate(way) if room not in run.cleared), len(way))
    if crossed > 1:
        return Travel(way[crossed - 1])
    return Move(next(side for side, room in run.room.doors.items() if room == way[0]))


def room_of(run: Run, kind: RoomKind, among: Container[int]) -> int | None:
    return next((room.id for room in run.map.of_kind(kind) if room.id in among), None)


def next_sight(run: Run, routes: dict[int, tuple[float, list[int]]]) -> int | None:
    """A new room that is worth its risk; or, while the stairs are not known, the likeliest way to them."""
    unseen = [room for room in routes if room not in run.visited or _is_owed(run, room)]
    stairs = room_of(run, RoomKind.STAIRS, routes)
    affordable = (_lives_left(run) - _lives_kept(run)) / LIVES_PER_RISK - (routes[stairs][0] if stairs else 1)
    wanted = [room for room in unseen if routes[room][0] <= max(0, affordable)]
    if wanted:
        return min(wanted, key=lambda room: routes[room][0])
    if stairs is not None:
        return None
    start = run.map.rooms[START_ROOM].cell
    cells = {room.id: room.cell for room in known_rooms(run)}
    return min(
        unseen,
        key=lambda room: (routes[room][0], -sum(abs(a - b) for a, b in zip(cells[room], start, strict=True))),
    )


def champion_next_door(run: Run, routes: dict[int, tuple[float, list[int]]]) -> int | None:
    """One that still has its relics, with no whole fight on the way to it."""
    for room, (risk, _) in routes.items():
        is_near = risk < RISKS[Sign.CHAMPION] + RISKS[Sign.MONSTER]
        if is_near and sign_of(run, room) is Sign.CHAMPION and room not in run.rewarded:
            return room
    return None


def _risk_of(run: Run, room: int) -> float:
    risk = RISKS.get(sign_of(run, room), 0)
    return risk * RISK_SHARE_ONCE_BEATEN if room in run.rewarded else risk


def _is_owed(run: Run, room: int) -> bool:
    """A monster that the hero fled from still has its experience and its coins."""
    return room in run.plan.monsters and room not in {run.room_id, *run.rewarded, *run.cleared}


def _lives_left(run: Run) -> float:
    hero = run.character
    carried = sum(
        hero.healing_from(item.aid) * run.pack.counts[item.id] for item in run.pack.items if item.aid
    )
    return (
        hero.life / hero.max_life
        + LIVES_IN_A_BED * (not run.bed_used)
        + min(MOST_LIVES_COUNTED_IN_THE_PACK, carried / hero.max_life / 2)
    )


def _lives_kept(run: Run) -> float:
    """It risks nothing more than it must before the king, or on a floor that has once put it to flight."""
    if run.plan.king or any(deed.kind is DeedKind.FLED and deed.floor == run.floor for deed in run.deeds):
        return 1 + LIVES_KEPT_BACK / 2
    return LIVES_KEPT_BEFORE_REAL_TIME if run.floor + 1 in REALTIME_FLOORS else LIVES_KEPT_BACK

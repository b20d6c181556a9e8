"""A floor as rooms on a grid joined by doors, and the ways in which one is laid out."""

from collections import deque
from collections.abc import Container, Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from msgspec import Meta

from game.core.definitions import Definition, require_range
from game.core.errors import Invalid
from game.core.streams import Stream
from game.core.units import Direction

START_ROOM = 0
GRID_WIDTH = 7
GRID_HEIGHT = 5

MapCell = tuple[Annotated[int, Meta(ge=0, lt=GRID_WIDTH)], Annotated[int, Meta(ge=0, lt=GRID_HEIGHT)]]
_Chance = Annotated[float, Meta(ge=0, le=1)]
_Rooms = Annotated[int, Meta(ge=7, le=24)]
_Few = Annotated[int, Meta(ge=1, le=3)]
_Fights = Annotated[int, Meta(ge=2, le=8)]


_DEALS_TRIED = 300
_STEPS = {direction: direction.step for direction in Direction}


class MapDeal(Definition, frozen=True):
    """What a floor should have. A shape that leaves no room for it gives the nearest that was tried."""

    least_loops: Annotated[int, Meta(ge=0, le=4)]
    least_fights_to_stairs: Annotated[int, Meta(ge=0, le=4)]


class TurnMapShape(Definition, frozen=True):
    """Ranges include both ends."""

    rooms: tuple[_Rooms, _Rooms]
    treasure_rooms: tuple[_Few, _Few]
    monster_chance: _Chance
    shortcut_chance: _Chance
    deal: MapDeal | None = None
    """Without it each room is rolled by itself, and the bed lies midway."""

    def __post_init__(self) -> None:
        require_range("rooms", self.rooms)
        require_range("treasure_rooms", self.treasure_rooms)


class RealtimeMapShape(Definition, frozen=True):
    fights_before_boss: tuple[_Fights, _Fights]
    fights_on_wrong_paths: Annotated[tuple[tuple[_Few, _Few], ...], Meta(min_length=1)]
    """The pairs of lengths that the two wrong paths may have."""

    def __post_init__(self) -> None:
        require_range("fights_before_boss", self.fights_before_boss)


class RoomKind(StrEnum):
    EMPTY = "empty"
    MONSTER = "monster"
    TREASURE = "treasure"
    BED = "bed"
    STAIRS = "stairs"
    BOSS = "boss"


@dataclass(frozen=True, slots=True)
class Room:
    id: int
    cell: MapCell
    kind: RoomKind
    doors: dict[Direction, int]


@dataclass(frozen=True, slots=True)
class FloorMap:
    """A room's id is its place in `rooms`. The hero starts in the first."""

    rooms: tuple[Room, ...]

    def of_kind(self, kind: RoomKind) -> list[Room]:
        return [room for room in self.rooms if room.kind is kind]

    def routes(self, start: int, through: set[int] | None = None) -> dict[int, tuple[Direction, ...]]:
        """The shortest way to each room, nearest first, crossing only the rooms in `through` if given."""
        routes: dict[int, tuple[Direction, ...]] = {start: ()}
        frontier = [start]
        for room in frontier:
            for direction, neighbour in self.rooms[room].doors.items():
                if neighbour not in routes:
                    routes[neighbour] = (*routes[room], direction)
                    if through is None or neighbour in through:
                        frontier.append(neighbour)
        return routes

    @property
    def loops(self) -> int:
        return sum(len(room.doors) for room in self.rooms) // 2 - len(self.rooms) + 1

    def fewest_fights(self, start: int, fights: Container[int]) -> dict[int, int]:
        """For each room, how many of these rooms the easiest way to it enters."""
        fewest, frontier = {start: 0}, deque([start])
        while frontier:
            room = frontier.popleft()
            for neighbour in self.rooms[room].doors.values():
                count = fewest[room] + (neighbour in fights)
                if count < fewest.get(neighbour, len(self.rooms)):
                    fewest[neighbour] = count
                    frontier.append(neighbour)
        return fewest

    def require_sound(self) -> None:
        """Raises `Invalid` unless each door joins two neighbours both ways, and all can be reached."""
        rooms = self.rooms
        if not rooms or any(room.id != place for place, room in enumerate(rooms)):
            raise Invalid("the rooms are not numbered in order")
        for room in rooms:
            for side, other in room.doors.items():
                beside = (room.cell[0] + side.step[0], room.cell[1] + side.step[1])
                is_there = 0 <= other < len(rooms) and rooms[other].cell == beside
                if not is_there or rooms[other].doors.get(side.opposite) != room.id:
                    raise Invalid(f"the {side} door of room {room.id} leads nowhere")
        if not len(self.routes(START_ROOM)) == len({room.cell for room in rooms}) == len(rooms):
            raise Invalid("not every room has a place of its own that can be reached")


def turn_floor_map(shape: TurnMapShape, stream: Stream) -> FloorMap:
    """A maze with loops, whose stairs are as far from the start as can be."""
    if not shape.deal:
        # The first room is placed before the size is drawn, or the first edition's floors would change.
        sketch = _Sketch(stream)
        return _rolled_map(shape, stream, _maze(shape, stream, sketch, stream.between(*shape.rooms)))
    size = stream.between(*shape.rooms)
    # Settled first, or maps with more monsters would meet the deal more often, and tilt the share.
    treasures = stream.between(*shape.treasure_rooms)
    others = size - treasures - len((START_ROOM, RoomKind.BED, RoomKind.STAIRS))
    monsters = int(shape.monster_chance * others + stream.fraction())
    tried = []
    for _ in range(_DEALS_TRIED):
        floor_map = _dealt_map(stream, _maze(shape, stream, _Sketch(stream), size), treasures, monsters)
        if not (shortfall := _shortfall(floor_map, shape.deal)):
            return floor_map
        tried.append((shortfall, floor_map))
    return min(tried, key=lambda each: each[0])[1]


def _maze(shape: TurnMapShape, stream: Stream, sketch: "_Sketch", size: int) -> "_Sketch":
    while len(sketch.cells) < size:
        # Growing from the newer of two rooms makes winding passages rather than one clump.
        newest = len(sketch.cells) - 1
        sketch.dig(max(stream.between(0, newest), stream.between(0, newest)))
    sketch.open_shortcuts(shape.shortcut_chance)
    return sketch


def _rolled_map(shape: TurnMapShape, stream: Stream, sketch: "_Sketch") -> FloorMap:
    _, *others, stairs = sketch.finish({}).routes(START_ROOM)
    kinds = {stairs: RoomKind.STAIRS, others.pop(len(others) // 2): RoomKind.BED}
    dead_ends_first = sorted(stream.shuffled(others), key=lambda room: len(sketch.doors[room]) > 1)
    treasures = stream.between(*shape.treasure_rooms)
    kinds |= dict.fromkeys(dead_ends_first[:treasures], RoomKind.TREASURE)
    lairs = [room for room in dead_ends_first[treasures:] if stream.chance(shape.monster_chance)]
    kinds |= dict.fromkeys(lairs, RoomKind.MONSTER)
    return sketch.finish(kinds)


def _dealt_map(stream: Stream, sketch: "_Sketch", treasures: int, monsters: int) -> FloorMap:
    """The bed is beside the start, so that a hero who has fled reaches it without a fight."""
    _, *others, stairs = sketch.finish({}).routes(START_ROOM)
    dead_ends_first = sorted(stream.shuffled(others), key=lambda room: len(sketch.doors[room]) > 1)
    bed = next(room for room in dead_ends_first if room in sketch.doors[START_ROOM].values())
    dead_ends_first.remove(bed)
    kinds = {stairs: RoomKind.STAIRS, bed: RoomKind.BED}
    kinds |= dict.fromkeys(dead_ends_first[:treasures], RoomKind.TREASURE)
    kinds |= dict.fromkeys(stream.shuffled(dead_ends_first[treasures:])[:monsters], RoomKind.MONSTER)
    return sketch.finish(kinds)


def _shortfall(floor_map: FloorMap, deal: MapDeal) -> int:
    lairs = {room.id for room in floor_map.of_kind(RoomKind.MONSTER)}
    fights = floor_map.fewest_fights(START_ROOM, lairs)
    to_stairs = fights[floor_map.of_kind(RoomKind.STAIRS)[0].id]
    unguarded = sum(not fights[room.id] for room in floor_map.of_kind(RoomKind.TREASURE))
    return (
        max(0, deal.least_loops - floor_map.loops)
        + max(0, deal.least_fights_to_stairs - to_stairs)
        + (to_stairs == len(lairs))  # Then no fight could be avoided, and there would be no champion.
        + max(0, unguarded - 1)
    )


def realtime_floor_map(shape: RealtimeMapShape, stream: Stream, *, comforts: bool = True) -> FloorMap:
    """A tree. One path leads to the boss and the stairs; two wrong ones end in the bed and the treasure.

    Without `comforts` the layout is the same, but the wrong paths end in one more fight.
    """
    ends = (RoomKind.BED, RoomKind.TREASURE) if comforts else (RoomKind.MONSTER, RoomKind.MONSTER)
    while True:
        if floor_map := _try_tree(shape, stream, ends):
            return floor_map


def lone_boss_map() -> FloorMap:
    return FloorMap((Room(START_ROOM, (0, 0), RoomKind.BOSS, {}),))


def _try_tree(shape: RealtimeMapShape, stream: Stream, ends: tuple[RoomKind, ...]) -> FloorMap | None:
    """None if a path digs itself into a corner."""
    sketch = _Sketch(stream)
    main_path = sketch.dig_path(START_ROOM, stream.between(*shape.fights_before_boss) + 2)
    if not main_path:
        return None
    *fights, boss, stairs = main_path
    kinds = dict.fromkeys(fights, RoomKind.MONSTER) | {boss: RoomKind.BOSS, stairs: RoomKind.STAIRS}
    for end, length, fork in zip(
        ends, stream.choice(shape.fights_on_wrong_paths), stream.shuffled(fights), strict=False
    ):
        wrong_path = sketch.dig_path(fork, length + 1)
        if not wrong_path:
            return None
        kinds |= dict.fromkeys(wrong_path, RoomKind.MONSTER) | {wrong_path[-1]: end}
    return sketch.finish(kinds)


class _Sketch:
    """A map while it is being dug."""

    def __init__(self, stream: Stream) -> None:
        self._stream = stream
        self.cells = [(stream.between(0, GRID_WIDTH - 1), stream.between(0, GRID_HEIGHT - 1))]
        self.doors: list[dict[Direction, int]] = [{}]

    def dig(self, room: int) -> int | None:
        """Add a room beside this one, if there is space."""
        free = [(direction, cell) for direction, cell in self._around(room) if cell not in self.cells]
        if not free:
            return None
        direction, cell = self._stream.choice(free)
        self.cells.append(cell)
        self.doors.append({})
        self._join(room, direction, len(self.cells) - 1)
        return len(self.cells) - 1

    def dig_path(self, start: int, length: int) -> list[int] | None:
        path = [start]
        for _ in range(length):
            room = self.dig(path[-1])
            if room is None:
                return None
            path.append(room)
        return path[1:]

    def open_shortcuts(self, chance: float) -> None:
        for room in range(len(self.cells)):
            for direction, cell in self._around(room):
                walled = cell in self.cells[:room] and direction not in self.doors[room]
                if walled and self._stream.chance(chance):
                    self._join(room, direction, self.cells.index(cell))

    def finish(self, kinds: dict[int, RoomKind]) -> FloorMap:
        """Rooms that `kinds` leaves out are empty. The map is moved to touch the grid's top and left."""
        left, top = (min(axis) for axis in zip(*self.cells, strict=True))
        return FloorMap(
            tuple(
                Room(room, (x - left, y - top), kinds.get(room, RoomKind.EMPTY), self.doors[room])
                for room, (x, y) in enumerate(self.cells)
            )
        )

    def _around(self, room: int) -> Iterator[tuple[Direction, MapCell]]:
        x, y = self.cells[room]
        for direction, (step_x, step_y) in _STEPS.items():
            if 0 <= x + step_x < GRID_WIDTH and 0 <= y + step_y < GRID_HEIGHT:
                yield direction, (x + step_x, y + step_y)

    def _join(self, room: int, direction: Direction, other: int) -> None:
        self.doors[room][direction] = other
        self.doors[other][direction.opposite] = room

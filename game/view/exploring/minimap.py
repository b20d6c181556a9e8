"""The map of the floor: the rooms visited, and the signs on the doors seen from them."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import Rect

from game.dungeon.floor_map import Room, RoomKind
from game.systems.exploring.signs import Sign, known_rooms
from game.systems.run.state import Run
from game.view import palette
from game.view.exploring.signs import has_signs, notice_of
from game.view.sprites import icon
from game.view.ui import frames


class Scale(NamedTuple):
    room_px: tuple[int, int]
    pitch_px: tuple[int, int]


_SCALES = (Scale((19, 15), (26, 21)), Scale((15, 11), (20, 15)), Scale((11, 9), (15, 12)))


def mark_of(run: Run, room: Room) -> str | None:
    """What the map shows in a room: a member of icons/map. A boss is heard through its door."""
    if has_signs(run):
        notice = notice_of(run, room.id)
        return notice.sign.value if notice and notice.sign is not Sign.QUIET else None
    if room.kind is RoomKind.BOSS and room.id not in run.cleared:
        return "boss"
    if room.id not in run.visited:
        return "unknown"
    if room.kind is RoomKind.TREASURE and room.id not in run.opened:
        return "chest"
    if room.kind in (RoomKind.BED, RoomKind.STAIRS):
        return room.kind.value
    return None if room.id in run.cleared else "monster"


def place_rooms(run: Run, area: Rect, scales: Sequence[Scale]) -> dict[int, Rect]:
    """Centre the known rooms at the first scale that fits; where none does, centre the hero's room."""
    rooms = known_rooms(run)
    spans: list[tuple[int, int]] = [
        (min(cells), max(cells)) for cells in zip(*(room.cell for room in rooms), strict=True)
    ]

    def fits(scale: Scale, axis: int) -> bool:
        low, high = spans[axis]
        return (high - low) * scale.pitch_px[axis] + scale.room_px[axis] <= area.size[axis]

    size, pitch = scale = next((each for each in scales if fits(each, 0) and fits(each, 1)), scales[-1])
    middle = [sum(spans[axis]) / 2 if fits(scale, axis) else run.room.cell[axis] for axis in (0, 1)]
    return {
        room.id: Rect((0, 0), size).move_to(
            center=[
                area.center[axis] + int((room.cell[axis] - middle[axis]) * pitch[axis] // 1)
                for axis in (0, 1)
            ]
        )
        for room in rooms
    }


def draw_passages(
    canvas: pygame.Surface, run: Run, places: dict[int, Rect], colour: palette.Colour, width: int = 1
) -> None:
    for room in places if run.charted else run.visited:
        for neighbour in run.map.rooms[room].doors.values():
            pygame.draw.line(canvas, colour, places[room].center, places[neighbour].center, width)


def draw_minimap(canvas: pygame.Surface, run: Run, area: Rect) -> None:
    places = place_rooms(run, area, _SCALES)
    canvas.set_clip(area)
    draw_passages(canvas, run, places, palette.STONE6)
    for room in known_rooms(run):
        is_here, is_visited = room.id == run.room_id, room.id in run.visited
        edge, fill = (palette.STONE6, palette.STONE3) if is_visited else (palette.STONE4, palette.STONE1)
        if is_here:
            edge, fill = palette.GOLD2, palette.WOOD2
        frames.plate(canvas, places[room.id], edge)
        pygame.draw.rect(canvas, fill, places[room.id].inflate(-2, -2))
        if mark := "hero" if is_here else mark_of(run, room):
            icon(f"map/{mark}").draw(canvas, *places[room.id].center)
    canvas.set_clip(None)

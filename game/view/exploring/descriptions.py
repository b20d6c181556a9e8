"""The name and description of the room that the hero is in."""

from game.core.text import Catalogue
from game.dungeon.floor_map import START_ROOM, RoomKind
from game.systems.run.state import Run

_PLAIN = (RoomKind.EMPTY, RoomKind.MONSTER)


def room_name(run: Run, text: Catalogue) -> str:
    return text.variant(f"room.{run.region}.{_setting(run)}.name", _variant(run))


def room_description(run: Run, text: Catalogue) -> str:
    """A line about the place, which goes with its name, and another if the hero has left a mark on it."""
    place = text.variant(f"room.{run.region}.{_setting(run)}.about", _variant(run))
    mark = _mark(run)
    return f"{place} {text.variant(f'room.mark.{mark}', _variant(run))}" if mark else place


def _setting(run: Run) -> str:
    kind = run.room.kind
    return "plain" if kind in _PLAIN else kind.value


def _variant(run: Run) -> int:
    """Rooms of one setting count on from one another, so that a floor repeats itself as little as it can."""
    kinds = _PLAIN if run.room.kind in _PLAIN else (run.room.kind,)
    return run.setup.seed + run.floor + sum(room.kind in kinds for room in run.map.rooms[: run.room_id])


def _mark(run: Run) -> str | None:
    if run.room_id in run.opened:
        return "opened"
    if run.room.kind is RoomKind.BED and run.bed_used:
        return "slept"
    if run.room.kind is RoomKind.MONSTER and run.room_id in run.cleared:
        return "fought"
    return "start" if run.room_id == START_ROOM else None

"""The name and description of the room that the hero is in."""

from game.core.text import Catalogue
from game.dungeon.floor_map import START_ROOM, RoomKind
from game.systems.run.state import Run
from game.view.exploring.room_settings import room_turn, setting_here


def room_name(run: Run, text: Catalogue) -> str:
    return text(f"{setting_here(run).key}.name")


def room_description(run: Run, text: Catalogue) -> str:
    """A line about the place, which goes with its name, and another if the hero has left a mark on it."""
    place = text(f"{setting_here(run).key}.about")
    mark = _mark(run)
    return f"{place} {text.variant(f'room.mark.{mark}', room_turn(run))}" if mark else place


def _mark(run: Run) -> str | None:
    if run.room_id in run.opened:
        return "opened"
    if run.room.kind is RoomKind.BED and run.bed_used:
        return "slept"
    if run.room.kind is RoomKind.MONSTER and run.room_id in run.cleared:
        return "fought"
    return "start" if run.room_id == START_ROOM else None

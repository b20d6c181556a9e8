"""The one thing in a room that the hero can use, on either kind of floor."""

from enum import StrEnum

from game.dungeon.floor_map import RoomKind
from game.systems.run.state import Run


class FeatureKind(StrEnum):
    CHEST = "chest"
    BED = "bed"
    STAIRS = "stairs"
    TREASURE = "treasure"


_OF_ROOM = {
    RoomKind.TREASURE: FeatureKind.CHEST,
    RoomKind.BED: FeatureKind.BED,
    RoomKind.STAIRS: FeatureKind.STAIRS,
}


def feature_here(run: Run) -> FeatureKind | None:
    if run.plan.is_kings_room and run.room_id in run.cleared:
        return FeatureKind.TREASURE
    return _OF_ROOM.get(run.room.kind)


def is_feature_used(run: Run) -> bool:
    return run.bed_used if run.room.kind is RoomKind.BED else run.room_id in run.opened

"""The one thing in a room that the hero can walk up to and use."""

from enum import StrEnum
from typing import NamedTuple

from pymunk import Vec2d

from game.dungeon.floor_map import RoomKind
from game.systems.floor_plan import KINGS_ROOM
from game.systems.realtime.world import World

REACH_PX = 30
FURNITURE_RADIUS_PX = 9


class FeatureKind(StrEnum):
    CHEST = "chest"
    BED = "bed"
    STAIRS = "stairs"
    TREASURE = "treasure"


class Feature(NamedTuple):
    kind: FeatureKind
    position: Vec2d
    used: bool
    in_reach: bool

    @property
    def is_solid(self) -> bool:
        return self.kind in (FeatureKind.CHEST, FeatureKind.BED)


def feature_of(world: World) -> Feature | None:
    run = world.run
    match run.room.kind:
        case RoomKind.TREASURE:
            kind, used = FeatureKind.CHEST, run.room_id in run.opened
        case RoomKind.BED:
            kind, used = FeatureKind.BED, run.bed_used
        case RoomKind.STAIRS:
            kind, used = FeatureKind.STAIRS, False
        case RoomKind.BOSS if run.plan is KINGS_ROOM and run.room_id in run.cleared:
            kind, used = FeatureKind.TREASURE, False
        case _:
            return None
    position = Vec2d(*world.room.centre)
    return Feature(kind, position, used, world.hero.position.get_distance(position) <= REACH_PX)

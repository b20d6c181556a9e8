"""A room's feature, as something that stands in a place and is walked up to."""

from typing import NamedTuple

from pymunk import Vec2d

from game.systems.exploring.features import FeatureKind, feature_here, is_feature_used
from game.systems.realtime.world import World

REACH_PX = 30
FURNITURE_RADIUS_PX = 9


class Feature(NamedTuple):
    kind: FeatureKind
    position: Vec2d
    used: bool
    in_reach: bool

    @property
    def is_solid(self) -> bool:
        return self.kind in (FeatureKind.CHEST, FeatureKind.BED)


def feature_of(world: World) -> Feature | None:
    kind = feature_here(world.run)
    if kind is None:
        return None
    position = Vec2d(*world.room.centre)
    return Feature(
        kind, position, is_feature_used(world.run), world.hero.position.get_distance(position) <= REACH_PX
    )

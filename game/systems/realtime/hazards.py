"""Spikes and vents keep the beat for as long as a room's fight lasts, and warn a beat ahead."""

import math
from enum import StrEnum

from pymunk import Vec2d

from game.bullets.looks import Look
from game.bullets.pool import Firing
from game.bullets.volleys import ring
from game.dungeon.rooms import FixtureKind, cell_at, centre_of
from game.systems.realtime.components import Spikes, Vent
from game.systems.realtime.definitions import BEATS_PER_BAR
from game.systems.realtime.events import HarmCause, SpikesRose, VentBlew
from game.systems.realtime.happenings import land_on
from game.systems.realtime.world import World
from game.systems.realtime.wounds import hit_hero_with_hazard

SPIKES_KEY = "hazard.spikes"
STRIKING_BEATS = 0.5
GRACE_BEATS = BEATS_PER_BAR
"""Time to take in a new room."""
VENT_CYCLE_BEATS = 2 * BEATS_PER_BAR
VENT_RING = ring(10, 52).advanced(6)

_VENT_TURN_PER_BEAT = 18 / VENT_CYCLE_BEATS
"""Each ring flies through the gaps of the last."""
_BEAT_OF_SPIKES = {FixtureKind.SPIKES: 0, FixtureKind.LATE_SPIKES: BEATS_PER_BAR // 2}


class HazardState(StrEnum):
    IDLE = "idle"
    WARNING = "warn"
    STRIKING = "strike"


def set_hazards(world: World) -> None:
    """Vents take turns, so that two in a room blow a bar apart."""
    fixtures = world.room.fixtures
    for kind, beat in _BEAT_OF_SPIKES.items():
        if cells := frozenset(cell for each, cell in fixtures if each is kind):
            world.store.create(Spikes(cells, beat))
    for place, cell in enumerate(cell for kind, cell in fixtures if kind is FixtureKind.VENT):
        world.store.create(Vent(Vec2d(*centre_of(cell)), place * BEATS_PER_BAR % VENT_CYCLE_BEATS))


def state_of(world: World, hazard: Spikes | Vent) -> HazardState:
    cycle = BEATS_PER_BAR if isinstance(hazard, Spikes) else VENT_CYCLE_BEATS
    until = (hazard.beat - world.beat + STRIKING_BEATS) % cycle - STRIKING_BEATS
    if not world.in_fight or world.beat + until < world.fight_began_beat + GRACE_BEATS or until > 1:
        return HazardState.IDLE
    return HazardState.WARNING if until > 0 else HazardState.STRIKING


def work_hazards(world: World) -> None:
    for _, spikes in world.store.each(Spikes):
        if state_of(world, spikes) is HazardState.STRIKING:
            _stab(world, spikes)
    for entity, vent in world.store.each(Vent) if world.is_new_beat else ():
        if state_of(world, vent) is HazardState.STRIKING and world.is_on_screen(vent.position):
            turned = VENT_RING.turned(math.floor(world.beat) * _VENT_TURN_PER_BEAT)
            firing = Firing(entity, world.track.beat_length_ms(world.song_ms))
            world.pool.fire(turned, Look.AMBER_PEARL, vent.position, firing)
            world.events.append(VentBlew(vent.position))


def _stab(world: World, spikes: Spikes) -> None:
    """Enemies are not spared, so they can be led over them."""
    if cell_at(world.hero.position) in spikes.cells:
        hit_hero_with_hazard(world, SPIKES_KEY)
    if world.is_new_beat:
        world.events.append(SpikesRose())
        damage = round(world.tuning.rooms.spikes_points * world.tuning.cast.point)
        for entity, _, body in world.enemies:
            if cell_at(body.position) in spikes.cells:
                land_on(world, entity, damage, HarmCause.OTHER, is_hit=False)

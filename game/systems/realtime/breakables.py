"""A touch or a wave breaks a pot or a powder keg, but a wave spares a keg that would hurt nobody."""

from pymunk import Vec2d

from game.core.streams import Stream
from game.dungeon.floor_map import RoomKind
from game.dungeon.rooms import FixtureKind, centre_of
from game.systems.realtime.components import Breakable, Wave
from game.systems.realtime.events import FixtureBroke, HarmCause
from game.systems.realtime.happenings import land_on
from game.systems.realtime.harm import cut_bullets_around
from game.systems.realtime.rewards import coins_worth_having, pay
from game.systems.realtime.world import World

TOUCH_PX = 13
BLAST_PX = 56

_BREAKABLE = (FixtureKind.POT, FixtureKind.KEG)
_HOARDS = (RoomKind.BED, RoomKind.TREASURE)
_TICKS_BETWEEN_LOOKS = 2


def set_breakables(world: World) -> None:
    for place, (kind, cell) in enumerate(world.room.fixtures):
        if kind in _BREAKABLE:
            is_broken = (world.run.room_id, place) in world.run.broken
            world.store.create(Breakable(kind, Vec2d(*centre_of(cell)), place, is_broken))


def break_what_is_touched(world: World) -> None:
    if world.song_tick % _TICKS_BETWEEN_LOOKS == 0:
        for thing in _whole_within(world, world.hero.position, TOUCH_PX):
            _break(world, thing)


def break_what_is_reached(world: World, wave: Wave) -> None:
    for thing in _whole_within(world, wave.position, wave.radius):
        if thing.kind is FixtureKind.POT or world.enemies_within(BLAST_PX, of=thing.position):
            _break(world, thing)


def _whole_within(world: World, centre: Vec2d, radius: float) -> list[Breakable]:
    return [
        thing
        for _, thing in world.store.each(Breakable)
        if not thing.is_broken and centre.get_distance(thing.position) <= radius
    ]


def _break(world: World, thing: Breakable) -> None:
    """A blast never hurts the hero, and clears the bullets around it."""
    thing.is_broken = True
    world.run.broken.add((world.run.room_id, thing.place))
    coins = coins_worth_having(world.run, _coins_in(world, thing))
    world.events.append(FixtureBroke(thing.kind, thing.position, coins))
    pay(world, coins)
    if thing.kind is FixtureKind.KEG:
        cut_bullets_around(world, thing.position, BLAST_PX)
        damage = round(world.tuning.rooms.keg_points * world.tuning.cast.point)
        for _, enemy in world.enemies_within(BLAST_PX, of=thing.position):
            land_on(world, enemy, damage, HarmCause.OTHER, is_hit=False)


def _coins_in(world: World, thing: Breakable) -> int:
    run, tuning = world.run, world.tuning.rooms
    if thing.kind is not FixtureKind.POT:
        return 0
    if run.room.kind in _HOARDS:
        return tuning.hoard_coins
    luck = Stream(run.setup.seed, "pots", run.floor, run.room_id, thing.place)
    return int(luck.chance(tuning.pot_percent / 100))

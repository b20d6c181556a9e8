"""What a run has shown its player, for the codex."""

from collections.abc import Iterator

from game.dungeon.floor_map import RoomKind
from game.rpg.records import RelicRecord, WeaponRecord
from game.systems.run.snapshot import Snapshot

CODEX_KINDS = ("monster", "enemy", "boss", "relic", "weapon")


def sightings(run: Snapshot) -> frozenset[str]:
    """As `KIND.ID`: all of the floor that it is on, and of earlier floors what its deeds tell."""
    told = (deed.subject for deed in run.deeds if deed.subject.partition(".")[0] in CODEX_KINDS)
    return frozenset([*told, *_creatures(run), *_things(run)])


def _creatures(run: Snapshot) -> Iterator[str]:
    floor, here = run.floor, run.whereabouts
    for room in here.visited:
        if monster := floor.monsters.get(room):
            yield f"monster.{monster.species}"
        squads = floor.ambushes.get(room, ())
        # A later squad comes only once the first is beaten.
        for squad in squads if room in here.cleared else squads[:1]:
            yield from (f"enemy.{enemy.kind}" for enemy in squad)
        if floor.boss and floor.map.rooms[room].kind is RoomKind.BOSS:
            yield f"boss.{floor.boss.kind}"
    if run.fight and (opponent := floor.monster_in(here.room)):
        yield f"monster.{opponent.species}"


def _things(run: Snapshot) -> Iterator[str]:
    things = [*run.hero.hands.values(), *run.gear, *map(RelicRecord, run.hero.relics), *run.on_offer()]
    yield from (f"relic.{thing.id}" for thing in things if isinstance(thing, RelicRecord))
    yield from (f"weapon.{thing.id}" for thing in things if isinstance(thing, WeaponRecord))

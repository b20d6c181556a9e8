"""A run as plain data, for a save. Decoding one checks every bound and id, so any snapshot can be played."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from game.core.store import Store
from game.core.units import Direction
from game.dungeon.floor_map import RoomKind
from game.rpg.attributes import Count
from game.rpg.character import MAX_LEVEL, MIN_LEVEL
from game.rpg.dice import Dice
from game.rpg.library import Invalid, library
from game.rpg.records import CharacterRecord, GearRecord, MonsterRecord, Record, record_gear
from game.systems.exploring.floor_plan import KINGS_ROOM, FloorPlan, MonsterPlan, plan_floor, plan_king
from game.systems.hero.pack import Pack
from game.systems.run.deeds import Deed, Tally
from game.systems.run.setup import LAST_FLOOR, Assists, FloorNumber, Setup
from game.systems.run.state import MAX_HEARTS, Choice, Duel, Outcome, Run

RoomIds = Annotated[tuple[Count, ...], Meta(max_length=64)]


class Whereabouts(Record, frozen=True):
    floor: FloorNumber
    in_kings_room: bool
    room: Count
    came_by: Direction | None
    visited: RoomIds
    cleared: RoomIds
    rewarded: RoomIds
    opened: RoomIds
    bed_used: bool
    hearts: Annotated[int, Meta(ge=0, le=MAX_HEARTS)]
    armour_blocks: Count


class Fight(Record, frozen=True):
    duel: Duel
    monster: MonsterRecord


class Snapshot(Record, frozen=True):
    setup: Setup
    dice: Annotated[str, Meta(pattern=r"\A[0-9a-f]{32}\Z")]
    hero: CharacterRecord
    best_level: Annotated[int, Meta(ge=MIN_LEVEL, le=MAX_LEVEL)]
    items: dict[str, Annotated[int, Meta(ge=1, le=999)]]
    gear: tuple[GearRecord, ...]
    pending: Annotated[tuple[Choice, ...], Meta(max_length=64)]
    whereabouts: Whereabouts
    fight: Fight | None
    assists: Assists
    assisted: bool
    outcome: Outcome | None
    deeds: tuple[Deed, ...]
    tally: Tally
    trails: tuple[tuple[FloorNumber, RoomIds], ...]

    def __post_init__(self) -> None:
        library().items.require(self.items)
        here, mode = self.whereabouts, self.setup.mode
        if here.floor not in mode.floors or (here.in_kings_room and here.floor != LAST_FLOOR):
            raise Invalid(f"floor {here.floor} has no such place in an {mode}")
        _require_rooms(self.plan, (here.room, *here.visited, *here.cleared, *here.rewarded, *here.opened))
        for floor, trail in self.trails:
            _require_rooms(plan_floor(self.setup.seed, floor, mode), trail)
        if here.room not in here.visited or not all(trail for _, trail in self.trails):
            raise Invalid("the rooms that were visited are missing")
        if self.fight and not self.monster_plan:
            raise Invalid(f"there is no monster to fight in room {here.room}")
        if self.fight and not self.outcome and not self.fight.monster.vitals.life:
            raise Invalid("the monster is dead, but the fight has not ended")
        if not self.outcome and not (self.hero.vitals.life and here.hearts):
            raise Invalid("the hero is dead, but the run has not ended")

    @property
    def plan(self) -> FloorPlan:
        here = self.whereabouts
        return KINGS_ROOM if here.in_kings_room else plan_floor(self.setup.seed, here.floor, self.setup.mode)

    @property
    def monster_plan(self) -> MonsterPlan | None:
        room = self.plan.map.rooms[self.whereabouts.room]
        if self.plan.number == LAST_FLOOR and room.kind is RoomKind.STAIRS:
            return plan_king(self.setup.seed)
        return self.plan.monsters.get(room.id)


def take_snapshot(run: Run) -> Snapshot:
    """It shares nothing that can change with the run, so it may be written out at leisure."""
    return Snapshot(
        setup=run.setup,
        dice=run.dice.position(),
        hero=CharacterRecord.of(run.character),
        best_level=run.best_level,
        items=dict(sorted(run.pack.counts.items())),
        gear=tuple(map(record_gear, run.pack.gear)),
        pending=tuple(run.pending),
        whereabouts=Whereabouts(
            floor=run.floor,
            in_kings_room=run.plan is KINGS_ROOM,
            room=run.room_id,
            came_by=run.came_by,
            visited=tuple(sorted(run.visited)),
            cleared=tuple(sorted(run.cleared)),
            rewarded=tuple(sorted(run.rewarded)),
            opened=tuple(sorted(run.opened)),
            bed_used=run.bed_used,
            hearts=run.hearts,
            armour_blocks=run.armour_blocks,
        ),
        fight=None if run.opponent is None else Fight(replace(run.duel), MonsterRecord.of(run.monster)),
        assists=run.assists,
        assisted=run.assisted,
        outcome=run.outcome,
        deeds=tuple(run.deeds),
        tally=replace(run.tally),
        trails=tuple((floor, tuple(trail)) for floor, trail in run.trails.items()),
    )


def restore_run(snapshot: Snapshot) -> Run:
    setup, here = snapshot.setup, snapshot.whereabouts
    store, dice = Store(), Dice(setup.seed, "dice")
    dice.resume(snapshot.dice)
    character = snapshot.hero.restore(setup.hero)
    character.invincible = setup.invincible
    run = Run(
        setup=setup,
        store=store,
        hero=store.create(character),
        dice=dice,
        pack=Pack(dict(snapshot.items), [gear.restore() for gear in snapshot.gear]),
        pending=list(snapshot.pending),
        best_level=snapshot.best_level,
        assists=snapshot.assists,
        assisted=snapshot.assisted,
        outcome=snapshot.outcome,
        deeds=list(snapshot.deeds),
        tally=replace(snapshot.tally),
        trails={floor: list(trail) for floor, trail in snapshot.trails},
        plan=snapshot.plan,
        room_id=here.room,
        came_by=here.came_by,
        visited=set(here.visited),
        cleared=set(here.cleared),
        rewarded=set(here.rewarded),
        opened=set(here.opened),
        bed_used=here.bed_used,
        hearts=here.hearts,
        armour_blocks=here.armour_blocks,
    )
    if snapshot.fight and (plan := snapshot.monster_plan):
        monster = plan.spawn(run.turn_difficulty)
        snapshot.fight.monster.apply_to(monster)
        run.opponent = store.create(monster, replace(snapshot.fight.duel))
    return run


def _require_rooms(plan: FloorPlan, rooms: tuple[int, ...]) -> None:
    if (last := max(rooms, default=0)) >= len(plan.map.rooms):
        raise Invalid(f"floor {plan.number} has no room {last}")

"""A run as plain data, for a save.

Decoding one needs no content, and checks that it agrees with itself. If it does, and `missing_from` finds
nothing, it can be played.
"""

from collections.abc import Iterator
from typing import Annotated, Any

from msgspec import Meta, field
from msgspec.structs import replace

from game.core.definitions import Shelf
from game.core.errors import Invalid
from game.core.store import Store
from game.core.units import Direction
from game.dungeon.rooms import MOST_FIXTURES, folder_of
from game.rpg.attributes import Count, Tallied
from game.rpg.character import MAX_LEVEL, MIN_LEVEL
from game.rpg.dice import Dice
from game.rpg.held_dice import MOST_HELD, HeldDice
from game.rpg.records import (
    ArmourRecord,
    CharacterRecord,
    GearRecord,
    ItemRecord,
    LootRecord,
    MonsterRecord,
    Record,
    RelicRecord,
    WeaponRecord,
    record_gear,
)
from game.systems.content.content import Content
from game.systems.exploring.floor_plan import FloorPlan
from game.systems.hero.pack import Pack
from game.systems.run.deeds import Deed, Tally
from game.systems.run.ledger import Ledger
from game.systems.run.setup import Assists, Setup
from game.systems.run.state import (
    MAX_HEARTS,
    MOST_BLOCKS,
    Choice,
    Duel,
    Landing,
    Outcome,
    Promise,
    RelicOffer,
    Reserves,
    Run,
    SkillOffer,
)
from game.systems.run.trail import Trail

MOST_MODS = 64
LONGEST_MOD_NAME = 64

RoomIds = Annotated[tuple[Count, ...], Meta(max_length=64)]


class Whereabouts(Record, frozen=True):
    room: Count
    came_by: Direction | None
    visited: RoomIds
    cleared: RoomIds
    rewarded: RoomIds
    opened: RoomIds
    bed_used: bool
    hearts: Annotated[int, Meta(ge=0, le=MAX_HEARTS)]
    armour_blocks: Annotated[int, Meta(ge=0, le=MOST_BLOCKS)]
    answered: dict[Count, str] = field(default_factory=dict)
    dented: dict[Count, Count] = field(default_factory=dict)
    charted: bool = False
    combo: Tallied = 0
    broken: Annotated[tuple[tuple[Count, Count], ...], Meta(max_length=64 * MOST_FIXTURES)] = ()
    reserves: Reserves = Reserves()


class Fight(Record, frozen=True):
    duel: Duel
    monster: MonsterRecord


class Snapshot(Record, frozen=True):
    edition: Annotated[int, Meta(ge=1)]
    mods: Annotated[tuple[Annotated[str, Meta(max_length=LONGEST_MOD_NAME)], ...], Meta(max_length=MOST_MODS)]
    setup: Setup
    dice: Annotated[str, Meta(pattern=r"\A[0-9a-f]{32}\Z")]
    hero: CharacterRecord
    best_level: Annotated[int, Meta(ge=MIN_LEVEL, le=MAX_LEVEL)]
    items: dict[str, Annotated[int, Meta(ge=1, le=10**9)]]
    gear: tuple[GearRecord, ...]
    pending: Annotated[tuple[Choice, ...], Meta(max_length=256)]
    floor: FloorPlan
    whereabouts: Whereabouts
    fight: Fight | None
    assists: Assists
    assisted: bool
    outcome: Outcome | None
    deeds: tuple[Deed, ...]
    tally: Tally
    trails: tuple[Trail, ...]
    held: HeldDice = HeldDice()
    coins: Tallied = 0
    offered: Annotated[tuple[str, ...], Meta(max_length=4096)] = ()
    promises: Annotated[tuple[Promise, ...], Meta(max_length=64)] = ()
    chosen_skill: Annotated[str, Meta(max_length=40)] = ""
    ledger: Ledger = field(default_factory=Ledger)
    is_duet: bool = False

    def __post_init__(self) -> None:
        here, floor, mode = self.whereabouts, self.floor, self.setup.mode
        if floor.number not in mode.floors:
            raise Invalid(f"an {mode} has no floor {floor.number}")
        floor.require_sound()
        for trail in self.trails:
            trail.require_sound()
        last = max(
            here.room,
            *here.visited,
            *here.cleared,
            *here.rewarded,
            *here.opened,
            *here.answered,
            *here.dented,
            0,
        )
        if last >= len(floor.map.rooms):
            raise Invalid(f"floor {floor.number} has no room {last}")
        if not {here.room, *here.cleared} <= set(here.visited):
            raise Invalid("the rooms that were visited are missing")
        if self.fight and not floor.monster_in(here.room):
            raise Invalid(f"there is no monster to fight in room {here.room}")
        if self.fight and not self.outcome and not self.fight.monster.vitals.life:
            raise Invalid("the monster is dead, but the fight has not ended")
        if len(self.held.faces) not in (0, MOST_HELD):
            raise Invalid(f"a hand has {MOST_HELD} dice")
        if not self.outcome and not (self.hero.vitals.life and here.hearts):
            raise Invalid("the hero is dead, but the run has not ended")

    def on_offer(self) -> Iterator[LootRecord | RelicRecord]:
        """What the choices that wait would give or sell."""
        for choice in self.pending:
            if isinstance(choice, RelicOffer):
                yield from map(RelicRecord, choice.relics)
            elif isinstance(choice, Landing):
                yield from (ware.loot for ware in choice.wares)

    def missing_from(self, content: Content) -> list[str]:
        """What it names that the content lacks, each as "FILE: ID"."""
        floor = self.floor
        missing = [f"{shelf.file}: {each}" for shelf, each in _named(self, content) if each not in shelf]
        for room, name in floor.layouts.items():
            if name not in content.layout_names(folder := folder_of(floor.map.rooms[room].kind)):
                missing.append(f"rooms/{folder}: {name}")
        if not content.has_region(floor.region) or f"music/{floor.music}.toml" not in content.rules:
            missing.append(f"floors.toml: {floor.region}")
        if self.setup.encore > len(content.encores):
            missing.append(f"{content.encores.file}: {self.setup.encore}")
        if not content.values.market and any(isinstance(choice, Landing) for choice in self.pending):
            missing.append("rules.toml: market")
        return list(dict.fromkeys(missing))


def take_snapshot(run: Run) -> Snapshot:
    """It shares nothing that can change with the run, so it may be written out at leisure."""
    return Snapshot(
        edition=run.content.edition,
        mods=run.content.mods,
        setup=run.setup,
        dice=run.dice.position(),
        hero=CharacterRecord.of(run.character),
        best_level=run.best_level,
        items=dict(sorted(run.pack.counts.items())),
        gear=tuple(map(record_gear, run.pack.gear)),
        pending=tuple(run.pending),
        floor=run.plan,
        whereabouts=Whereabouts(
            room=run.room_id,
            came_by=run.came_by,
            visited=tuple(sorted(run.visited)),
            cleared=tuple(sorted(run.cleared)),
            rewarded=tuple(sorted(run.rewarded)),
            opened=tuple(sorted(run.opened)),
            bed_used=run.bed_used,
            hearts=max(min(1, run.hearts), run.hearts - run.hearts_lent),
            armour_blocks=max(0, run.armour_blocks - run.blocks_lent),
            answered=dict(run.answered),
            dented=dict(run.dented),
            charted=run.charted,
            combo=run.combo,
            broken=tuple(sorted(run.broken)),
            reserves=run.reserves,
        ),
        fight=None if run.opponent is None else Fight(replace(run.duel), MonsterRecord.of(run.monster)),
        assists=run.assists,
        assisted=run.assisted,
        outcome=run.outcome,
        deeds=tuple(run.deeds),
        tally=replace(run.tally),
        trails=tuple(run.trails.values()),
        held=run.held,
        coins=run.coins,
        offered=tuple(run.offered),
        promises=tuple(run.promises),
        chosen_skill=run.chosen_skill,
        ledger=run.ledger.copy(),
        is_duet=run.is_duet,
    )


def restore_run(content: Content, snapshot: Snapshot) -> Run:
    setup, here = snapshot.setup, snapshot.whereabouts
    store, dice = Store(), Dice(setup.seed, "dice")
    dice.resume(snapshot.dice)
    character = snapshot.hero.restore(content, setup.hero)
    character.invincible = setup.invincible
    character.house_rules = content.house_rules_of(setup).on_hero
    # Once more, since a house rule may move the maximums.
    snapshot.hero.vitals.apply_to(character)
    run = Run(
        content=content,
        setup=setup,
        store=store,
        hero=store.create(character),
        dice=dice,
        pack=Pack(content.items, dict(snapshot.items), [gear.restore(content) for gear in snapshot.gear]),
        # An offer of nothing is no choice, and no reason to lose a run.
        pending=[
            choice for choice in snapshot.pending if not isinstance(choice, SkillOffer) or choice.skills
        ],
        best_level=snapshot.best_level,
        assists=snapshot.assists,
        assisted=snapshot.assisted,
        is_duet=snapshot.is_duet,
        outcome=snapshot.outcome,
        deeds=list(snapshot.deeds),
        tally=replace(snapshot.tally),
        trails={trail.floor: trail for trail in snapshot.trails},
        plan=snapshot.floor,
        room_id=here.room,
        came_by=here.came_by,
        visited=set(here.visited),
        cleared=set(here.cleared),
        rewarded=set(here.rewarded),
        opened=set(here.opened),
        bed_used=here.bed_used,
        hearts=here.hearts,
        armour_blocks=here.armour_blocks,
        answered=dict(here.answered),
        dented=dict(here.dented),
        charted=here.charted,
        combo=here.combo,
        broken=set(here.broken),
        chosen_skill=snapshot.chosen_skill,
        reserves=here.reserves,
        ledger=snapshot.ledger.copy(),
        held=snapshot.held,
        coins=snapshot.coins,
        offered=list(snapshot.offered),
        promises=list(snapshot.promises),
    )
    if snapshot.fight and (plan := snapshot.floor.monster_in(here.room)):
        monster = run.spawn(plan)
        snapshot.fight.monster.apply_to(monster)
        run.opponent = store.create(monster, replace(snapshot.fight.duel))
    return run


def _named(snapshot: Snapshot, content: Content) -> Iterator[tuple[Shelf[Any], str]]:
    hero, floor = snapshot.hero, snapshot.floor
    loot: list[object] = [*hero.hands.values(), hero.armour, *snapshot.gear, *floor.chests.values()]
    loot += snapshot.on_offer()
    met = [*snapshot.whereabouts.answered.values(), *(promise.encounter for promise in snapshot.promises)]
    offered = [
        skill for choice in snapshot.pending if isinstance(choice, SkillOffer) for skill in choice.skills
    ]
    enemies = [enemy for squads in floor.ambushes.values() for squad in squads for enemy in squad]
    stolen = snapshot.fight.duel.stolen if snapshot.fight else ()
    named: tuple[tuple[Shelf[Any], list[str]], ...] = (
        (content.races, [snapshot.setup.hero.race]),
        (content.classes, [snapshot.setup.hero.character_class]),
        (content.daily_twists, [*snapshot.setup.twists]),
        (content.skills, [*hero.skills, *hero.focuses, *offered]),
        (content.weapons, [each.id for each in loot if isinstance(each, WeaponRecord)]),
        (content.armours, [each.id for each in loot if isinstance(each, ArmourRecord)]),
        (
            content.items,
            [*snapshot.items, *stolen, *(each.id for each in loot if isinstance(each, ItemRecord))],
        ),
        (content.relics, [*hero.relics, *(each.id for each in loot if isinstance(each, RelicRecord))]),
        (content.monsters, [plan.species for plan in (*floor.monsters.values(), floor.king) if plan]),
        (content.champions, [plan.champion for plan in floor.monsters.values() if plan.champion]),
        (content.encounters, [*floor.encounters.values(), *met]),
        (content.enemies, [enemy.kind for enemy in enemies]),
        (content.bosses, [floor.boss.kind] if floor.boss else []),
    )
    return ((shelf, each) for shelf, ids in named for each in ids)

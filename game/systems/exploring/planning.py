"""Makes a floor. It follows from the content, the seed and its number, whoever the hero is."""

from functools import lru_cache

from game.dungeon.floor_map import FloorMap, RoomKind, lone_boss_map, realtime_floor_map, turn_floor_map
from game.rpg.attributes import Attribute
from game.rpg.dice import Dice
from game.rpg.fighter import roll_life
from game.rpg.loot import fill_chest
from game.rpg.monsters import Species
from game.rpg.records import LootRecord, record_loot
from game.rpg.tables import MonsterStrength
from game.systems.content.content import Content
from game.systems.exploring.floor_plan import FloorPlan, MonsterPlan
from game.systems.realtime.plan import plan_ambush, plan_boss, plan_layouts
from game.systems.run.setup import LAST_FLOOR, Mode

TOTAL_SPREAD = 1
"""How far a monster's attribute total may lie from its floor's average."""

_CACHED_FLOORS = 64


@lru_cache(maxsize=_CACHED_FLOORS)
def plan_floor(content: Content, seed: int, number: int, mode: Mode = Mode.ADVENTURE) -> FloorPlan:
    table, dice = content.floor(number), Dice(seed, "map", number)
    if table.realtime:
        shape = content.values.realtime_map
        floor_map = realtime_floor_map(shape, dice, comforts=mode is Mode.ADVENTURE)
        return _plan_real_time(content, seed, number, floor_map)
    floor_map = turn_floor_map(content.values.turn_map, dice)
    return FloorPlan(
        number=number,
        region=table.region,
        realtime=False,
        map=floor_map,
        chests=_fill_chests(content, seed, number, floor_map),
        monsters=_plan_monsters(content, seed, number, floor_map),
        king=_plan_king(content, seed) if number == LAST_FLOOR else None,
    )


def plan_kings_room(content: Content, seed: int) -> FloorPlan:
    return _plan_real_time(content, seed, LAST_FLOOR, lone_boss_map())


def _plan_real_time(content: Content, seed: int, number: int, floor_map: FloorMap) -> FloorPlan:
    boss = plan_boss(content, seed, number)
    fights = floor_map.of_kind(RoomKind.MONSTER)
    return FloorPlan(
        number=number,
        region=content.floor(number).region,
        realtime=True,
        map=floor_map,
        chests=_fill_chests(content, seed, number, floor_map),
        layouts=plan_layouts(content, seed, number, floor_map, boss),
        ambushes={room.id: plan_ambush(content, seed, number, floor_map, room) for room in fights},
        boss=boss,
    )


def _fill_chests(
    content: Content, seed: int, number: int, floor_map: FloorMap
) -> dict[int, LootRecord | None]:
    table, dice = content.floor(number), Dice(seed, "chests", number)
    chests = {room.id: fill_chest(content, table, dice) for room in floor_map.of_kind(RoomKind.TREASURE)}
    return {room: record_loot(loot) if loot else None for room, loot in chests.items()}


def _plan_king(content: Content, seed: int) -> MonsterPlan:
    strength = content.dungeon.king
    return _plan_monster(content.king, strength, strength.attribute_total, Dice(seed, "king"))


def _plan_monsters(content: Content, seed: int, number: int, floor_map: FloorMap) -> dict[int, MonsterPlan]:
    """No species comes twice before all have come once, and the totals average the table's exactly."""
    table, dice = content.floor(number), Dice(seed, "monsters", number)
    rooms = floor_map.of_kind(RoomKind.MONSTER)
    natives = dice.shuffled(content.natives(table.region))
    uneven = len(rooms) // 3
    spreads = dice.shuffled([TOTAL_SPREAD, -TOTAL_SPREAD] * uneven + [0] * (len(rooms) - 2 * uneven))
    return {
        room.id: _plan_monster(
            natives[place % len(natives)],
            table.monsters,
            table.monsters.attribute_total + spreads[place],
            dice,
        )
        for place, room in enumerate(rooms)
    }


def _plan_monster(species: Species, strength: MonsterStrength, total: int, dice: Dice) -> MonsterPlan:
    attributes = species.share_out(total)
    life_dice = tuple(roll_life(attributes[Attribute.CON], dice))
    return MonsterPlan(
        species.id, attributes, life_dice, dice.between(*strength.weapon_bonuses), strength.armour_index
    )

"""Makes a floor. It follows from the content, the seed, its number and the dials, whoever the hero is."""

from functools import lru_cache

from msgspec.structs import replace

from game.dungeon.floor_map import (
    START_ROOM,
    FloorMap,
    RoomKind,
    lone_boss_map,
    realtime_floor_map,
    turn_floor_map,
)
from game.rpg.attributes import Attribute
from game.rpg.dice import Dice
from game.rpg.fighter import roll_life
from game.rpg.loot import fill_chest
from game.rpg.monsters import Species
from game.rpg.records import LootRecord, record_loot
from game.rpg.tables import MonsterStrength
from game.systems.content.content import Content
from game.systems.content.house_rules import UNTURNED, Dials, dialled
from game.systems.exploring.floor_plan import FloorPlan, MonsterPlan
from game.systems.realtime.plan import is_gentle, plan_ambush, plan_boss, plan_layouts
from game.systems.run.setup import LAST_FLOOR, Mode

TOTAL_SPREAD = 1
"""How far a monster's attribute total may lie from its floor's average."""

_CACHED_FLOORS = 64
_ORDERS = 10**6
_MOST_INDEX = 999
"""What a save can hold."""


@lru_cache(maxsize=_CACHED_FLOORS)
def plan_floor(
    content: Content, seed: int, number: int, mode: Mode = Mode.ADVENTURE, dials: Dials = UNTURNED
) -> FloorPlan:
    table, dice = content.floor(number), Dice(seed, "map", number)
    if table.realtime:
        shape = content.values.realtime_map
        floor_map = realtime_floor_map(shape, dice, comforts=mode is Mode.ADVENTURE)
        return _plan_real_time(content, seed, number, floor_map, dials.reinforcements)
    floor_map = turn_floor_map(content.values.turn_map, dice)
    return FloorPlan(
        number=number,
        region=table.region,
        realtime=False,
        map=floor_map,
        chests=_fill_chests(content, seed, number, floor_map),
        monsters=_crown_champions(content, seed, number, floor_map, dials.champions),
        encounters=_deal_encounters(content, seed, number, floor_map),
        king=_plan_king(content, seed, dials.bosses_percent) if number == LAST_FLOOR else None,
    )


def plan_kings_room(content: Content, seed: int) -> FloorPlan:
    return _plan_real_time(content, seed, LAST_FLOOR, lone_boss_map())


def _plan_real_time(
    content: Content, seed: int, number: int, floor_map: FloorMap, reinforcements: int = 0
) -> FloorPlan:
    boss = plan_boss(content, seed, number)
    fights = floor_map.of_kind(RoomKind.MONSTER)
    return FloorPlan(
        number=number,
        region=content.floor(number).region,
        realtime=True,
        map=floor_map,
        chests=_fill_chests(content, seed, number, floor_map),
        layouts=plan_layouts(content, seed, number, floor_map, boss),
        ambushes={
            room.id: plan_ambush(content, seed, number, floor_map, room, reinforcements) for room in fights
        },
        boss=boss,
        gentle_rooms=tuple(room.id for room in fights if is_gentle(content, number, floor_map, room)),
    )


def _fill_chests(
    content: Content, seed: int, number: int, floor_map: FloorMap
) -> dict[int, LootRecord | None]:
    table, dice = content.floor(number), Dice(seed, "chests", number)
    chests = {room.id: fill_chest(content, table, dice) for room in floor_map.of_kind(RoomKind.TREASURE)}
    return {room: record_loot(loot) if loot else None for room, loot in chests.items()}


def _plan_king(content: Content, seed: int, percent_more_index: int) -> MonsterPlan:
    usual = content.dungeon.king
    strength = replace(usual, armour_index=dialled(usual.armour_index, percent_more_index))
    return _plan_monster(content, content.king, strength, strength.attribute_total, Dice(seed, "king"))


def _deal_encounters(content: Content, seed: int, number: int, floor_map: FloorMap) -> dict[int, str]:
    """A region's floors share out one deck, so that none comes twice in a run."""
    region, (least, most) = content.floor(number).region, content.values.encounters_on_a_floor
    natives = [each.id for each in content.encounters.values() if each.region == region]
    earlier = sum(
        table.region == region and not table.realtime for table in content.dungeon.floors[: number - 1]
    )
    deck = Dice(seed, "encounters", region).shuffled(natives)[earlier * most :]
    dice = Dice(seed, "encounters", number)
    rooms = dice.shuffled(floor_map.of_kind(RoomKind.TREASURE))[: dice.between(least, most)]
    return {room.id: encounter for room, encounter in zip(rooms, deck, strict=False)}


def _crown_champions(
    content: Content, seed: int, number: int, floor_map: FloorMap, extra: int
) -> dict[int, MonsterPlan]:
    """The floor's monsters. There is a way to the stairs past every champion, but maybe not to a chest."""
    monsters, values = _plan_monsters(content, seed, number, floor_map), content.values.champions
    dice, stairs = Dice(seed, "champions", number), floor_map.of_kind(RoomKind.STAIRS)[0].id
    traits = dice.shuffled([each.id for each in content.champions.values() if each.from_floor <= number])
    traits = traits[: dice.between(*values.on_a_floor) + extra]
    open_rooms = {room.id for room in floor_map.rooms}
    for room in dice.shuffled(list(monsters)):
        if traits and stairs in floor_map.routes(START_ROOM, open_rooms - {room}):
            open_rooms.remove(room)
            index = monsters[room].armour_index + values.extra_index
            monsters[room] = replace(
                monsters[room], champion=traits.pop(), armour_index=min(index, _MOST_INDEX)
            )
    return monsters


def _plan_monsters(content: Content, seed: int, number: int, floor_map: FloorMap) -> dict[int, MonsterPlan]:
    """No species comes twice before all have come once, and the totals average the table's exactly."""
    table, dice = content.floor(number), Dice(seed, "monsters", number)
    rooms = floor_map.of_kind(RoomKind.MONSTER)
    natives = dice.shuffled(content.natives(table.region))
    uneven = len(rooms) // 3
    spreads = dice.shuffled([TOTAL_SPREAD, -TOTAL_SPREAD] * uneven + [0] * (len(rooms) - 2 * uneven))
    return {
        room.id: _plan_monster(
            content,
            natives[place % len(natives)],
            table.monsters,
            table.monsters.attribute_total + spreads[place],
            dice,
        )
        for place, room in enumerate(rooms)
    }


def _plan_monster(
    content: Content, species: Species, strength: MonsterStrength, total: int, dice: Dice
) -> MonsterPlan:
    attributes = species.share_out(total)
    life_dice = tuple(roll_life(attributes[Attribute.CON], dice))
    bonus = dice.between(*strength.weapon_bonuses)
    index = min(_MOST_INDEX, strength.armour_index * species.index_percent // 100)
    order = dice.between(1, _ORDERS) if content.values.duel.shuffles_moves else 0
    return MonsterPlan(
        species.id,
        attributes,
        life_dice,
        bonus,
        index,
        order=order,
        blow_percent=strength.blow_percent,
        cunning=strength.cunning,
    )

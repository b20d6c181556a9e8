"""A floor's map, monsters and chests. They follow from the seed and the floor's number alone."""

from dataclasses import dataclass, field
from functools import lru_cache

from msgspec.structs import replace

from game.dungeon.floor_map import FloorMap, RoomKind, lone_boss_map, realtime_floor_map, turn_floor_map
from game.rpg.attributes import Attribute
from game.rpg.dice import Dice
from game.rpg.fighter import roll_life
from game.rpg.gear import Armour, Hand, natural_weapon
from game.rpg.library import library
from game.rpg.loot import Loot, fill_chest
from game.rpg.monsters import KING_SPECIES, Monster, MonsterMove, Species
from game.rpg.tables import FloorTable, MonsterStrength, TurnDifficulty
from game.systems.run.setup import LAST_FLOOR, Mode

TOTAL_SPREAD = 1
"""How far a monster's attribute total may lie from its floor's average."""

_CACHED_FLOORS = 64


@dataclass(frozen=True, slots=True)
class MonsterPlan:
    species: Species
    attributes: dict[Attribute, int]
    life_dice: tuple[int, ...]
    weapon_bonus: int
    armour_index: int

    @property
    def attribute_total(self) -> int:
        return sum(self.attributes.values())

    def spawn(self, difficulty: TurnDifficulty) -> Monster:
        return Monster(
            species=self.species,
            moves=tuple(_scaled(library().moves[move], difficulty) for move in self.species.moves),
            attributes=dict(self.attributes),
            life_dice=list(self.life_dice),
            hands={Hand.RIGHT: natural_weapon(self.species.attacks_with, self.weapon_bonus)},
            armour=Armour(id="hide", bonus=0, index=self.armour_index),
        )


@dataclass(frozen=True, slots=True)
class FloorPlan:
    number: int
    realtime: bool
    map: FloorMap
    monsters: dict[int, MonsterPlan] = field(default_factory=dict)
    """By room, on turn floors."""
    chests: dict[int, Loot | None] = field(default_factory=dict)

    @property
    def table(self) -> FloorTable:
        return library().floor(self.number)


KINGS_ROOM = FloorPlan(LAST_FLOOR, realtime=True, map=lone_boss_map())


@lru_cache(maxsize=_CACHED_FLOORS)
def plan_floor(seed: int, number: int, mode: Mode = Mode.ADVENTURE) -> FloorPlan:
    table = library().floor(number)
    map_dice, chest_dice = Dice(seed, "map", number), Dice(seed, "chests", number)
    if table.realtime:
        floor_map, monsters = realtime_floor_map(map_dice, comforts=mode is Mode.ADVENTURE), {}
    else:
        floor_map = turn_floor_map(map_dice)
        monsters = _plan_monsters(floor_map, table, Dice(seed, "monsters", number))
    chests = {room.id: fill_chest(table, chest_dice) for room in floor_map.of_kind(RoomKind.TREASURE)}
    return FloorPlan(number, table.realtime, floor_map, monsters, chests)


def plan_king(seed: int) -> MonsterPlan:
    threat = library().dungeon.king
    return _plan_monster(
        library().monsters[KING_SPECIES], threat, threat.attribute_total, Dice(seed, KING_SPECIES)
    )


def _plan_monsters(floor_map: FloorMap, table: FloorTable, dice: Dice) -> dict[int, MonsterPlan]:
    """No species comes twice before all have come once, and the totals average the table's exactly."""
    rooms = floor_map.of_kind(RoomKind.MONSTER)
    natives = dice.shuffled(library().natives(table.region))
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


def _plan_monster(species: Species, threat: MonsterStrength, total: int, dice: Dice) -> MonsterPlan:
    attributes = species.share_out(total)
    life_dice = tuple(roll_life(attributes[Attribute.CON], dice))
    return MonsterPlan(
        species, attributes, life_dice, dice.between(*threat.weapon_bonuses), threat.armour_index
    )


def _scaled(move: MonsterMove, difficulty: TurnDifficulty) -> MonsterMove:
    if not move.blow:
        return move
    percent = round(move.blow.percent * difficulty.monster_blow_percent / 100)
    return replace(move, blow=replace(move.blow, percent=percent))

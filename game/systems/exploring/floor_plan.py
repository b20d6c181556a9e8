"""A floor as it was made: its map, and what waits in each room. It is plain data, and a save holds it."""

from typing import Annotated

from msgspec import Meta, field
from msgspec.structs import replace

from game.core.errors import Invalid
from game.dungeon.floor_map import FloorMap, RoomKind
from game.rpg.attributes import Count, Percent, Tallied
from game.rpg.effects import Bearer
from game.rpg.gear import Armour, Hand, natural_weapon
from game.rpg.library import Library
from game.rpg.monsters import LaterPhase, Monster, MonsterMove
from game.rpg.records import GrownAttributes, LifeDice, LootRecord, Record
from game.rpg.tables import TurnDifficulty, music_of
from game.systems.run.setup import LAST_FLOOR, REALTIME_FLOORS, FloorNumber


class MonsterPlan(Record, frozen=True, omit_defaults=True):
    species: str
    attributes: GrownAttributes
    life_dice: LifeDice
    weapon_bonus: Count
    armour_index: Count
    champion: str | None = None
    order: Tallied = 0
    blow_percent: Percent = 100
    cunning: Count = 0

    @property
    def attribute_total(self) -> int:
        return sum(self.attributes.values())

    def spawn(
        self, library: Library, difficulty: TurnDifficulty, house_rules: tuple[Bearer, ...] = ()
    ) -> Monster:
        species = library.monsters[self.species]
        champion = library.champions[self.champion] if self.champion else None
        phases = (*species.phases, *(champion.phases if champion else ()))

        def moves(ids: tuple[str, ...]) -> tuple[MonsterMove, ...]:
            extra_hits = champion.extra_hits if champion else 0
            percent = difficulty.monster_blow_percent * self.blow_percent // 100
            return tuple(_scaled(library.moves[move], percent, self.cunning, extra_hits) for move in ids)

        return Monster(
            species=species,
            moves=moves(species.moves),
            champion=champion,
            later_phases=tuple(LaterPhase(phase, moves(phase.moves or species.moves)) for phase in phases),
            order=self.order,
            house_rules=house_rules,
            attributes=dict(self.attributes),
            life_dice=list(self.life_dice),
            hands={Hand.RIGHT: natural_weapon(species.attacks_with, self.weapon_bonus)},
            armour=Armour(id="hide", bonus=0, index=self.armour_index),
        )


class EnemyPlan(Record, frozen=True, array_like=True):
    kind: str
    points: Annotated[int, Meta(ge=1, le=9999)]
    """The floor's attribute total and a rolled weapon bonus, from which its life follows."""


SquadPlan = Annotated[tuple[EnemyPlan, ...], Meta(min_length=1, max_length=64)]


class FloorPlan(Record, frozen=True, kw_only=True, omit_defaults=True):
    """Its tables go by room."""

    number: FloorNumber
    region: str
    realtime: bool
    map: FloorMap
    chests: dict[int, LootRecord | None] = field(default_factory=dict)
    monsters: dict[int, MonsterPlan] = field(default_factory=dict)
    encounters: dict[int, str] = field(default_factory=dict)
    king: MonsterPlan | None = None
    """He waits at the last stairs."""
    layouts: dict[int, str] = field(default_factory=dict)
    ambushes: dict[int, tuple[SquadPlan, ...]] = field(default_factory=dict)
    boss: EnemyPlan | None = None
    gentle_rooms: tuple[int, ...] = ()
    """Their hazards are left out."""

    @property
    def is_kings_room(self) -> bool:
        """Where he rises again. It counts as a floor of its own, with the number of the last."""
        return self.realtime and self.number == LAST_FLOOR

    @property
    def music(self) -> str:
        """Outside its duels and its boss's room."""
        return music_of(self.region, realtime=self.realtime and not self.is_kings_room)

    def monster_in(self, room: int) -> MonsterPlan | None:
        return self.king if self.map.rooms[room].kind is RoomKind.STAIRS else self.monsters.get(room)

    def require_sound(self) -> None:
        """Raises `Invalid` for a floor that could not be played to its end."""
        self.map.require_sound()

        def rooms(*kinds: RoomKind) -> set[int]:
            return {room.id for room in self.map.rooms if room.kind in kinds}

        fights, bosses = rooms(RoomKind.MONSTER), rooms(RoomKind.BOSS)
        is_last = self.number == LAST_FLOOR
        parts_that_fit = {
            "realtime": is_last or self.realtime == (self.number in REALTIME_FLOORS),
            "stairs": len(rooms(RoomKind.STAIRS)) == (not self.is_kings_room),
            "bed": self.realtime or len(rooms(RoomKind.BED)) == 1,
            "chests": self.chests.keys() == rooms(RoomKind.TREASURE),
            "monsters": self.monsters.keys() == (set() if self.realtime else fights),
            "encounters": self.encounters.keys() <= (set() if self.realtime else self.chests.keys()),
            "king": bool(self.king) == (is_last and not self.realtime),
            "layouts": self.layouts.keys() == (rooms(*RoomKind) if self.realtime else set()),
            "ambushes": self.ambushes.keys() == (fights if self.realtime else set()),
            "boss": len(bosses) == bool(self.boss) == self.realtime,
        }
        for part, fits in parts_that_fit.items():
            if not fits:
                raise Invalid(f"the floor's {part} and its map do not agree")


def _scaled(move: MonsterMove, scale_percent: int, cunning: int, extra_hits: int) -> MonsterMove:
    if not move.blow:
        return move
    percent = round(move.blow.percent * scale_percent / 100)
    is_plain = move.blow.dice and move.hits == 1 and not move.is_heavy
    cunning = move.blow.cunning or (cunning if is_plain else 0)
    return replace(
        move, blow=replace(move.blow, percent=percent, cunning=cunning), hits=move.hits + extra_hits
    )

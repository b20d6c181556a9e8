"""The tables by floor, and the open values that Easy and Hard move."""

from typing import Annotated

from msgspec import Meta

from game.core.definitions import Definition, require_range
from game.rpg.attributes import Count, Percent


class MonsterStrength(Definition, frozen=True):
    """How strong a floor's monsters are."""

    attribute_total: Annotated[int, Meta(ge=5, le=99)]
    weapon_bonuses: tuple[Count, Count]
    armour_index: Count
    blow_percent: Percent = 100
    """Scales the percentage of each of their blows, by turns."""
    cunning: Count = 0
    """Given to each of their moves that is one plain blow with a weapon."""

    def __post_init__(self) -> None:
        require_range("weapon_bonuses", self.weapon_bonuses)


class FloorTable(Definition, frozen=True, kw_only=True):
    region: str
    realtime: bool = False
    found_weapon_bonuses: tuple[Count, Count]
    found_armour_percent: tuple[Percent, Percent, Percent, Percent]
    """The chance of no armour, and of armour with a bonus of 1, 2 and 3."""
    monsters: MonsterStrength

    def __post_init__(self) -> None:
        require_range("found_weapon_bonuses", self.found_weapon_bonuses)
        if sum(self.found_armour_percent) != 100:
            raise ValueError("found_armour_percent must add up to 100")

    @property
    def music(self) -> str:
        return music_of(self.region, realtime=self.realtime)


def music_of(region: str, *, realtime: bool) -> str:
    return f"{region}_rush" if realtime else region


class Dungeon(Definition, frozen=True):
    floors: Annotated[tuple[FloorTable, ...], Meta(min_length=10, max_length=10)]
    king: MonsterStrength


class TurnDifficulty(Definition, frozen=True):
    id: str
    starting_potions: Count
    drop_percent: Annotated[int, Meta(ge=0, le=100)]
    monster_blow_percent: Percent
    """Scales the percentage of every monster's blows."""

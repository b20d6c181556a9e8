"""Things that are used up."""

from game.core.definitions import Definition
from game.rpg.abilities import Aid
from game.rpg.attributes import Count


class Item(Definition, frozen=True):
    id: str
    aid: Aid | None = None
    damage: Count = 0
    """Taken from life as it is, past all resistance and armour."""
    stuns: bool = False
    revives: bool = False
    teaches: bool = False
    drop_weight: Count = 0
    """How often monsters drop it, against the other items' weights."""
    price: Count = 0
    """In coins. The merchant sells only what has one."""

    def __post_init__(self) -> None:
        if sum(map(bool, (self.aid, self.damage or self.stuns, self.revives, self.teaches))) != 1:
            raise ValueError("an item needs exactly one of aid, damage or stuns, revives and teaches")

    @property
    def heals(self) -> bool:
        return self.aid is not None and self.aid.heals

    @property
    def key(self) -> str:
        return f"item.{self.id}"

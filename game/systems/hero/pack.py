"""What the hero carries. It has no limit, so nothing that is found has to be left behind."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from game.rpg.gear import Gear
from game.rpg.items import Item
from game.rpg.loot import Loot


@dataclass
class Pack:
    shelf: Mapping[str, Item]
    """Every item of the run's content."""
    counts: dict[str, int] = field(default_factory=dict)
    """How many there are of each item, by id. Never 0."""
    gear: list[Gear] = field(default_factory=list)
    """Weapons and armour that are not in use."""

    @property
    def items(self) -> list[Item]:
        """One of each kind of item held, always in the same order."""
        return [item for item in self.shelf.values() if item.id in self.counts]

    def add(self, loot: Loot) -> None:
        if isinstance(loot, Item):
            self.counts[loot.id] = self.counts.get(loot.id, 0) + 1
        else:
            self.gear.append(loot)

    def remove(self, item: Item) -> None:
        self.counts[item.id] -= 1
        if not self.counts[item.id]:
            del self.counts[item.id]

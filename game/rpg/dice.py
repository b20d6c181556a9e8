"""Dice: the only source of chance in the rules."""

from game.core.streams import Stream
from game.rpg.arguments import count, whole


class Dice(Stream):
    """Seeded dice, such as `Dice(7)`. The same seed always rolls the same faces."""

    def __init__(self, seed: int, *name: str | int) -> None:
        super().__init__(whole(seed, "a seed"), *name)

    def roll(self, sides: int) -> int:
        return self.between(1, count(sides, "sides", least=1))

    def percent(self, chance: int) -> bool:
        """True `chance` times in a hundred."""
        return self.between(1, 100) <= chance

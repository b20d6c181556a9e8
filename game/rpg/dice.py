"""Dice: the only source of chance in the rules."""

from game.core.streams import Stream


class Dice(Stream):
    """Seeded dice, such as `Dice(7)`. The same seed always rolls the same faces."""

    def roll(self, sides: int) -> int:
        return self.between(1, sides)

    def percent(self, chance: int) -> bool:
        """True `chance` times in a hundred."""
        return self.between(1, 100) <= chance

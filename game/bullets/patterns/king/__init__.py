"""The king of the monsters: heraldry, and every idea that his servants had."""

from game.bullets.patterns.king.crown_jewels import crown_jewels

ATTACKS = (crown_jewels,)

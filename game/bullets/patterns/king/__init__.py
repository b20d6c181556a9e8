"""The king of the monsters: heraldry, and every idea that his servants had."""

from game.bullets.patterns.king.checkmate import checkmate
from game.bullets.patterns.king.crown_jewels import crown_jewels
from game.bullets.patterns.king.kings_ransom import kings_ransom
from game.bullets.patterns.king.proclamation import proclamation
from game.bullets.patterns.king.rose_window import rose_window
from game.bullets.patterns.king.sword_court import sword_court

ATTACKS = (
    crown_jewels,
    proclamation,
    sword_court,
    checkmate,
    rose_window,
    kings_ransom,
)

"""The role-playing rules: characters that learn, fight, die and rise again. Usable without the game.

The names below are the public surface; docs/makers/api.md shows them at work.
"""

from game.rpg.attributes import Attribute, Stat
from game.rpg.character import Character
from game.rpg.damage import Strike
from game.rpg.dice import Dice
from game.rpg.gear import Hand
from game.rpg.public import HeroSheet, create_hero, library, ready_made_heroes
from game.rpg.refusal import Refused

__all__ = [
    "Attribute",
    "Character",
    "Dice",
    "Hand",
    "HeroSheet",
    "Refused",
    "Stat",
    "Strike",
    "create_hero",
    "library",
    "ready_made_heroes",
]

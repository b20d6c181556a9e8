"""Heroes, targets and loaded dice."""

from game.rpg import Attribute, Dice, HeroSheet, create_hero, library
from game.rpg.fighter import Fighter
from game.rpg.gear import Armour

RACES = ("human", "elf", "dwarf", "halfling", "orc")
CLASSES = ("warrior", "mage", "rogue")
HIT, MISS = 10, 1
CRITICAL, PLAIN = 1, 100


class Loaded(Dice):
    """Rolls these faces in order. An attack takes a hit die, two dice for each weapon, and a d100."""

    def __init__(self, *faces):
        super().__init__(0)
        self.faces = list(faces)

    def between(self, low, high):
        face = self.faces.pop(0)
        assert low <= face <= high, f"{face} is no face of a d{high}"
        return face


def skill(skill_id):
    return library().skills[skill_id]


def sheet(race="human", vocation="warrior", **points):
    points = {Attribute(name): count for name, count in (points or {"str": 3, "con": 3}).items()}
    return HeroSheet(name="Ana", race=race, character_class=vocation, points=points)


def hero(race="human", vocation="warrior", **points):
    """Every life die shows 4. By default: STR 5, DEX 2, CON 5, INT 2, 20 life and a +1 sword."""
    return create_hero(sheet(race, vocation, **points), Loaded(*[4] * 9))


def target(con=3, intellect=1, bonus=0, index=0):
    """It has 400 life."""
    attributes = dict(zip(Attribute, (1, 1, con, intellect), strict=True))
    return Fighter(
        attributes=attributes, life_dice=[4] * 100, armour=Armour(id="hide", bonus=bonus, index=index)
    )


def near(count, draws, chance):
    """Within four standard deviations of what that chance would give."""
    chance = round(chance, 9)  # A sum of chances can come to a hair over 1.
    return abs(count - draws * chance) <= 4 * (draws * chance * (1 - chance)) ** 0.5

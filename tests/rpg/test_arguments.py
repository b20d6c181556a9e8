"""The public API with wrong arguments, and with every spelling that it has ever understood."""

from copy import deepcopy

import numpy as np
import pytest

from game.rpg import Attribute, Dice, Hand, HeroSheet, Refused, Stat, create_hero, library
from tests.rpg.makers import HIT, PLAIN, Loaded, hero, skill, target


def elf(**fields):
    return HeroSheet(
        **{"name": "A", "race": "elf", "character_class": "mage", "points": {"con": 6}, **fields}
    )


def spoilt(sheet):
    sheet.points["CON"] = sheet.points.pop("con")
    return sheet


DAGGER, MAIL = library().weapon("dagger", 1), library().armours["chain_mail"]
STRIKE = skill("mortal_slash")
SLIPS = {
    "a negative bonus": lambda me, foe, dice: library().weapon("dagger", -1),
    "half a bonus": lambda me, foe, dice: library().weapon("dagger", 1.5),
    "no weapon's id": lambda me, foe, dice: library().weapon(None, 1),
    "points in capitals": lambda me, foe, dice: elf(points={"CON": 6}),
    "points in no attribute": lambda me, foe, dice: elf(points={"luck": 6}),
    "half points": lambda me, foe, dice: elf(points={Attribute.STR: 2.5, Attribute.DEX: 3.5}),
    "points in a list": lambda me, foe, dice: elf(points=[6]),
    "no name": lambda me, foe, dice: elf(name=None),
    "a name in bytes": lambda me, foe, dice: elf(name=b"A"),
    "no sex": lambda me, foe, dice: elf(sex="yes"),
    "no body": lambda me, foe, dice: elf(body=3),
    "no sheet": lambda me, foe, dice: create_hero("elf", dice),
    "a seed for dice": lambda me, foe, dice: create_hero(elf(), 7),
    "learning an id": lambda me, foe, dice: me.learn("combat_tactics"),
    "forgetting an id to learn": lambda me, foe, dice: me.learn(skill("combat_tactics"), "mortal_slash"),
    "forgetting an id": lambda me, foe, dice: me.forget("mortal_slash"),
    "using an id": lambda me, foe, dice: me.use("mend"),
    "reviving by an id": lambda me, foe, dice: me.revive("undying_rage"),
    "attacking with an id": lambda me, foe, dice: me.attack(foe, "mortal_slash", dice),
    "attacking oneself": lambda me, foe, dice: me.attack(me, STRIKE, dice),
    "attacking nobody": lambda me, foe, dice: me.attack(None, STRIKE, dice),
    "attacking with no dice": lambda me, foe, dice: me.attack(foe, STRIKE, 7),
    "attacking with a third hand": lambda me, foe, dice: me.attack(foe, STRIKE, dice, "middle"),
    "no answer for rhythm": lambda me, foe, dice: me.attack(foe, STRIKE, dice, in_rhythm=None),
    "a word for piercing": lambda me, foe, dice: me.take_damage(3, pierces="no"),
    "points spoilt afterwards": lambda me, foe, dice: create_hero(spoilt(elf()), dice),
    "half a damage": lambda me, foe, dice: me.take_damage(2.5),
    "no number of damage": lambda me, foe, dice: me.take_damage(float("nan")),
    "endless damage": lambda me, foe, dice: me.take_damage(float("inf")),
    "damage in words": lambda me, foe, dice: me.take_damage("3"),
    "an unknown kind": lambda me, foe, dice: me.take_damage(3, kind="fire"),
    "a kind that is a flag": lambda me, foe, dice: me.take_damage(3, True),
    "negative healing": lambda me, foe, dice: me.heal(-1),
    "half a level": lambda me, foe, dice: me.gain_levels(1.5),
    "half a level lost": lambda me, foe, dice: me.lose_levels(0.5),
    "no experience": lambda me, foe, dice: me.gain_experience(None),
    "raising luck": lambda me, foe, dice: me.raise_attribute("luck", dice),
    "raising with no dice": lambda me, foe, dice: me.raise_attribute(Attribute.CON, None),
    "an attribute for a stat": lambda me, foe, dice: me.stat(Attribute.STR),
    "a stat for an attribute": lambda me, foe, dice: me.attribute(Stat.STRENGTH),
    "wielding in a third hand": lambda me, foe, dice: me.wield(DAGGER, "middle"),
    "wielding armour": lambda me, foe, dice: me.wield(MAIL),
    "wearing a weapon": lambda me, foe, dice: me.wear(DAGGER),
    "no seed": lambda me, foe, dice: Dice(None),
    "a seed in words": lambda me, foe, dice: Dice("x"),
    "a fraction for a seed": lambda me, foe, dice: Dice(7.0),
    "a die with no sides": lambda me, foe, dice: dice.roll(0),
}


@pytest.mark.parametrize("slip", SLIPS)
def test_a_wrong_argument_raises_and_changes_nothing(slip):
    me, foe, dice = hero(), target(), Dice(7)
    before = deepcopy((vars(me), vars(foe), dice.position()))
    with pytest.raises((ValueError, TypeError)):
        SLIPS[slip](me, foe, dice)
    assert (vars(me), vars(foe), dice.position()) == before


def test_a_members_value_means_the_member():
    me = create_hero(elf(sex="male", body="cuddly"), Loaded(*[4] * 7))
    me.raise_attribute("con", Loaded(3))
    assert (me.sex, me.body, me.attribute("con"), me.max_life) == ("male", "cuddly", 8, 31)
    me.wield(DAGGER, "left")
    assert me.wield(DAGGER, "left") == [DAGGER]
    assert (
        me.attack(target(), skill("weapon_strike"), Loaded(HIT, 9, 2, PLAIN), "left").plan.swings[0][1] == 70
    )
    assert list(me.hands) == [Hand.LEFT]


def test_whole_numbers_of_any_type_are_whole_numbers():
    me = hero()
    assert [me.take_damage(amount) for amount in (2, 2.0, np.int64(2))] == [(0, 2)] * 3
    assert type(me.life) is int
    assert Dice(np.int64(7)).roll(1000) == Dice(7).roll(1000) == 830


@pytest.mark.parametrize(
    ("amount", "kind", "lost"),
    [
        (100, None, 100),
        (100, "physical", 78),
        (100, "magic", 93),
        (25, "physical", 20),
        (1, "magic", 1),
        (0, "magic", 0),
    ],
)
def test_damage_of_a_kind_meets_that_defence(amount, kind, lost):
    assert target(con=20, intellect=5, bonus=2).take_damage(amount, kind=kind) == (0, lost)


def test_the_defence_comes_before_the_armour_index():
    assert target(con=50, index=4).take_damage(10, "physical") == (4, 1)


def test_wearing_the_same_armour_again_mends_nothing():
    me = hero()
    me.wear(MAIL)
    me.take_damage(8)
    assert (me.wear(MAIL), me.armour_index) == (MAIL, 0)


def test_a_new_floor_renews_the_once_a_floor_skills():
    me = hero("elf", "mage")
    me.learn(mend := skill("mend"))
    me.use(mend)
    with pytest.raises(Refused):
        me.use(mend)
    me.begin_floor()
    me.take_damage(5)
    assert me.use(mend) == 5

from collections import Counter

import pytest

from game.core.errors import GameError
from game.rpg import Attribute, Dice, Hand, HeroSheet, Refused, Stat, create_hero, library, ready_made_heroes
from game.rpg.origins import BodyType, Sex
from game.rpg.records import CharacterRecord
from tests.rpg.makers import CLASSES, HIT, PLAIN, RACES, Loaded, hero, near, sheet, skill, target


@pytest.mark.parametrize(
    ("race", "attributes"),
    [
        ("human", [2, 2, 2, 2]),
        ("elf", [1, 2, 1, 4]),
        ("dwarf", [3, 1, 3, 1]),
        ("halfling", [1, 4, 2, 1]),
        ("orc", [4, 1, 2, 1]),
    ],
)
def test_free_points_are_added_to_the_races_attributes(race, attributes):
    made = hero(race, str=1, dex=2, con=0, int=3)
    assert [
        made.attributes[each] - spent for each, spent in zip(Attribute, (1, 2, 0, 3), strict=True)
    ] == attributes


@pytest.mark.parametrize("points", [{"str": 5}, {"str": 7}, {"str": 7, "con": -1}])
def test_exactly_six_points_are_spent(points):
    with pytest.raises(GameError, match="exactly 6"):
        sheet(**points)


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"race": "gnome"}, "no 'gnome'; it has human, elf"),
        ({"character_class": "bard"}, "no 'bard'"),
        ({"name": "x" * 65}, "at most 64"),
        ({"weapon": "claymore"}, "mage class cannot hold"),
    ],
)
def test_an_impossible_sheet_says_what_is_wrong(fields, message):
    usual = {"name": "Ana", "race": "elf", "character_class": "mage", "points": {Attribute.CON: 6}}
    with pytest.raises(GameError, match=message):
        HeroSheet(**usual | fields)


@pytest.mark.parametrize(
    ("race", "stats", "life"),
    [
        ("human", [100, 105, 102, 100, 100], 100),
        ("elf", [100, 105, 110, 95, 100], 100),
        ("dwarf", [100, 100, 102, 100, 100], 104),
        ("halfling", [100, 100, 100, 100, 100], 100),
        ("orc", [108, 100, 95, 100, 100], 105),
    ],
)
def test_racial_bonuses(race, stats, life):
    made = hero(race)
    made.attributes, made.life_dice = dict.fromkeys(Attribute, 10), [4] * 25
    assert [made.stat(each) for each in Stat] == stats
    assert made.max_life == life


def test_stats_take_armour_and_levels_before_the_racial_percentage():
    elf = hero("elf")  # STR 4, DEX 2, CON 4, INT 4
    elf.wear(library().armours["chain_mail"])  # +2
    elf.gain_levels(20)
    assert [elf.stat(each) for each in Stat] == [60, 42, 66, 76, 80]


def test_life_is_a_d4_for_each_point_of_constitution():
    made = create_hero(sheet(), Loaded(1, 2, 3, 4, 2))
    assert made.life == made.max_life == 12
    dice = Dice(1)
    faces = Counter(face for _ in range(500) for face in create_hero(sheet(con=6), dice).life_dice)
    assert sorted(faces) == [1, 2, 3, 4]
    assert all(near(count, 4000, 0.25) for count in faces.values())


def test_a_racial_bonus_to_life_rounds_up():
    assert create_hero(sheet("dwarf", str=6), Loaded(1, 1, 1)).max_life == 4  # 3.12


def test_sex_and_body_change_no_number():
    def record(**looks):
        chosen = HeroSheet(name="A", race="orc", character_class="rogue", points={Attribute.CON: 6}, **looks)
        return CharacterRecord.of(create_hero(chosen, Dice(3)))

    assert [body.value for body in BodyType] == ["athletic", "slim", "cuddly"]
    assert all(record(sex=sex, body=body) == record() for sex in Sex for body in BodyType)


@pytest.mark.parametrize(
    ("race", "kinds"),
    [
        ("human", ["sword", "sword", "sword"]),
        ("elf", ["staff", "staff", "scroll"]),
        ("dwarf", ["axe", "sword", "axe"]),
        ("halfling", ["dagger", "dagger", "dagger"]),
        ("orc", ["axe", "sword", "axe"]),
    ],
)
def test_the_basic_weapon_goes_by_race_and_a_rogue_has_two(race, kinds):
    for vocation, kind, count in zip(CLASSES, kinds, (1, 1, 2), strict=True):
        assert [weapon.kind.id for weapon in hero(race, vocation).hands.values()] == [kind] * count


@pytest.mark.parametrize("race", RACES)
def test_every_hero_starts_with_weapon_strike_and_the_classs_own_skill(race):
    for vocation, own in zip(CLASSES, ("mortal_slash", "calcination", "tricksters_strike"), strict=True):
        assert [each.id for each in hero(race, vocation).skills] == ["weapon_strike", own]


def test_the_ready_made_heroes_carry_the_arms_of_their_kind():
    warrior, mage, rogue, _ = (create_hero(each, Dice(1)) for each in ready_made_heroes())
    assert [each.character_class.id for each in (warrior, mage, rogue)] == list(CLASSES)
    assert warrior.hands[Hand.RIGHT].two_handed
    assert mage.hands[Hand.RIGHT].kind.id == "staff"
    assert [weapon.two_handed for weapon in rogue.hands.values()] == [False, False]


@pytest.mark.parametrize("ready_made", ready_made_heroes(), ids=lambda each: each.name)
def test_a_ready_made_hero_goes_through_every_action(ready_made):
    made, foe = create_hero(ready_made, Loaded(*[4] * 9)), target()
    full = made.life

    made.learn(skill("venom_edge"))
    with pytest.raises(Refused, match="already know"):
        made.learn(skill("venom_edge"))
    for known in made.skills:
        before = foe.life
        rolls = {"calcination": (), "tricksters_strike": (10, 1, 10, 1)}.get(known.id, (10, 1))
        result = made.attack(foe, known, Loaded(HIT, *rolls, PLAIN))
        assert before - foe.life == result.damage > 5
    made.forget(skill("venom_edge"))
    with pytest.raises(Refused, match="do not know"):
        made.attack(foe, skill("venom_edge"), Dice(1))

    made.take_damage(5)
    assert made.life == full - 5
    made.take_damage(999)
    assert (made.life, made.alive) == (0, False)
    with pytest.raises(Refused, match="dead"):
        made.attack(foe, skill("weapon_strike"), Dice(1))
    made.revive()
    assert made.life == full // 10

    strength = made.stat(Stat.STRENGTH)
    made.gain_levels(11)
    assert made.level == 12
    assert made.stat(Stat.STRENGTH) >= strength + 11
    assert made.max_life >= full + 3
    made.lose_levels(50)
    assert (made.level, made.stat(Stat.STRENGTH), made.max_life) == (1, strength, full)

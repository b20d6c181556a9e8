import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from game.core.text import catalogue, plain
from game.rpg import Attribute, Dice, Hand, Refused, Stat, library
from tests.rpg.makers import CLASSES, HIT, PLAIN, RACES, Loaded, hero, skill, target

WEAPONS = [
    ("short_sword", "str", 1, "warrior mage rogue"),
    ("hatchet", "str", 1, "warrior rogue"),
    ("claymore", "str", 2, "warrior"),
    ("timber_axe", "str", 2, "warrior"),
    ("coopers_mallet", "str", 1, "warrior"),
    ("geode_maul", "str", 2, "warrior"),
    ("dagger", "dex", 1, "warrior mage rogue"),
    ("throwing_knives", "dex", 1, "warrior mage rogue"),
    ("boar_spear", "dex", 1, "warrior rogue"),
    ("hunting_bow", "dex", 2, "warrior"),
    ("oak_staff", "int", 2, "warrior mage"),
    ("willow_wand", "int", 1, "mage"),
    ("spark_scroll", "int", 1, "mage rogue"),
]


def novice(race, vocation):
    made = hero(race, vocation)
    made.skills.clear()
    return made


@pytest.mark.parametrize(("design", "attribute", "hands", "holders"), WEAPONS)
def test_the_table_of_weapons(design, attribute, hands, holders):
    weapon = library().weapon(design, 0)
    assert (weapon.kind.attribute, weapon.kind.hands) == (attribute, hands)
    assert [each for each in CLASSES if not hero("human", each).refusal_to_wield(weapon)] == holders.split()


def test_a_refused_weapon_changes_nothing():
    mage = hero("human", "mage")
    with pytest.raises(Refused, match="Mage class cannot hold this kind of weapon: Bow"):
        mage.wield(library().weapon("hunting_bow", 2))
    assert mage.hands[Hand.RIGHT].id == "short_sword"


def test_a_two_handed_weapon_fills_both_hands():
    made = hero()
    sword, dagger, claymore = (library().weapon(each, 1) for each in ("short_sword", "dagger", "claymore"))
    assert made.wield(dagger, Hand.LEFT) == []
    assert set(made.wield(claymore, Hand.LEFT)) == {sword, dagger}
    assert made.hands == {Hand.RIGHT: claymore}
    assert made.wield(dagger, Hand.LEFT) == [claymore]
    assert made.hands == {Hand.LEFT: dagger}


@pytest.mark.parametrize(
    ("skill_id", "kind", "learners"),
    [
        ("weapon_strike", "physical_basic", "warrior mage rogue"),
        ("stone_stance", "physical_basic", "warrior rogue"),
        ("combat_tactics", "physical_advanced", "warrior"),
        ("piercing_thrust", "physical_advanced", "warrior"),
        ("meditation", "magic_basic", "mage rogue"),
        ("mortal_slash", "signature", "warrior"),
        ("calcination", "signature", "mage"),
        ("tricksters_strike", "signature", "rogue"),
    ],
)
def test_the_table_of_skills(skill_id, kind, learners):
    assert skill(skill_id).kind == kind
    allowed = [each for each in CLASSES if not novice("dwarf", each).refusal_to_learn(skill(skill_id))]
    assert allowed == learners.split()


def test_class_and_race_must_both_allow_a_skill():
    def learners(skill_id):
        return [(r, c) for r in RACES for c in CLASSES if not hero(r, c).refusal_to_learn(skill(skill_id))]

    assert learners("undying_rage") == [("orc", "warrior"), ("orc", "rogue")]
    assert learners("second_wind") == [("human", each) for each in CLASSES]


@pytest.mark.parametrize(
    ("race", "vocation", "skill_id", "reason"),
    [
        ("human", "warrior", "meditation", "The Warrior class cannot learn Meditation."),
        ("human", "warrior", "undying_rage", "Only the Orc race can learn Undying Rage."),
        ("dwarf", "mage", "stone_stance", "Stone Stance is no attack"),
        ("human", "warrior", "mortal_slash", "You already know Mortal Slash."),
    ],
)
def test_a_refusal_says_why(race, vocation, skill_id, reason):
    made = hero(race, vocation)
    with pytest.raises(Refused, match=reason):
        made.learn(skill(skill_id))
    assert len(made.skills) == 2


def test_a_refusal_speaks_the_players_language():
    refusal = hero().refusal_to_learn(skill("meditation"))
    assert plain(refusal.explain(catalogue("es"))) == "La clase Guerrero no puede aprender Meditación."


def test_a_fifth_skill_takes_the_place_of_a_known_one():
    made = hero()
    made.learn(skill("pommel_bash"))
    made.learn(skill("venom_edge"))
    with pytest.raises(Refused, match="only 4 skills"):
        made.learn(skill("combat_tactics"))
    with pytest.raises(Refused, match="do not know Mend"):
        made.learn(skill("combat_tactics"), forgetting=skill("mend"))
    made.learn(skill("combat_tactics"), forgetting=skill("pommel_bash"))
    assert [each.id for each in made.skills[2:]] == ["venom_edge", "combat_tactics"]


def test_only_a_known_skill_is_forgotten():
    with pytest.raises(Refused, match="do not know Mend"):
        hero().forget(skill("mend"))
    with pytest.raises(Refused, match="cannot be forgotten"):
        hero().forget(skill("punch"))


@pytest.mark.parametrize(
    ("vocation", "skill_id", "raised"),
    [
        ("mage", "meditation", {Stat.AGILITY, Stat.INTELLECT}),
        ("warrior", "combat_tactics", {Stat.STRENGTH, Stat.AGILITY}),
    ],
)
def test_the_five_percent_skills_stack_twice_and_last_the_floor(vocation, skill_id, raised):
    made = hero("halfling", vocation)
    made.attributes = dict.fromkeys(Attribute, 10)
    made.learn(skill(skill_id))
    for expected in (105, 110, 110):
        made.recharging.clear()
        made.use(skill(skill_id))
        made.end_fight()
        assert [made.stat(each) for each in Stat] == [expected if each in raised else 100 for each in Stat]
    made.begin_floor()
    assert {made.stat(each) for each in Stat} == {100}


def test_bonuses_to_the_next_attack_add_up_and_are_spent_by_it():
    made = hero()
    for each, bonus in (("second_wind", 4), ("combat_tactics", 1)):
        made.learn(focusing := replace(skill(each), focus=replace(skill(each).focus, next_attack=bonus)))
        made.use(focusing)
    strikes = [made.attack(target(), skill("weapon_strike"), Loaded(HIT, 5, 5, PLAIN)) for _ in range(2)]
    assert [each.clashes[0].attack_bonus for each in strikes] == [6 + 4 + 1, 6]


def test_a_skill_recharges_over_turns_and_from_fight_to_fight():
    made, slash = hero(), skill("mortal_slash")
    made.attack(target(), slash, Dice(1))
    made.end_fight()
    for _ in range(slash.recharge_turns):
        assert made.refusal_to_attack(slash).key == "refused.recharging"
        made.attack(target(), skill("weapon_strike"), Dice(1))
    assert made.refusal_to_attack(slash) is None


@given(st.lists(st.integers(-150, 150), max_size=8))
def test_levels_come_and_go_in_any_number_within_1_and_100(changes):
    made, expected = hero(), 1
    every = made.character_class.levels_per_life
    for change in changes:
        (made.gain_levels if change > 0 else made.lose_levels)(abs(change))
        expected = min(100, max(1, expected + change))
        assert made.level == expected
        assert made.life == made.max_life == 20 + sum(level % every == 0 for level in range(2, expected + 1))


def test_a_negative_number_of_levels_is_a_mistake():
    with pytest.raises(ValueError, match="0 or more"):
        hero().gain_levels(-1)


def test_the_next_level_costs_twenty_plus_the_level():
    made = hero()
    assert made.gain_experience(20) == 0
    assert made.gain_experience(1 + 22 + 23 + 5) == 3
    assert (made.level, made.experience) == (4, 5)
    assert made.gain_experience(10**6) == 96


def test_a_new_point_of_constitution_rolls_one_more_die():
    made = hero()
    made.take_damage(10)
    made.raise_attribute(Attribute.CON, Loaded(3))
    made.raise_attribute(Attribute.DEX, Loaded())
    assert (made.life, made.max_life, list(made.attributes.values())) == (13, 23, [5, 3, 6, 2])


@pytest.mark.parametrize(("life_dice", "revived_with"), [([1, 2], 1), ([4] * 5, 2), ([4] * 25, 10)])
def test_reviving_gives_a_tenth_of_life_and_at_least_one(life_dice, revived_with):
    made = hero()
    made.life_dice = life_dice
    made.die()
    made.revive()
    assert made.life == revived_with


def test_the_living_do_not_revive_and_the_dead_do_not_heal():
    made = hero()
    with pytest.raises(Refused, match="Only the dead"):
        made.revive()
    made.die()
    made.gain_levels(8)
    assert (made.heal(5), made.life) == (0, 0)


def test_a_skill_revives_on_its_own_terms_once_a_floor():
    orc, rage = hero("orc"), skill("undying_rage")  # 21 life
    orc.learn(rage)
    orc.die()
    orc.revive(rage)
    assert (orc.life, orc.condition.attack) == (21 * rage.revival.life_percent // 100, rage.revival.attack)
    orc.die()
    with pytest.raises(Refused, match="next floor"):
        orc.revive(rage)
    orc.begin_floor()
    assert orc.revival_skill() == rage

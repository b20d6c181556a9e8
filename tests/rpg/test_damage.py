"""The usual attacker has STR 5 and a +1 sword, so it adds 6 to its die and +10% at step 3.

The usual target has CON 3, so it adds 3 to its die and takes 3% off physical damage; and 1% off magic.
"""

from collections import Counter

import pytest

from game.rpg import Attribute, Dice, Hand, Refused, library
from game.rpg.abilities import Aid
from game.rpg.damage import plan_attack
from game.rpg.odds import odds_of
from tests.rpg.makers import CRITICAL, HIT, MISS, PLAIN, Loaded, hero, near, skill, target

DRAWS = 4000


def blow(attacker, foe, skill_id, *faces, **options):
    dice = Loaded(*faces)
    result = attacker.attack(foe, skill(skill_id), dice, **options)
    assert not dice.faces
    return result


def test_weapon_strike():
    foe = target()
    result = blow(hero(), foe, "weapon_strike", HIT, 9, 2, PLAIN)
    assert result.clashes[0].damage == (5 + 1 + 9) - (3 + 2)
    assert (result.damage, foe.life) == (11, 389)  # 10 x 1.10 x 0.97 = 10.67


def test_a_miss_does_nothing():
    foe = target(index=5)
    assert not blow(hero(), foe, "weapon_strike", MISS).hit
    assert (foe.life, foe.armour_index) == (400, 5)


def test_every_bonus_takes_its_place_in_step_one():
    attacker, foe = hero(), target(bonus=2)
    attacker.receive(Aid(attack=4, attributes={Attribute.STR: 3}))
    foe.receive(Aid(defence=5))
    foe.defend(Loaded(2, 1))
    result = blow(attacker, foe, "weapon_strike", HIT, 10, 3, PLAIN)
    assert result.clashes[0].damage == (8 + 1 + 10 + 4) - (3 + 2 + 3 + 2 + 5)
    assert result.damage == 9  # 8 x 1.16 x 0.95 = 8.816


def test_weapon_damage_is_at_least_one_before_the_skills_percentage():
    assert blow(hero(), target(), "mortal_slash", HIT, 1, 10, PLAIN).damage == 2  # 1 x 2 x 1.067


def test_final_damage_is_at_least_one():
    assert blow(hero(), target(con=90), "weapon_strike", HIT, 1, 10, PLAIN).damage == 1  # 0.11


@pytest.mark.parametrize(("design", "adds"), [("claymore", 3 + 2), ("dagger", 4 + 2), ("oak_staff", 5 + 2)])
def test_a_weapon_uses_its_own_attribute(design, adds):
    attacker = hero(str=1, dex=2, int=3)
    attacker.wield(library().weapon(design, 2))
    clash = blow(attacker, target(), "weapon_strike", HIT, 5, 5, PLAIN).clashes[0]
    assert (clash.attack_bonus, clash.share_percent) == (adds, 100)


def test_the_left_hand_deals_seventy_percent():
    result = blow(hero(vocation="rogue"), target(), "weapon_strike", HIT, 9, 2, PLAIN, hand=Hand.LEFT)
    assert result.damage == 7  # 10 x 0.7 x 1.067 = 7.469


def test_mortal_slash_doubles_and_rounds_once():
    assert blow(hero(), target(), "mortal_slash", HIT, 9, 2, PLAIN).damage == 21  # 21.34, not 2 x 11


def test_tricksters_strike_uses_both_weapons_and_one_hit_check():
    result = blow(hero(vocation="rogue"), target(), "tricksters_strike", HIT, 9, 2, 5, 3, PLAIN)
    assert result.damage == 22  # 1.5 x (10 + 0.7 x 5) x 1.067 = 21.6


def test_calcination_is_forty_percent_of_intellect_with_no_clash():
    mage = hero("elf", "mage", int=6)  # intellect 110
    result = blow(mage, target(con=50, intellect=10), "calcination", HIT, PLAIN)
    assert result.damage == 48  # 44 x 1.22 x 0.90 = 48.3


def test_strength_and_defence_count_only_full_tens():
    def damage(levels):
        attacker, foe = hero(), target(con=1)
        attacker.receive(Aid(attack=86))
        attacker.gain_levels(levels)
        foe.level += levels
        return blow(attacker, foe, "weapon_strike", HIT, 10, 1, PLAIN).damage

    assert [damage(0), damage(9), damage(10)] == [109, 109, 110]  # 100 x 1.10 x 0.99; 100 x 1.12 x 0.98


def test_a_critical_hit_has_one_percent_for_every_ten_agility_and_adds_half():
    damages = [blow(hero(), target(), "weapon_strike", HIT, 9, 2, d100).damage for d100 in (CRITICAL, 2, 3)]
    assert damages == [16, 16, 11]  # agility 21; 10.67 x 1.5 = 16.005


@pytest.mark.parametrize(("vocation", "damage"), [("warrior", 13), ("mage", 8), ("rogue", 8)])
def test_weapon_strike_with_an_int_weapon_is_magic_for_mage_and_rogue(vocation, damage):
    # Strength 10, intellect 44; 13 x 1.02 x 0.99 = 13.1 if physical, 13 x 1.08 x 0.60 = 8.4 if magic.
    elf = hero("elf", vocation, con=6)
    assert blow(elf, target(con=1, intellect=40), "weapon_strike", HIT, 10, 1, PLAIN).damage == damage


def test_otherwise_damage_is_as_its_skill_is():
    def is_magic(attacker, skill_id):
        return plan_attack(attacker, target(), skill(skill_id).blow).magic

    assert not is_magic(hero("human", "mage"), "weapon_strike")
    assert not is_magic(hero("elf", "rogue"), "tricksters_strike")
    assert is_magic(hero("human", "mage"), "calcination")


def test_a_hero_with_no_skill_and_no_weapon_can_punch():
    attacker = hero()
    attacker.hands.clear()
    with pytest.raises(Refused, match="holds no weapon"):
        attacker.attack(target(), skill("weapon_strike"), Dice(1))
    attacker.skills.clear()
    assert blow(attacker, target(), "punch", HIT, 9, 2, PLAIN).damage == 10  # 9 x 1.067


def test_tricksters_strike_needs_two_weapons():
    rogue = hero(vocation="rogue")
    del rogue.hands[Hand.LEFT]
    assert rogue.refusal_to_attack(skill("tricksters_strike")).key == "refused.needs_two_weapons"


def test_the_armour_index_absorbs_and_shrinks():
    foe = target(index=15)
    results = [blow(hero(), foe, "weapon_strike", HIT, 9, 2, PLAIN) for _ in range(3)]
    assert [(each.absorbed, each.life_lost) for each in results] == [(11, 0), (4, 7), (0, 11)]


def test_rhythm_adds_two_before_the_percentage_and_only_to_the_classs_own_skill():
    assert blow(hero(), target(), "mortal_slash", HIT, 9, 2, PLAIN, in_rhythm=True).damage == 26  # 24 x 1.067
    assert blow(hero(), target(), "weapon_strike", HIT, 9, 2, PLAIN, in_rhythm=True).damage == 11


def test_defending_gives_one_or_two_and_a_d4_of_index():
    dice, outcomes = Dice(5), Counter()
    for _ in range(DRAWS):
        defender = target(index=15)
        defender.armour_index = 0
        defender.defend(dice)
        outcomes[defender.condition.guard, defender.armour_index] += 1
    assert sorted(outcomes) == [(bonus, index) for bonus in (1, 2) for index in (1, 2, 3, 4)]
    assert all(near(count, DRAWS, 1 / 8) for count in outcomes.values())


def test_the_index_never_exceeds_the_armours():
    defender = target(index=5)
    defender.take_damage(1)
    assert (defender.defend(Loaded(1, 4)), defender.armour_index) == (1, 5)


@pytest.mark.parametrize(("defending", "hit_chance"), [(False, 0.9), (True, 0.4)])
@pytest.mark.parametrize("skill_id", ["weapon_strike", "tricksters_strike"])
def test_the_dice_bear_out_the_odds_that_are_shown(skill_id, defending, hit_chance):
    attacker, foe, dice = hero("halfling", "rogue", dex=6), target(), Dice(9)  # agility 100
    foe.condition.guard = int(defending)
    odds = odds_of(plan_attack(attacker, foe, skill(skill_id).blow))
    hits = []
    for _ in range(DRAWS):
        foe.life, attacker.recharging = 400, {}
        if (result := attacker.attack(foe, skill(skill_id), dice)).hit:
            hits.append(result)
    ordinary = [each.damage for each in hits if not each.critical]
    assert odds.hit_chance == hit_chance
    assert near(len(hits), DRAWS, hit_chance)
    assert near(len(hits) - len(ordinary), len(hits), 0.1)
    assert odds.least <= min(ordinary) and max(ordinary) <= odds.most
    assert sum(each.damage for each in hits) / DRAWS == pytest.approx(odds.mean, rel=0.08)
    threshold = (odds.least + odds.most) // 2
    assert near(sum(each.damage >= threshold for each in hits), DRAWS, odds.chance_of_at_least(threshold))

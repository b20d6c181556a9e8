"""Each skill's and each class's own rule. Figures that are open to tuning are read from the content."""

import math
from itertools import product

import pytest

from game.rpg import Attribute
from game.rpg.abilities import DamageSource
from game.rpg.attributes import Stat
from game.rpg.held_dice import ANY_DIE, HeldDice
from game.rpg.skills import SkillKind
from game.rpg.standing import CHILLED_DAMAGE_PERCENT, POISON_LIMIT
from game.systems.commands import BeginDuel, Defend, Flee, Reroll
from game.systems.content.editions import own_content
from game.systems.duel.forecast import hand_after, skill_options
from game.systems.effects.twists import TWISTS
from game.systems.events import MoveMade, Side, StatusGained, Struck
from game.systems.hero.growth import offer_skills
from tests.modding import modded
from tests.rpg.makers import CLASSES, RACES, hero, skill
from tests.systems.staging import (
    HERO_FIRST,
    STRIKE,
    act,
    announce,
    begin,
    duel,
    hold,
    of_kind,
    roll,
    using,
    without_knack,
)

SKILLS = [each for each in own_content().skills.values() if each.kind is not SkillKind.INNATE]
ACTIVE = [each for each in SKILLS if not each.is_passive]
HANDS = [HeldDice(faces) for faces in product(range(1, 11), repeat=3)]


def ids(entry):
    return entry.id


def knowing(skill_id, *moves, index=0):
    """A hero with two weapons, this skill and no knack, against a monster with 400 life."""
    play = without_knack(duel(*moves, play=begin(vocation="rogue"), life=400, index=index))
    play.run.character.skills = [skill("weapon_strike"), skill(skill_id)]
    return play


def fitting(skill_id):
    """A hand whose first dice are what the skill wants."""
    demand = skill(skill_id).demand
    return next(held.faces for held in HANDS if demand.is_met_by(held.faces[: demand.count]))


def use(play, skill_id, *faces, d10=7):
    """With the first dice of this hand."""
    command = using(skill(skill_id), *range(skill(skill_id).demand.count))
    return act(hold(play, *(faces or fitting(skill_id))), command, d10)


def blow_on(side, events):
    return next(each.strike for each in of_kind(events, Struck) if each.gauges.side is side)


def effect_of(bearer, word):
    return next(effect for effect in bearer.effects if word in (effect.do, effect.change))


def amount(skill_id, action):
    return effect_of(skill(skill_id), action).amount


def touches_the_hand(entry):
    changes_dice = {*TWISTS, "gain_reroll", "take_die", "web_die", "heat_die"}
    return any(each.do in changes_dice or each.proviso.die or each.proviso.foe_die for each in entry.effects)


def test_there_are_24_skills_and_half_of_them_read_or_change_the_hand():
    def reads(each):
        return each.demand != ANY_DIE or each.counted((1,)) != (1,)

    assert len(SKILLS) >= 24
    assert 2 * sum(reads(each) or touches_the_hand(each) for each in SKILLS) >= len(SKILLS)


def test_half_of_the_monsters_read_or_change_the_hand():
    content = own_content()
    parts = [(each, *(content.moves[move] for move in each.moves)) for each in content.monsters.values()]
    assert 2 * sum(any(map(touches_the_hand, each)) for each in parts) >= len(parts)


@pytest.mark.parametrize("vocation", CLASSES)
def test_each_class_has_two_ways_to_play_whose_skills_any_race_can_learn(vocation):
    one, other = own_content().classes[vocation].ways.values()
    assert min(len(one), len(other)) >= 3
    assert set(one).isdisjoint(other)
    for pupil in (hero(race, vocation) for race in RACES):
        assert [each for each in (*one, *other) if pupil.refusal_to_study(skill(each))] == []


@pytest.mark.parametrize("vocation", CLASSES)
def test_no_skill_is_offered_again_before_all_have_been(vocation):
    run = begin(vocation=vocation).run
    within_reach = [each.id for each in SKILLS if not run.character.refusal_to_study(each)]
    for _ in within_reach:
        offer_skills(run)
    offered = [each for offer in run.pending for each in offer.skills]
    assert sorted(offered[: len(within_reach)]) == sorted(within_reach)
    assert len(within_reach) >= 3 * len(run.pending[0].skills)


@pytest.mark.parametrize("used", ACTIVE, ids=ids)
def test_a_skill_takes_the_dice_that_it_wants_and_no_others_and_then_recharges(used):
    play, count = knowing(used.id), used.demand.count
    for held in [held for held in HANDS if not used.demand.is_met_by(held.faces[:count])][:1]:
        assert hold(play, *held.faces).refusal(using(used, *range(count))).key == "refused.wrong_dice"
    events = use(play, used.id)
    assert bool(of_kind(events, MoveMade)) == used.takes_turn
    assert play.run.character.recharging.get(used.id, 0) == used.recharge_turns
    assert (used.id in play.run.character.spent) == used.once_a_floor


@pytest.mark.parametrize("used", [each for each in ACTIVE if each.blow], ids=ids)
def test_a_blow_has_its_swings_percentage_poison_and_stun(used):
    play, blow = knowing(used.id, "strike", index=200), used.blow
    intellect = play.run.character.stat(Stat.INTELLECT)
    events = use(play, used.id)
    result = blow_on(Side.MONSTER, events)
    assert tuple(each.attack_die for each in result.clashes) == used.counted(fitting(used.id)[: blow.dice])
    if blow.source is DamageSource.INTELLECT:
        assert result.plan.flat_hundredths == intellect * blow.percent
    else:
        assert result.plan.skill_percent == blow.percent
    assert (result.life_lost > 0, result.poisoned) == (blow.pierces, blow.poison > 0)
    assert of_kind(events, MoveMade)[0].move.id == ("stunned" if blow.stuns else "strike")


@pytest.mark.parametrize("used", [each for each in ACTIVE if each.guards], ids=ids)
def test_a_guarding_skill_defends_with_the_die_that_it_spends(used):
    coming = blow_on(Side.HERO, use(knowing(used.id, "strike"), used.id))
    assert coming.plan.defence_die == used.counted(fitting(used.id))[0]
    assert coming.plan.hit_needs > blow_on(Side.HERO, act(knowing(used.id, "strike"), STRIKE)).plan.hit_needs


@pytest.mark.parametrize(
    ("skill_id", "left"),
    [
        ("combat_tactics", lambda: (2 + amount("combat_tactics", "raise_die"), 4, 6)),
        ("war_chant", lambda: (2 + amount("war_chant", "raise_die"), 4, 6)),
        ("blood_price", lambda: (10, 4, 6)),
        ("meditation", lambda: (9, 4, 6)),
        ("second_wind", lambda: (2, None, None)),
    ],
)
def test_a_skill_that_takes_no_turn_changes_the_hand_as_was_shown(skill_id, left):
    play = hold(knowing(skill_id), 2, 4, 6)
    [option] = [each for each in skill_options(play.run, chosen_die=0) if each.skill.id == skill_id]
    assert tuple(hand_after(play.run, option)) == left()
    act(play, option.command, d10=7)
    assert play.run.held.faces == tuple(face or 7 for face in left())


def test_hedge_magic_adds_to_magic_power_and_gives_a_reroll_as_each_fight_begins():
    plain, taught = begin("halfling", "mage"), begin("halfling", "mage")
    taught.run.character.learn(skill("hedge_magic"))
    for play in (plain, taught):
        roll(announce(play), BeginDuel(), HERO_FIRST)
    plain, taught = plain.run, taught.run
    gain = taught.character.stat(Stat.INTELLECT) - plain.character.stat(Stat.INTELLECT)
    assert gain == effect_of(skill("hedge_magic"), "intellect").add > 0
    assert (plain.held.rerolls, taught.held.rerolls) == (0, 1)


def test_war_chant_adds_to_magic_power_with_each_use_up_to_its_stacks():
    play, focus = knowing("war_chant"), skill("war_chant").focus
    singer, gains = play.run.character, []
    for _ in range(focus.stacks + 1):
        before, singer.recharging = singer.stat(Stat.INTELLECT), {}
        if not play.refusal(using(skill("war_chant"), 0)):
            use(play, "war_chant")
        gains.append(singer.stat(Stat.INTELLECT) - before)
    assert gains[:-1] == pytest.approx([effect_of(focus, "intellect").add] * focus.stacks, abs=1)
    assert gains[-1] == 0
    assert play.run.duel.rounds == 0


@pytest.mark.parametrize(("skill_id", "race"), [("hedge_magic", "halfling"), ("war_chant", "orc")])
def test_a_skill_of_one_race_and_one_class_is_for_nobody_else(skill_id, race):
    pupils = [pair for pair in product(RACES, CLASSES) if not hero(*pair).refusal_to_study(skill(skill_id))]
    assert pupils == [(race, "mage")]


def test_blood_price_costs_life_but_never_the_last():
    for life, left in ((20, 20 - amount("blood_price", "bleed")), (1, 1)):
        play = knowing("blood_price")
        play.run.character.life = life
        use(play, "blood_price")
        assert play.run.character.life == left


def test_low_blow_and_mirror_ward_turn_the_die_over_and_lucky_shot_lifts_a_low_one():
    assert skill("low_blow").counted((1, 4, 10)) == skill("mirror_ward").counted((1, 4, 10)) == (10, 7, 1)
    assert skill("lucky_shot").counted((1, 10)) == (skill("lucky_shot").least_face, 10) != (1, 10)


def test_shield_slam_strikes_with_constitution():
    play = knowing("shield_slam")
    fighter = play.run.character
    fighter.attributes[Attribute.CON] = 9
    [clash] = blow_on(Side.MONSTER, use(play, "shield_slam")).clashes
    assert clash.attack_bonus == 9 + fighter.hands["right"].bonus


def test_feint_raises_the_hand_that_it_leaves_hit_or_miss():
    play, pips = knowing("feint"), amount("feint", "raise_hand")
    _, second, third = fitting("feint")
    use(play, "feint", d10=1)
    assert play.run.held.faces == (1 + pips, second + pips, third + pips)
    act(hold(play, 1, 1, 1), STRIKE, d10=1)
    assert play.run.held.faces == (1, 1, 1)


def test_brace_works_only_behind_a_guard_with_a_low_die():
    lessening = effect_of(skill("brace"), "damage_taken")
    low, braced = lessening.proviso.die.at_most, (lessening.percent, amount("brace", "rally"))
    for command, face, result in (
        (Defend(), low, braced),
        (Defend(), low + 1, (0, 0)),
        (STRIKE, low, (0, 0)),
    ):
        play = hold(knowing("brace", "strike"), face, face, face)
        coming = blow_on(Side.HERO, act(play, command))
        assert (coming.plan.taken.percent, play.run.character.condition.attack) == result


def test_sunder_does_more_only_against_an_armour_index():
    more = effect_of(skill("sunder"), "damage_dealt").percent
    blows = [use(knowing("sunder", index=5), "sunder"), use(knowing("sunder"), "sunder")]
    blows.append(act(knowing("sunder", index=5), STRIKE))
    assert [blow_on(Side.MONSTER, each).plan.dealt.percent for each in blows] == [more, 0, 0]


def test_backstab_does_more_only_when_no_blow_is_coming():
    more = effect_of(skill("backstab"), "damage_dealt").percent
    plays = [knowing("backstab", move) for move in ("windup", "strike", "strike")]
    plays[2].run.monster.condition.stunned = True
    dealt = [blow_on(Side.MONSTER, use(play, "backstab")).plan.dealt.percent for play in plays]
    assert dealt == [more, 0, more]


def test_riposte_answers_a_miss_on_the_guard_with_the_guards_die():
    play = hold(knowing("riposte", "strike"), 8, 1, 1)
    answer = blow_on(Side.MONSTER, act(play, Defend(), d10=2))
    assert ([each.attack_die for each in answer.clashes], answer.life_lost > 0) == ([8], True)
    for command, d10 in ((Defend(), 10), (Flee(), 1)):
        assert [each.gauges.side for each in of_kind(act(play, command, d10), Struck)] == [Side.HERO]


def test_frost_bolt_chills_the_monster_and_so_weakens_its_blows_if_it_hits():
    plain = blow_on(Side.HERO, use(knowing("frost_bolt", "strike"), "frost_bolt", d10=1))
    chilled = blow_on(Side.HERO, use(play := knowing("frost_bolt", "strike"), "frost_bolt"))
    assert (plain.plan.dealt.percent, chilled.plan.dealt.percent) == (0, CHILLED_DAMAGE_PERCENT)
    assert play.run.monster.chilled == amount("frost_bolt", "chill") - 1


def test_siphon_and_mend_heal():
    for skill_id, healing in (
        ("siphon", amount("siphon", "heal")),
        ("mend", skill("mend").aid.life_percent / 5),
    ):
        play = knowing(skill_id)
        play.run.character.life = 1
        use(play, skill_id)
        assert play.run.character.life == 1 + math.ceil(healing)


def test_stone_stance_mends_the_index_and_keeps_its_defence():
    play, aid = knowing("stone_stance"), skill("stone_stance").aid
    fighter = play.run.character
    fighter.wear(own_content().armours["royal_cuirass"])
    fighter.armour_index = 0
    use(play, "stone_stance")
    assert (fighter.armour_index, fighter.condition.defence) == (aid.armour_index + 1 + 1, aid.defence)


@pytest.mark.parametrize("face", range(1, 11))
def test_stoke_rime_and_the_mages_sparks_answer_only_the_dice_that_they_name(face):
    stoke, rime = effect_of(skill("stoke"), "raise_hand"), effect_of(skill("rime"), "chill")
    sparks = effect_of(own_content().classes["mage"], "batter")
    play = hold(duel(play=begin(vocation="mage"), index=1), face, 1, 1)
    play.run.character.skills += [skill("stoke"), skill("rime")]
    gains = of_kind(act(play, Defend((0,))), StatusGained)
    stoked, rimed, sparked = (each.amount * each.proviso.die.admits(face) for each in (stoke, rime, sparks))
    monster = play.run.monster
    chill = sum(gain.amount for gain in gains if (gain.side, gain.status) == (Side.MONSTER, "chilled"))
    assert (play.run.held.faces[1], chill) == (1 + stoked, rimed)
    assert monster.life == 40 - max(0, sparked - 1)


def test_loaded_dice_raises_the_die_that_was_rerolled():
    play = hold(knowing("loaded_dice"), 1, 5, 9, rerolls=1)
    roll(play, Reroll(1), 2)
    assert play.run.held.faces == (1, 2 + amount("loaded_dice", "raise_die"), 9)


@pytest.mark.parametrize("held", [1, POISON_LIMIT])
def test_twist_the_knife_adds_poison_and_makes_it_bite_at_once(held):
    play = knowing("twist_the_knife")
    play.run.monster.condition.poison = held
    poison = min(POISON_LIMIT, held + amount("twist_the_knife", "poison"))
    result = blow_on(Side.MONSTER, use(play, "twist_the_knife"))
    assert play.run.monster.life == 400 - result.life_lost - poison - (poison - 1)


@pytest.mark.parametrize("held", [1, POISON_LIMIT])
def test_smoke_veil_adds_to_the_monsters_poison(held):
    play = knowing("smoke_veil")
    play.run.monster.condition.poison = held
    use(play, "smoke_veil")
    assert play.run.monster.life == 400 - min(POISON_LIMIT, held + amount("smoke_veil", "poison"))


def test_a_warrior_who_is_hurt_gains_on_the_lowest_die():
    pips = effect_of(own_content().classes["warrior"], "raise_lowest").amount
    for d10, lowest in ((7, 2 + pips), (1, 2)):
        play = hold(duel("strike"), 9, 2, 6)
        act(play, STRIKE, d10)
        assert play.run.held.faces == (d10, lowest, 6)


def test_a_rogue_gains_a_reroll_as_each_fight_begins():
    for vocation in CLASSES:
        play = announce(begin(vocation=vocation))
        roll(play, BeginDuel(), HERO_FIRST)
        assert play.run.held.rerolls == (vocation == "rogue")


def test_a_guarding_skill_is_in_use_as_it_defends(tmp_path):
    effect = '{ when = "defend", if = { in_use = true }, do = "harm", amount = 5 }'
    content = modded(tmp_path, skills=f'[spikes]\nkind = "common"\nguards = true\neffects = [{effect}]')
    play = duel(play=begin(content=content))
    play.run.character.learn(content.skills["spikes"])
    act(play, Defend())
    act(play, using(content.skills["spikes"]))
    assert play.run.monster.life == 40 - 5

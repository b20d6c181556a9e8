"""The staged monster's strike on dice of 7 and 1 does (5 + 7) - (5 + 1) = 6, x 1.10 x 0.95 = 6."""

import pytest
from msgspec.structs import replace

from game.rhythm.notes import Press
from game.rpg import Attribute, Refused
from game.systems.commands import (
    Attack,
    BeginDuel,
    Defend,
    Flee,
    Move,
    Performance,
    SetAssists,
    Unequip,
    UseItem,
    UseSkill,
)
from game.systems.content.editions import own_content
from game.systems.duel.casting import TurnCast
from game.systems.duel.forecast import intent, skill_options, statuses
from game.systems.events import (
    DuelBegan,
    ExperienceGained,
    FlightTried,
    MoveMade,
    Revived,
    RunEnded,
    Side,
    Struck,
)
from game.systems.playthrough import Phase
from game.systems.run.setup import Assists
from game.systems.run.state import Outcome
from tests.rpg.makers import HIT, MISS, PLAIN, near, skill
from tests.systems.staging import (
    DEFEND,
    ELEVEN,
    MISSES,
    MONSTER_FIRST,
    NEW,
    SLASH,
    STAYS,
    STRIKE,
    announce,
    begin,
    duel,
    give,
    hold,
    of_kind,
    roll,
)

SIX = (HIT, 7, 1, PLAIN)
GUARD = (1, 1)
DRAWS = 600


def armoured(index_left):
    play = begin()
    play.run.character.wear(own_content().armours["chain_mail"])  # index 8
    play.run.character.armour_index = index_left
    return play


def test_nothing_happens_before_the_opening_notice_is_dismissed():
    play = announce(begin(), "strike")
    assert play.refusal(STRIKE).key == "refused.during.duel_notice"
    events = roll(play, BeginDuel(), MONSTER_FIRST, *SIX)
    assert (events[0], play.run.character.life) == (DuelBegan(Side.MONSTER), 14)


def test_either_side_goes_first_and_flight_succeeds_at_even_odds():
    play, hero_first, escapes = begin(), 0, 0
    for _ in range(DRAWS):
        hero_first += announce(play).apply(BeginDuel())[0].first is Side.HERO
        escapes += FlightTried(escaped=True) in play.apply(Flee())
        if play.phase is Phase.DUEL:
            play.run.dismiss_opponent()
    assert near(hero_first, DRAWS, 0.5)
    assert near(escapes, DRAWS, 0.5)


def test_turns_alternate():
    play = duel("strike")
    blows = of_kind(roll(play, STRIKE, *ELEVEN, *SIX), Struck)
    assert [(each.gauges.side, each.gauges.life) for each in blows] == [(Side.MONSTER, 29), (Side.HERO, 14)]


def test_a_failed_flight_loses_the_turn():
    play = duel("strike")
    roll(play, Flee(), NEW, STAYS, *SIX)
    assert (play.phase, play.run.character.life) == (Phase.DUEL, 14)


def test_the_index_gains_one_after_the_heros_action_and_before_the_monsters():
    play = duel("strike", play=armoured(2))
    roll(play, STRIKE, *MISSES, HIT, 9, 1, PLAIN)  # 14 - 8 = 6, x 1.10 x 0.93 = 6
    assert (play.run.character.armour_index, play.run.character.life) == (0, 17)


def test_defending_adds_its_die_to_the_index_and_lasts_until_the_next_turn():
    play = duel("strike", play=armoured(0))
    (blow,) = of_kind(roll(play, DEFEND, NEW, 2, 3, 6), Struck)
    assert (blow.strike.hit, blow.strike.plan.defence, play.run.character.armour_index) == (False, 9, 4)
    blow = of_kind(roll(play, STRIKE, *MISSES, 6, 1, 1, PLAIN), Struck)[-1]
    assert (blow.strike.hit, blow.strike.plan.defence) == (True, 7)


def test_a_win_returns_to_exploring_with_a_full_index_and_no_bonuses():
    play = duel(play=armoured(0), life=1)
    give(play, "whetstone")
    roll(play, UseItem("whetstone"), NEW)
    events = roll(play, STRIKE, *ELEVEN)
    hero = play.run.character
    assert (play.phase, hero.armour_index, hero.condition.attack) == (Phase.EXPLORING, hero.armour.index, 0)
    assert ExperienceGained(5 + 1 + 3 + 1) in events


def test_a_refused_command_changes_nothing():
    play = duel("strike")
    give(play, "tome", "phoenix_feather")
    before = play.checksum()
    refused = [Attack("calcination"), Attack("nonsense"), UseSkill("mortal_slash"), Move("north"), Unequip()]
    refused += map(UseItem, ("bomb", "tome", "phoenix_feather", "healing_potion", "nonsense"))
    for command in refused:
        with pytest.raises(Refused, match=r"\w.*\.$"):
            play.apply(command)
    assert play.checksum() == before


def test_a_potion_heals_and_takes_the_turn():
    play = duel("strike")
    play.run.character.life = 5
    potions = play.run.pack.counts["healing_potion"]
    healing = play.run.character.healing_from(own_content().items["healing_potion"].aid)
    roll(play, UseItem("healing_potion"), NEW, *SIX)
    assert (play.run.character.life, play.run.pack.counts["healing_potion"]) == (5 + healing - 6, potions - 1)


def test_an_item_raises_an_attribute_for_one_fight():
    play = duel(life=1)
    give(play, "giant_tonic")
    roll(play, UseItem("giant_tonic"), NEW)
    assert play.run.character.attribute(Attribute.STR) == 9
    roll(play, STRIKE, *ELEVEN)
    assert play.run.character.attribute(Attribute.STR) == 5


def test_a_bomb_ignores_all_resistance_and_armour():
    play = duel("guard", index=15)
    give(play, "bomb")
    roll(play, STRIKE, *MISSES, *GUARD)
    roll(play, UseItem("bomb"), NEW, *GUARD)
    assert (play.run.monster.life, play.run.monster.armour_index) == (
        40 - own_content().items["bomb"].damage,
        15,
    )


def test_a_five_percent_skill_takes_no_turn():
    play = duel("strike")
    play.run.character.learn(skill("combat_tactics"))
    assert not of_kind(roll(play, UseSkill("combat_tactics")), MoveMade)
    assert play.refusal(UseSkill("combat_tactics")).key == "refused.recharging"


@pytest.mark.parametrize(
    ("late_ms", "played", "assists", "flawless"),
    [
        (0, 3, Assists(), True),
        (0, 2, Assists(), False),
        (250, 3, Assists(), False),
        (250, 3, Assists(wide_timing=True), True),
        (0, 0, Assists(auto_cast=True), True),
    ],
)
def test_the_rules_judge_a_cast_and_only_a_flawless_one_earns_its_bonus(late_ms, played, assists, flawless):
    """The bonus is a reroll. In the first edition it was damage."""
    today, first = duel(), duel(play=begin(content=own_content(1)))
    for play, faces in ((today, ELEVEN), (first, (HIT, 9, 2, PLAIN))):
        play.apply(SetAssists(assists))
        notes = list(TurnCast(play.run, 5000).caster.notes)[:played]
        presses = tuple(Press(note.due_ms + late_ms, note.x, note.y) for note in notes)
        roll(play, Attack("mortal_slash", cast=Performance(5000, presses)), *faces)
    assert (today.run.monster.life, today.run.held.rerolls) == (40 - 21, flawless)
    assert (first.run.monster.life, first.run.held.rerolls) == (40 - (26 if flawless else 21), 0)


def test_only_the_first_edition_takes_an_attacks_word_for_its_cast():
    claim = Attack("mortal_slash", in_rhythm=True)
    assert duel().refusal(claim).key == "refused.cast_unplayed"
    play = duel(play=begin(content=own_content(1)))
    roll(play, claim, HIT, 9, 2, PLAIN)
    assert play.run.monster.life == 40 - 26


def test_using_an_item_recharges_skills_as_an_attack_does():
    play = duel()
    give(play, "whetstone")
    roll(play, SLASH, *MISSES)
    assert play.run.character.recharging == {"mortal_slash": skill("mortal_slash").recharge_turns}
    roll(play, UseItem("whetstone"), NEW)
    assert play.run.character.recharging == {"mortal_slash": skill("mortal_slash").recharge_turns - 1}


def test_stalling_recharges_nothing_and_enrages_the_monster():
    play = duel()
    roll(play, SLASH, *MISSES)
    for _ in range(play.run.monster.species.patience_rounds + 2):
        play.apply(Defend())
    assert play.refusal(Attack("mortal_slash")).key == "refused.recharging"
    assert play.run.monster.condition.attack == 4 * own_content().values.duel.fury_attack_per_round


@pytest.mark.parametrize("species", own_content().monsters.values(), ids=lambda each: each.id)
def test_a_monster_makes_the_move_that_it_showed(species):
    play = duel(*species.moves, play=begin(invincible=True))
    for _ in range(2 * len(species.moves)):
        shown = intent(play.run)
        events = play.apply(Defend())
        assert of_kind(events, MoveMade) == [MoveMade(shown.move)]
        assert len(of_kind(events, Struck)) == (shown.move.hits if shown.odds else 0)


def test_a_heavy_blow_that_misses_a_defender_costs_the_monster_its_next_move():
    play = duel("cleaver", "strike")
    roll(play, DEFEND, NEW, *GUARD, MISS)
    assert intent(play.run).move.id == "stunned"
    roll(play, STRIKE, *MISSES)
    assert play.run.character.life == 20
    assert of_kind(roll(play, STRIKE, *MISSES, *SIX), MoveMade)[0].move.id == "cleaver"
    assert play.run.character.life < 20 - 6


def test_a_stun_breaks_the_move_that_was_coming():
    play = duel("cleaver", "rest")
    play.run.character.learn(skill("pommel_bash"))
    roll(hold(play, 1, 1, 1), Attack("pommel_bash"), *ELEVEN)
    assert (play.run.character.life, intent(play.run).move.id) == (20, "rest")


def test_poison_bites_for_three_two_and_one():
    play = duel("venom_bite", *["rest"] * 5)
    bite, *rests = play.run.monster.moves
    play.run.monster.moves = (replace(bite, blow=replace(bite.blow, percent=80, poison=3)), *rests)
    roll(play, STRIKE, *MISSES, *SIX)  # 6 x 0.8 x 1.045 = 5
    assert [(each.id, each.amount) for each in statuses(play.run.character)] == [("poisoned", 3)]
    lives = []
    for _ in range(4):
        roll(hold(play, NEW, NEW, NEW), STRIKE, *MISSES)
        lives.append(play.run.character.life)
    assert lives == [12, 10, 9, 9]


def test_a_piercing_blow_passes_the_index():
    play = duel("low_stab", play=armoured(2))
    roll(play, STRIKE, *MISSES, HIT, 9, 1, PLAIN)
    assert (play.run.character.life, play.run.character.armour_index) == (14, 2 + 1)


def test_a_leech_feeds_on_what_it_takes():
    play = duel("blood_sip")
    play.run.monster.life = 10
    roll(play, STRIKE, *MISSES, *SIX)
    assert play.run.monster.life == 16


def test_a_drain_takes_one_level():
    play = duel("cold_toast")
    play.run.character.gain_levels(2)
    roll(play, STRIKE, *MISSES, *SIX)
    assert play.run.character.level == 2


def test_what_is_stolen_comes_back_when_the_fight_ends():
    play = duel("pickpocket", life=1)
    play.run.pack.counts = {"owl_ink": 1}
    roll(play, STRIKE, *MISSES, *SIX, 0)
    assert play.run.pack.counts == {}
    roll(play, STRIKE, *ELEVEN)
    assert play.run.pack.counts["owl_ink"] == 1


@pytest.mark.parametrize("move", ["venom_bite", "cold_toast", "pickpocket", "blood_sip"])
def test_defending_foils_side_effects(move):
    play = duel(move)
    hero, monster, pack = play.run.character, play.run.monster, dict(play.run.pack.counts)
    hero.gain_levels(2)
    monster.life = 10
    roll(hold(play, 1, 1, 1), DEFEND, NEW, *GUARD, HIT, 10, PLAIN)
    assert hero.life < hero.max_life
    assert (hero.condition.poison, hero.level, play.run.pack.counts, monster.life) == (0, 3, pack, 10)


def test_a_skill_revives_first_then_an_item_and_then_death_ends_the_run():
    play = duel("cleaver", play=begin("orc"))  # 21 life
    play.run.character.life = 1
    play.run.character.learn(skill("undying_rage"))
    give(play, "phoenix_feather")
    deaths = [roll(play, STRIKE, *MISSES, HIT, 10, 1, PLAIN) for _ in range(3)]
    revivals = [(each.by.id, each.gauges.life) for events in deaths for each in of_kind(events, Revived)]
    assert revivals == [
        ("undying_rage", 21 * skill("undying_rage").revival.life_percent // 100),
        ("phoenix_feather", 2),
    ]
    assert deaths[-1][-1] == RunEnded(Outcome.DEFEAT)
    assert play.refusal(STRIKE).key == "refused.during.ended"


def test_poison_can_kill_either_side():
    play = duel(life=1)
    play.run.monster.condition.poison = 1
    roll(play, STRIKE, *MISSES)
    assert play.phase is Phase.EXPLORING
    duel(play=play).run.character.condition.poison = 20
    roll(play, STRIKE, *MISSES)
    assert play.phase is Phase.DEFEAT


def test_the_menu_offers_each_hand_and_a_punch_when_nothing_else_is_ready():
    def offered():
        return [(each.skill.id, each.hand) for each in skill_options(play.run) if not each.refusal]

    play = duel(play=begin(vocation="rogue"))
    assert offered() == [("weapon_strike", "right"), ("weapon_strike", "left"), ("tricksters_strike", None)]
    play.run.character.hands.clear()
    assert offered() == [("punch", None)]

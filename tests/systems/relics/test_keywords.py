"""What the words of the rules mean, in both kinds of fight. Effects made here have figures of their own."""

import pytest
from msgspec.structs import replace

from game.rpg.adjustments import MOST_BURN_KEPT_PERCENT
from game.rpg.effects import Effect, FightKind, Moment, Number, Proviso
from game.rpg.gear import Hand
from game.rpg.odds import odds_of
from game.rpg.relics import Relic
from game.rpg.standing import (
    CHILLED_DAMAGE_PERCENT,
    MOST_ARMOUR_COUNTED,
    MOST_CHILL,
    POISON_LIMIT,
    Ailment,
    Measure,
)
from game.systems.commands import Flee, Reroll
from game.systems.duel.forecast import skill_option
from game.systems.events import EffectActed, Hurt, Parried, PhaseBegan, Side
from game.systems.playthrough import Playthrough
from game.systems.realtime.commands import Tick
from game.systems.realtime.definitions import BEATS_PER_BAR
from game.systems.realtime.events import EnemyDied, HarmCause
from game.systems.run.setup import Assists
from game.systems.run.state import MAX_HEARTS, MOST_BLOCKS, Reserves
from tests.systems.relics.bouts import BOUTS, CAST, CONTENT, FOE_LIFE, RealtimeBout, TurnBout
from tests.systems.staging import (
    DEFEND,
    ESCAPES,
    NEW,
    SLASH,
    STRIKE,
    act,
    begin,
    hold,
    meet,
    of_kind,
    reloaded,
    roll,
    win,
)

FULL = CAST.points_to_a_heart
ACTED = EffectActed("relic.trial")
both_fights = pytest.mark.parametrize("fight", FightKind)


def on(moment, action, amount=1, around_self=0, around_foe=0, **proviso):
    reach = {"around_self": around_self, "around_foe": around_foe}
    return Effect(when=Moment(moment), proviso=Proviso(**proviso), do=action, amount=amount, **reach)


def having(bout, *effects):
    hero = bout.run.character
    hero.hold_relics([*hero.relics, Relic(id="trial", families=("luck",), effects=effects)], {})
    return bout


def holding(play, *relics):
    play.run.character.hold_relics([CONTENT.relics[each] for each in relics], CONTENT.relic_families)
    return play


def pass_time(bout):
    """A turn, or the beginning of a bar."""
    if bout.fight is FightKind.TURNS:
        return bout.defend()
    bout.game.skip_to((bout.floor.beat // BEATS_PER_BAR + 1) * BEATS_PER_BAR)
    return bout.step()


def test_by_turns_a_burn_wears_armour_first_and_halves_and_poison_passes_armour():
    bout = TurnBout(burn=9, poison=2, foe_armour=10)
    for _ in range(5):
        bout.defend()
    hurts = of_kind(bout.events, Hurt)
    assert [(each.absorbed, each.life) for each in hurts if each.by_burn] == [(9, 0), (2, 2), (1, 1), (1, 0)]
    assert [(each.absorbed, each.life) for each in hurts if each.by_poison] == [(0, 2), (0, 1)]


def test_in_real_time_a_burn_bites_each_bar_and_halves_and_a_shield_takes_it_and_poison_first():
    bout = RealtimeBout(burn=9, poison=1, foe_armour=999)
    for _ in range(5):
        pass_time(bout)
    assert [each.absorbed for each in bout.hurts(HarmCause.BURN)] == [CAST.point * n for n in (9, 4, 2, 1)]
    assert [each.absorbed for each in bout.hurts(HarmCause.POISON)] == [CAST.point]


@both_fights
def test_an_extra_bite_uses_no_burn_up_and_no_effect_keeps_a_burn_for_ever(fight):
    bout = having(BOUTS[fight](burn=100), on("hit", "flare"), Effect(change=Number.BURN_KEPT, add=999))
    bout = bout.hit() if fight is FightKind.TURNS else pass_time(bout.hit())
    assert (bout.outcome()["flare", "it"] >= 100, bout.burn) == (True, MOST_BURN_KEPT_PERCENT)


@both_fights
def test_poison_chill_and_the_armour_that_counts_have_limits(fight):
    per_armour = replace(on("hit", "mend"), per=Measure.ARMOUR)
    bout = BOUTS[fight](armour=MOST_ARMOUR_COUNTED + 3)
    seen = having(bout, on("hit", "poison", 99), on("hit", "chill", 99), per_armour).hit().outcome()
    assert (seen["poison", "it"], seen["chill", "it"]) == (POISON_LIMIT, MOST_CHILL)
    assert seen["mend"] == MOST_ARMOUR_COUNTED


@both_fights
@pytest.mark.parametrize("ailment", [Ailment.BURN, Ailment.POISON])
def test_an_enemy_that_dies_of_the_last_of_an_ailment_dies_with_it(fight, ailment):
    bout = having(BOUTS[fight](**{ailment: 1}), on("kill", "mend", foe_ails=ailment))
    bout.foe.life = 1
    assert pass_time(bout).outcome()["mend"] == 1


def test_by_turns_each_point_of_chill_weakens_one_turns_blows():
    bout = TurnBout(chill=2)
    bout.foe.attributes["str"] = 25
    *chilled, usual = (bout.hurt().blows_on(Side.HERO)[-1].damage for _ in range(3))
    assert chilled == [usual * (100 + CHILLED_DAMAGE_PERCENT) // 100] * 2


def test_by_turns_a_barrier_absorbs_before_armour_and_ends_with_the_fight():
    bout = TurnBout(armour=9)
    bout.hero.wear(replace(CONTENT.armours["chain_mail"], bonus=0, effects=()))
    bout.foe.attributes["str"], life = 10, bout.hero.life
    [blow] = bout.hurt().blows_on(Side.HERO)
    assert (bout.hero.condition.barrier, bout.hero.life) == (9 - blow.damage, life)
    assert bout.hero.armour_index == bout.hero.max_armour_index
    assert 0 == bout.kill().hero.condition.barrier < 9 - blow.damage


def test_by_turns_tempo_is_a_die_no_lower_than_the_last_turns_whatever_it_was_spent_on():
    play = having(meet(begin(invincible=True), "rat_butcher"), on("die_spent", "rally", in_tempo=True))
    turns = [(1, STRIKE), (5, DEFEND), (5, STRIKE), (4, Flee()), (4, DEFEND), (3, STRIKE), (9, DEFEND)]
    in_tempo = []
    for face, command in turns:
        hold(play, face, 8, 8, rerolls=1).apply(Reroll(1))
        in_tempo.append(ACTED in act(play, replace(command, dice=(0,))))
    assert in_tempo == [True, True, True, False, True, False, True]
    win(play)
    assert play.run.character.condition.last_die == 0


def test_in_real_time_tempo_is_a_combo():
    for combo, acts in ((CAST.tempo_combo - 1, False), (CAST.tempo_combo, True)):
        bout = having(RealtimeBout(), on("defend", "rally", in_tempo=True))
        bout.floor.caster.combo = combo
        assert (ACTED in bout.defend().events) == acts


@pytest.mark.parametrize(
    ("die", "is_played", "times"), [(9, False, 0), (9, True, 1), (10, False, 1), (10, True, 1)]
)
@pytest.mark.parametrize("command", [SLASH, DEFEND])
def test_by_turns_a_cast_a_parry_or_a_ten_is_flawless_but_no_turn_is_so_twice(command, die, is_played, times):
    bout = TurnBout(die=die)
    bout.run.assists, bout.hero.recharging = Assists(auto_cast=is_played), {}
    assert bout.do(command, "strike").outcome()["flawless"] == times
    assert (Parried() in bout.events) == (is_played and command is DEFEND)


@pytest.mark.parametrize("deed", ["hit", "avoid", "defend", "hurt"])
def test_in_real_time_an_effect_of_a_hit_a_graze_or_a_dodge_rests_and_no_other_does(deed):
    bout, acts = having(RealtimeBout(life_percent=100), on(deed, "mend")), []
    rest = CAST.effect_rest_bars * BEATS_PER_BAR
    for beat in (1, 0.9 + rest, 1.1 + rest):
        bout.floor.pool.clear()
        for countdown in (bout.floor.dodge.rolling, bout.floor.immunity):
            countdown.stop()
        bout.game.skip_to(beat)
        acts.append(getattr(bout, deed)().events.count(ACTED))
    assert acts == ([1, 2, 3] if deed == "hurt" else [1, 1, 2])


@both_fights
def test_a_pair_of_the_same_weapon_has_its_trait_twice(fight):
    bout = BOUTS[fight]("trait.red_hot")
    bout.hero.hands[Hand.LEFT] = bout.hero.hands[Hand.RIGHT]
    for _ in range(1 if fight is FightKind.TURNS else 3):
        bout.hit()
    assert bout.outcome()["burn", "it"] == 2 * CONTENT.traits["red_hot"].effects[0].amount


@pytest.mark.parametrize(
    ("action", "reserve", "gauge", "most"),
    [("mend", "mending", "hearts", MAX_HEARTS), ("barrier", "barrier", "armour_blocks", MOST_BLOCKS)],
)
def test_in_real_time_points_are_saved_up_and_a_full_reserve_waits_for_room(action, reserve, gauge, most):
    bout = having(RealtimeBout(), on("flawless", action, FULL - 1))
    setattr(bout.run, gauge, most - 1)

    def state():
        return getattr(bout.run, gauge), getattr(bout.floor.reserves, reserve)

    for expected in ((most - 1, FULL - 1), (most, FULL - 2), (most, FULL)):
        bout.flawless()
        assert state() == expected
    setattr(bout.run, gauge, most - 2)
    pass_time(bout)
    assert state() == (most - 1, 0)


def test_a_real_time_fight_that_is_begun_again_from_a_save_gains_nothing_twice(rig):
    game = rig(bare=False).wield("blade")
    game.run.character.wear(None)
    holding(game, "pot_lid", "vampire_fang", "magpie_feather", "troll_heart")
    game.run.hearts, game.run.reserves, game.run.coins = 2, Reserves(FULL - 1, FULL - 1), 0
    game.floor.reserves = game.run.reserves
    game.go_to("monster")
    saved = game.play.snapshot()

    def fight_from(snapshot):
        game.play = Playthrough.restore(CONTENT, snapshot)
        game.run, game.floor = game.play.run, game.play.realtime
        game.hero = game.floor.hero
        game.step()
        game.enemy(at=(0, 20), life=1)
        assert of_kind(game.play_note(), EnemyDied)
        assert (game.run.hearts, game.run.armour_blocks) == (3, 1)
        midway = game.play.snapshot()
        game.win_fight()
        return midway, (game.run.hearts, game.run.armour_blocks, game.run.reserves, game.run.coins)

    midway, won = fight_from(saved)
    assert (midway.whereabouts, midway.coins) == (saved.whereabouts, 0)
    assert fight_from(midway)[1] == won
    after = reloaded(game.play)
    after.apply(Tick())
    assert (after.run.hearts, after.run.armour_blocks, after.realtime.reserves, after.run.coins) == won


def test_a_monster_that_returns_after_a_flight_gives_no_coins_and_no_relics_again():
    play = holding(begin(bare=False), "magpie_feather")
    run, gains = play.run, []
    for _ in range(2):
        run.pending, run.coins = [], 0
        win(meet(play, "rat_butcher", "thorny"))
        gains.append((run.coins > 0, bool(run.pending)))
    assert gains == [(True, True), (False, False)]


def test_what_a_duel_has_gathered_ends_with_a_flight():
    play = meet(holding(begin(), "pot_lid", "book_of_grudges", "welcome_mat"), "rat_butcher")
    opening = replace(play.run.character.condition), replace(play.run.monster.condition)
    act(play, STRIKE)
    roll(play, Flee(), NEW, ESCAPES)
    meet(play, "rat_butcher")
    assert (play.run.character.condition, play.run.monster.condition) == opening


def test_ailments_end_with_a_phase_of_the_king_and_what_was_left_of_a_chain_does_not_reach_the_next():
    play = meet(begin(invincible=True), "king")
    having(play, on("hit", "batter", 999), on("hit", "burn", 9), on("hit", "counter", 50))
    king = play.run.monster
    king.condition.burn = king.condition.poison = king.condition.chill = 2
    events = act(play, STRIKE)
    [phase] = of_kind(events, PhaseBegan)
    assert (king.life, king.burning, king.poisoned, king.chilled) == (phase.gauges.life, 0, 0, 0)
    assert events.count(ACTED) == 1


def test_a_kill_counts_for_each_enemy_that_one_effect_fells_and_may_lead_to_the_next():
    bout = having(RealtimeBout(), on("defend", "batter", around_self=100), on("kill", "mend"))
    for foe in bout.foes.values():
        foe.life = 1
    assert bout.defend().outcome()["mend"] == len(of_kind(bout.events, EnemyDied)) == 3
    bout = having(RealtimeBout(), on("kill", "batter", around_foe=40))
    bout.foes["beside it"].life = 1
    for step in (1, 2):
        bout.game.enemy(at=(90 + 40 * step, 0), life=1)
    assert len(of_kind(bout.kill().events, EnemyDied)) == 4


def test_no_chain_that_a_reroll_begins_is_sure_to_earn_another():
    bout = having(TurnBout(), on("rerolled", "be_flawless"), on("flawless", "gain_reroll"))
    assert bout.reroll().run.held.rerolls == 0
    assert bout.flawless().run.held.rerolls == 1


def test_a_forecast_counts_the_wound_that_a_hot_die_deals():
    bout = TurnBout("relic.war_paint", life_percent=81)
    bout.run.held = replace(bout.run.held, hot=0)
    odds = skill_option(bout.run, CONTENT.skills[STRIKE.skill], Hand.RIGHT, (0,)).odds
    [blow] = bout.hit().blows_on(Side.MONSTER)
    assert (odds_of(blow.plan), blow.plan.dealt.percent > 0) == (odds, True)


@pytest.mark.parametrize("is_played", [False, True])
def test_a_cast_without_a_miss_takes_nothing_from_what_a_ten_was_forecast_to_do(is_played):
    bout = having(TurnBout(die=10), on("hit", "chill"), on("flawless", "batter", 6, foe_ails=Ailment.CHILL))
    bout.run.assists, bout.hero.recharging = Assists(auto_cast=is_played), {}
    promised = skill_option(bout.run, CONTENT.skills[SLASH.skill], Hand.RIGHT, (0,)).outlook.damage
    assert FOE_LIFE - bout.do(SLASH).dealt - bout.foe.life == promised == 6

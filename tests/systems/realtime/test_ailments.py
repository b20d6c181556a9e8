"""Poison, chill and stun, and the bounds on what effects can do in real time."""

import math

import pytest

from game.rpg.effects import Effect, Moment, Number
from game.rpg.standing import POISON_LIMIT
from game.systems.realtime.combatants import (
    MOST_RALLIED,
    MOST_SHOTS_OWED,
    MOST_WAVES_OWED,
    EnemyInRoom,
    HeroInRoom,
)
from game.systems.realtime.commands import Tick
from game.systems.realtime.components import Boon, Shooter
from game.systems.realtime.events import (
    EnemyFired,
    EnemyHurt,
    HarmCause,
    HeroHit,
    ShotLoosed,
    Telegraphed,
    WaveReleased,
)
from game.systems.realtime.floor import NARROWEST_WINDOW_SCALE, SLOWEST_BULLETS, WIDEST_WINDOW_SCALE
from game.systems.realtime.harm import hurt_enemy
from tests.systems.staging import of_kind


def grant(game, *effects, until_beat=math.inf):
    game.floor.boons.append(Boon("test", effects, until_beat))
    game.floor.reassess()


def test_poison_bites_as_each_bar_begins_and_weakens_by_one(rig):
    game = rig().arena()
    enemy, bites = game.enemy(at=(0, 250)), []
    EnemyInRoom(game.floor, enemy).poison(2, POISON_LIMIT)
    for beat in range(1, 14):
        game.skip_to(beat)
        bites += [(beat, hurt.damage, hurt.cause) for hurt in game.step(2, kind=EnemyHurt)]
    point = game.floor.tuning.cast.point
    assert bites == [(4, round(2 * point), HarmCause.POISON), (8, round(point), HarmCause.POISON)]


def test_poison_has_a_limit_and_its_kill_is_the_heros_and_wins_the_fight(rig):
    game = rig().arena()
    enemy = game.enemy(at=(0, 250), life=1)
    EnemyInRoom(game.floor, enemy).poison(99, POISON_LIMIT)
    assert game.vitals(enemy).poison == POISON_LIMIT
    grant(game, Effect(when=Moment.KILL, do="add_combo", amount=7))
    game.skip_to(4)
    game.step()
    assert (game.floor.in_fight, game.run.combo) == (False, 7)


def test_a_chill_halves_the_pace_and_adds_a_bar_to_each_rest_until_it_wears_off(rig):
    game = rig().arena()
    enemy = game.enemy("gnawer", at=(250, 0), armed=True)
    EnemyInRoom(game.floor, enemy).chill(2)

    def stride_and_rest():
        game.step(5)
        start = game.place(enemy)
        game.step()
        game.floor.rest(enemy, 1)
        return start.get_distance(game.place(enemy)), game.vitals(enemy).resting_until_beat - game.floor.beat

    game.skip_to(7)
    chilled = stride_and_rest()
    game.skip_to(8)
    stride, rest = stride_and_rest()
    assert stride > 0
    assert chilled == pytest.approx((stride / 2, rest + 4))


def test_a_stunned_enemy_stands_still_for_a_bar(rig):
    game = rig().arena()
    enemy = game.enemy("gnawer", at=(250, 0), armed=True)
    game.step(6)
    EnemyInRoom(game.floor, enemy).stun()
    place, until = game.place(enemy), game.floor.beat + 4
    game.skip_to(until - 0.5)
    game.step(6)
    assert game.place(enemy) == place
    game.skip_to(until)
    game.step(6)
    assert game.place(enemy) != place


@pytest.mark.parametrize("sign", [Telegraphed, EnemyFired])
def test_a_stun_ends_an_attack_that_is_warned_of_or_under_way(rig, sign):
    game = rig(invincible=True).arena()
    enemy = game.enemy("keg_ogre", at=(100, 0), armed=True)
    game.floor.rest(enemy, 0)
    game.until(sign)
    assert game.floor.telegraphs or game.floor.store.get(enemy, Shooter).burst
    EnemyInRoom(game.floor, enemy).stun()
    assert not game.step(round(60 * game.floor.bar_seconds) - 1, kind=EnemyFired | Telegraphed)


def test_a_boss_is_never_stunned(rig):
    game = rig(start_at_boss=True)
    [(entity, boss, _)] = game.floor.enemies
    game.floor.rest(entity, 0)
    game.step()
    EnemyInRoom(game.floor, entity).stun()
    assert game.floor.telegraphs
    assert not game.floor.is_stunned(boss)


def test_what_an_effect_sends_out_sets_off_no_more(rig):
    game = rig().arena().wield("blade")
    game.enemy(at=(20, 0))
    grant(game, Effect(when=Moment.HIT, do="loose_shots"), Effect(when=Moment.HIT, do="send_wave", amount=50))
    events = game.play_note() + game.step(60)
    assert (len(of_kind(events, ShotLoosed)), len(of_kind(events, WaveReleased))) == (2, 1)


def test_what_is_owed_has_a_limit_and_ends_with_the_fight_like_every_boon(rig):
    game = rig().arena().wield("axe")
    enemy, hero = game.enemy(), HeroInRoom(game.floor)
    game.play_note()
    for _ in range(50):
        hero.loose_shots(9)
        hero.send_wave(9)
    assert (len(game.floor.owed.shots), len(game.floor.owed.waves)) == (MOST_SHOTS_OWED, MOST_WAVES_OWED)
    hero.rally(3)
    hurt_enemy(game.floor, enemy, 10**6)
    game.step()
    assert (game.floor.in_fight, game.floor.boons, bool(game.floor.missiles)) == (False, [], True)
    assert not game.step(8, kind=ShotLoosed | WaveReleased | EnemyHurt)
    game.go_to("monster")
    assert (game.floor.missiles, game.floor.waves) == ([], [])


def test_rallies_are_summed_in_one_boon_up_to_a_limit(rig):
    game, sums = rig().arena(), []
    for points in (0, 2, 0, 3, 999, 1):
        HeroInRoom(game.floor).rally(points)
        sums.append(game.floor.prowess.adjustments()[Number.ATTACK].add)
    assert (len(game.floor.boons), sums) == (1, [0, 2, 2, 5, MOST_RALLIED, MOST_RALLIED])


def test_a_boon_ends_on_its_beat(rig):
    game = rig().arena().know("meditation")
    game.enemy(at=(0, 250))
    game.step(1, Tick(skill=True))
    last_beat = 4 * game.run.content.skills["meditation"].realtime.lasts_bars
    scales = []
    for beat in (last_beat, last_beat + 1):
        game.skip_to(beat)
        game.step()
        scales.append(game.floor.caster.window_scale)
    assert scales[0] > scales[1] == 1


@pytest.mark.parametrize(("percent", "scale"), [(-100, NARROWEST_WINDOW_SCALE), (999, WIDEST_WINDOW_SCALE)])
def test_no_effect_shuts_the_timing_windows_or_stops_the_bullets(rig, percent, scale):
    game = rig().arena()
    grant(
        game,
        Effect(change=Number.TIMING_WINDOWS, percent=percent),
        Effect(change=Number.BULLET_SPEED, percent=-100),
    )
    game.step()
    assert game.floor.caster.window_scale == scale
    assert game.floor.pool.speed_scale == SLOWEST_BULLETS * game.floor.difficulty.bullet_speed


def test_a_dodge_that_is_readied_in_the_middle_of_a_roll_is_ready_after_it_and_only_that_once(rig):
    game, waits = rig().arena(), []
    for is_readied in (True, False):
        game.step(1, Tick(dodge=True))
        if is_readied:
            HeroInRoom(game.floor).ready_dodge()
        while not game.floor.dodge.recharge:
            game.step()
        waits.append(game.floor.dodge.recharge.ticks_left)
        game.step()
    assert waits == [1, game.floor.prowess.dodge_recharge_ticks]


def test_a_hazard_costs_as_much_more_as_any_other_hit(rig):
    game = rig().arena(spikes=[(0, 0)])
    game.enemy(at=(0, 250))
    grant(game, Effect(change=Number.DAMAGE_TAKEN, percent=100))
    game.skip_to(4)
    assert game.step(kind=HeroHit) == [HeroHit(2)]

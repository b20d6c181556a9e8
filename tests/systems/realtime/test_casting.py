import pytest
from msgspec.structs import replace
from pymunk import Vec2d

from game.bullets.looks import Look
from game.bullets.patterns import ATTACKS
from game.bullets.pool import Firing
from game.bullets.volleys import ring
from game.dungeon.floor_map import RoomKind
from game.rhythm.caster import NoteJudged
from game.rhythm.notes import Press
from game.rhythm.tiers import TIERS
from game.rpg.attributes import Attribute, Stat
from game.rpg.gear import Hand, natural_weapon
from game.systems.commands import SetAssists
from game.systems.content.editions import own_content
from game.systems.realtime.combatants import HeroInRoom
from game.systems.realtime.commands import Tick
from game.systems.realtime.events import (
    BossAttackBegan,
    EnemyHurt,
    HarmCause,
    ShieldBroken,
    SkillArmed,
    SkillRecharged,
    TierReached,
    WaveReleased,
)
from game.systems.realtime.harm import hurt_enemy
from game.systems.realtime.waves import release_wave
from game.systems.run.course import begin_floor
from game.systems.run.setup import Assists
from tests.systems.staging import of_kind


def duel(rig, **setup):
    """One target in range, a hero with no chance of a critical hit, and patterns of three notes."""
    game = rig(**setup).arena().retune(tiers=TIERS)
    game.run.character.attributes[Attribute.DEX] = 0
    game.run.character.level = 1
    game.target = game.enemy()
    return game


def wave_hits(events):
    return [event for event in events if isinstance(event, EnemyHurt) and event.cause is HarmCause.WAVE]


def damages(events):
    return [hit.damage for hit in wave_hits(events)]


def test_notes_come_only_in_a_fight_and_with_an_enemy_near_the_waves_range(rig):
    game = rig().arena()
    game.step(5)
    assert not game.floor.caster.notes
    tuning, radius = game.floor.tuning.cast, own_content().enemies["toadling"].radius
    game.enemy(at=(tuning.wave_range + tuning.beginning_margin + radius + 1, 0))
    game.step(5)
    assert not game.floor.caster.notes
    game.step(2, Tick(1, 0))
    assert game.floor.caster.notes


def test_the_first_enemy_takes_base_plus_twice_the_combo(rig):
    game = duel(rig)
    game.floor.caster.combo = 2
    assert damages(game.play_pattern()) == [round(game.floor.prowess.base_damage() + 2 * 5)]
    assert game.run.tally.notes_hit == 3


def test_missed_notes_scale_the_damage_and_with_none_hit_there_is_no_wave(rig):
    game = duel(rig)
    assert damages(game.play_pattern(skip=[2])) == [round((game.floor.prowess.base_damage() + 2 * 1) * 2 / 3)]
    assert not any(isinstance(event, WaveReleased) for event in game.play_pattern(skip=[1, 2, 3]))


def test_a_wave_hits_all_in_range_nearest_first_halving_through_walls_without_knockback(rig):
    game = rig().arena([(26, y) for y in range(34)]).retune(wave_range=150, wave_seconds=0.35)
    offsets = [(100, 0), (0, 30), (0, -150), (-60, 0), (-120, 0), (0, 170)]
    enemies = [game.enemy(at=offset) for offset in offsets]
    places = [game.place(enemy) for enemy in enemies]
    release_wave(game.floor, 9, False, None)
    hurt = [(enemies.index(event.entity), event.damage) for event in game.step(30, kind=EnemyHurt)]
    assert hurt == [(1, 9), (3, 4), (0, 2), (4, 1), (2, 1)]
    assert [game.place(enemy) for enemy in enemies] == places
    assert not game.floor.waves


def test_a_shield_takes_damage_before_life(rig):
    game = rig().arena()
    elite = game.enemy("keg_ogre", life=1000)
    hurt_enemy(game.floor, elite, 200)
    assert (game.vitals(elite).shield, game.vitals(elite).life) == (100, 1000)
    hurt_enemy(game.floor, elite, 150)
    assert (game.vitals(elite).shield, game.vitals(elite).life) == (0, 950)
    assert len(game.step(kind=ShieldBroken)) == 1


def test_base_damage_comes_from_the_weapons_attribute_and_bonus_with_power_and_criticals(rig):
    game = duel(rig)
    hero, prowess = game.run.character, game.floor.prowess
    hero.attributes[Attribute.STR] = 5
    hero.hands = {Hand.RIGHT: natural_weapon(Attribute.STR, 3)}
    scale, dice = game.floor.tuning.cast.damage_scale, game.floor.tuning.cast.dice_points
    assert prowess.base_damage() == pytest.approx(scale * (dice + 5 + 3) * 1.1)
    assert prowess.base_damage(critical=True) == pytest.approx(prowess.base_damage() * 1.5)
    hero.attributes[Attribute.DEX] = 7
    assert prowess.critical_chance() == 0.07
    hero.hands = {}
    assert prowess.base_damage() == pytest.approx(scale * (dice + 5) * 1.1)


@pytest.mark.parametrize(("vocation", "factor"), [("warrior", 2), ("rogue", 1.5)])
def test_the_skill_multiplies_the_base_of_the_next_cast_only(rig, vocation, factor):
    game = duel(rig, vocation=vocation)
    base = game.floor.prowess.base_damage()
    assert damages(game.play_pattern(skill=True)) == [round(base * factor + 2 * 3)]
    assert damages(game.play_pattern(skill=True)) == [round(base + 2 * 6)]
    game.floor.skill.recharge.hasten(game.floor.skill.recharge.ticks_left - 5)
    game.until(SkillRecharged)
    assert game.step(1, Tick(skill=True), SkillArmed)


@pytest.mark.parametrize(("skill", "bullets_left"), [(True, 8), (False, 16)])
def test_calcination_burns_the_bullets_that_it_passes(rig, skill, bullets_left):
    game = duel(rig, vocation="mage").retune(wave_range=150)
    for distance in (100, 200):
        game.floor.pool.fire(ring(8, 0).advanced(distance), Look.PINK_SEED, game.hero.position, Firing())
    game.play_pattern(skill=skill)
    assert len(game.floor.pool) == bullets_left


def test_calcination_adds_two_fifths_of_intellect_in_the_same_scale(rig):
    game = duel(rig, vocation="mage")
    prowess, intellect = game.floor.prowess, game.run.character.stat(Stat.INTELLECT)
    added = prowess.base_damage(prowess.skill) - prowess.base_damage()
    scale = game.floor.tuning.cast.damage_scale
    assert added == pytest.approx(scale * 0.4 * intellect * (1 + 0.02 * (intellect // 10)))


def test_a_forgotten_skill_has_no_button(rig):
    game = duel(rig)
    game.run.character.skills.clear()
    assert not game.step(1, Tick(skill=True), SkillArmed)


def test_dodging_never_cancels_a_pattern_and_a_press_from_another_song_is_ignored(rig):
    game = duel(rig)
    game.step()
    notes = list(game.floor.caster.notes)
    assert not game.step(20, Tick(dodge=True, presses=(Press(200_000),)), NoteJudged)
    assert list(game.floor.caster.notes) == notes


@pytest.mark.parametrize(("edition", "combo", "kept"), [(1, 40, 0), (2, 40, 40), (2, 300, 50)])
def test_the_combo_lasts_from_room_to_room_where_the_content_says_so_but_never_past_the_floor(
    rig, edition, combo, kept
):
    game = rig(content=own_content(edition))
    first, second, *_ = game.run.map.of_kind(RoomKind.MONSTER)
    game.teleport(first.id)
    game.floor.caster.combo = combo
    game.win_fight()
    game.teleport(second.id)
    assert (game.floor.in_fight, game.floor.caster.combo) == (True, kept)
    begin_floor(game.run, game.run.plan)
    assert game.run.combo == 0


@pytest.mark.parametrize(("edition", "floor", "opens"), [(1, 10, False), (2, 9, False), (2, 10, True)])
def test_only_the_kings_room_opens_with_a_combo(rig, edition, floor, opens):
    game = rig(content=own_content(edition), floor=floor, start_at_boss=True)
    combo = game.floor.caster.combo
    assert game.floor.in_fight
    assert combo == game.floor.tuning.cast.kings_opening_combo > 0 if opens else combo == 0


def before_a_boss(rig, **setup):
    game = rig(start_at_boss=True, **setup)
    [(boss, _, body)] = game.floor.enemies
    game.floor.rest(boss, 1000)
    game.hero.position = body.position + Vec2d(60, 0)
    return game


def tier_under_attack(game, combo, *, dense):
    game.floor.boss[1].attack = next(attack for attack in ATTACKS.values() if attack.dense is dense)
    game.floor.quiet_until_beat = 0
    game.floor.caster.reset(combo)
    game.step()
    assert len(game.floor.caster.notes) == game.floor.caster.tier.notes
    return game.floor.caster.tier


def test_a_dense_attack_eases_a_pattern_by_exactly_one_tier(rig):
    game = before_a_boss(rig)
    tiers = game.floor.tuning.cast.tiers
    assert tuple(tier_under_attack(game, tier.from_combo, dense=False) for tier in tiers) == tiers
    eased = [tier_under_attack(game, tier.from_combo, dense=True) for tier in tiers]
    assert eased == [tiers[0], *tiers[:-1]]


def test_in_the_first_edition_a_dense_attack_leaves_the_fewest_notes_and_the_tightest_windows(rig):
    tier = tier_under_attack(before_a_boss(rig, content=own_content(1)), 50, dense=True)
    assert (tier.notes, tier.windows) == (3, TIERS[-1].windows)


@pytest.mark.parametrize("ticks_before", [0, 200])
def test_no_pattern_begins_in_a_bosss_opening_beats_whenever_its_track_began(rig, ticks_before):
    game = rig()
    game.step(ticks_before)
    game.go_to("boss")
    game.hero.position = game.floor.enemies[0][2].position + Vec2d(60, 0)
    opening = game.floor.tuning.cast.boss_opening_beats
    while not game.floor.caster.notes and game.floor.beat < opening + 1:
        game.step()
    assert 0 < opening <= game.floor.beat < opening + 0.1


def test_a_new_tier_is_announced_once_whether_a_note_or_an_effect_reaches_it(rig):
    tiers = (TIERS[0], replace(TIERS[1], from_combo=2), replace(TIERS[2], from_combo=6))
    game = duel(rig).retune(tiers=tiers)
    assert [of_kind(game.play_note(), TierReached) for _ in range(3)] == [[], [TierReached(4)], []]
    HeroInRoom(game.floor).add_combo(9)
    assert game.step(kind=TierReached) == [TierReached(5)]


def test_assists_cast_by_themselves_widen_the_timing_and_slow_the_bullets(rig):
    game = duel(rig)
    game.step()
    window_ms = game.floor.caster.ok_window_ms
    game.play.apply(SetAssists(Assists(wide_timing=True, auto_cast=True, slow_bullets=True)))
    assert game.until(EnemyHurt).entity == game.target
    assert game.floor.caster.ok_window_ms > window_ms
    assert game.floor.pool.speed_scale < 1


def test_a_critical_wave_multiplies_the_base_but_not_the_combo(rig):
    game = duel(rig)
    game.run.character.attributes[Attribute.DEX] = 100
    [hurt] = wave_hits(game.play_pattern())
    assert (hurt.critical, hurt.damage) == (True, round(1.5 * game.floor.prowess.base_damage() + 2 * 3))


@pytest.mark.parametrize(("wide_timing", "combo"), [(False, 0), (True, 1)])
def test_wide_timing_saves_a_late_click(rig, wide_timing, combo):
    game = duel(rig)
    game.play.apply(SetAssists(Assists(wide_timing=wide_timing)))
    game.step()
    note = game.floor.caster.notes[0]
    late = Press(note.due_ms + 260, note.x, note.y)
    while game.floor.song_ms < late.ms:
        game.step()
    game.step(1, Tick(presses=(late,)))
    assert game.floor.caster.combo == combo


def test_notes_can_be_played_with_the_four_buttons(rig):
    game = duel(rig)
    game.step()
    for note in list(game.floor.caster.notes):
        while game.floor.song_ms < note.due_ms:
            game.step()
        game.step(1, Tick(presses=(Press(note.due_ms, button=note.button),)))
    assert damages(game.step(30)) == [round(game.floor.prowess.base_damage() + 2 * 3)]


def test_a_skill_is_not_spent_on_a_pattern_with_no_note_hit(rig):
    game = duel(rig)
    game.play_pattern(skip=[1, 2, 3], skill=True)
    assert damages(game.play_pattern()) == [round(2 * game.floor.prowess.base_damage() + 2 * 3)]


def test_a_bosss_bullet_speed_holds_in_its_room_alone(rig):
    game = rig(floor=6)
    game.go_to(RoomKind.BOSS)
    enemy, _ = game.floor.boss
    enemy.kind = replace(enemy.kind, bullet_speed=0.7, attack_speeds={enemy.kind.attacks[1]: 1.2})
    game.floor.hits_cost_hearts = False
    for speed in (0.7, 1.2):
        game.until(BossAttackBegan)
        game.step()
        assert game.floor.pool.speed_scale == speed
    game.go_to(RoomKind.MONSTER)
    game.step()
    assert game.floor.pool.speed_scale == 1

"""The order of the steps in a tick is a rule: each test here fails if two of them change places."""

from pymunk import Vec2d

from game.bullets.looks import Look
from game.bullets.pool import Firing
from game.bullets.volleys import shot
from game.rhythm.caster import PatternEnded
from game.systems.realtime import floor as floor_module
from game.systems.realtime.commands import Tick
from game.systems.realtime.components import Body, Boons, Dodge, Immunity, Owed, SkillButton, Ward
from game.systems.realtime.events import HeroHit
from game.systems.realtime.waves import release_wave
from game.systems.run.setup import Assists

STEPS = [
    "move_hero",
    "steer_enemies",
    "bring_enemies",
    "shoot",
    "cycle_attacks",
    "strike_in_melee",
    "work_skill_button",
    "cast",
    "fly_shots",
    "spread_waves",
    "work_ailments",
    "break_what_is_touched",
    "work_hazards",
    "fly_bullets",
]


def bullet_on_hero(game, owner):
    game.floor.pool.fire(shot(1), Look.PINK_BUBBLE, game.hero.position, Firing(owner))


def test_the_steps_come_in_their_stated_order(rig, monkeypatch):
    game, taken = rig().arena(pot=[(5, 0)]), []
    for name in STEPS:
        monkeypatch.setattr(floor_module, name, lambda *_, name=name: taken.append(name))
    monkeypatch.setattr(game.floor.physics, "step", lambda: taken.append("physics"))
    game.step()
    assert taken == [*STEPS[:2], "physics", *STEPS[2:]]


def test_a_dodge_begun_in_the_tick_of_a_hit_is_in_time(rig):
    game = rig().arena()
    bullet_on_hero(game, game.enemy())
    assert not game.step(1, Tick(1, 0, dodge=True), HeroHit)


def test_the_hero_moves_in_the_tick_of_the_command(rig):
    game = rig().arena()
    start = game.hero.position
    game.step(1, Tick(1, 0))
    assert game.hero.position.x > start.x


def test_immunity_ends_before_the_ticks_bullets_fly(rig):
    game = rig().arena()
    bullet_on_hero(game, game.enemy())
    game.floor.immunity.start(1)
    assert game.step(kind=HeroHit)


def test_a_burning_wave_takes_a_bullet_before_it_can_hit(rig):
    game = rig().arena()
    bullet_on_hero(game, game.enemy())
    release_wave(game.floor, 1, critical=False, skill=None)
    game.floor.waves[0].burns = True
    assert not game.step(kind=HeroHit)


def test_a_wave_spreads_in_the_tick_of_its_release(rig):
    game = rig().arena()
    game.enemy()
    game.run.assists = Assists(auto_cast=True)
    game.until(PatternEnded)
    assert game.floor.waves[0].radius > 0


def test_the_heros_real_time_parts_live_in_the_store_and_leave_it_with_the_floor(rig):
    game = rig().arena()
    store, hero = game.run.store, game.run.hero
    store.get(hero, Immunity).start(9)
    assert not [event for event in game.shoot_hero(game.enemy()) if isinstance(event, HeroHit)]
    store.get(hero, Body).position = Vec2d(100, 100)
    assert game.floor.hero.position == (100, 100)
    game.floor.close()
    parts = (Body, Dodge, Immunity, Ward, SkillButton, Boons, Owed)
    assert [store.find(hero, kind) for kind in parts] == [None] * len(parts)

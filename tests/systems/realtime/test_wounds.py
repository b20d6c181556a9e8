import pytest
from pymunk import Vec2d

from game.bullets.looks import Look
from game.bullets.pool import Firing
from game.bullets.volleys import shot
from game.rpg.attributes import Attribute
from game.rpg.gear import Armour
from game.systems.content.editions import own_content
from game.systems.playthrough import Phase
from game.systems.realtime.commands import Tick
from game.systems.realtime.events import EnemyStruck, HeroHit, HitBlocked, Telegraphed
from game.systems.realtime.harm import hurt_enemy
from game.systems.run.course import begin_floor
from game.systems.run.deeds import DeedKind

FAR = (0, 250)


def ticks_until_hit_again(game, enemy):
    game.shoot_hero(enemy)
    return next(tick for tick in range(600) if HeroHit(1) in game.shoot_hero(enemy))


def test_a_hit_costs_one_of_five_hearts_and_brief_immunity_follows(rig):
    game = rig().arena()
    assert game.run.hearts == 5
    assert 60 <= ticks_until_hit_again(game, game.enemy(at=FAR)) <= 150
    assert game.run.hearts == 3


def test_constitution_lengthens_the_immunity(rig):
    def immunity(constitution):
        game = rig().arena()
        game.run.character.attributes[Attribute.CON] = constitution
        return ticks_until_hit_again(game, game.enemy(at=FAR))

    assert immunity(10) > immunity(1)


def test_a_fast_bullet_cannot_skip_over_the_hero(rig):
    game = rig().arena()
    game.floor.pool.fire(shot(6000), Look.PINK_SEED, game.hero.position - (53, 0), Firing(game.enemy(at=FAR)))
    assert game.step(kind=HeroHit)


def test_each_armour_block_stops_one_whole_hit(rig):
    game = rig().arena()
    game.run.armour_blocks = 1
    elite = game.enemy("keg_ogre", at=FAR)
    assert HitBlocked(0) in game.shoot_hero(elite)
    assert game.run.hearts == 5
    game.floor.immunity.stop()
    assert HeroHit(2) in game.shoot_hero(elite)


@pytest.mark.parametrize(("damage", "hearts_lost"), [(0, 2), (300, 1), (5000, 1)])
def test_an_elite_deals_double_only_while_shielded_and_never_regains_its_shield(rig, damage, hearts_lost):
    game = rig().arena()
    game.enemy(at=(250, 0))
    elite = game.enemy("keg_ogre", at=FAR, life=1000)
    vitals = game.vitals(elite)
    hurt_enemy(game.floor, elite, damage)
    shield = vitals.shield
    assert HeroHit(hearts_lost) in game.shoot_hero(elite)
    assert vitals.shield == shield


def test_a_boss_regains_a_third_of_its_shield_whenever_it_hurts_the_hero(rig):
    game = rig(start_at_boss=True)
    [(entity, boss, _)] = game.floor.enemies
    boss.max_shield = boss.shield = 100
    hurt_enemy(game.floor, entity, 150)
    life, shields = boss.life, []
    game.run.armour_blocks = 1
    for _ in range(5):
        game.floor.immunity.stop()
        game.shoot_hero(entity)
        shields.append(boss.shield)
    assert shields == [0, 33, 66, 99, 100]
    assert boss.life == life


def test_at_no_hearts_the_hero_dies_and_the_killer_is_remembered(rig):
    game = rig().arena()
    game.run.hearts = 1
    game.shoot_hero(game.enemy("keg_ogre", at=FAR))
    assert (game.play.phase, game.run.hearts) == (Phase.DEFEAT, 0)
    assert (game.run.deeds[-1].kind, game.run.deeds[-1].subject) == (DeedKind.DIED, "enemy.keg_ogre")


def test_a_revival_gives_a_heart_and_the_fight_goes_on(rig):
    game = rig().arena()
    game.run.hearts = 1
    game.run.pack.add(own_content().items["phoenix_feather"])
    game.shoot_hero(game.enemy(at=FAR))
    assert (game.play.phase, game.run.hearts, game.floor.in_fight) == (Phase.REALTIME, 1, True)
    assert game.floor.immunity


def test_an_invincible_hero_loses_nothing(rig):
    game = rig(invincible=True).arena()
    assert HeroHit(0) in game.shoot_hero(game.enemy(at=FAR))
    assert game.run.hearts == 5


def test_a_floor_begins_with_full_hearts_and_a_block_for_each_point_of_armour_bonus(rig):
    game = rig()
    game.run.hearts = 1
    game.run.character.armour = Armour(id="hide", bonus=2, index=8)
    begin_floor(game.run, game.run.plan)
    assert (game.run.hearts, game.run.armour_blocks) == (5, 2)


@pytest.mark.parametrize(("dodges", "hearts"), [(False, 4), (True, 5)])
def test_a_dodge_is_immune_to_a_melee_strike_too(rig, dodges, hearts):
    game = rig().arena([(x, 16) for x in range(48)])
    game.hero.position += Vec2d(0, game.hero.radius)
    game.enemy("gnawer", at=(20, 0), armed=True)
    warning = game.until(Telegraphed).telegraph
    while game.floor.beat < warning.due_beat - 0.2:
        game.step()
    game.step(1, Tick(0, -1, dodge=dodges))
    game.until(EnemyStruck)
    assert game.hero.position.get_distance(warning.position) < warning.radius
    assert game.run.hearts == hearts

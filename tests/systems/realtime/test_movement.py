from itertools import product

import pytest
from pymunk import Vec2d

from game.rpg.attributes import Attribute
from game.systems.realtime.commands import Tick
from game.systems.realtime.events import Dodged, DodgeRecharged, HeroHit

EIGHT_WAYS = [way for way in product((-1, 0, 1), repeat=2) if any(way)]


@pytest.mark.parametrize("way", EIGHT_WAYS)
def test_the_hero_walks_and_dodges_equally_far_in_all_eight_directions(rig, way):
    game = rig().arena()
    direction, start = Vec2d(*way).normalized(), game.hero.position
    game.step(30, Tick(*way))
    assert game.hero.position - start == pytest.approx(direction * 55)
    game.step(1, Tick(*way, dodge=True))
    game.step(30)
    assert game.hero.position - start == pytest.approx(direction * (55 + 60))


def test_a_dodge_is_immune_and_cannot_be_steered(rig):
    game = rig().arena()
    enemy = game.enemy(at=(0, 250))
    game.step(1, Tick(1, 0, dodge=True))
    for _ in range(7):
        game.shoot_hero(enemy)
        game.step(1, Tick(-1, 1))
    assert game.run.hearts == 5
    assert game.hero.velocity.normalized() == (1, 0)


def test_a_dodge_ends_in_a_moment_when_the_hero_cannot_move_and_can_be_hurt(rig):
    game = rig().arena()
    enemy = game.enemy(at=(0, 250))
    game.step(1, Tick(1, 0, dodge=True))
    while game.floor.dodge.rolling:
        game.step()
    landed = game.hero.position
    game.step(3, Tick(0, 1))
    assert game.hero.position == landed
    assert HeroHit(1) in game.shoot_hero(enemy)


def test_a_dodge_must_recharge_and_only_a_slightly_early_press_is_kept(rig):
    game = rig().arena()
    game.step(1, Tick(dodge=True))
    game.step(25)
    assert not game.step(1, Tick(dodge=True), Dodged) + game.step(80, kind=Dodged)

    game.step(1, Tick(dodge=True))
    while game.floor.dodge.recharge.ticks_left != 5:
        game.step()
    assert not game.step(1, Tick(dodge=True), Dodged)
    assert [type(event) for event in game.step(4)] == [DodgeRecharged, Dodged]


def test_dexterity_shortens_the_wait_between_dodges(rig):
    def dodges(dexterity):
        game = rig().arena()
        game.run.character.attributes[Attribute.DEX] = dexterity
        return len(game.step(300, Tick(dodge=True), Dodged))

    assert dodges(10) > dodges(1)


@pytest.mark.parametrize(("overlap_px", "gets_by"), [(3, True), (8, True), (13, False)])
def test_a_corner_that_is_only_just_caught_is_rounded(rig, overlap_px, gets_by):
    game = rig().arena([(26, y) for y in range(17, 22)])
    game.hero.position = Vec2d(400, 17 * 16 - game.hero.radius + overlap_px)
    game.step(40, Tick(1, 0))
    assert (game.hero.position.x > 27 * 16) == gets_by


@pytest.mark.parametrize("tile", "#oL~")
def test_neither_walking_nor_dodging_gets_through_an_obstacle(rig, tile):
    game = rig().arena([(25, y) for y in range(34)], tile)
    game.step(100, Tick(1, 0, dodge=True))
    assert game.hero.position.x == pytest.approx(25 * 16 - game.hero.radius)


def test_a_dodge_passes_through_an_enemy(rig):
    game = rig().arena()
    ogre = game.enemy("keg_ogre", at=(25, 0))
    stood = game.place(ogre)
    game.step(20, Tick(1, 0, dodge=True))
    assert game.place(ogre) == stood
    assert game.hero.position.x > stood.x

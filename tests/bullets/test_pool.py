import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.bullets import motion
from game.bullets.flight import Aim, Become, Glide, Split, Vanish, Veer
from game.bullets.looks import Look
from game.bullets.pool import LIFETIME_SECONDS, BulletPool, Firing, Hit
from game.bullets.volleys import fan, formation, ring, shot
from game.bullets.walls import Walls

MIDDLE = (320.0, 320.0)
FAR_AWAY = (-500.0, -500.0)
TICKS_PER_BEAT = 30


def pool_with(volley, *flight, bounces=0, origin=MIDDLE, **options):
    pool = BulletPool(Walls.box(40, 40), **options)
    pool.fire(volley, Look.PINK_PEARL, origin, Firing(), flight, bounces)
    return pool


def run(pool, ticks, hero=FAR_AWAY, vulnerable=True):
    return [pool.step(hero, 2.5, vulnerable) for _ in range(ticks)]


def place(pool):
    return pool.live.x.item(), pool.live.y.item()


def test_a_bullet_flies_at_its_speed_and_dies_on_a_wall():
    pool = pool_with(shot(120).turned(90))
    run(pool, 60)
    assert place(pool) == pytest.approx((320, 440))
    run(pool, 91)
    assert len(pool) == 1
    run(pool, 2)
    assert len(pool) == 0


def test_bullets_that_leave_by_an_open_edge_are_gone():
    pool = BulletPool(Walls.from_tiles(["...", "...", "..."]))
    pool.fire(ring(16, 100), Look.PINK_SEED, (24, 24), Firing())
    run(pool, 25)
    assert len(pool) == 0


@pytest.mark.parametrize("origin", [(8, 8), (-900, 320), (320, 5000), (700, 320)])
def test_nothing_is_fired_from_inside_a_wall_or_outside_the_room(origin):
    assert len(pool_with(shot(50), origin=origin)) == 0


def test_a_full_pool_drops_new_bullets_and_keeps_the_old():
    pool = pool_with(ring(8, 50), capacity=10)
    pool.fire(ring(8, 50), Look.AMBER_ORB, MIDDLE, Firing())
    assert pool.live.look.tolist() == [Look.PINK_PEARL] * 8 + [Look.AMBER_ORB] * 2


@given(st.lists(st.booleans(), min_size=1, max_size=40))
def test_removing_bullets_leaves_exactly_the_others(doomed):
    pool = BulletPool(Walls.box(40, 40))
    for number, dies in enumerate(doomed):
        pool.fire(shot(number), Look.PINK_SEED, (100 + number, 100), Firing(owner=dies))
    assert len(pool.dismiss(owner=1)) == sum(doomed)
    survivors = sorted(zip(pool.live.x - 100, pool.live.speed, strict=True))
    assert survivors == [(number, number) for number, dies in enumerate(doomed) if not dies]


@given(speed=st.floats(200, 20_000), angle=st.floats(0, 360))
def test_no_bullet_is_fast_enough_to_skip_the_hero(speed, angle):
    pool = pool_with(shot(speed).moved(-100, 0).turned(angle))
    assert [contact.hit for contact in run(pool, 32, hero=MIDDLE) if contact.hit] == [Hit(owner=0)]
    assert len(pool) == 0


@given(speed=st.floats(200, 20_000))
def test_no_bullet_is_fast_enough_to_skip_a_wall(speed):
    pool = BulletPool(Walls.from_tiles(["....#....."]))
    pool.fire(shot(speed), Look.PINK_BUBBLE, (8, 8), Firing())
    assert not any(contact.hit for contact in run(pool, 30, hero=(86, 8)))
    assert len(pool) == 0


@pytest.mark.parametrize(("offset", "hits", "grazes"), [(4.7, 1, 1), (4.8, 0, 1), (14.7, 0, 1), (14.8, 0, 0)])
def test_a_bullet_hits_within_both_radii_and_grazes_once(offset, hits, grazes):
    contacts = run(pool_with(shot(60)), 90, hero=(360, 320 + offset))
    assert sum(contact.hit is not None for contact in contacts) == hits
    assert sum(contact.grazes for contact in contacts) == grazes


def test_simultaneous_hits_count_as_one_and_all_are_spent():
    pool = pool_with(shot(60), bounces=3)
    pool.fire(shot(60), Look.PINK_SEED, MIDDLE, Firing(owner=7))
    assert (pool.step(MIDDLE, 2.5).hit, len(pool)) == (Hit(owner=0), 0)
    assert len(pool) == 0


def test_bullets_pass_through_an_immune_hero():
    pool = pool_with(shot(60))
    assert not any(contact.hit for contact in run(pool, 30, hero=(330, 320), vulnerable=False))
    assert len(pool) == 1


def test_burning_takes_only_the_bullets_in_the_circle():
    pool = pool_with(formation(np.array([10.0, 49, 51]), np.zeros(3), 0))
    assert pool.burn(MIDDLE, 50).x.tolist() == [330, 369]
    assert place(pool) == (371, 320)


@pytest.mark.parametrize("speed_scale", [1, 0.5])
def test_a_half_turn_is_a_semicircle_at_any_speed_scale(speed_scale):
    pool = pool_with(shot(100), Glide(4, turn=180), speed_scale=speed_scale)
    run(pool, round(4 * TICKS_PER_BEAT / speed_scale))
    assert place(pool) == pytest.approx((320, 320 + 400 / math.pi), abs=2)
    run(pool, 30)
    assert np.ravel(pool.live.velocity) == pytest.approx([-100, 0], abs=0.1)


def test_a_bullet_stops_changes_takes_aim_and_starts_again():
    pool = pool_with(
        shot(120), Glide(2, pace=0), Become(Look.AMBER_DART), Glide(1), Aim(), Glide(1, pace=0.5)
    )
    hero = (379, 600)
    run(pool, 2 * TICKS_PER_BEAT, hero)
    assert place(pool) == pytest.approx((379, 320), abs=0.01)
    run(pool, TICKS_PER_BEAT, hero)
    assert place(pool) == pytest.approx((379, 320), abs=0.01)
    assert pool.live.look.item() == Look.AMBER_DART
    run(pool, 2 * TICKS_PER_BEAT, hero)
    assert np.ravel(pool.live.velocity) == pytest.approx([0, 60], abs=0.01)


def test_splinters_face_their_parents_way_and_keep_its_owner():
    pool = BulletPool(Walls.box(40, 40))
    flight = (Glide(1), Veer(90), Split(fan(2, 180, 30), Look.AMBER_SEED, (Glide(1), Vanish())))
    pool.fire(shot(60), Look.PINK_ORB, MIDDLE, Firing(owner=4), flight)
    run(pool, 2 * TICKS_PER_BEAT)
    assert pool.live.x == pytest.approx([365, 335])
    assert pool.live.owner.tolist() == [4, 4]
    run(pool, 1)
    assert len(pool) == 0


@pytest.mark.parametrize(("angle", "signs"), [(20, [-1, 1]), (70, [1, -1]), (45, [-1, -1])])
def test_a_bullet_bounces_as_often_as_it_may(angle, signs):
    pool = pool_with(shot(300).turned(angle), bounces=1)
    run(pool, 90)
    assert np.sign(pool.live.velocity).ravel().tolist() == signs
    run(pool, 200)
    assert len(pool) == 0


def test_a_bullet_that_meets_no_wall_dies_of_age():
    pool = pool_with(shot(0), speed_scale=10)
    run(pool, round(LIFETIME_SECONDS * 6))
    assert len(pool) == 1
    run(pool, 1)
    assert len(pool) == 0


def test_plain_bullets_skip_the_steering_passes(monkeypatch):
    monkeypatch.delattr(motion, "curve")
    monkeypatch.delattr(motion, "accelerate")
    pool = pool_with(shot(60), Glide(1), Veer(90))
    run(pool, 60)
    assert place(pool) == pytest.approx((350, 350))


def test_a_copy_goes_on_alike_and_apart():
    pool = pool_with(ring(9, 70), Glide(1, turn=50), Split(ring(3, 40), Look.PINK_SEED, (Glide(1, pace=2),)))
    run(pool, 10)
    twin, before = pool.copy(), pool.checksum()
    run(twin, 80)
    assert pool.checksum() == before != twin.checksum()
    run(pool, 80)
    assert pool.checksum() == twin.checksum()

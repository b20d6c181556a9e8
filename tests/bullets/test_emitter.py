import pytest

from game.bullets.emitter import Emitter, Runner, together
from game.bullets.looks import Look
from game.bullets.pool import BulletPool
from game.bullets.volleys import shot
from game.bullets.walls import Walls
from game.core.streams import Stream


@pytest.fixture
def emitter():
    return Emitter(BulletPool(Walls.box(20, 20)), Stream(1), (100, 100), (100, 200), 500, owner=3)


def pulse(emitter, every, times):
    for _ in range(times):
        emitter.fire_aimed(shot(50), Look.PINK_SEED)
        yield every


def beats_fired(runner):
    return [sixth / 6 for sixth in range(60) if runner.advance(sixth / 6)]


def test_a_pattern_fires_on_its_beats_and_ends(emitter):
    runner = Runner(lambda emitter: pulse(emitter, 1 / 3, 4), emitter, start_beat=2)
    assert beats_fired(runner) == pytest.approx([2, 7 / 3, 8 / 3, 3])
    assert runner.finished


def test_a_pattern_is_cut_off_on_its_last_beat(emitter):
    runner = Runner(lambda emitter: pulse(emitter, 3, 99), emitter, start_beat=0, beats=4)
    runner.advance(3.9)
    assert not runner.finished
    runner.advance(4)
    assert runner.finished
    assert len(emitter.pool) == 2


def test_voices_keep_their_own_rhythms(emitter):
    runner = Runner(lambda emitter: together(pulse(emitter, 2, 3), pulse(emitter, 1.5, 3)), emitter, 0)
    assert beats_fired(runner) == [0, 1.5, 2, 3, 4]
    assert len(emitter.pool) == 6


def test_an_aimed_bullet_leaves_the_muzzle_with_the_emitters_marks(emitter):
    emitter.muzzle_px = 20
    emitter.fire_aimed(shot(50), Look.PINK_SEED)
    bullet = emitter.pool.live
    assert (bullet.x, bullet.y, bullet.heading_y, bullet.owner) == (100, 120, 1, 3)

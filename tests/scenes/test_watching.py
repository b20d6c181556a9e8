"""Watching a replay: its speeds, its music, and the jumps between its floors."""

from functools import cache

import pytest
from msgspec.structs import replace

from game.playtest.bots.autoplay import AutoplayBot
from game.playtest.playback import Playback
from game.scenes.play.overlays.pause import PauseScreen
from game.scenes.play.realtime.bullet_floor import BulletFloor
from game.scenes.play.remote import SHOWN_SECONDS
from game.storage.problems import Damaged
from game.storage.replays import Bookmark, Recorder, read_replay, write_replay
from game.systems.content.editions import own_content
from game.systems.playthrough import Playthrough
from tests.editions.test_golden import play_to_the_end
from tests.storage.playing import notices, setup_of
from tools.driving.hands import Hands
from tools.driving.virtual_pad import VirtualPad

TICKS_A_SITTING = 900


@cache
def two_sittings():
    """From the door to the third floor, which is left in the middle and continued."""
    play, bot, sittings = Playthrough.begin(own_content(), setup_of(invincible=True)), AutoplayBot(1), []
    for _ in range(2):
        recorder = Recorder(play)
        while not (play.realtime and play.realtime.song_tick >= TICKS_A_SITTING):
            play.apply(command := bot.command(play))
            recorder.add(command)
        sittings.append(recorder.finish())
        play = Playthrough.restore(own_content(), play.snapshot())
    return sittings[0].followed_by(sittings[1])


@pytest.fixture
def hands(tmp_path):
    hands = Hands(tmp_path)
    hands.launcher.watch(two_sittings())
    hands.wait()
    yield hands
    hands.close()


def ticks_in(hands, frames):
    before = hands.session.playback.tick
    hands.wait(frames)
    return hands.session.playback.tick - before


def click(hands, tip):
    hands.click(next(each for each in hands.top.remote.buttons() if each.tip.startswith(tip)).area.center)


def assert_ends_soundly(hands):
    hands.press("up", "up", "up", "up")
    hands.until(lambda: not hands.launcher.is_playing)
    playback = hands.session.playback
    assert (playback.tick, playback.divergence, hands.app.problems) == (playback.ticks, None, [])


def test_it_plays_through_every_floor_and_sitting_at_full_speed(hands):
    hands.frames_between_drawings = 50
    assert_ends_soundly(hands)


def test_a_new_sitting_is_announced(hands):
    hands.press("right", "right", "up", "up", "up")
    assert "continued later" not in notices(hands)
    hands.until(lambda: hands.session.playback.tick > two_sittings().ticks)
    assert "continued later" in notices(hands)


@pytest.mark.parametrize(("keys", "speed"), [("return", 0), ("down", 0.5), ("up", 2), ("up up up up", 8)])
def test_real_time_goes_at_the_speed_in_silence_and_the_music_comes_back_in_step(hands, keys, speed):
    hands.press("right", "right")
    hands.wait(30)
    hands.press(*keys.split())
    assert ticks_in(hands, 60) == pytest.approx(60 * speed, abs=2)
    assert hands.context.clock.track is None
    hands.press(*{0: ["return"], 0.5: ["up"], 2: ["down"], 8: ["down"] * 3}[speed])
    assert ticks_in(hands, 60) == pytest.approx(60, abs=3)
    floor, clock = hands.session.play.realtime, hands.context.clock
    assert clock.track is floor.track and clock.now_ms() == pytest.approx(floor.song_ms, abs=40)
    assert_ends_soundly(hands)


def test_turns_pause_and_hurry(hands):
    at_its_own_pace = ticks_in(hands, 300)
    hands.press("left", "space")
    assert ticks_in(hands, 300) == 0
    hands.press("up", "up")
    assert ticks_in(hands, 300) > 2 * at_its_own_pace
    assert not hands.top.shown_settings.flashes


def test_the_mouse_alone_works_it(hands):
    click(hands, "Jump to floor 3")
    assert isinstance(hands.top, BulletFloor)
    click(hands, "Faster")
    click(hands, "Jump to floor 2")
    assert (hands.run.floor, hands.session.speed) == (2, 2)
    click(hands, "Pause")
    assert hands.session.speed == 0
    click(hands, "Options")
    hands.choose("pause.leave")
    assert not hands.launcher.is_playing


def test_a_pad_alone_works_it(hands):
    pad = VirtualPad()
    hands.wait()
    for control in ("dpad_right", "dpad_right", "dpad_left", "dpad_up", "a", "b"):
        pad.tap(f"pad:{control}")
        hands.wait(2)
        hands.look()
    session = hands.session
    assert (hands.run.floor, session.chosen_speed, session.is_paused) == (2, 2, True)
    assert isinstance(hands.top, PauseScreen)
    pad.unplug()


def test_the_bar_hides_in_play_and_stays_in_a_pause(hands):
    frames = round(60 * SHOWN_SECONDS) + 5
    assert hands.top.remote.is_shown
    hands.wait(frames)
    assert not hands.top.remote.is_shown
    hands.press("return")
    hands.wait(frames)
    assert hands.top.remote.is_shown


def test_a_replay_without_bookmarks_is_wound_forward_once(hands):
    hands.context.stack.pop_to_first()
    hands.launcher.watch(replace(two_sittings(), bookmarks=[], sequels=[]))
    hands.wait()
    chapters = hands.session.playback.chapters
    assert [(each.floor, each.start is None) for each in chapters] == [(1, False), (2, True), (3, True)]
    click(hands, "Jump to floor 3")
    hands.finish_work()
    assert hands.run.floor == 3
    assert [each.start for each in chapters[1:]] == [mark.start for mark in two_sittings().bookmarks]
    assert_ends_soundly(hands)


def test_checksums_are_still_checked_after_a_jump():
    replay = two_sittings()
    second, (tick, start) = replay.bookmarks
    richer = replace(replay, bookmarks=[second, Bookmark(tick, replace(start, coins=start.coins + 1))])
    due = 120 * (tick // 120 + 2)
    spoilt = replace(replay, checksums=replay.checksums | {due: "0" * 16})
    for tampered, where in ((richer, tick), (spoilt, due)):
        playback = Playback(own_content(), tampered)
        assert f"at tick {where}," in str(play_to_the_end(playback.at(playback.chapters[-1])))


def test_bookmarks_out_of_order_are_refused(tmp_path):
    write_replay(tmp_path / "a.replay", replace(two_sittings(), bookmarks=two_sittings().bookmarks[::-1]))
    with pytest.raises(Damaged, match="must ascend"):
        read_replay(tmp_path / "a.replay")

import random
from dataclasses import replace
from itertools import pairwise

import pytest

from game.rhythm.clock import OUTPUT_DELAY_MS, SongClock


class FakeDevice:
    """Plays at its own rate, reports with jitter, and can stall or vanish."""

    def __init__(self, rate=1.0):
        self.wall_ms = 5000.0
        self.rate = rate
        self.stalled = self.unplugged = self.is_playing = self.once = False
        self.start_ms = self.played_ms = 0.0
        self.starts = 0
        self.jitter = random.Random(1)

    def play_music(self, audio, start_ms, layer, *, once):
        self.start_ms, self.played_ms = start_ms, 0.0
        self.starts += 1
        self.is_playing, self.once = True, once

    def stop_music(self):
        self.is_playing = False
        self.played_ms = 0.0

    def music_played_ms(self):
        return None if self.unplugged else int(self.played_ms + self.jitter.uniform(-4, 5))

    def run(self, clock, frames, frame_ms=1000 / 60):
        readings = [clock.now_ms()]
        for _ in range(frames):
            self.wall_ms += frame_ms
            self.played_ms += 0 if self.stalled else frame_ms * self.rate
            clock.update()
            readings.append(clock.now_ms())
        assert readings == sorted(readings)
        return readings

    def distance_ms(self, clock):
        heard_ms = self.start_ms + self.played_ms - OUTPUT_DELAY_MS
        return abs((clock.now_ms() - heard_ms + 2000) % 4000 - 2000)


def playing(song, rate=1.0):
    device = FakeDevice(rate)
    clock = SongClock(device, lambda: device.wall_ms)
    clock.play(song)
    return device, clock


@pytest.mark.parametrize("rate", [0.999, 1.001])
def test_it_keeps_to_a_drifting_device_for_an_hour(song, rate):
    device, clock = playing(song, rate)
    device.run(clock, 72_000, frame_ms=50)
    assert device.distance_ms(clock) < 4
    assert device.starts == 1


def test_it_is_smoother_than_the_readings(song):
    device, clock = playing(song)
    device.run(clock, 30)
    readings = device.run(clock, 600)
    assert all(abs(later - earlier - 1000 / 60) < 1 for earlier, later in pairwise(readings))


def test_it_catches_up_at_once_with_audio_that_starts_a_buffer_early(song):
    device, clock = playing(song)
    device.jitter.uniform = lambda low, high: 0.5
    device.played_ms = 11.6
    device.run(clock, 2)
    assert device.distance_ms(clock) < 1


def test_a_track_that_plays_once_is_silent_before_and_after_and_in_step_between(song):
    device = FakeDevice()
    clock = SongClock(device, lambda: device.wall_ms)
    clock.play(replace(song, plays_once=True, seamless=False), -1010)
    device.run(clock, 60)
    clock.restart_audio()
    assert (device.starts, clock.now_ms()) == (0, pytest.approx(-10 - OUTPUT_DELAY_MS))
    device.run(clock, 60)
    assert device.is_playing and device.once and 0 <= device.start_ms < 17
    assert device.distance_ms(clock) < 3
    assert device.run(clock, 600)[-1] == pytest.approx(10_990 - OUTPUT_DELAY_MS, abs=5)
    clock.restart_audio()
    assert (device.starts, device.is_playing) == (1, False)


def test_a_stopped_count_in_starts_nothing(song):
    device = FakeDevice()
    clock = SongClock(device, lambda: device.wall_ms)
    clock.play(replace(song, plays_once=True), -100)
    clock.stop()
    device.run(clock, 60)
    assert device.starts == 0


def test_it_stays_right_across_fifty_pauses_and_track_changes(song):
    device, clock = playing(song)
    for pause in range(50):
        paused_ms = device.run(clock, 40)[-1]
        clock.stop()
        device.wall_ms += 777
        clock.play(replace(song, id=str(pause % 3)), paused_ms)
        assert clock.now_ms() == pytest.approx(paused_ms - OUTPUT_DELAY_MS)
    device.run(clock, 30)
    assert device.distance_ms(clock) < 3


def test_a_long_frame_or_a_dragged_window_leaves_it_with_the_audio(song):
    device, clock = playing(song)
    device.run(clock, 1, frame_ms=3000)
    assert device.distance_ms(clock) < 6


def test_a_stalled_device_is_brought_back_to_the_clock(song):
    device, clock = playing(song)
    device.stalled = True
    assert device.run(clock, 180)[-1] > 2000
    device.stalled = False
    device.run(clock, 90)
    assert device.distance_ms(clock) < 3


def test_a_reading_that_jumps_back_is_not_followed(song):
    device, clock = playing(song)
    device.run(clock, 120)
    device.played_ms -= 1000
    assert device.run(clock, 60)[-1] == pytest.approx(3000 - OUTPUT_DELAY_MS, abs=6)
    assert device.distance_ms(clock) < 3


def test_without_a_device_it_runs_by_wall_time(song):
    device, clock = playing(song)
    device.unplugged = True
    assert device.run(clock, 600)[-1] == pytest.approx(10_000 - OUTPUT_DELAY_MS)


def test_a_file_that_loops_loosely_is_started_anew_on_each_loop(song):
    device, clock = playing(replace(song, seamless=False))
    device.run(clock, 60 * 13)
    assert device.starts == 4


@pytest.mark.parametrize("offset_ms", [-1000, 650])
def test_calibration_shifts_song_time_and_never_skips_the_start(song, offset_ms):
    device, clock = playing(song)
    clock.offset_ms = offset_ms
    clock.play(song)
    assert clock.now_ms() <= 0
    device.run(clock, 120)
    assert device.distance_ms(clock) == pytest.approx(abs(offset_ms), abs=3)

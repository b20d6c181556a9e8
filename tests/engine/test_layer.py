"""The combo layer. No test waits for the device: each says itself how much has been played."""

from dataclasses import replace

import numpy as np
import pygame
import pytest
import soundfile

from game.core.assets import own_assets
from game.core.units import SAMPLE_RATE_HZ
from game.engine.layer import FADE_IN_SECONDS, FADE_OUT_SECONDS
from game.engine.mixer import Mixer
from game.engine.ring import BLOCK_FRAMES, RING_FRAMES, frame_of_seek
from game.rhythm.clock import SongClock
from game.rhythm.tracks import track_in

KING, TITLE = (track_in(own_assets(), name) for name in ("king", "title"))


@pytest.fixture(scope="module")
def samples():
    return soundfile.read(KING.layer, dtype="float32")[0] * (2**15 - 1)


@pytest.fixture
def mixer():
    mixer = Mixer()
    mixer.played_ms = 0
    mixer.music_played_ms = lambda: mixer.played_ms
    yield mixer
    pygame.mixer.quit()


def ring():
    return pygame.mixer.Channel(0).get_sound()


def is_running():
    return pygame.mixer.Channel(0).get_busy()


def assert_in_step(samples, start_ms, played_ms):
    frames = int(played_ms / 1000 * SAMPLE_RATE_HZ) + np.arange(BLOCK_FRAMES)
    due = samples[(frame_of_seek(start_ms) + frames) % len(samples)]
    assert np.abs(pygame.sndarray.samples(ring())[frames % RING_FRAMES] - due[:, None]).max() < 2


@pytest.mark.parametrize("start_ms", [0, 41_234.5, KING.length_ms - 3000, KING.length_ms - 100])
def test_it_is_in_step_from_any_start_and_round_the_loop(mixer, samples, start_ms):
    mixer.play_music(KING.audio, start_ms, KING.layer)
    for mixer.played_ms in range(0, 8000, 100):
        assert_in_step(samples, start_ms, mixer.played_ms)
        mixer.update(0.1)
    assert ring().get_volume() == 0


def test_it_is_in_step_again_after_a_long_stall(mixer, samples):
    mixer.play_music(KING.audio, 500, KING.layer)
    mixer.played_ms = 200_000
    mixer.update(0.05)
    assert_in_step(samples, 500, 200_000)


def test_it_fades_to_its_level_times_the_music_volume_and_is_cut_quickly(mixer):
    mixer.play_music(KING.audio, 0, KING.layer)
    mixer.set_music_volume(0.5)
    volumes = []
    for level, seconds in [(1, FADE_IN_SECONDS / 2), (7, 1), (0.5, 1), (0, FADE_OUT_SECONDS / 2)]:
        mixer.set_layer_level(level)
        mixer.update(seconds)
        volumes.append(ring().get_volume())
    assert volumes == pytest.approx([0.25, 0.5, 0.25, 0], abs=0.01)


def test_its_level_outlasts_a_seek_but_not_another_track(mixer):
    other = track_in(own_assets(), "boss_echo")
    mixer.play_music(KING.audio, 0, KING.layer)
    mixer.set_layer_level(1)
    for track, volume in [(KING, 1), (other, 0)]:
        mixer.play_music(track.audio, 1000, track.layer)
        mixer.update(1)
        assert ring().get_volume() == volume


def test_it_follows_the_clock_through_a_count_in_a_new_device_and_a_pause(mixer, samples):
    clock = SongClock(mixer, lambda: 0.0)
    clock.play(KING, -1500)
    mixer.reopen()
    clock.restart_audio()
    assert_in_step(samples, KING.length_ms - 1500, 0)
    clock.stop()
    assert not is_running()
    clock.play(KING, 7000)
    assert_in_step(samples, 7000, 0)
    clock.play(TITLE)
    assert not is_running()


def test_no_effect_takes_its_channel(mixer):
    mixer.use_sounds({"tap": own_assets().path_of("sounds/tap.ogg")})
    mixer.play("tap")
    assert not is_running()


@pytest.mark.parametrize("spoilt", ["audio", "layer"])
@pytest.mark.parametrize("content", [None, b"not sound"])
def test_a_missing_or_spoilt_file_leaves_it_silent(mixer, tmp_path, spoilt, content):
    if content:
        (tmp_path / "bad.ogg").write_bytes(content)
    track = replace(KING, **{spoilt: tmp_path / "bad.ogg"})
    mixer.play_music(track.audio, 0, track.layer)
    mixer.set_layer_level(1)
    mixer.update(1)
    assert (is_running(), pygame.mixer.music.get_busy()) == (False, spoilt == "layer")


def test_without_a_device_nothing_happens():
    mixer = Mixer(silent=True)
    mixer.play_music(KING.audio, 0, KING.layer)
    mixer.set_layer_level(1)
    mixer.update(1)
    mixer.stop_music()
    assert not mixer.is_open

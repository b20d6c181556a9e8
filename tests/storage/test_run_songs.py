"""A run draws a song for each real-time floor, and its save and its replay hold them."""

import shutil

import numpy as np
import pytest
import soundfile

from game.playtest.playback import Playback
from game.rhythm.tracks import SongRef
from game.storage.replays import read_replay
from game.systems.run.setup import Mode
from tests.cli.songs import write_song
from tests.storage.playing import notices
from tools.driving.music import write_music


@pytest.fixture
def hands(launch, data):
    for name in "abc":
        (folder := data / "songs" / name).mkdir(parents=True)
        path = write_song(folder)
        path.write_text(path.read_text(encoding="utf-8").replace("Canción //", name), encoding="utf-8")
    hands = launch()
    hands.context.change_settings(draw_songs=True)
    hands.launcher.begin(hands.launcher.setup(Mode.ESCAPE, 3))
    hands.finish_work()
    return hands


def titles(hands):
    return {floor: track.title[0] for floor, track in hands.session.play.songs.items()}


def test_each_floor_has_its_own_and_the_save_remembers_them(hands, launch):
    drawn = titles(hands)
    assert (sorted(drawn), sorted(drawn.values())) == ([3, 6, 9], ["a", "b", "c"])
    assert hands.context.clock.track.title[0] == drawn[3]
    hands.context.change_settings(draw_songs=False)
    hands.close()
    again = launch()
    again.choose("menu.continue")
    again.finish_work()
    assert titles(again) == drawn and again.context.clock.track.title[0] == drawn[3]


def test_a_song_that_has_gone_is_named_and_returns_with_its_file(hands, launch, data):
    drawn = titles(hands)
    hands.close()
    home = data / "songs" / drawn[3]
    away = home.rename(data / "away")
    without = launch()
    without.choose("menu.continue")
    without.finish_work()
    assert "mi canción.osu" in notices(without) and without.session.play.realtime.track.source is None
    without.close()
    away.rename(home)
    again = launch()
    again.choose("menu.continue")
    again.finish_work()
    assert titles(again) == drawn


def test_the_replay_holds_every_floors_song(hands):
    hands.wait(5)
    drawn, folder = titles(hands), hands.context.folder
    hands.close()
    play = Playback(hands.run.content, read_replay(folder.last_replay)).play
    assert {floor: track.title[0] for floor, track in play.songs.items()} == drawn
    assert play.realtime.track.keeps_to_accents


def test_with_nothing_to_draw_the_run_says_so_and_has_the_games_music(launch):
    hands = launch()
    hands.context.change_settings(draw_songs=True)
    hands.launcher.begin(hands.launcher.setup(Mode.ESCAPE, 3))
    hands.finish_work()
    assert "nothing to draw" in notices(hands) and hands.context.clock.track.id == "cellars_rush"


def test_a_song_chosen_since_leaves_a_saved_runs_own_alone(hands, launch, data):
    drawn = titles(hands)
    hands.close()
    again = launch()
    again.context.own_song = again.context.folder.library.load(SongRef(write_song(data)))
    again.choose("menu.continue")
    again.finish_work()
    assert titles(again) == drawn and again.context.clock.track.title[0] == drawn[3]


def test_a_song_that_was_moved_is_found_again(hands, launch, data):
    drawn = titles(hands)
    hands.close()
    moved = (data / "songs" / drawn[3]).rename(data / "elsewhere")
    for other in (data / "songs").iterdir():
        shutil.rmtree(other)
    again = launch()
    again.drop(moved / "mi canción.osu")
    again.context.stack.pop_to_first()
    again.choose("menu.continue")
    again.finish_work()
    assert again.context.clock.track.source.path.parent == moved


def test_silence_that_has_never_been_listened_to_is_not_drawn(launch, data):
    write_music(data / "songs" / "drums.wav")
    for name in "ab":
        soundfile.write(data / "songs" / f"{name}.wav", np.zeros(30_000 + ord(name)), 8000)
    hands = launch()
    hands.context.change_settings(draw_songs=True)
    hands.launcher.begin(hands.launcher.setup(Mode.ESCAPE, 3))
    hands.finish_work()
    assert [track.source.path.name for track in hands.session.play.songs.values()] == ["drums.wav"] * 3

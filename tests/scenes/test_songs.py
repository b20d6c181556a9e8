import pygame

from tests.cli.songs import write_song


def drop(hands, path):
    hands.post(pygame.DROPFILE, file=str(path))
    hands.wait()


def test_a_dropped_set_asks_for_a_difficulty_and_is_played(hands, tmp_path):
    drop(hands, write_song(tmp_path, packed=True))
    hands.choose("Hard", "songs.try")
    hands.wait(5)
    assert hands.session.play.realtime.track.id.endswith(":Hard")
    assert hands.context.clock.track is hands.context.own_song


def test_a_song_dropped_during_a_run_waits_in_the_list(open_game, tmp_path):
    hands = open_game()
    hands.press("return", "return")
    drop(hands, write_song(tmp_path))
    assert hands.top.name == "exploration"
    hands.close()
    again = open_game()
    again.choose("menu.songs", "mi canción", "Easy", "songs.later")
    assert again.context.own_song.title.startswith("Canción")
    again.choose("songs.soundtrack")
    assert again.context.own_song is None


def test_the_songs_folder_is_listed_and_missing_audio_is_named(hands):
    folder = hands.context.folder.songs / "123 Nadie"
    folder.mkdir(parents=True)
    write_song(folder)
    (folder / "canción.ogg").unlink()
    hands.choose("menu.songs", "mi canción")
    assert "canción.ogg" in hands.top.message


def test_a_cut_off_map_is_explained_in_the_players_language(open_game, tmp_path):
    hands, path = open_game("es"), write_song(tmp_path)
    path.write_text(path.read_text(encoding="utf-8").rstrip().removesuffix(",1,0"), encoding="utf-8")
    drop(hands, path)
    assert hands.top.message.endswith(
        "un objeto necesita 5 valores separados por comas y tiene 3; el archivo parece incompleto"
    )

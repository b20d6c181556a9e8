from dataclasses import replace
from pathlib import Path

from game.core.text import catalogue
from game.rhythm.tracks import SongRef
from game.systems.content.editions import own_content
from game.view.songs.titles import title_of_track


def test_each_of_the_games_tracks_has_its_own_title_in_english_and_another_in_spanish():
    content = own_content()
    for track in map(content.track, content.assets.stems("music/", ".toml")):
        assert title_of_track(track, catalogue("en")) == track.title != title_of_track(track, catalogue("es"))


def test_a_mods_replacement_and_a_players_song_keep_their_titles():
    track = own_content().track("ending")
    for other in (replace(track, title="Dusk"), replace(track, source=SongRef(Path("daylight.ogg")))):
        assert title_of_track(other, catalogue("es")) == other.title


def test_the_recitals_list_is_in_the_players_language(open_game):
    hands = open_game("es")
    hands.choose("menu.recital")
    hands.finish_work()
    assert hands.widget("Carrera de barriles")

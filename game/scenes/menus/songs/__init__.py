"""Your songs: the list, a song's page, the mending of its beat, and what a drop on the window does."""

from game.scenes.menus.songs.drops import offer_song
from game.scenes.menus.songs.for_recital import RecitalSongsScreen
from game.scenes.menus.songs.for_runs import SongsScreen

__all__ = ["RecitalSongsScreen", "SongsScreen", "offer_song"]

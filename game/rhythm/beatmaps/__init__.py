"""The player's own songs: osu! beatmaps, read into tracks."""

from game.rhythm.beatmaps.beatmap import BeatmapError
from game.rhythm.beatmaps.songs import PlayableMap, difficulties, load_song, summary

__all__ = ["BeatmapError", "PlayableMap", "difficulties", "load_song", "summary"]

"""The player's own songs: osu! beatmaps, read into tracks."""

from game.rhythm.beatmaps.beatmap import BeatmapError
from game.rhythm.beatmaps.songs import PlayableMap, difficulties, load_song, summary
from game.rhythm.beatmaps.sources import is_beatmap

__all__ = ["BeatmapError", "PlayableMap", "difficulties", "is_beatmap", "load_song", "summary"]

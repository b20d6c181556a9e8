"""The player's own songs: osu! beatmaps, read into tracks."""

from game.rhythm.beatmaps.beatmap import BeatmapError
from game.rhythm.beatmaps.songs import Difficulty, difficulties, load_song, summary

__all__ = ["BeatmapError", "Difficulty", "difficulties", "load_song", "summary"]

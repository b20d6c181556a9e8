"""Searching and sorting the list."""

import math
from collections.abc import Callable, Iterable
from operator import attrgetter
from typing import Any

from game.storage.songs.listed import ListedSong, folded

ORDERS: dict[str, Callable[[ListedSong], Any]] = {
    "title": lambda song: song.folded,
    "artist": lambda song: (not song.artist, song.folded[1], song.folded[0]),
    "length": lambda song: (song.length_ms or math.inf, song.folded),
    "tempo": lambda song: (song.bpm or math.inf, song.folded),
    "newest": lambda song: (-song.added_at, song.folded),
}
"""What is not known yet comes last."""


def arranged(songs: Iterable[ListedSong], search: str, order: str) -> list[ListedSong]:
    """Those whose title and artist hold every word, with the unplayable at the end."""
    for word in folded(search).split():
        songs = [song for song in songs if word in song.folded[0] or word in song.folded[1]]
    ordered = sorted(songs, key=ORDERS[order])
    ordered.sort(key=attrgetter("is_refused"))
    return ordered

"""Every listed file's entry, kept so that the list opens without reading any song."""

import contextlib
import threading
from collections.abc import Iterable
from pathlib import Path

import msgspec

from game.core.units import MEGABYTE
from game.storage.disk import write_atomically
from game.storage.problems import Problem
from game.storage.songs.listed import ListedSong, gathered
from game.storage.writer import Writer

_LARGEST_INDEX_BYTES = 64 * MEGABYTE

_INDEX = msgspec.json.Decoder(list[ListedSong])


class SongIndex:
    """It can always be made again, so nothing is said if it can't be written or read."""

    def __init__(self, path: Path, writer: Writer) -> None:
        self._path = path
        self._writer = writer
        self._lock = threading.Lock()
        self._files = {song.place: song for song in self._read()}
        self._songs: list[ListedSong] | None = None
        self._is_stale = False

    def get(self, place: str) -> ListedSong | None:
        return self._files.get(place)

    def places(self) -> set[str]:
        with self._lock:
            return set(self._files)

    def songs(self) -> list[ListedSong]:
        """The very same list, until something changes."""
        with self._lock:
            if self._songs is None:
                self._songs = gathered(self._files.values())
            return self._songs

    def put(self, song: ListedSong) -> None:
        with self._lock:
            if self._files.get(song.place) != song:
                self._files[song.place] = song
                self._songs, self._is_stale = None, True

    def drop(self, places: Iterable[str]) -> None:
        with self._lock:
            for place in places:
                if self._files.pop(place, None):
                    self._songs, self._is_stale = None, True

    def save(self) -> None:
        if self._is_stale:
            self._writer.later(self._write)

    def _write(self) -> None:
        with self._lock:
            was_stale, self._is_stale, files = self._is_stale, False, list(self._files.values())
        if was_stale:
            with contextlib.suppress(Problem, UnicodeError):
                write_atomically(self._path, msgspec.json.encode(files))

    def _read(self) -> list[ListedSong]:
        try:
            return (
                _INDEX.decode(self._path.read_bytes())
                if self._path.stat().st_size <= _LARGEST_INDEX_BYTES
                else []
            )
        except (OSError, ValueError, RecursionError):
            return []

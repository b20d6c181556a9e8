"""Plays a stretch of the song that the focus has come to rest on."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path

from game.core.worded import WordedError
from game.rhythm.tracks import Accent, Track
from game.scenes.shell.context import Context
from game.scenes.shell.work import Job
from game.storage.songs.listed import ListedSong

REST_SECONDS = 0.5
EXCERPT_MS = 20_000
_START_SHARE = 0.3
"""Of a song whose loudest section is not known: past the introduction, most likely."""


class Preview:
    def __init__(self, context: Context, own_tracks: Mapping[str, Track]) -> None:
        """`own_tracks` are the game's, by their place in the list."""
        self._context = context
        self._own_tracks = own_tracks
        self._song: ListedSong | None = None
        self._rest_seconds: float | None = None
        self._job: Job[Path] | None = None
        self._track: Track | None = None

    @property
    def is_playing(self) -> bool:
        return self._track is not None and self._context.clock.track is self._track

    def update(self, seconds: float, song: ListedSong | None) -> None:
        """With no song in focus, the last one plays on."""
        if song and (self._song is None or song.place != self._song.place):
            self.forget()
            self._song, self._rest_seconds = song, 0.0
        if self._song is None:
            return
        if self._rest_seconds is not None:
            self._rest_seconds += seconds
            if self._rest_seconds >= REST_SECONDS:
                self._rest_seconds = None
                self._begin(self._song)
        elif self._job and self._job.outcome.done():
            self._finish(self._song, self._job)

    def forget(self) -> None:
        if self._job:
            self._job.cancel()
        self._song = self._job = None

    def _begin(self, song: ListedSong) -> None:
        if own := self._own_tracks.get(song.place):
            self._play(own, own.length_ms * _START_SHARE)
        elif song.is_refused:
            self._context.play_music("title")
        elif not self._context.headless:
            wanted_ms = song.climax_ms or song.length_ms * _START_SHARE
            from_ms = max(0.0, min(wanted_ms, song.length_ms - EXCERPT_MS))
            self._job = Job(partial(self._context.folder.library.excerpt_of, song.ref, from_ms, EXCERPT_MS))

    def _finish(self, song: ListedSong, job: Job[Path]) -> None:
        self._job = None
        try:
            audio = job.outcome.result()
        except WordedError:
            # The player has not asked for anything yet. They are told why if they choose it.
            self._context.play_music("title")
            return
        length_ms = min(song.length_ms or EXCERPT_MS, EXCERPT_MS)
        self._play(Track("preview", song.title, audio, length_ms, (0.0,), (Accent(0.0, None),)), 0.0)

    def _play(self, track: Track, from_ms: float) -> None:
        self._track = track
        self._context.clock.play(track, from_ms)

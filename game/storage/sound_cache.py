"""The player's songs, decoded once into files that the mixer plays, seeks in and loops exactly."""

import errno
import hashlib
import tempfile
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from game.core.cached_files import drafted, mark_used, trim
from game.core.progress import Cancelled, Progress, unwatched
from game.core.units import MEGABYTE, SAMPLE_RATE_HZ
from game.rhythm.labels import as_label
from game.rhythm.recordings import RecordingError, probe, read_blocks
from game.storage.disk import is_there, names_in
from game.storage.flac import CHANNELS, write_flac
from game.storage.problems import cause_of
from game.storage.scratch import Scratch, scratches_in, sweep

LIMIT_BYTES = 1000 * MEGABYTE
"""Two to three hours of sound."""
HELD_SONGS = 5
"""A run's four, the king's included, and room for one more."""
FADE_MS = 300

_DECODING_VERSION = 1
"""Raise it when a file would decode differently, so that what is cached is made again."""
_SONG, _CLIP = "song", "clip"
_HELD = {_SONG: HELD_SONGS, _CLIP: 2}
_CLOSING_WAIT_SECONDS = 2

_Blocks = Iterable[NDArray[np.float32]]


class SoundCache:
    """Any thread may use it. With no folder, it lives in the system's temporary one until it is closed."""

    def __init__(self, folder: Path | None, limit_bytes: int = LIMIT_BYTES) -> None:
        self._folder = folder
        self._limit_bytes = limit_bytes
        self._guard = threading.Condition()
        self._scratch: Scratch | None = None
        self._held: dict[str, list[str]] = {kind: [] for kind in _HELD}
        self._decodings = 0
        with suppress(OSError):
            sweep(Path(tempfile.gettempdir()))
        if folder:
            sweep(folder)

    @property
    def unpacked(self) -> Path:
        """The folder for archives' audio, which may not be there yet."""
        with self._worded(""):
            return (self._folder or self._own_scratch().path) / "unpacked"

    def playable(self, audio: Path, progress: Progress = unwatched) -> Path:
        """The whole song. A `RecordingError` says why not."""
        return self._cached(_SONG, audio, (), progress, lambda watch: _whole(audio, watch))

    def excerpt(self, audio: Path, from_ms: float, length_ms: float, progress: Progress = unwatched) -> Path:
        """A short part that fades in and out. It starts earlier if the song would end first."""
        return self._cached(
            _CLIP,
            audio,
            (from_ms, length_ms),
            progress,
            lambda watch: _part(audio, from_ms, length_ms, watch),
        )

    def close(self) -> None:
        """Cancel any decoding, and remove what is temporary. Close the mixer first, for Windows' sake."""
        with self._guard:
            scratch, self._scratch = self._scratch, None
            self._held = {kind: [] for kind in _HELD}
            self._guard.wait_for(lambda: not self._decodings, _CLOSING_WAIT_SECONDS)
        if scratch:
            scratch.remove()

    def _cached(
        self,
        kind: str,
        audio: Path,
        part_ms: tuple[float, ...],
        progress: Progress,
        decode: Callable[[Progress], _Blocks],
    ) -> Path:
        name = f"{kind}-{_fingerprint(audio, part_ms)}.flac"
        with self._worded(audio.name), self._decoding() as scratch:

            def watch(share: float) -> None:
                if self._scratch is not scratch:
                    raise Cancelled
                progress(share)

            target = (self._folder or scratch.path) / "sounds" / name
            # An empty file of the same name tells every copy of the game to spare it.
            (scratch.path / name).touch()
            try:
                if is_there(target):
                    mark_used(target)
                else:
                    target.parent.mkdir(exist_ok=True)
                    with drafted(target, scratch.path) as file:
                        write_flac(file, decode(watch))
                self._hold(kind, name, scratch)
            finally:
                with self._guard, suppress(OSError):
                    if name not in self._held[kind]:
                        (scratch.path / name).unlink()
            owners = scratches_in(self._folder) if self._folder else [scratch.path]
            spared = {held for owner in owners for held in names_in(owner)}
            trim(target.parent.glob("*"), self._limit_bytes, spared)
        progress(1.0)
        return target

    def _hold(self, kind: str, name: str, scratch: Scratch) -> None:
        with self._guard:
            names = [*(held for held in self._held[kind] if held != name), name]
            self._held[kind] = names[-_HELD[kind] :]
            (scratch.path / name).touch()
            for released in names[: -_HELD[kind]]:
                (scratch.path / released).unlink(missing_ok=True)

    def _own_scratch(self) -> Scratch:
        with self._guard:
            # The player, or a program that cleans up, may have removed it.
            if self._scratch is None or not is_there(self._scratch.path):
                self._scratch = Scratch(self._folder or Path(tempfile.gettempdir()))
            return self._scratch

    @contextmanager
    def _decoding(self) -> Iterator[Scratch]:
        with self._guard:
            scratch = self._own_scratch()
            self._decodings += 1
        try:
            yield scratch
        finally:
            with self._guard:
                self._decodings -= 1
                self._guard.notify_all()

    @contextmanager
    def _worded(self, file: str) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            key = "disk_full" if error.errno == errno.ENOSPC else "not_cached"
            folder = self._folder or tempfile.tempdir or "TMPDIR"
            raise RecordingError(key, file=as_label(file), folder=folder, cause=cause_of(error)) from error


def _fingerprint(audio: Path, part_ms: tuple[float, ...]) -> str:
    try:
        status = audio.stat()
    except OSError as error:
        key = "missing" if isinstance(error, FileNotFoundError) else "unreadable"
        raise RecordingError(key, file=as_label(audio.name), cause=cause_of(error)) from error
    facts = (_DECODING_VERSION, str(audio.resolve()), status.st_size, status.st_mtime_ns, part_ms)
    return hashlib.blake2b(repr(facts).encode(), digest_size=10).hexdigest()


def _whole(audio: Path, progress: Progress) -> _Blocks:
    return read_blocks(audio, SAMPLE_RATE_HZ, CHANNELS, progress)


def _part(audio: Path, from_ms: float, length_ms: float, progress: Progress) -> _Blocks:
    from_ms = max(0.0, min(from_ms, probe(audio).length_ms - length_ms))
    frames = max(1, round(length_ms / 1000 * SAMPLE_RATE_HZ))
    blocks: list[NDArray[np.float32]] = []
    for block in read_blocks(audio, SAMPLE_RATE_HZ, CHANNELS, progress, from_ms=from_ms):
        blocks.append(block)
        if sum(map(len, blocks)) >= frames:
            break
    if not blocks:
        raise RecordingError("damaged", file=as_label(audio.name))
    clip = np.concatenate(blocks)[:frames]
    rising = np.minimum(np.arange(len(clip), dtype=np.float32) / (FADE_MS / 1000 * SAMPLE_RATE_HZ), 1)
    clip *= np.minimum(rising, rising[::-1])[:, None]
    return [clip]

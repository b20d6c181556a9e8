"""What was heard in each song, kept under its content's digest so that it is listened to once."""

import hashlib
from pathlib import Path

import msgspec

from game.core.cached_files import mark_used, trim
from game.core.progress import Progress, part_of
from game.core.units import MEGABYTE
from game.rhythm.labels import as_label
from game.rhythm.listening import LISTENER_VERSION, LISTENING_RATE_HZ, Hearing, listen
from game.rhythm.recordings import probe, read_blocks
from game.storage.disk import write_atomically
from game.storage.problems import Problem, cause_of
from game.storage.songs.errors import SongError

_LARGEST_HEARING_BYTES = 8 * MEGABYTE
FOLDER_BYTES = 200 * MEGABYTE
"""Past this, those that were used longest ago go."""
_MOST_IN_MEMORY = 100
_DECODING_SHARE = 0.8
_CHUNK_BYTES = 1 << 20
_HEARING = msgspec.json.Decoder(Hearing)


def digest_of(audio: Path, progress: Progress) -> str:
    """The same for a file wherever it is, and whatever it is called. It must be within the limits."""
    probe(audio)
    digest = hashlib.blake2b(digest_size=12)
    try:
        with audio.open("rb") as file:
            while chunk := file.read(_CHUNK_BYTES):
                digest.update(chunk)
                progress(0)
    except OSError as error:
        raise SongError("unreadable", file=as_label(audio.name), cause=cause_of(error)) from error
    return digest.hexdigest()


class Hearings:
    """A song can always be listened to again, so nothing is said if a file can't be written or read."""

    def __init__(self, folder: Path, *, writable: bool) -> None:
        self._folder = folder
        self._writable = writable
        self._unwritten: dict[str, Hearing] = {}

    def of(self, audio: Path, digest: str, progress: Progress) -> Hearing:
        path = self._folder / f"{digest}-{LISTENER_VERSION}.json"
        hearing = self._unwritten.get(digest) or self._read(path)
        if hearing is None:
            blocks = read_blocks(audio, LISTENING_RATE_HZ, 1, part_of(progress, 0, _DECODING_SHARE))
            hearing = listen((block[:, 0] for block in blocks), part_of(progress, _DECODING_SHARE, 1))
            if not self._write(path, hearing):
                self._unwritten = dict([*self._unwritten.items(), (digest, hearing)][-_MOST_IN_MEMORY:])
        return hearing

    def _read(self, path: Path) -> Hearing | None:
        try:
            hearing = (
                _HEARING.decode(path.read_bytes()) if path.stat().st_size <= _LARGEST_HEARING_BYTES else None
            )
        except (OSError, ValueError, RecursionError):
            return None
        if self._writable:
            mark_used(path)
        return hearing

    def _write(self, path: Path, hearing: Hearing) -> bool:
        if not self._writable:
            return False
        try:
            write_atomically(path, msgspec.json.encode(hearing))
        except Problem:
            return False
        trim(self._folder.glob("*.json"), FOLDER_BYTES, {path.name})
        return True

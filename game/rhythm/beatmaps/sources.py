"""Where maps and their audio are kept: an .osu file in a folder, or an .osz archive."""

import hashlib
import re
import struct
import unicodedata
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath
from typing import Protocol

from game.core.cached_files import drafted, mark_used, trim
from game.core.units import MEGABYTE
from game.rhythm.beatmaps import limits
from game.rhythm.beatmaps.beatmap import BeatmapError
from game.rhythm.labels import as_label

UNPACKED_BYTES = 300 * MEGABYTE
"""How much unpacked audio is kept."""

_CHUNK_BYTES = 1 << 20
_MAP_START = re.compile(r"\W*(osu\s+file\s+format|\[General\])", re.IGNORECASE)
_MAP_START_BYTES = 256
_NAME_ENCODINGS = ("utf-8", "cp932", "cp437")
"""Of names that are not marked as UTF-8: many tools write that anyway, and osu! writes Shift-JIS."""
_CACHED_PREFIX = "osz-audio-"
_ZIP_START = b"PK\x03\x04"
_ZIP_END = b"PK\x05\x06"
_ZIP_END_RECORD = struct.Struct("<12xI6x")
_ZIP_LONGEST_COMMENT = 0xFFFF
_ZIP_ENCRYPTED, _ZIP_UTF8_NAME = 0x1, 0x800
_ZIP_DAMAGE = (zipfile.BadZipFile, zlib.error, struct.error, EOFError, ValueError, NotImplementedError)


class SongSource(Protocol):
    """Maps are known by their names within the source."""

    def map_names(self) -> list[str]: ...

    def read_map(self, name: str) -> bytes: ...

    def find_audio(self, map_name: str, audio_name: str) -> str | None:
        """The source's own name for a map's audio, which may be in another letter case."""

    def audio_file(self, name: str, cache_folder: Path) -> Path:
        """The audio as a file that the mixer can open."""


def is_beatmap(path: Path) -> bool:
    """Whether a file is to be read as an .osu or .osz, and not as music: by its ending, or else its start."""
    if path.suffix.lower() in (".osu", ".osz"):
        return True
    try:
        if not path.is_file():
            return False
        with path.open("rb") as file:
            start = file.read(_MAP_START_BYTES)
    except OSError:
        return False
    # Without its zeros and its byte order mark, UTF-16 is ASCII too.
    text = start.replace(b"\0", b"").decode("ascii", errors="replace")
    return start.startswith(_ZIP_START) or bool(_MAP_START.match(text))


@contextmanager
def open_source(path: Path) -> Iterator[SongSource]:
    """Whatever goes wrong with the file while it is open becomes a `BeatmapError`."""
    try:
        if not path.is_file():
            raise BeatmapError("no_file" if path.exists() else "missing", file=path.name or path)
        with path.open("rb") as file:
            is_archive = file.read(len(_ZIP_START)) == _ZIP_START or path.suffix.lower() == ".osz"
        if is_archive:
            with _open_archive(path) as archive:
                yield _Archive(archive, path.name)
        else:
            yield _Folder(path)
    except OSError as error:
        raise BeatmapError("unreadable", file=path.name, cause=error.strerror) from error


class _Folder:
    def __init__(self, path: Path) -> None:
        self._path = path

    def map_names(self) -> list[str]:
        return [self._path.name]

    def read_map(self, name: str) -> bytes:
        limits.check_size(self._path.stat().st_size, limits.MAP_BYTES, name, "map")
        return self._path.read_bytes()

    def find_audio(self, map_name: str, audio_name: str) -> str | None:
        # Each step is chosen from a folder's listing, so no name can lead out of the map's folder.
        found = self._path.parent
        for step in _portable(audio_name).parts:
            entries = sorted(found.iterdir()) if found.is_dir() else []
            matches = [entry for entry in entries if _folded(entry.name) == _folded(step)]
            if not matches:
                return None
            found = found / step if found / step in matches else matches[0]
        return str(found.relative_to(self._path.parent)) if found.is_file() else None

    def audio_file(self, name: str, cache_folder: Path) -> Path:
        return self._path.parent / name


class _Archive:
    def __init__(self, archive: zipfile.ZipFile, name: str) -> None:
        self._archive = archive
        self._name = name
        files = [member for member in archive.infolist() if not member.is_dir()]
        self._members = {_readings(member)[0]: member for member in files}
        self._spellings = {name: _readings(member) for name, member in self._members.items()}
        self._folded_names = {
            _folded(spelling): name for name, spellings in self._spellings.items() for spelling in spellings
        }

    def map_names(self) -> list[str]:
        # macOS adds a hidden "._" twin of every file that it zips.
        names = [name for name in self._members if re.search(r"(^|/)(?!\._)[^/]*\.osu$", name, re.IGNORECASE)]
        if not names:
            raise BeatmapError("no_map", file=self._name)
        if len(names) > limits.ARCHIVE_MAPS:
            raise BeatmapError("too_many", file=self._name, limit=limits.ARCHIVE_MAPS)
        total = sum(self._members[name].file_size for name in names)
        limits.check_size(total, limits.ARCHIVE_MAP_BYTES, self._name, "maps")
        return sorted(names)

    def read_map(self, name: str) -> bytes:
        return b"".join(self._chunks(name, limits.MAP_BYTES))

    def find_audio(self, map_name: str, audio_name: str) -> str | None:
        # The same bytes can be a name in several encodings, and only the map knows which is meant.
        folders = (PurePosixPath(spelling).parent for spelling in self._spellings[map_name])
        wanted = [str(folder / _portable(audio_name)) for folder in folders]
        if wanted[0] in self._members:
            return wanted[0]
        return next(filter(None, (self._folded_names.get(_folded(each)) for each in wanted)), None)

    def audio_file(self, name: str, cache_folder: Path) -> Path:
        # Named by its content and never by the archive, which therefore cannot choose where it is written.
        digest = hashlib.blake2b(digest_size=10)
        for chunk in self._chunks(name, limits.AUDIO_BYTES):
            digest.update(chunk)
        suffix = re.search(r"\.[a-z0-9]{1,5}\Z", name.lower())
        target = cache_folder / f"{_CACHED_PREFIX}{digest.hexdigest()}{suffix[0] if suffix else ''}"
        try:
            _store(self._chunks(name, limits.AUDIO_BYTES), target)
        except OSError as error:
            raise BeatmapError(
                "not_unpacked", file=self._name, folder=cache_folder, cause=error.strerror
            ) from error
        return target

    def _chunks(self, name: str, limit: int) -> Iterator[bytes]:
        member, what = self._members[name], f"{self._name}: '{as_label(name)}'"
        limits.check_size(member.file_size, limit, what, "member")
        if member.flag_bits & _ZIP_ENCRYPTED:
            raise BeatmapError("locked", file=what)
        # With the other methods, zipfile unpacks without bound whatever size the member declares.
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise BeatmapError("odd_compression", file=what)
        try:
            with self._archive.open(member) as file:
                while chunk := file.read(_CHUNK_BYTES):
                    yield chunk
        except _ZIP_DAMAGE as error:
            raise BeatmapError("damaged", file=what) from error


def _open_archive(path: Path) -> zipfile.ZipFile:
    size = path.stat().st_size
    limits.check_size(size, limits.ARCHIVE_BYTES, path.name, "archive")
    with path.open("rb") as file:
        file.seek(max(0, size - _ZIP_END_RECORD.size - _ZIP_LONGEST_COMMENT))
        tail = file.read()
    try:
        # Opening an archive reads its whole list of files, so the size of that is checked first.
        (index_bytes,) = _ZIP_END_RECORD.unpack_from(tail, tail.rindex(_ZIP_END))
        limits.check_size(index_bytes, limits.ARCHIVE_INDEX_BYTES, path.name, "index")
        return zipfile.ZipFile(path)
    except _ZIP_DAMAGE as error:
        raise BeatmapError("bad_archive", file=path.name) from error


def _store(chunks: Iterator[bytes], target: Path) -> None:
    """Write whole or not at all, and forget the songs that were played longest ago."""
    target.parent.mkdir(parents=True, exist_ok=True)
    if target.is_file():
        mark_used(target)
    else:
        with drafted(target, target.parent) as file:
            file.writelines(chunks)
    trim(target.parent.glob(f"{_CACHED_PREFIX}*"), UNPACKED_BYTES, {target.name})


def _readings(member: zipfile.ZipInfo) -> list[str]:
    """What a member's name may be, the likeliest first."""
    if member.flag_bits & _ZIP_UTF8_NAME:
        return [str(_portable(member.filename))]
    # Not `filename`: on Windows that has "/" for the byte of "\\", which ends many Shift-JIS letters.
    raw, names = member.orig_filename.encode("cp437"), []
    for encoding in _NAME_ENCODINGS:
        with suppress(UnicodeError):
            names.append(str(_portable(raw.decode(encoding))))
    return list(dict.fromkeys(names))


def _portable(name: str) -> PurePosixPath:
    return PurePosixPath(name.replace("\\", "/"))


def _folded(name: str) -> str:
    """The same for names that differ in letter case, or in how accents are stored, as on macOS."""
    return unicodedata.normalize("NFD", name).casefold()

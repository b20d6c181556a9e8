"""What the list knows of a song without opening its file."""

import unicodedata
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec.structs import replace

from game.rhythm.beatmaps import difficulties, is_beatmap
from game.rhythm.listening import Verdict
from game.rhythm.recordings import probe
from game.rhythm.tracks import SongRef
from game.storage.disk import path_from_text
from game.storage.songs.finding import LOOSE_MAP_SUFFIX
from game.storage.songs.places import place_of

_LONGEST_NAME = 120

FileStamp = tuple[int, int]
"""A file's size and the time of its last change. While they stay the same it is not read again."""
_Figure = Annotated[float, msgspec.Meta(ge=0, le=1e12)]
_NOT_TEXT = {"Cc", "Cf", "Co", "Cs", "Cn", "Zl", "Zp"}


class ListedMap(msgspec.Struct, frozen=True, array_like=True):
    place: str
    name: str
    objects: int

    @property
    def ref(self) -> SongRef:
        return SongRef(path_from_text(self.place), self.name)


class ListedSong(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A figure is 0 until it is known."""

    place: str
    stamp: FileStamp = (0, 0)
    added_at: _Figure = 0
    title: str
    artist: str = ""
    folded: tuple[str, str]
    """The title and the artist, as they are searched and sorted."""
    length_ms: _Figure = 0
    maps: tuple[ListedMap, ...] = ()
    """A beatmap's, easiest first."""
    audio_place: str = ""
    """For an .osu file."""
    is_refused: bool = False
    bpm: _Figure = 0
    verdict: Verdict | None = None
    """None until it has been listened to."""
    is_mended: bool = False
    climax_ms: _Figure = 0
    digest: Annotated[str, msgspec.Meta(pattern="^[0-9a-f]{0,64}$")] = ""
    """Of the audio when it was last loaded."""
    track_id: str = ""
    """For a beatmap, that of the difficulty last loaded."""

    @property
    def path(self) -> Path:
        return path_from_text(self.place)

    @property
    def ref(self) -> SongRef:
        return self.maps[0].ref if self.maps else SongRef(self.path)

    @property
    def places(self) -> list[str]:
        return list(dict.fromkeys([self.place, *(each.place for each in self.maps)]))

    @property
    def is_unheard(self) -> bool:
        return self.verdict is None and not self.is_refused

    @property
    def is_beatless(self) -> bool:
        has_beat_given = self.is_mended or self.maps
        return self.verdict is Verdict.SILENT or (self.verdict is Verdict.NOISE and not has_beat_given)


def as_text(words: str) -> str:
    """On one line, of bounded length, and without the characters that carry colours on screen."""
    letters = unicodedata.normalize("NFC", words[: 2 * _LONGEST_NAME])
    kept = "".join(" " if unicodedata.category(each) in _NOT_TEXT else each for each in letters)
    return " ".join(kept.split())[:_LONGEST_NAME]


def folded(words: str) -> str:
    """The same for words that differ in letter case or accents."""
    letters = unicodedata.normalize("NFKD", words.casefold())
    return "".join(each for each in letters if not unicodedata.combining(each))


def named(place: str, title: str, artist: str = "") -> ListedSong:
    title, artist = as_text(title) or "?", as_text(artist)
    return ListedSong(place=place, title=title, artist=artist, folded=(folded(title), folded(artist)))


def stamp_of(path: Path) -> FileStamp:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return 0, 0
    return status.st_size, status.st_mtime_ns


def read_song(path: Path) -> ListedSong:
    """From its tags or its maps. Raises a `WordedError` if it can't be played."""
    place, stamp = place_of(path), stamp_of(path)
    if is_beatmap(path):
        maps = difficulties(path)
        song = replace(
            named(place, maps[0].title, maps[0].artist),
            maps=tuple(ListedMap(place, each.name, each.objects) for each in maps),
        )
        if path.suffix.lower() == LOOSE_MAP_SUFFIX:
            audio = path.parent / maps[0].audio
            song = replace(song, audio_place=place_of(audio), length_ms=probe(audio).length_ms)
    else:
        recording = probe(path)
        song = named(place, recording.title, recording.artist)
        song = replace(song, length_ms=recording.length_ms)
    return replace(song, stamp=stamp)


def refused_song(path: Path) -> ListedSong:
    """It stays in the list, where the player can ask why."""
    return replace(named(place_of(path), path.stem), stamp=stamp_of(path), is_refused=True)


def gathered(files: Iterable[ListedSong]) -> list[ListedSong]:
    """One song for all the .osu files that share an audio file, which is then no song of its own.

    Nor are the samples beside them, which are too short to be played.
    """
    songs: list[ListedSong] = []
    sets: dict[str, list[ListedSong]] = {}
    for file in files:
        (sets.setdefault(file.audio_place, []) if file.audio_place else songs).append(file)
    if sets:
        folders = {_folder_and_name(place)[0] for place in sets}
        songs = [song for song in songs if song.place not in sets and not _is_sample(song, folders)]
    return songs + [_joined(members) for members in sets.values()]


def _folder_and_name(place: str) -> tuple[str, str]:
    folder, _, name = place.replace("%5C", "/").lower().rpartition("/")
    return folder, name


def _is_sample(song: ListedSong, map_folders: set[str]) -> bool:
    folder, name = _folder_and_name(song.place)
    is_map = name.endswith((LOOSE_MAP_SUFFIX, ".osz"))
    return folder in map_folders and song.is_refused and not is_map


def _joined(members: list[ListedSong]) -> ListedSong:
    if len(members) == 1:
        return members[0]
    maps = sorted((each for member in members for each in member.maps), key=lambda each: each.objects)
    best_known = min(members, key=lambda member: (member.verdict is None, member.place))
    return replace(best_known, maps=tuple(maps))

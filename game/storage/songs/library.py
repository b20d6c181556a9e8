"""The list of the player's songs, and the way from any of them to a track.

Whatever takes a `Progress` is slow, is safe on another thread, and raises a `WordedError`.
"""

import contextlib
import dataclasses
import random
import time
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from game.core.progress import Progress, part_of, unwatched
from game.core.worded import WordedError
from game.rhythm.beatmaps import is_beatmap
from game.rhythm.listening import Hearing
from game.rhythm.recordings import OTHER_SUFFIXES
from game.rhythm.tracks import SongRef, Track
from game.storage.disk import is_folder, is_there, path_from_text
from game.storage.documents import Document, Report
from game.storage.songs.finding import SONG_SUFFIXES, Findings, find_songs, format_name
from game.storage.songs.hearings import Hearings, digest_of
from game.storage.songs.index import SongIndex
from game.storage.songs.listed import ListedSong, read_song, refused_song, stamp_of
from game.storage.songs.loading import LoadedSong, audio_of_map, load_map, load_music
from game.storage.songs.mends import Mend, Mends
from game.storage.songs.places import PLACES_FORMAT, SongPlaces, is_within, place_of
from game.storage.sound_cache import SoundCache
from game.storage.writer import Writer

_LISTENING_SHARE = 0.7
"""Of a song's loading. The rest makes it fit for the mixer."""
_SHORTEST_SEAMLESS_MS = 30_000
"""A length is known to 0.1 ms, which would add up over the many loops of a shorter song."""
_SAME_LENGTH_MS = 1.0
_NOT_THE_SONGS_FAULT = ("disk_full", "not_cached", "not_unpacked", "no_difficulty")


class Intake(NamedTuple):
    """What came of adding files and folders."""

    songs: list[ListedSong]
    """Those that were refused too."""
    findings: Findings


class SongLibrary:
    def __init__(
        self,
        data: Path,
        sounds: SoundCache,
        earlier: Iterable[str],
        damaged_folder: Path | None,
        writer: Writer,
        report: Report,
    ) -> None:
        home = data / "library"
        self._songs_folder = data / "songs"
        self._cache_place = place_of(data / "cache")
        self._sounds = sounds
        self._places = SongPlaces(
            Document(home / "list.json", PLACES_FORMAT, damaged_folder), earlier, writer, report
        )
        self._index = SongIndex(home / "list.index", writer)
        self._hearings = Hearings(home / "heard", writable=writer.is_on)
        self._mends = Mends(home / "mends", damaged_folder, writer, report)
        self._notices: dict[str, WordedError | None] = {}

    def songs(self) -> list[ListedSong]:
        """As they were when last looked for, in no order. It is the very same list until that changes."""
        return self._index.songs()

    def song_at(self, path: Path) -> ListedSong | None:
        """For a beatmap's audio, its own entry, although the list shows only the beatmap."""
        place = place_of(path)
        return next((song for song in self.songs() if place in song.places), self._index.get(place))

    def remember(self, path: Path) -> None:
        """A file or a folder. Nothing is read until the next `look`."""
        self._places.add(place_of(path), is_folder=is_folder(path))

    def look(self, progress: Progress = unwatched) -> Findings:
        """Bring the list up to date with the disk. A song that has gone returns with its file."""
        before = self._index.places()
        roots = [self._songs_folder, *map(path_from_text, self._places.listed())]
        findings = find_songs(roots, self._is_left_out, progress)
        self._index.drop(before - findings.files.keys())
        self._read_all(findings, progress)
        return findings

    def add(self, paths: Sequence[Path], progress: Progress = unwatched) -> Intake:
        """Nothing is remembered of a folder that has no songs, nor of anything if the work is cancelled."""
        findings = find_songs(paths, lambda place: place == self._cache_place, progress)
        entries: dict[str, ListedSong] = {}
        now = time.time()
        for number, (place, path) in enumerate(findings.files.items()):
            progress(number / len(findings.files))
            entry = self._entry(path, now)
            if not entry.is_refused or path.suffix.lower() in SONG_SUFFIXES:
                entries[place] = entry
            elif path.suffix.lower() in OTHER_SUFFIXES:
                findings.other_formats[format_name(path)] += 1
        for path in paths:
            place = place_of(path)
            if place in entries or (is_folder(path) and any(is_within(each, place) for each in entries)):
                self.remember(path)
        for entry in entries.values():
            self._index.put(entry)
        self._index.save()
        return Intake([song for song in self.songs() if not entries.keys().isdisjoint(song.places)], findings)

    def add_file(self, path: Path, progress: Progress = unwatched) -> ListedSong:
        """One that can't be played is not added, and the error says why."""
        song = self._read(path, time.time())
        progress(1.0)
        self.remember(path)
        self._index.put(song)
        self._index.save()
        return self.song_at(path) or song

    def remove(self, song: ListedSong) -> None:
        """From the list, and never from the disk. Its mend stays, in case it is added again."""
        before = {each.place for each in self.songs()}
        self._forget(song.places)
        # A beatmap's audio and samples would now be songs of their own.
        self._forget([each.place for each in self.songs() if each.place not in before and song.audio_place])

    def folder_of(self, song: ListedSong) -> Path | None:
        """The dropped folder that brought it."""
        holders = [place for place in self._places.listed() if is_within(song.place, place)]
        folder = max(holders, key=len, default=None)
        return path_from_text(folder) if folder and folder != place_of(self._songs_folder) else None

    def remove_folder(self, folder: Path) -> None:
        self._forget([place_of(folder)])

    def load(self, ref: SongRef, progress: Progress = unwatched, *, with_sound: bool = True) -> Track:
        return self.study(ref, progress, with_sound=with_sound).track

    def study(self, ref: SongRef, progress: Progress = unwatched, *, with_sound: bool = True) -> LoadedSong:
        """The track, with all that a song's page and its mending need."""
        try:
            song = self._heard(ref, part_of(progress, 0, _LISTENING_SHARE if with_sound else 1))
        except WordedError as error:
            if error.key not in _NOT_THE_SONGS_FAULT:
                self._note_failure(ref.path)
            raise
        if not with_sound:
            return song
        audio = self._sounds.playable(song.track.audio, part_of(progress, _LISTENING_SHARE, 1))
        seamless = song.track.length_ms >= _SHORTEST_SEAMLESS_MS
        return dataclasses.replace(
            song, track=dataclasses.replace(song.track, audio=audio, seamless=seamless)
        )

    def listen_to_all(self, songs: Sequence[ListedSong], progress: Progress = unwatched) -> None:
        """One that turns out to be unplayable is marked so, and does not stop the rest."""
        for number, song in enumerate(songs):
            share = part_of(progress, number / len(songs), (number + 1) / len(songs))
            share(0)
            with contextlib.suppress(WordedError):
                self.study(song.ref, share, with_sound=False)

    def mend(self, song: LoadedSong, hearing: Hearing) -> LoadedSong:
        """Keep another beat for a music file."""
        mended = song.with_beats(hearing.beats_ms)
        beats_ms = mended.hearing.beats_ms if mended.is_mended else ()
        self._mends.keep(song.digest, Mend(song.track.title, song.found.length_ms, beats_ms))
        if song.track.source and (listed := self._index.get(place_of(song.track.source.path))):
            self._note(listed, mended)
        return mended

    def with_sections(self, track: Track, progress: Progress = unwatched) -> Track:
        """For one of the game's own tracks."""
        hearing = self._hearings.of(track.audio, digest_of(track.audio, progress), progress)
        sections = tuple(section for section in hearing.sections if section.ms < track.length_ms)
        return dataclasses.replace(track, sections=sections)

    def sound_of(self, ref: SongRef, progress: Progress = unwatched) -> Path:
        return self._sounds.playable(self._audio_of(ref), progress)

    def excerpt_of(self, ref: SongRef, from_ms: float, length_ms: float, progress: Progress) -> Path:
        return self._sounds.excerpt(self._audio_of(ref), from_ms, length_ms, progress)

    def whereabouts_of(self, ref: SongRef, track_id: str) -> SongRef:
        """Where it was, unless its file has gone and a listed song is known to have the same audio."""
        for song in () if is_there(ref.path) else self.songs():
            if song.digest in track_id.split(":")[1:2] and is_there(song.path):
                for other in [each.ref for each in song.maps] or [song.ref]:
                    if other.difficulty == ref.difficulty:
                        return other
        return ref

    def notice_of(self, track: Track) -> WordedError | None:
        """What the player should know of a song that has been loaded."""
        return self._notices.get(track.id)

    def draw(self, count: int, seed: int, progress: Progress = unwatched) -> list[SongRef]:
        """No song comes twice before each has come once."""
        self.look(progress)
        fit = [song for song in self.songs() if not (song.is_refused or song.is_beatless)]
        fit.sort(key=lambda song: song.place)
        chosen = random.Random(seed).sample(fit, min(count, len(fit)))
        return [chosen[number % len(chosen)].ref for number in range(count)] if chosen else []

    def _is_left_out(self, place: str) -> bool:
        return place == self._cache_place or self._places.is_removed(place)

    def _read_all(self, findings: Findings, progress: Progress) -> None:
        now = time.time()
        try:
            for number, (place, path) in enumerate(findings.files.items()):
                progress(number / len(findings.files))
                known = self._index.get(place)
                if known is None or known.stamp != stamp_of(path):
                    entry = self._entry(path, now)
                    # The player may have removed it, or loaded it, while it was being read.
                    if self._index.get(place) is known and not self._places.is_removed(place):
                        self._index.put(entry)
        finally:
            self._index.save()

    def _read(self, path: Path, now: float) -> ListedSong:
        """The file is read again only if it has changed, or was refused."""
        known = self._index.get(place_of(path))
        if known is None:
            return replace(read_song(path), added_at=now)
        if known.stamp == stamp_of(path) and not known.is_refused:
            return known
        return replace(read_song(path), added_at=known.added_at or now, digest=known.digest)

    def _entry(self, path: Path, now: float) -> ListedSong:
        try:
            return self._read(path, now)
        except WordedError:
            return refused_song(path)

    def _forget(self, places: list[str]) -> None:
        for place in places:
            self._places.remove(place)
            self._index.drop([place, *(each for each in self._index.places() if is_within(each, place))])
        self._index.save()

    def _heard(self, ref: SongRef, progress: Progress) -> LoadedSong:
        listed = self._read(ref.path, time.time())
        if listed.maps:
            song = load_map(listed, ref.difficulty, self._sounds.unpacked, self._hearings, progress)
        else:
            song = load_music(listed, self._hearings, progress)
            if mend := self._mend_of(song, listed):
                song = song.with_beats(mend.beats_ms)
        self._note(listed, song)
        return song

    def _note_failure(self, path: Path) -> None:
        """It is marked until it has been loaded again, or leaves the list if its file has gone."""
        if not is_there(path):
            self._index.drop([place_of(path)])
        elif known := self._index.get(place_of(path)):
            self._index.put(replace(known, is_refused=True))
        self._index.save()

    def _mend_of(self, song: LoadedSong, listed: ListedSong) -> Mend | None:
        """A file that has changed but is just as long has had its tags edited, and keeps its mend."""
        mend = self._mends.of(song.digest)
        if mend is None and listed.digest not in ("", song.digest):
            earlier = self._mends.of(listed.digest)
            if earlier and abs(earlier.length_ms - song.found.length_ms) <= _SAME_LENGTH_MS:
                self._mends.keep(song.digest, mend := earlier)
        return mend

    def _note(self, listed: ListedSong, song: LoadedSong) -> None:
        track = song.track
        self._notices[track.id] = song.notice
        if self._places.is_removed(listed.place):
            return
        self._index.put(
            replace(
                listed,
                length_ms=track.length_ms,
                bpm=song.hearing.bpm,
                verdict=song.found.verdict,
                is_mended=song.is_mended,
                climax_ms=song.climax_ms,
                digest=song.digest,
                track_id=track.id,
            )
        )
        self._index.save()

    def _audio_of(self, ref: SongRef) -> Path:
        return audio_of_map(ref, self._sounds.unpacked) if is_beatmap(ref.path) else ref.path

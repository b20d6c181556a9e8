"""Makes a track of a music file or a beatmap."""

import hashlib
from dataclasses import dataclass, replace
from pathlib import Path

import msgspec

from game.core.progress import Progress
from game.core.worded import WordedError
from game.rhythm.beatmaps import PlayableMap, difficulties, load_song
from game.rhythm.labels import as_label
from game.rhythm.listening import Hearing, Verdict, accents_of
from game.rhythm.recordings import probe
from game.rhythm.tracks import SongRef, Track
from game.storage.songs.errors import SongError
from game.storage.songs.hearings import Hearings, digest_of
from game.storage.songs.listed import ListedSong


@dataclass(frozen=True)
class LoadedSong:
    track: Track
    digest: str
    found: Hearing
    """As the listener heard it."""
    hearing: Hearing
    """With the beat that the track has: the one found, a mend's or a map's."""
    is_map: bool = False
    skipped: WordedError | None = None

    @property
    def is_mended(self) -> bool:
        return not self.is_map and self.hearing.beats_ms != self.found.beats_ms

    @property
    def has_beat(self) -> bool:
        return self.is_map or self.is_mended or self.found.verdict in (Verdict.SURE, Verdict.DOUBTFUL)

    @property
    def climax_ms(self) -> float:
        return max(self.found.sections, key=lambda section: section.loudness).ms

    @property
    def notice(self) -> WordedError | None:
        """A beat that a mapper or the player has given is not in doubt."""
        verdict = self.found.verdict
        is_told = verdict is Verdict.SILENT or not (verdict is Verdict.SURE or self.is_map or self.is_mended)
        return _together(SongError(verdict.value) if is_told else None, self.skipped)

    def with_beats(self, beats_ms: tuple[float, ...]) -> "LoadedSong":
        """A music file with another beat, or without any, with the one that was found."""
        hearing = _with_beats(self.found, beats_ms)
        track = replace(self.track, beats_ms=hearing.beats_ms, accents=accents_of(hearing))
        return replace(self, track=track, hearing=hearing)


def load_music(listed: ListedSong, hearings: Hearings, progress: Progress) -> LoadedSong:
    path = listed.path
    # A verdict is known only while the file is as it was, and some files run to gigabytes.
    digest = listed.digest if listed.verdict and listed.digest else digest_of(path, progress)
    found = hearings.of(path, digest, progress)
    track = Track(
        id=f"song:{digest}",
        title=listed.title,
        audio=path,
        length_ms=found.length_ms,
        beats_ms=found.beats_ms,
        accents=accents_of(found),
        source=SongRef(path),
        keeps_to_accents=True,
        sections=found.sections,
    )
    return LoadedSong(track, digest, found, found)


def load_map(
    listed: ListedSong, difficulty: str | None, unpacked: Path, hearings: Hearings, progress: Progress
) -> LoadedSong:
    heard: list[tuple[str, Hearing]] = []

    def measure_ms(audio: Path) -> float:
        try:
            digest = digest_of(audio, progress)
            heard.append((digest, hearings.of(audio, digest, progress)))
        except WordedError as error:
            if audio.parent != unpacked:
                raise
            # The player has never seen the name that the cache gave it.
            raise type(error)(error.key, **error.fields | {"file": as_label(listed.path.name)}) from error
        return heard[-1][1].length_ms

    track = load_song(listed.path, difficulty, unpacked, measure_ms)
    digest, found = heard[-1]
    # Two mappers may both call theirs "Hard", and one map may be renamed: only the objects tell.
    shape = [(round(each.ms), round(each.hold_ms), round(each.x), round(each.y)) for each in track.objects]
    map_digest = hashlib.blake2b(msgspec.json.encode(shape), digest_size=6).hexdigest()
    track = replace(track, id=f"song:{digest}:{map_digest}", sections=found.sections)
    chosen = (each for each in difficulties(listed.path) if track.source == (listed.path, each.name))
    skipped = next((_left_out_of(each, track) for each in chosen), None)
    return LoadedSong(track, digest, found, _with_beats(found, track.beats_ms), is_map=True, skipped=skipped)


def _left_out_of(playable: PlayableMap, track: Track) -> WordedError | None:
    beyond = playable.objects - len(track.objects)
    key = "beyond_audio" if track.objects else "all_beyond_audio"
    return _together(SongError(key, count=beyond) if beyond else None, playable.skipped)


def _together(first: WordedError | None, second: WordedError | None) -> WordedError | None:
    return SongError("together", first=first, second=second) if first and second else first or second


def audio_of_map(ref: SongRef, unpacked: Path) -> Path:
    return load_song(ref.path, ref.difficulty, unpacked, lambda audio: probe(audio).length_ms).audio


def _with_beats(found: Hearing, beats_ms: tuple[float, ...]) -> Hearing:
    # Another release's decoder may make the song a little shorter than it was when it was mended.
    within = tuple(ms for ms in beats_ms if 0 <= ms < found.length_ms)
    return msgspec.structs.replace(found, beats_ms=within) if within else found

"""A player's own song as a replay holds it: whole but for its sound."""

from itertools import pairwise
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from game.rhythm.recordings.limits import LONGEST_SONG_MS, SHORTEST_SONG_MS
from game.rhythm.tracks import Accent, SongRef, Track
from game.storage.disk import path_as_text, path_from_text


class Song(Struct, frozen=True):
    title: str
    audio: str
    beatmap: str
    """Or the music file. An archive's audio stays in the cache only a while, and is taken again from here."""
    difficulty: str
    length_ms: Annotated[float, Meta(ge=SHORTEST_SONG_MS, le=LONGEST_SONG_MS)]
    beats_ms: Annotated[tuple[float, ...], Meta(min_length=1)]
    accents_ms: Annotated[tuple[float, ...], Meta(min_length=1)]
    keeps_to_accents: bool = False

    def __post_init__(self) -> None:
        for times in (self.beats_ms, self.accents_ms):
            if times[0] < 0 or any(
                not later > earlier for earlier, later in pairwise([*times, self.length_ms])
            ):
                raise ValueError("a song's times must ascend within its length")

    @classmethod
    def of(cls, track: Track) -> "Song":
        source = track.source or SongRef(track.audio)
        return cls(
            title=track.title,
            audio=path_as_text(track.audio),
            beatmap=path_as_text(source.path),
            difficulty=source.difficulty or "",
            length_ms=track.length_ms,
            beats_ms=track.beats_ms,
            accents_ms=tuple(accent.ms for accent in track.accents),
            keeps_to_accents=track.keeps_to_accents,
        )

    @property
    def sources(self) -> tuple[SongRef, SongRef]:
        """Where its sound may still be, the likelier first."""
        return SongRef(path_from_text(self.beatmap), self.difficulty or None), SongRef(
            path_from_text(self.audio)
        )

    def track(self, audio: Path | None = None) -> Track:
        """With no audio it is silent."""
        accents = tuple(Accent(ms, None) for ms in self.accents_ms)
        return Track(
            "song",
            self.title,
            audio or path_from_text(self.audio),
            self.length_ms,
            self.beats_ms,
            accents,
            is_silent=audio is None,
            keeps_to_accents=self.keeps_to_accents,
        )

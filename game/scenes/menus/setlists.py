"""Gets ready the player's own songs for a run or a replay. Each function is slow, and meant for `work_on`."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from game.core.progress import Progress, part_of
from game.core.worded import WordedError
from game.rhythm.tracks import Track
from game.storage.problems import Problem
from game.storage.replay_songs import Song
from game.storage.saves import KeptSong
from game.storage.songs.library import SongLibrary
from game.systems.run.setup import BOSS_FLOORS, Setup

_LOOKING_SHARE = 0.1
_MOST_DRAWS = 5


@dataclass
class Setlist:
    """By floor."""

    kept: dict[int, KeptSong] = field(default_factory=dict)
    """What the save remembers. One that can't be played today stays, since its drive may come back."""
    tracks: dict[int, Track] = field(default_factory=dict)
    throughout: Track | None = None
    """For the floors that have no track."""
    problems: list[Problem] = field(default_factory=list)


def of_one_song(track: Track) -> Setlist:
    kept = dict.fromkeys(BOSS_FLOORS, KeptSong.of(track.source, track.id)) if track.source else {}
    return Setlist(kept, throughout=track)


def drawn(library: SongLibrary, setup: Setup, progress: Progress, *, with_sound: bool) -> Setlist:
    """A song may turn out to be silent, noise or unplayable. The list then knows, and is drawn from again."""
    floors = [floor for floor in BOSS_FLOORS if floor in setup.mode.floors and floor >= setup.first_floor]
    for _ in range(_MOST_DRAWS):
        refs = library.draw(len(floors), setup.seed, part_of(progress, 0, _LOOKING_SHARE))
        if not refs:
            return Setlist(problems=[Problem("no_songs_to_draw")])
        wanted = dict(zip(floors, map(KeptSong.of, refs), strict=True))
        setlist = loaded(library, wanted, 0, part_of(progress, _LOOKING_SHARE, 1), with_sound=with_sound)
        if not any(
            song and (song.is_beatless or song.is_refused)
            for song in (library.song_at(ref.path) for ref in refs)
        ):
            break
    setlist.kept = {floor: setlist.kept[floor] for floor in setlist.tracks}
    for track in dict.fromkeys(setlist.tracks.values()):
        if notice := library.notice_of(track):
            setlist.problems.append(Problem("song_notice", title=track.title, notice=notice))
    return setlist


def loaded(
    library: SongLibrary,
    kept: Mapping[int, KeptSong],
    from_floor: int,
    progress: Progress,
    *,
    with_sound: bool,
) -> Setlist:
    setlist = Setlist(dict(kept))
    needed = list(dict.fromkeys(song for floor, song in kept.items() if floor >= from_floor))
    for number, song in enumerate(needed):
        share = part_of(progress, number / len(needed), (number + 1) / len(needed))
        try:
            track = library.load(library.whereabouts_of(song.ref, song.id), share, with_sound=with_sound)
        except WordedError as error:
            setlist.problems.append(Problem("song_left_out", cause=error))
            continue
        for floor in (floor for floor, each in kept.items() if each == song):
            setlist.tracks[floor], setlist.kept[floor] = (
                track,
                KeptSong.of(track.source or song.ref, track.id),
            )
    return setlist


def sounds_of(library: SongLibrary, songs: list[Song], progress: Progress) -> dict[Song, Path]:
    """Of those that the player still has."""
    sounds: dict[Song, Path] = {}
    for number, song in enumerate(songs):
        share = part_of(progress, number / len(songs), (number + 1) / len(songs))
        for source in song.sources:
            with suppress(WordedError):
                sounds[song] = library.sound_of(source, share)
                break
    return sounds

"""Lists, summarises and loads the maps of an .osu or .osz file."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from game.rhythm.beatmaps.beatmap import Beatmap, BeatmapError, Kind
from game.rhythm.beatmaps.parsing import parse
from game.rhythm.beatmaps.sources import SongSource, open_source
from game.rhythm.beatmaps.timing import accents_of_map, beats_of_map, objects_of
from game.rhythm.labels import as_label
from game.rhythm.recordings import limits
from game.rhythm.tracks import Accent, SongRef, Track


class PlayableMap(NamedTuple):
    """One playable map, as a song list shows it. No two in a file have the same name."""

    name: str
    title: str
    artist: str
    objects: int
    audio: str
    """Its audio's name within the archive, or from the map's folder."""
    skipped_lines: int = 0
    skipped: BeatmapError | None = None
    """What to tell the player of the lines that could not be read."""


class _Entry(NamedTuple):
    beatmap: Beatmap
    audio: str | None
    """The source's name for the audio, if that is there."""


def difficulties(path: Path) -> list[PlayableMap]:
    """The playable maps, easiest first. If there are none, the error says why."""
    with open_source(path) as source:
        entries = _playable(_read_entries(source, path), path)
    return [
        PlayableMap(
            name,
            beatmap.title,
            beatmap.artist,
            len(beatmap.objects),
            audio,
            beatmap.skipped_lines,
            beatmap.skipped,
        )
        for name, (beatmap, audio) in entries.items()
    ]


def summary(path: Path) -> dict[str, object]:
    """The figures of the easiest map, ready for JSON. It needs no audio."""
    with open_source(path) as source:
        entries = _read_entries(source, path)
    name, (beatmap, _) = next(iter(entries.items()))
    first_ms = beatmap.objects[0].ms
    return {
        "title": beatmap.title,
        "artist": beatmap.artist,
        "difficulty": name,
        "circles": beatmap.count(Kind.CIRCLE),
        "sliders": beatmap.count(Kind.SLIDER),
        "spinners": beatmap.count(Kind.SPINNER),
        "first_object_ms": int(first_ms) if first_ms.is_integer() else first_ms,
        "bpm": round(60_000 / beatmap.tempos[0].beat_ms, 2),
        "difficulties": list(entries),
        "skipped_lines": beatmap.skipped_lines,
    }


def load_song(
    path: Path, difficulty: str | None, cache_folder: Path, measure_ms: Callable[[Path], float]
) -> Track:
    """A map as a track; the easiest, if no difficulty is named.

    An archive's audio is unpacked into `cache_folder`. `measure_ms` gives the length of an audio file.
    """
    with open_source(path) as source:
        entries = _playable(_read_entries(source, path), path)
        name = next(iter(entries)) if difficulty is None else difficulty
        if name not in entries:
            raise BeatmapError("no_difficulty", file=path.name, name=name, names=", ".join(entries))
        beatmap, audio_name = entries[name]
        audio = source.audio_file(audio_name, cache_folder)
    length_ms = measure_ms(audio)
    if not limits.SHORTEST_SONG_MS <= length_ms <= limits.LONGEST_SONG_MS:
        raise BeatmapError(
            "bad_length",
            file=path.name,
            length=f"{length_ms / 1000:.1f}",
            seconds=limits.SHORTEST_SONG_MS // 1000,
            minutes=limits.LONGEST_SONG_MS // 60_000,
        )
    beats = beats_of_map(beatmap, length_ms)
    accents = tuple(Accent(ms, None) for ms in accents_of_map(beatmap, beats, length_ms))
    track_id = f"song:{beatmap.title}:{name}"
    return Track(
        track_id,
        beatmap.title,
        audio,
        length_ms,
        beats,
        accents,
        source=SongRef(path, name),
        keeps_to_accents=True,
        objects=objects_of(beatmap, length_ms),
    )


def _read_entries(source: SongSource, path: Path) -> dict[str, _Entry]:
    """Every map that can be read, by difficulty, fewest objects first. One bad map does not spoil a set."""
    found, errors = [], []
    for name in source.map_names():
        try:
            beatmap = parse(
                source.read_map(name), name if name == path.name else f"{path.name}/{as_label(name)}"
            )
        except BeatmapError as error:
            errors.append(error)
        else:
            found.append(_Entry(beatmap, source.find_audio(name, beatmap.audio_name)))
    if not found:
        raise errors[0]
    entries: dict[str, _Entry] = {}
    for entry in sorted(found, key=lambda entry: len(entry.beatmap.objects)):
        name, copies = entry.beatmap.difficulty, 1
        while name in entries:
            copies += 1
            name = f"{entry.beatmap.difficulty} ({copies})"
        entries[name] = entry
    return entries


def _playable(entries: dict[str, _Entry], path: Path) -> dict[str, tuple[Beatmap, str]]:
    playable = {name: (beatmap, audio) for name, (beatmap, audio) in entries.items() if audio is not None}
    if not playable:
        wanted = as_label(next(iter(entries.values())).beatmap.audio_name)
        raise BeatmapError("audio_missing" if wanted else "audio_unnamed", file=path.name, audio=wanted)
    return playable

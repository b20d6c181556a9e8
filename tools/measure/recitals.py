"""Bots play a Recital to every song and beatmap in some folders, or else to the game's own tracks.

python -m tools.measure.recitals [FOLDER ...] [--runs N] [--seed N] [--density NAME] [--player NAME]

A map whose audio is not there is played as if that were at its loudest throughout, which is the hardest case.
"""

import argparse
import dataclasses
import math
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import combinations, groupby, pairwise
from multiprocessing import get_context
from pathlib import Path
from typing import NamedTuple

import numpy as np
import soundfile

from game.core.assets import read_text
from game.playtest.bots.realtime.explorer import RealtimeBot
from game.playtest.bots.realtime.person import PEOPLE
from game.rhythm.beatmaps.parsing import parse
from game.rhythm.charts.charting import chart_of_map
from game.rhythm.charts.density import DEFAULT_DENSITY, Density
from game.rhythm.charts.phrases import phrases_of_map
from game.rhythm.charts.shapes import FIELD_SCALE, STACK_STEP_PX
from game.rhythm.recordings import MUSIC_SUFFIXES
from game.rhythm.tracks import Section, SongRef, Track
from game.storage.folder import DataFolder
from game.systems.content.editions import own_content
from game.systems.recital.programme import hosts, programme_of, usual_host
from game.systems.recital.recital import Recital
from game.systems.run.setup import Setup
from tools.measure.figures import Finding, as_table, mean, ratio

UNTUNED_SEED = 1_000_000
MORE_OFTEN_THAN_NOT = 0.501
LEAST_SHARE_OF_OBJECTS = 0.95
_SILENCE_RATE_HZ = 8000
_TAIL_MS = 3000


class Attempt(NamedTuple):
    is_finished: bool
    is_boss_beaten: bool
    accuracy: float
    host: str


def perform(options: argparse.Namespace, track: Track, seed: int) -> Attempt:
    """Seeds take the ready-made heroes in turn."""
    content = own_content()
    host = hosts(content)[seed // len(content.heroes) % len(hosts(content))]
    host = host if options.every_arena else usual_host(content, track)
    programme = programme_of(content, track, options.density, host.id, is_duet=options.duet)
    setup = Setup(seed=seed, hero=content.heroes[seed % len(content.heroes)])
    recital, bot = Recital.open(content, setup, track, programme), RealtimeBot(seed, PEOPLE[options.player])
    while not recital.run.outcome:
        recital.apply(bot.command(recital))
    stage = recital.stage
    return Attempt(recital.score is not None, stage.is_boss_beaten, stage.caster.accuracy, host.id)


def tracks_in(folders: list[Path], scratch: Path) -> dict[str, Track]:
    library, content = DataFolder(scratch).library, own_content()
    if not folders:
        names = content.assets.stems("music/", ".toml")
        return {name: library.with_sections(content.track(name)) for name in names}
    tracks = {}
    for path in sorted(path for folder in folders for path in folder.iterdir()):
        if path.suffix in (*MUSIC_SUFFIXES, ".osz"):
            tracks[path.name] = library.load(SongRef(path), with_sound=False)
        elif path.suffix == ".osu":
            playable = _with_audio(path, scratch)
            track = library.load(SongRef(playable), with_sound=False)
            is_silent = playable != path
            tracks[path.name] = dataclasses.replace(track, sections=(Section(0, 1),)) if is_silent else track
    return tracks


def _with_audio(path: Path, scratch: Path) -> Path:
    beatmap = parse(path.read_bytes(), path.name)
    if (path.parent / beatmap.audio_name).is_file():
        return path
    (copy := scratch / path.stem / path.name).parent.mkdir()
    copy.write_text(f"{read_text(path)}\n[General]\nAudioFilename: silence.wav\n", encoding="utf-8")
    length_ms = max(each.ms + each.spans * each.span_ms for each in beatmap.objects) + _TAIL_MS
    silence = np.zeros(int(length_ms * _SILENCE_RATE_HZ / 1000), np.int16)
    soundfile.write(copy.parent / "silence.wav", silence, _SILENCE_RATE_HZ)
    return copy


def fidelity(name: str, track: Track) -> list[Finding]:
    """A phrase keeps its shape if every distance within it is the map's, but for fanning out a stack."""
    notes = chart_of_map(track)
    on_objects = {note.due_ms for note in notes} & {round(each.ms) for each in track.objects}
    cues = [cue for phrase in phrases_of_map(track.objects) for cue in phrase]
    firsts = [place for place, note in enumerate(notes) if note.number == 1]
    errors_px = [
        abs(math.dist((a.x, a.y), (b.x, b.y)) - FIELD_SCALE * math.dist(cue_a.at, cue_b.at))
        for first, last in pairwise([*firsts, len(notes)])
        for (a, cue_a), (b, cue_b) in combinations(zip(notes[first:last], cues[first:last], strict=True), 2)
    ]
    sliders = sum(bool(each.hold_ms) for each in track.objects)
    return [
        ratio(f"{name}: objects that are notes", len(on_objects), len(track.objects), LEAST_SHARE_OF_OBJECTS),
        ratio(f"{name}: sliders and spinners held", sum(bool(note.hold_ms) for note in notes), sliders),
        ratio(
            f"{name}: distances kept", sum(each <= 2 * STACK_STEP_PX for each in errors_px), len(errors_px)
        ),
    ]


def report(options: argparse.Namespace, tracks: dict[str, Track]) -> list[Finding]:
    findings: list[Finding] = []
    attempts: list[Attempt] = []
    seeds = range(options.seed, options.seed + options.runs)
    has_target = (options.player, options.density, options.duet) == ("average", DEFAULT_DENSITY, False)
    with ProcessPoolExecutor(options.processes, mp_context=get_context("spawn")) as pool:
        for name, track in tracks.items():
            played = list(pool.map(partial(perform, options, track), seeds))
            finished = sum(each.is_finished for each in played)
            findings.append(
                ratio(f"{name}: finished", finished, len(played), MORE_OFTEN_THAN_NOT if has_target else None)
            )
            attempts += played
    for host, played_there in groupby(sorted(attempts, key=lambda each: each.host), lambda each: each.host):
        there = list(played_there)
        findings.append(mean(f"arena of {host}: finished", [each.is_finished for each in there]))
    findings += [
        mean("all: finished", [each.is_finished for each in attempts]),
        mean("all: boss beaten", [each.is_boss_beaten for each in attempts]),
        mean("all: accuracy", [each.accuracy for each in attempts]),
    ]
    return findings + [
        each for name, track in tracks.items() if track.objects for each in fidelity(name, track)
    ]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    add = parser.add_argument
    add("folders", type=Path, nargs="*", metavar="FOLDER", help="with none, the game's own tracks")
    add("--runs", type=int, default=12, help="for each song")
    add("--seed", type=int, default=UNTUNED_SEED)
    add("--density", type=Density, choices=list(Density), default=DEFAULT_DENSITY)
    add("--player", choices=PEOPLE, default="average")
    add("--duet", action="store_true")
    add("--every-arena", action="store_true", help="in turn, in place of each song's usual one")
    add("--processes", type=int)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        findings = report(options, tracks_in(options.folders, Path(scratch)))
    print(as_table(findings))
    return int(not all(finding.is_met for finding in findings))


if __name__ == "__main__":
    sys.exit(main())

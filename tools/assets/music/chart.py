"""The TOML file beside each track: where the game may place clickable notes, and at what pitch."""

import json
import textwrap
from collections import Counter
from fractions import Fraction
from itertools import pairwise
from pathlib import Path

from game.core.assets import ContentError
from game.core.definitions import Definition
from tools.assets.music.arrangement import Arrangement
from tools.assets.music.kit import Kit
from tools.assets.music.score import Score
from tools.assets.music.theory import BEATS_PER_BAR, MIDDLE_C, OCTAVE

HIGHEST_PITCH = 24
_ACCENTS_PER_BAR = 5
_ACCENTS_PER_BEAT = (1, 1.5)
_LONGEST_GAP_BEATS = 2
# A player follows the tune before the drums, and the beat before the off-beat.
_TUNE_WEIGHT, _STRONG_DRUM_WEIGHT, _ON_BEAT_WEIGHT = 8, 2, 3


class Chart(Definition, frozen=True):
    title: str
    bpm: float
    beats: int
    accents: tuple[float, ...]
    pitches: tuple[int, ...]

    def fault(self) -> str | None:
        """Why the game could not place its notes on this chart, if it could not."""
        if len(self.pitches) != len(self.accents) or not all(0 <= p <= HIGHEST_PITCH for p in self.pitches):
            return f"needs one pitch from 0 to {HIGHEST_PITCH} for each accent"
        if self.bpm <= 0 or not self.accents:
            return "needs a tempo and accents"
        if any(accent % 0.5 or not 0 <= accent < self.beats for accent in self.accents):
            return "accents must be multiples of 0.5 within the track"
        for before, after in pairwise([*self.accents, self.accents[0] + self.beats]):
            if not 0 < after - before <= _LONGEST_GAP_BEATS:
                bar = int(before // BEATS_PER_BAR) + 1
                return f"the accent in bar {bar} is not followed by one within {_LONGEST_GAP_BEATS} beats"
        density, (fewest, most) = len(self.accents) / self.beats, _ACCENTS_PER_BEAT
        if not fewest <= density <= most:
            return f"has {density:.2f} accents a beat, not {fewest} to {most}"
        return None


def _accents(music: Arrangement, kit: Kit) -> list[Fraction]:
    """The most prominent strikes of each bar."""
    tune = {note.beat: note.length for note in music.voices["tune"]}
    strong = {beat for beat, drum in music.strokes if kit.drums[drum].strong}
    on_beat = {beat for beat, _ in music.strokes if beat.denominator == 1}

    def prominence(beat: Fraction) -> tuple[Fraction, Fraction]:
        weight = _STRONG_DRUM_WEIGHT * (beat in strong) + _ON_BEAT_WEIGHT * (beat.denominator == 1)
        return weight + (_TUNE_WEIGHT + tune[beat] if beat in tune else Fraction(0)), -beat

    taken: Counter[int] = Counter()
    accents = []
    for beat in sorted(tune.keys() | strong | on_beat, key=prominence, reverse=True):
        if beat.denominator <= 2 and taken[beat // BEATS_PER_BAR] < _ACCENTS_PER_BAR:
            taken[beat // BEATS_PER_BAR] += 1
            accents.append(beat)
    return sorted(accents)


def _pitch(music: Arrangement, beat: Fraction) -> int:
    """The tune's note where it sounds, else the root of the chord, moved by octaves into range."""
    sounding = [note for note in music.voices["tune"] if note.beat <= beat < note.beat + note.length]
    pitch = sounding[0].pitches[-1] if sounding else music.chord_at(beat).degree("1", MIDDLE_C + 7)
    while pitch > MIDDLE_C + HIGHEST_PITCH:
        pitch -= OCTAVE
    return pitch - MIDDLE_C if pitch >= MIDDLE_C else pitch % OCTAVE


def make_chart(score: Score, music: Arrangement, kit: Kit) -> Chart:
    accents = _accents(music, kit)
    chart = Chart(
        title=score.title,
        bpm=score.bpm,
        beats=music.beats,
        accents=tuple(map(float, accents)),
        pitches=tuple(_pitch(music, beat) for beat in accents),
    )
    if fault := chart.fault():
        raise ContentError(f"{score.file_name}: {fault}; give the tune or the drums more strokes")
    return chart


def write_chart(path: Path, chart: Chart) -> None:
    def listed(values: tuple[float, ...]) -> str:
        lines = textwrap.wrap(" ".join(f"{value}," for value in values), width=100)
        return "[\n" + "".join(f"    {line}\n" for line in lines) + "]"

    path.write_text(
        f"# Written by `python -m tools.assets.music {path.stem}`; edit the score, not this file.\n"
        f"title = {json.dumps(chart.title, ensure_ascii=False)}\n"
        f"bpm = {chart.bpm:.10g}\nbeats = {chart.beats}\n"
        f"accents = {listed(chart.accents)}\npitches = {listed(chart.pitches)}\n",
        encoding="utf-8",
        newline="\n",
    )

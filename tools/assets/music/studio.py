"""Joins the scores folder to the assets folder: renders from one to the other, and checks the result."""

from collections.abc import Iterator
from pathlib import Path

from game.core.definitions import load_toml
from game.core.errors import GameError
from tools.assets.music.arrangement import arrange
from tools.assets.music.audio import read_ogg, write_ogg
from tools.assets.music.chart import Chart, make_chart, write_chart
from tools.assets.music.checks import measure_effect, measure_track
from tools.assets.music.kit import load_kit
from tools.assets.music.mix import mix
from tools.assets.music.score import read_score

# The one id that is not a track: it stands for all the sound effects.
SOUNDS = "sounds"
# The tracks are nearly all of the game's download, so they are squeezed a little harder.
_TRACK_COMPRESSION, _EFFECT_COMPRESSION = 0.62, 0.55

# A file's name, its figures, and the checks that it failed.
Finding = tuple[str, str, list[str]]


class Studio:
    def __init__(self, scores: Path, assets: Path) -> None:
        self._scores = scores
        self._music = assets / "music"
        self._sounds = assets / "sounds"
        self._kit = load_kit(scores / "kit")

    def select(self, wanted: list[str]) -> list[str]:
        """The ids asked for, or all of them if none was."""
        known = [*sorted(path.stem for path in self._scores.glob("*.score")), SOUNDS]
        for name in wanted:
            if name not in known:
                raise GameError(f"there is no {name}.score; the ids are {', '.join(known)}")
        return wanted or known

    def render(self, name: str) -> None:
        if name == SOUNDS:
            for stem, (effect, shift) in self._kit.sound_files().items():
                write_ogg(self._sounds / f"{stem}.ogg", self._kit.render(effect, shift), _EFFECT_COMPRESSION)
            return
        score = read_score(self._scores / f"{name}.score", self._kit)
        music = arrange(score)
        chart = make_chart(score, music, self._kit)
        write_ogg(self._music / f"{name}.ogg", mix(score, music, self._kit), _TRACK_COMPRESSION)
        write_chart(self._music / f"{name}.toml", chart)

    def check(self, name: str) -> Iterator[Finding]:
        is_track = name != SOUNDS
        for stem in [name] if is_track else self._kit.sound_files():
            try:
                yield self._check_track(stem) if is_track else self._check_effect(stem)
            except GameError as error:
                yield stem, str(error), ["file"]

    def _check_effect(self, name: str) -> Finding:
        figures = measure_effect(read_ogg(self._sounds / f"{name}.ogg"))
        return name, str(figures), figures.faults()

    def _check_track(self, name: str) -> Finding:
        loop = read_ogg(self._music / f"{name}.ogg")
        chart = load_toml(self._music / f"{name}.toml", Chart)
        if fault := chart.fault():
            raise GameError(f"{name}.toml: {fault}")
        figures = measure_track(loop, chart)
        return name, str(figures), figures.faults()

"""The instruments, drums and sound effects in `scores/kit/`. Drums and effects are built of layers."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, TypeVar

import msgspec
import numpy as np

from game.core.assets import ContentError, read_toml
from game.core.definitions import Definition
from tools.assets.music.audio import MUSIC_LUFS, Samples, amplitude, frames_in, loudness_lufs
from tools.assets.music.space import add_wrapped, panned, reverberation
from tools.assets.music.synth import Instrument, Positive, Share, noise, tone
from tools.assets.music.theory import parse_pitch

T = TypeVar("T")
Delay = Annotated[float, msgspec.Meta(ge=0)]
Audible = Annotated[float, msgspec.Meta(ge=20, le=12_000)]

# The drum that the arranger adds after every fill.
CRASH = "c"
# The ear judges a short sound by about this much of it.
EFFECT_WINDOW_MS = 100
_ROOM_MS = 600
_HIGHEST_PEAK = 0.7


class Layer(Definition, frozen=True):
    """Either `play` and `notes`, or `noise`: the centre frequencies at its start and end."""

    ms: Annotated[float, msgspec.Meta(ge=5)]
    play: str = ""
    notes: str = ""
    slide: float = 0
    noise: tuple[Audible, Audible] | None = None
    swell: Delay = 0
    at: tuple[Delay, ...] = (0,)
    step: Positive | None = None
    db: float = 0

    def __post_init__(self) -> None:
        if bool(self.play and self.notes.split()) == (self.noise is not None):
            raise ValueError("a layer needs either 'play' and 'notes', or 'noise'")
        if self.swell >= self.ms or not self.at:
            raise ValueError("'swell' must be shorter than 'ms', and 'at' must not be empty")
        for name in self.notes.split():
            parse_pitch(name)


class Effect(Definition, frozen=True):
    layers: Annotated[tuple[Layer, ...], msgspec.Meta(min_length=1)]
    # Loudness against the music's.
    db: float = 0
    pan: Annotated[float, msgspec.Meta(ge=-1, le=1)] = 0
    room: Share = 0
    # More than one makes ID_00, ID_01 and so on, each a semitone above the last.
    semitones: Annotated[int, msgspec.Meta(ge=1)] = 1
    # A drum that is prominent enough to carry a clickable note between beats.
    strong: bool = False


@dataclass(frozen=True)
class Kit:
    instruments: dict[str, Instrument]
    drums: dict[str, Effect]
    sounds: dict[str, Effect]

    def sound_files(self) -> dict[str, tuple[Effect, int]]:
        """The effect and the transposition behind each file's name."""
        return {
            f"{name}_{shift:02}" if effect.semitones > 1 else name: (effect, shift)
            for name, effect in self.sounds.items()
            for shift in range(effect.semitones)
        }

    def render(self, effect: Effect, shift: int = 0) -> Samples:
        pieces = [piece for layer in effect.layers for piece in self._pieces(layer, shift)]
        frames = max(start + len(piece) for start, piece in pieces)
        sound = np.zeros((frames + (frames_in(_ROOM_MS) if effect.room else 0), 2))
        for start, piece in pieces:
            add_wrapped(sound, piece, start)
        if effect.room:
            sound += effect.room * reverberation(sound, _ROOM_MS)
        sound = panned(sound, effect.pan)
        gain = amplitude(MUSIC_LUFS + effect.db - loudness_lufs(sound, EFFECT_WINDOW_MS))
        return sound * min(gain, _HIGHEST_PEAK / float(np.abs(sound).max()))

    def _pieces(self, layer: Layer, shift: int) -> list[tuple[int, Samples]]:
        if layer.noise is not None:
            run = [noise(*layer.noise, layer.ms, layer.swell)]
        else:
            pitches = [parse_pitch(name) + shift for name in layer.notes.split()]
            run = [tone(self.instruments[layer.play], pitch, layer.ms, layer.slide) for pitch in pitches]
        return [
            (frames_in(start_ms + index * (layer.step or layer.ms)), piece * amplitude(layer.db))
            for start_ms in layer.at
            for index, piece in enumerate(run)
        ]


def _load_entries(path: Path, kind: type[T]) -> dict[str, T]:
    entries = {}
    for name, fields in read_toml(path).items():
        try:
            entries[name] = msgspec.convert(fields, kind)
        except msgspec.ValidationError as error:
            raise ContentError(f"{path.name}, [{name}]: {error}") from error
    return entries


def _load_effects(path: Path, instruments: dict[str, Instrument]) -> dict[str, Effect]:
    effects = _load_entries(path, Effect)
    for name, effect in effects.items():
        for layer in effect.layers:
            if layer.play and layer.play not in instruments:
                raise ContentError(f"{path.name}, [{name}]: there is no instrument '{layer.play}'")
    return effects


def load_kit(folder: Path) -> Kit:
    instruments = _load_entries(folder / "instruments.toml", Instrument)
    drums = _load_effects(folder / "drums.toml", instruments)
    if CRASH not in drums:
        raise ContentError(f"drums.toml: there must be a crash cymbal, [{CRASH}]")
    return Kit(instruments, drums, _load_effects(folder / "sounds.toml", instruments))

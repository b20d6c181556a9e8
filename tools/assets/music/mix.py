"""Plays an arrangement into one seamless stereo loop at the standard loudness."""

from dataclasses import dataclass
from fractions import Fraction

import numpy as np

from tools.assets.music.arrangement import Arrangement, Note
from tools.assets.music.audio import (
    MUSIC_LUFS,
    Samples,
    amplitude,
    band,
    filtered,
    frame_of_beat,
    loudness_lufs,
)
from tools.assets.music.kit import Kit
from tools.assets.music.score import Score
from tools.assets.music.space import add_wrapped, echo, panned, reverberation
from tools.assets.music.synth import tone

_ECHO_BEATS = 0.75
_ROOM_LEVEL = 0.55
_DRUM_ROOM_LEVEL = 0.25
# Drums struck together would set the track's peak. Rounding them off leaves room for the effects.
_DRUM_CEILING = 0.36
_MASTER_BAND_HZ = (28, 13_000)
# A breath before the next note lets it be heard to strike, even on the same pitch.
_BREATH_MS = 45
_SHORTEST_HOLD_MS = 20


@dataclass(frozen=True)
class _Channel:
    gain_db: float
    pan: float
    # How much of the voice goes to the echo and the room.
    send: float


_CHANNELS = {
    "tune": _Channel(gain_db=-21, pan=0, send=0.34),
    "counter": _Channel(gain_db=-26, pan=-0.45, send=0.34),
    "arp": _Channel(gain_db=-27, pan=0.5, send=0.4),
    "pad": _Channel(gain_db=-29, pan=-0.1, send=0.3),
    "bass": _Channel(gain_db=-20, pan=0, send=0),
}


def _stress(beat: Fraction) -> float:
    """Play as a musician would: beats firmly, the notes between them more lightly."""
    return {1: 1.0, 2: 0.9}.get(beat.denominator, 0.72)


def play_voice(notes: list[Note], kit: Kit, bpm: float, frames: int) -> Samples:
    stem = np.zeros((frames, 2))
    for note in notes:
        hold_ms = max(float(note.length) * 60_000 / bpm - _BREATH_MS, _SHORTEST_HOLD_MS)
        gain = _stress(note.beat) / np.sqrt(len(note.pitches))
        for pitch in note.pitches:
            sound = tone(kit.instruments[note.instrument], pitch, hold_ms)
            add_wrapped(stem, sound * gain, frame_of_beat(float(note.beat), bpm))
    return stem


def play_drums(strokes: list[tuple[Fraction, str]], kit: Kit, bpm: float, frames: int) -> Samples:
    sounds = {name: kit.render(kit.drums[name]) for name in {name for _, name in strokes}}
    stem = np.zeros((frames, 2))
    for beat, name in strokes:
        add_wrapped(stem, sounds[name] * _stress(beat), frame_of_beat(float(beat), bpm))
    return _DRUM_CEILING * np.tanh(stem / _DRUM_CEILING)


def mix(score: Score, music: Arrangement, kit: Kit) -> Samples:
    frames = frame_of_beat(music.beats, score.bpm)
    drums = play_drums(music.strokes, kit, score.bpm, frames)
    dry, sent = drums.copy(), np.zeros((frames, 2))
    for voice, channel in _CHANNELS.items():
        stem = play_voice(music.voices[voice], kit, score.bpm, frames) * amplitude(channel.gain_db)
        dry += panned(stem, channel.pan)
        sent += stem * channel.send
    room = reverberation(sent + drums * _DRUM_ROOM_LEVEL, score.room_seconds * 1000) * _ROOM_LEVEL
    loop = dry + room + echo(sent, frame_of_beat(_ECHO_BEATS, score.bpm))
    loop = filtered(loop, band(frames, *_MASTER_BAND_HZ))
    return loop * amplitude(MUSIC_LUFS - loudness_lufs(loop))

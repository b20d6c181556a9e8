"""The song clock: runs by wall time, and eases towards what the audio device reports."""

from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from game.rhythm.tracks import Track

EASING_HALF_LIFE_MS = 120.0
EARLY_HALF_LIFE_SHARE = 0.25
"""Of the time since the audio started, while that is the shorter. A start is up to a buffer out, and the
first readings are all that there is to go by."""
SLOWEST_RATE = 0.5
"""A clock that is ahead of the audio slows to this rate at most, so it never stops or runs backwards."""
LOST_BEYOND_MS = 120.0
LOST_FOR_MS = 300.0
"""Audio that stays far off for this long has stalled or jumped, and is started again where the clock is."""
OUTPUT_DELAY_MS = 19.0
"""From the mixer's count to the sound leaving it; `benchmarks/song_clock.py` measures it."""


class AudioSource(Protocol):
    def play_music(self, audio: Path, start_ms: float, layer: Path | None, *, once: bool) -> None: ...

    def stop_music(self) -> None: ...

    def music_played_ms(self) -> float | None:
        """Time played since `play_music`, roughly; None if nothing can be heard."""


class SongClock:
    """Plays a track and tells the song time that the player is hearing. Without audio it runs on silently."""

    def __init__(self, source: AudioSource, wall_ms: Callable[[], float]) -> None:
        self.track: Track | None = None
        self.offset_ms = 0.0
        """The calibration: how much later than expected this player hears the sound."""
        self.error_ms = 0.0
        """How far the audio was ahead of the clock when last compared."""
        self._source = source
        self._wall_ms = wall_ms
        self._position_ms = 0.0
        self._updated_ms = 0.0
        self._audio_start_ms = 0.0
        self._lost_since_ms: float | None = None
        self._is_sounding = False

    def play(self, track: Track, from_ms: float = 0.0) -> None:
        """Start a track. Song time is then `from_ms`, or less while the sound is on its way to the ear."""
        self.track = track
        self._position_ms = from_ms + min(0.0, self._delay_ms)
        self._start_audio(track)
        self._updated_ms = self._wall_ms()

    def stop(self) -> None:
        self.track = None
        self._source.stop_music()

    def restart_audio(self) -> None:
        """The sound device is a new one, so the track starts again from where the clock is."""
        if self.track:
            self._start_audio(self.track)

    def now_ms(self) -> float:
        return self.song_ms_at(self._wall_ms())

    def song_ms_at(self, wall_ms: float) -> float:
        """The song time of a recent moment, such as the arrival of a click."""
        return self._position_ms + wall_ms - self._updated_ms - self._delay_ms

    def beat(self) -> float:
        return self.track.beat_at(self.now_ms()) if self.track else 0.0

    def update(self) -> None:
        """Compare with the audio. Call it once a frame, before reading the time."""
        wall_ms = self._wall_ms()
        elapsed_ms = wall_ms - self._updated_ms
        self._updated_ms = wall_ms
        self._position_ms += elapsed_ms
        if self.track and self._is_sounding != self._should_sound(self.track):
            self._start_audio(self.track)
        played_ms = self._source.music_played_ms()
        if self.track is None or played_ms is None or not self._is_sounding:
            return
        self.error_ms = self._audio_start_ms + played_ms - self._position_ms
        if abs(self.error_ms) <= LOST_BEYOND_MS:
            self._lost_since_ms = None
            since_start_ms = max(self._position_ms - self._audio_start_ms, 1.0)
            half_life_ms = min(EASING_HALF_LIFE_MS, EARLY_HALF_LIFE_SHARE * since_start_ms)
            correction_ms = self.error_ms * (1 - 0.5 ** (elapsed_ms / half_life_ms))
            self._position_ms += max(correction_ms, (SLOWEST_RATE - 1) * elapsed_ms)
        elif self._lost_since_ms is None:
            self._lost_since_ms = wall_ms
        is_lost = self._lost_since_ms is not None and wall_ms - self._lost_since_ms >= LOST_FOR_MS
        if is_lost or self._has_looped_loosely(self.track):
            self._start_audio(self.track)

    @property
    def _delay_ms(self) -> float:
        return OUTPUT_DELAY_MS + self.offset_ms

    def _should_sound(self, track: Track) -> bool:
        return not track.is_silent and (not track.plays_once or 0 <= self._position_ms < track.length_ms)

    def _has_looped_loosely(self, track: Track) -> bool:
        loops = self._position_ms // track.length_ms - self._audio_start_ms // track.length_ms
        return loops > 0 and not (track.seamless or track.plays_once)

    def _start_audio(self, track: Track) -> None:
        self._audio_start_ms = self._position_ms
        self._lost_since_ms = None
        self._is_sounding = self._should_sound(track)
        if self._is_sounding:
            start_ms = self._position_ms % track.length_ms
            self._source.play_music(track.audio, start_ms, track.layer, once=track.plays_once)
        else:
            self._source.stop_music()

"""Listens to a song once, from its samples to a `Hearing`."""

from collections.abc import Iterable

import numpy as np

from game.core.progress import Progress, part_of, unwatched
from game.rhythm.listening import certainty, phase, tempo
from game.rhythm.listening.curves import Curve, moved
from game.rhythm.listening.grids import stored_beats
from game.rhythm.listening.hearing import PLAIN_BEAT_MS, Hearing, Verdict
from game.rhythm.listening.onsets import SILENT_POWER, onsets_in, silences_in
from game.rhythm.listening.pulse import in_step
from game.rhythm.listening.sections import sections_of
from game.rhythm.listening.series import Samples, Series
from game.rhythm.listening.spectra import Sound, sound_of
from game.rhythm.listening.timing import exactly_timed
from game.rhythm.tracks import Section

_GRAIN_MS = 0.1
_FEWEST_ONSETS = 3


def listen(blocks: Iterable[Samples], progress: Progress = unwatched) -> Hearing:
    """The blocks are mono, at `LISTENING_RATE_HZ`, and of any sizes. `progress` begins after the last."""
    hearing = _hearing_of(sound_of(blocks), progress)
    progress(1.0)
    return hearing


def _hearing_of(sound: Sound, progress: Progress) -> Hearing:
    progress(0.0)
    length_ms = max(round(sound.length_ms, 1), _GRAIN_MS)
    # The last frame is left out, because a constant offset falls to nothing within it.
    if sound.power.values[:-1].max(initial=0) < SILENT_POWER:
        return _plain_hearing(length_ms, Verdict.SILENT)
    low, middle, high = sound.attacks
    attack = low.holding(low.values + middle.values + high.values)
    onsets_ms, strengths = onsets_in(attack, sound.swell, sound.fullness)
    beats_ms, grounds = _find_beats(sound, attack, part_of(progress, 0.03, 0.93))
    verdict, confidence = certainty.verdict_on(sound, grounds), grounds.confidence
    if verdict is Verdict.NOISE:
        return _plain_hearing(length_ms, verdict)
    if len(onsets_ms) < _FEWEST_ONSETS:
        # A drone still has a pulse of sorts, in how its waves meet our frames.
        beats_ms, verdict, confidence = np.array([0, PLAIN_BEAT_MS]), Verdict.DOUBTFUL, 0.0
    beats = stored_beats(beats_ms, length_ms)
    is_within = onsets_ms < length_ms - _GRAIN_MS
    silences_ms = np.minimum(silences_in(sound.power), length_ms - _GRAIN_MS).round(1)
    return Hearing(
        length_ms=length_ms,
        beats_ms=beats,
        onsets_ms=tuple(onsets_ms[is_within].round(1).tolist()),
        onset_strengths=tuple(strengths[is_within].round(2).tolist()),
        sections=sections_of(sound.fullness, beats, part_of(progress, 0.93, 1)),
        confidence=confidence,
        verdict=verdict,
        silences_ms=tuple((start, end) for start, end in silences_ms.tolist()),
    )


def _plain_hearing(length_ms: float, verdict: Verdict) -> Hearing:
    beats = stored_beats(np.array([0, PLAIN_BEAT_MS]), length_ms)
    return Hearing(length_ms, beats, (), (), (Section(0.0, 1.0),), 0.0, verdict)


def _find_beats(sound: Sound, attack: Curve, progress: Progress) -> tuple[Series, certainty.Grounds]:
    notes = sound.note_change.contrasted()
    voices = (curve.contrasted() for curve in (*sound.attacks, sound.note_change))
    tempo_evidence = tempo.tempo_evidence(voices, sound.length_ms, part_of(progress, 0, 0.25))
    tempos = tempo.tempo_path(tempo.preferred(tempo_evidence), part_of(progress, 0.25, 0.35))
    attack = attack.contrasted()
    ticks_ms = tempo.ticks_of(tempo.playable_periods_ms(tempos))
    ticks_ms = in_step(attack, ticks_ms, part_of(progress, 0.35, 0.8))
    treble, chords = sound.attacks[-1].contrasted(), sound.chord_change.contrasted()
    progress(0.8)
    beat_evidence = phase.beat_evidence(attack, treble, notes, chords, ticks_ms)
    places = phase.best_places(beat_evidence, ticks_ms, part_of(progress, 0.85, 0.95))
    beats_ms = moved(ticks_ms, places / phase.PLACES)
    grounds = certainty.Grounds(
        pulse=certainty.pulse_strength(tempo_evidence, tempos),
        tempo_lead=certainty.tempo_lead(tempo.preferred(tempo_evidence), tempos),
        phase_lead=certainty.phase_lead(beat_evidence, places),
        calm=len(beats_ms) / max(1, int(np.count_nonzero(phase.stumbles(beats_ms)))),
        beats=sound.length_ms / float(np.diff(beats_ms).mean()),
    )
    progress(0.95)
    return exactly_timed(sound.edges.contrasted(), beats_ms), grounds

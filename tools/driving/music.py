"""Stand-ins for a player's own songs, made in a few milliseconds."""

from pathlib import Path

import numpy as np
import soundfile

RATE_HZ = 22_050
FIRST_BEAT_MS = 250


def write_music(path: Path, bpm: float = 120, seconds: float = 8, title: str = "", artist: str = "") -> Path:
    """A drum on every beat, in the format that the path's ending names. Its first third is quieter."""
    times = np.arange(round(seconds * RATE_HZ)) / RATE_HZ
    since = (times - FIRST_BEAT_MS / 1000) % (60 / bpm)
    rattle = np.random.default_rng(0).uniform(-1, 1, len(times)) * np.exp(-70 * since)
    drum = np.sin(2 * np.pi * 90 * since) * np.exp(-18 * since) + 0.6 * rattle
    path.parent.mkdir(parents=True, exist_ok=True)
    with soundfile.SoundFile(path, "w", RATE_HZ, 1) as file:
        for tag, words in (("title", title), ("artist", artist)):
            if words:
                setattr(file, tag, words)
        file.write(drum * np.where(times < seconds / 3, 0.12, 0.5))
    return path


def write_map(audio: Path, name: str, notes: int, title: str = "Paper Lanterns") -> Path:
    """One difficulty, beside its audio, with a circle on each of the first beats at 120 BPM."""
    lines = (
        *("osu file format v14", "[General]", f"AudioFilename: {audio.name}"),
        *("[Metadata]", f"Title:{title}", "Artist:The Night Ferry", f"Version:{name}"),
        *("[TimingPoints]", f"{FIRST_BEAT_MS},500", "[HitObjects]"),
        *(f"{64 * (beat % 8)},192,{FIRST_BEAT_MS + 500 * beat},1,0" for beat in range(notes)),
    )
    path = audio.with_name(f"{name}.osu")
    path.write_text("\n".join((*lines, "")), encoding="utf-8")
    return path

"""Writes a small beatmap with real audio."""

import zipfile

import numpy as np
import soundfile

from tests.rhythm.beatmaps.maps import circles, osu

SECONDS = 4
_RATE_HZ = 22_050


def write_song(folder, kind="ogg", *, packed=False):
    """Returns the .osu file, or if `packed` an .osz with the difficulties Easy and Hard."""
    audio = folder / f"canción.{kind}"
    soundfile.write(audio, 0.2 * np.sin(np.arange(SECONDS * _RATE_HZ) / 8), _RATE_HZ)
    easy = osu(audio=audio.name, timing=["200,400,4,1,0,100,1,0"], objects=circles(200, 1000, 1800, 2600))
    if not packed:
        (path := folder / "mi canción.osu").write_text(easy, encoding="utf-8")
        return path
    hard = osu(audio=audio.name, name="Hard", objects=circles(*range(250, 3900, 250)))
    with zipfile.ZipFile(path := folder / "mi canción.osz", "w") as archive:
        archive.write(audio, audio.name)
        archive.writestr("easy.osu", easy)
        archive.writestr("hard.osu", hard)
    audio.unlink()
    return path

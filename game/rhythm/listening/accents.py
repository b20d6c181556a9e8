"""The moments of a song that notes fall on."""

from game.rhythm.listening.hearing import Hearing
from game.rhythm.tracks import Accent


def accents_of(hearing: Hearing) -> tuple[Accent, ...]:
    return tuple(Accent(ms, None) for ms in hearing.beats_ms)

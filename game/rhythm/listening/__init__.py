"""Finds the beats, the accents and the loud and quiet sections of any music. See docs/makers/beats.md."""

from game.rhythm.listening.accents import accents_of
from game.rhythm.listening.hearing import LISTENER_VERSION, Hearing, Verdict
from game.rhythm.listening.listener import listen
from game.rhythm.listening.mends import can_double, can_halve, doubled, halved, shifted
from game.rhythm.listening.spectra import LISTENING_RATE_HZ
from game.rhythm.listening.tapping import TAPS_NEEDED, tapped

__all__ = [
    "LISTENER_VERSION",
    "LISTENING_RATE_HZ",
    "TAPS_NEEDED",
    "Hearing",
    "Verdict",
    "accents_of",
    "can_double",
    "can_halve",
    "doubled",
    "halved",
    "listen",
    "shifted",
    "tapped",
]

"""A model of a person who plays with mouse and keyboard, at three levels. Sources: docs/makers/bots.md.

The figures come from published data or are stated assumptions. Never change one to make the bot win or lose.
"""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Person:
    """A spread is a standard deviation."""

    throughput_bits_per_second: float
    """Of the pointer, in Fitts's law."""
    note_reaction_ms: float
    """From a note's appearing until the pointer can set off for it."""
    press_spread_ms: float
    release_spread_ms: float
    """Of letting go at the end of a held note."""
    bullet_reaction_ms: float
    """From a bullet's appearing to the step that answers it, on average, with no note due."""
    glance_ticks: tuple[int, int]
    """The least and the most from one look at the bullets to the next."""
    place_error_px: float
    """The most by which it misjudges where bullets are."""
    velocity_error: float
    """Likewise for their velocities, as a share."""
    spoiling: float
    """At full pressure from bullets, timing and aim spread wider by this share."""
    distraction_ms: float
    """How much later it answers bullets while a note is due."""


NOVICE = Person(
    throughput_bits_per_second=3.8,
    note_reaction_ms=260,
    press_spread_ms=45,
    release_spread_ms=68,
    bullet_reaction_ms=360,
    glance_ticks=(11, 21),
    place_error_px=3,
    velocity_error=0.15,
    spoiling=0.9,
    distraction_ms=250,
)
AVERAGE = Person(
    throughput_bits_per_second=4.9,
    note_reaction_ms=230,
    press_spread_ms=30,
    release_spread_ms=45,
    bullet_reaction_ms=300,
    glance_ticks=(9, 17),
    place_error_px=2,
    velocity_error=0.1,
    spoiling=0.6,
    distraction_ms=150,
)
EXPERT = Person(
    throughput_bits_per_second=7.5,
    note_reaction_ms=200,
    press_spread_ms=15,
    release_spread_ms=23,
    bullet_reaction_ms=240,
    glance_ticks=(7, 13),
    place_error_px=1,
    velocity_error=0.05,
    spoiling=0.3,
    distraction_ms=75,
)
PEOPLE = {"novice": NOVICE, "average": AVERAGE, "expert": EXPERT}

"""How many notes a chart has, and how tight they are."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from game.core.definitions import Definition
from game.rhythm.notes import Windows
from game.rhythm.tiers import TIERS, Tier


class Density(StrEnum):
    LIGHT = "light"
    STEADY = "steady"
    BUSY = "busy"
    FULL = "full"
    """A beatmap's own objects."""


DEFAULT_DENSITY = Density.STEADY


class Pacing(Definition, frozen=True):
    notes_per_second: Annotated[float, Meta(ge=0.25, le=10)]
    """At most, where the song is loudest."""
    closest_ms: Annotated[float, Meta(ge=60, le=2000)]
    """From one note to the next."""
    approach_ms: Annotated[int, Meta(ge=300, le=3000)]
    windows: Windows
    hop_px_per_second: Annotated[int, Meta(ge=1, le=10_000)]

    def __post_init__(self) -> None:
        self.tier()

    def tier(self) -> Tier:
        """How its notes are shown and judged, whatever the combo."""
        return replace(TIERS[0], approach_ms=self.approach_ms, windows=self.windows)

    def hastened(self, factor: float) -> "Pacing":
        return replace(
            self, notes_per_second=self.notes_per_second * factor, closest_ms=self.closest_ms / factor
        )

"""The open values of a Recital, as content gives them."""

from typing import Annotated

from msgspec import Meta

from game.core.definitions import Definition
from game.rhythm.charts.density import Density, Pacing

_Factor = Annotated[float, Meta(ge=0.1, le=10)]
_Seconds = Annotated[float, Meta(ge=1, le=600)]


class Mood(Definition, frozen=True):
    """What the enemies do at one loudness."""

    crowd: Annotated[float, Meta(ge=0, le=12)]
    rest: _Factor
    bullet_speed: Annotated[float, Meta(ge=0.5, le=1.5)]


class RecitalTerms(Definition, frozen=True):
    pacings: dict[Density, Pacing]
    duet_haste: Annotated[float, Meta(ge=1, le=3)]
    """How much denser a duet's notes are."""
    quiet: Mood
    loud: Mood
    warm_up_seconds: _Seconds
    """However loudly a song opens, its crowd grows by only one in this long."""
    elites_from_loudness: Annotated[float, Meta(ge=0, le=1)]
    seconds_per_toughness: _Factor
    """An enemy's life is what the chart deals in this long, for each point of its toughness."""
    boss_life_share: _Factor
    """Of what the climax's notes can deal."""
    most_combo_counted: Annotated[int, Meta(ge=0, le=9999)]
    """Towards a wave's damage. A song's combo runs to many hundreds."""
    mending_seconds: _Seconds
    """Hitting as many notes as the chart has in this long, on average, restores a heart."""

    def __post_init__(self) -> None:
        if self.pacings.keys() != set(Density):
            raise ValueError(f"`pacings` needs each of {', '.join(Density)}")

    def mood_at(self, loudness: float) -> Mood:
        def between(name: str) -> float:
            quiet: float = getattr(self.quiet, name)
            loud: float = getattr(self.loud, name)
            return quiet + (loud - quiet) * loudness

        return Mood(crowd=between("crowd"), rest=between("rest"), bullet_speed=between("bullet_speed"))

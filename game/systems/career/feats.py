"""Feats, as content gives them. What they unlock widens the choice, and adds no strength."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta

from game.core.definitions import Definition
from game.rpg.origins import HeroChoices


class Yardstick(StrEnum):
    """What a feat can ask for. `yardsticks.py` says how each is read."""

    # The most in one run
    SCORE = "score"
    FLOOR = "floor"
    LADDER = "ladder"
    ESCAPES = "escapes"
    KILLS = "kills"
    CHAMPIONS = "champions"
    BLOW = "blow"
    COMBO = "combo"
    ACCURACY = "accuracy"
    BURN = "burn"
    POISON = "poison"
    RELICS = "relics"
    CHORD = "chord"
    COINS = "coins"
    ENCOUNTERS = "encounters"
    FLIGHTS = "flights"
    CLOSE_CALLS = "close_calls"
    REVIVALS = "revivals"
    BOSSES_UNSCATHED = "bosses_unscathed"
    BOSSES_BARELY = "bosses_barely"
    # How many different ones, over all runs
    BOSSES = "bosses"
    FAMILIES = "families"
    CLASSES_PLAYED = "classes_played"
    CLASSES_WON = "classes_won"
    RECITALS = "recitals"
    RUNS = "runs"
    DAILIES = "dailies"
    CODEX = "codex"


class Feat(Definition, frozen=True):
    id: str
    yardstick: Yardstick
    at_least: Annotated[int, Meta(ge=1, le=10**6)] = 1
    relic: str | None = None
    hero: HeroChoices | None = None
    look: str | None = None
    """It unlocks one of these three."""

    def __post_init__(self) -> None:
        if sum(reward is not None for reward in (self.relic, self.hero, self.look)) != 1:
            raise ValueError("a feat unlocks one relic, one hero or one look")

    @property
    def key(self) -> str:
        return f"feat.{self.id}"

"""The named values of content/rules.toml.

A released edition's file is never edited, so a value that is added later needs a default: what the editions
before it did.
"""

from typing import Annotated

from msgspec import Meta

from game.core.definitions import Definition
from game.dungeon.floor_map import RealtimeMapShape, TurnMapShape
from game.rpg.attributes import Count


class Growth(Definition, frozen=True):
    first_offer_level: Annotated[int, Meta(ge=2, le=100)]
    levels_between_offers: Annotated[int, Meta(ge=1, le=100)]
    skills_offered: Annotated[int, Meta(ge=1, le=3)]


class DuelValues(Definition, frozen=True):
    stunned_move: str
    fury_attack_per_round: Count
    music: str
    kings_music: str
    trusts_verdicts: bool
    """Whether an attack may simply state that its cast was flawless, as those in version-1 replays do."""


class Values(Definition, frozen=True):
    starting_potion: str
    tutorial_target: str
    turn_map: TurnMapShape
    realtime_map: RealtimeMapShape
    growth: Growth
    duel: DuelValues

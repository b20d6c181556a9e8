"""The named values of content/rules.toml.

A released edition's file is never edited, so a value that is added later needs a default: what the editions
before it did.
"""

from typing import Annotated, Literal

from msgspec import Meta

from game.core.definitions import Definition, require_range
from game.dungeon.floor_map import RealtimeMapShape, TurnMapShape
from game.rpg.attributes import Count, Percent

_Chance = Annotated[int, Meta(ge=0, le=100)]
_Few = Annotated[int, Meta(ge=0, le=2)]


class Growth(Definition, frozen=True):
    first_offer_level: Annotated[int, Meta(ge=2, le=100)]
    levels_between_offers: Annotated[int, Meta(ge=1, le=100)]
    skills_offered: Annotated[int, Meta(ge=1, le=3)]
    varies_offers: bool = False
    """Whether the skills that have been offered least often come first."""


class DuelValues(Definition, frozen=True):
    stunned_move: str
    fury_attack_per_round: Count
    music: str
    kings_music: str
    trusts_verdicts: bool
    """Whether an attack may simply state that its cast was flawless, as those in version-1 replays do."""
    skills_open_ready: bool = False
    shuffles_moves: bool = False
    flawless_adds_damage: bool = True


class HandValues(Definition, frozen=True):
    dice: Literal[0, 3] = 0
    most_rerolls: Annotated[int, Meta(ge=0, le=3)] = 0
    unplayed_cast_percent: _Chance = 0
    unplayed_parry_percent: _Chance = 0
    """With rhythm turned off, how often each counts as flawless."""
    hot_die_life: Count = 0


class FlightValues(Definition, frozen=True):
    remakes_bed: bool = False
    counts_kills_again: bool = True
    coins_dropped_percent: _Chance = 0
    beaten_return_weak: bool = False
    """Whether a monster that comes back after it was beaten is stunned, and has no armour index."""
    keeps_dents: bool = False
    """Whether the one that was fled from keeps what it had lost of its armour index. The king never does."""


class ChampionValues(Definition, frozen=True):
    on_a_floor: tuple[_Few, _Few] = (0, 0)
    extra_index: Count = 0
    coins_percent: Percent = 100

    def __post_init__(self) -> None:
        require_range("on_a_floor", self.on_a_floor)


class MarketValues(Definition, frozen=True):
    """Prices are in coins."""

    coins_percent: Percent
    """Of a monster's attribute total, on average."""
    staples: Annotated[tuple[str, ...], Meta(max_length=2)]
    other_items: Annotated[int, Meta(ge=0, le=1)]
    gear_price: Count
    price_per_bonus: Count
    selling_percent: _Chance
    reforge_price: Count
    reforge_price_per_bonus: Count
    relic_price: Count


class Values(Definition, frozen=True):
    starting_potion: str
    tutorial_target: str
    turn_map: TurnMapShape
    realtime_map: RealtimeMapShape
    growth: Growth
    duel: DuelValues
    hand: HandValues = HandValues()
    flight: FlightValues = FlightValues()
    champions: ChampionValues = ChampionValues()
    encounters_on_a_floor: tuple[_Few, _Few] = (0, 0)
    market: MarketValues | None = None
    """Without it there are no coins, and no landing between floors."""

    def __post_init__(self) -> None:
        require_range("encounters_on_a_floor", self.encounters_on_a_floor)

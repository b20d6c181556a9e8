"""House rules: the Encores' hardships and the daily descent's twists, which hold for a whole run."""

from collections.abc import Iterable
from typing import Annotated, NamedTuple

from msgspec import Meta
from msgspec.structs import asdict

from game.core.definitions import ID_PATTERN, Definition
from game.rpg.effects import Effect, Effects, Endowed

_Few = Annotated[int, Meta(ge=0, le=3)]
_IconName = Annotated[str, Meta(pattern=rf"\A{ID_PATTERN}/{ID_PATTERN}\Z")]
_PercentMore = Annotated[int, Meta(ge=-90, le=300)]

LEAST_DIALLED_PERCENT = 10
"""However many rules turn one dial down."""


class Dials(Definition, frozen=True):
    """Changes to values that belong to no fighter. Each is added to what the run would otherwise have."""

    starting_potions: Annotated[int, Meta(ge=-9, le=9)] = 0
    starting_coins: Annotated[int, Meta(ge=0, le=999)] = 0
    starting_relics: _Few = 0
    """Further offers at the door."""
    relics_offered: Annotated[int, Meta(ge=-2, le=0)] = 0
    prices_percent: _PercentMore = 0
    """Of what the merchant asks, and not of what she pays."""
    bed_percent: Annotated[int, Meta(ge=-90, le=0)] = 0
    """Of the hero's life, on a turn floor."""
    champions: _Few = 0
    """On each turn floor, as far as a way to the stairs is left past them."""
    reinforcements: _Few = 0
    """Regular enemies in the last squad of a real-time fight."""
    bosses_percent: _PercentMore = 0
    """Of a boss's life and shield, and of the king's armour index."""

    @property
    def turned(self) -> dict[str, int]:
        return {name: change for name, change in asdict(self).items() if change}


UNTURNED = Dials()


def dialled(amount: int, percent_more: int) -> int:
    """To the nearest whole number."""
    return (amount * max(LEAST_DIALLED_PERCENT, 100 + percent_more) + 50) // 100


class HouseRule(Endowed, frozen=True):
    """Its `effects` are the hero's."""

    id: str
    icon: _IconName = "interface/music"
    """One of the game's own, as `SHEET/NAME`. No rule reads it."""
    monster_effects: Effects = ()
    """Those of every monster of the turn floors."""
    enemy_effects: Effects = ()
    """Those of every real-time enemy and boss."""
    dials: Dials = UNTURNED

    def __post_init__(self) -> None:
        if not (self.traits or self.every_effect or self.dials.turned):
            raise ValueError("it needs `effects`, `monster_effects`, `enemy_effects` or `dials`")

    @property
    def key(self) -> str:
        return f"house_rule.{self.id}"

    @property
    def every_effect(self) -> tuple[Effect, ...]:
        return (*self.effects, *self.monster_effects, *self.enemy_effects)

    def clashes_with(self, other: "HouseRule") -> bool:
        """Whether both always move one number, so that they would cancel or pile up."""
        return not self._always_moved().isdisjoint(other._always_moved())

    def _always_moved(self) -> set[str]:
        numbers = {effect.change for effect in self.effects if effect.change and effect.is_constant}
        return {*numbers, *self.dials.turned}


class FoesShare(NamedTuple):
    """A house rule, as a foe bears it."""

    key: str
    effects: tuple[Effect, ...]


class RulesInForce:
    """A run's house rules, sorted by whom they touch."""

    def __init__(self, rules: Iterable[HouseRule]) -> None:
        self.rules = rules = tuple(rules)
        self.on_hero = tuple(rule for rule in rules if rule.effects)
        self.on_monsters = tuple(
            FoesShare(rule.key, rule.monster_effects) for rule in rules if rule.monster_effects
        )
        self.on_enemies = tuple(
            FoesShare(rule.key, rule.enemy_effects) for rule in rules if rule.enemy_effects
        )
        self.dials = Dials(
            **{name: sum(getattr(rule.dials, name) for rule in rules) for name in asdict(UNTURNED)}
        )

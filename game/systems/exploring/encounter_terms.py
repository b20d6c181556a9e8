"""What an entry of encounters.toml may say. The screen words an option's terms from these very figures."""

from typing import Annotated

from msgspec import Meta, field

from game.core.definitions import Definition
from game.rpg.attributes import Attribute, Count
from game.rpg.held_dice import Demand

_Few = Annotated[int, Meta(ge=0, le=9)]
_Share = Annotated[int, Meta(ge=0, le=100)]


class Cost(Definition, frozen=True):
    coins: Count = 0
    life_percent: _Share = 0
    item: str | None = None
    rerolls: _Few = 0
    levels: _Few = 0
    pips: _Few = 0
    """From every held die."""
    bed: bool = False
    """This floor's rest."""


class Gain(Definition, frozen=True):
    coins: Count = 0
    coins_per_pip: Count = 0
    life_per_pip: Count = 0
    """Both go by the total of the dice that were spent."""
    life_percent: _Share = 0
    experience: Count = 0
    items: Annotated[tuple[str, ...], Meta(max_length=6)] = ()
    rerolls: _Few = 0
    pips: _Few = 0
    attribute: Attribute | None = None
    reforge: _Few = 0
    weapon: bool = False
    armour: bool = False
    relic: bool = False
    lesson: bool = False
    map: bool = False
    bed: bool = False


class Option(Definition, frozen=True):
    race: str | None = None
    character_class: str | None = field(name="class", default=None)
    die: Demand | None = None
    cost: Cost = Cost()
    gain: Gain = Gain()
    chance: Annotated[int, Meta(ge=1, le=100)] = 100
    mishap: Cost = Cost()
    """Lost in place of the gain, as far as the hero has it."""
    returns: str | None = None
    """An encounter that is then met some floors later."""

    def __post_init__(self) -> None:
        if (self.gain.coins_per_pip or self.gain.life_per_pip) and not self.die:
            raise ValueError("a gain by the pip needs a die")


class Encounter(Definition, frozen=True):
    id: str
    options: Annotated[dict[str, Option], Meta(min_length=2, max_length=3)]
    region: str | None = None
    """With none, it is met only when another's option `returns`."""

    @property
    def key(self) -> str:
        return f"encounter.{self.id}"

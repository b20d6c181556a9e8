"""The traits of a race, a weapon or an armour, in words."""

from game.core.text import Catalogue, inked
from game.rpg.effects import Trait
from game.rpg.gear import Gear
from game.rpg.items import Item
from game.rpg.library import Library
from game.rpg.loot import Loot
from game.rpg.origins import Race
from game.view.ui.relic_wording import rule_of

TRAIT_ICON = "interface/star"
_INK = "violet"


def traits_of(bearer: Race | Loot, library: Library, text: Catalogue) -> list[Trait]:
    return [] if isinstance(bearer, Item) else [library.traits[each] for each in _worded(bearer, text)]


def trait_names(bearer: Race | Gear, text: Catalogue) -> list[str]:
    return [text(f"trait.{each}.name") for each in _worded(bearer, text)]


def trait_lines(bearer: Race | Loot, library: Library, text: Catalogue) -> list[str]:
    """Each trait's name and rule."""
    return [
        f"{inked(text(f'{trait.key}.name') + ':', _INK)} {rule_of(trait, text)}"
        for trait in traits_of(bearer, library, text)
    ]


def _worded(bearer: Race | Gear, text: Catalogue) -> list[str]:
    """A mod may use a trait only to share effects, and give it no words."""
    return [each for each in bearer.traits if f"trait.{each}.name" in text and f"trait.{each}.rule" in text]

"""The name and the icon of whatever gives the hero an effect."""

from collections.abc import Mapping

from game.core.text import Catalogue
from game.rpg.effects import Bearer
from game.rpg.gear import Armour, Weapon
from game.rpg.origins import Race
from game.rpg.relics import Relic, RelicFamily
from game.rpg.skills import Skill
from game.systems.content.house_rules import HouseRule
from game.view.portraits import icon_of
from game.view.ui.relic_looks import icon_of_relic, icon_of_relic_family


def name_of_effect(key: str, text: Catalogue) -> str:
    """A class or a monster may have a name for what it does, apart from its own."""
    return text(f"{key}.knack" if f"{key}.knack" in text else f"{key}.name")


def name_of_bearer(bearer: Bearer, text: Catalogue) -> str:
    """A weapon, an armour or a race goes by its trait."""
    traits = bearer.traits if isinstance(bearer, Weapon | Armour | Race) else ()
    names = [text(key) for trait in traits if (key := f"trait.{trait}.name") in text]
    return ", ".join(names) or name_of_effect(bearer.key, text)


def icon_of_bearer(bearer: Bearer, families: Mapping[str, RelicFamily]) -> str:
    if isinstance(bearer, Relic):
        return icon_of_relic(bearer)
    if isinstance(bearer, Weapon | Armour):
        return icon_of(bearer)
    if isinstance(bearer, HouseRule):
        return bearer.icon
    if isinstance(bearer, Skill):
        return f"skills/{bearer.id}"
    striking = (family for family in families.values() if bearer in family.chords)
    return next((icon_of_relic_family(family.id) for family in striking), "interface/character")

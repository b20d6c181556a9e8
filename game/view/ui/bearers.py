"""The name and the icon of whatever gives the hero an effect."""

from game.core.text import Catalogue
from game.rpg.effects import Bearer
from game.rpg.gear import Armour, Weapon
from game.rpg.library import Library
from game.rpg.origins import Race
from game.rpg.relics import Chord, Relic
from game.rpg.skills import Skill
from game.systems.content.house_rules import HouseRule
from game.view.portraits import icon_of
from game.view.sprites import has_icon
from game.view.ui.relic_looks import icon_of_relic, icon_of_relic_family
from game.view.ui.trait_wording import TRAIT_ICON


def name_of_effect(key: str, text: Catalogue) -> str:
    """A class or a monster may have a name for what it does, apart from its own."""
    return text(f"{key}.knack" if f"{key}.knack" in text else f"{key}.name")


def name_of_bearer(bearer: Bearer, text: Catalogue) -> str:
    """A weapon, an armour or a race goes by its trait."""
    traits = bearer.traits if isinstance(bearer, Weapon | Armour | Race) else ()
    names = [text(key) for trait in traits if (key := f"trait.{trait}.name") in text]
    return ", ".join(names) or name_of_effect(bearer.key, text)


def icon_of_bearer(bearer: Bearer, library: Library) -> str:
    match bearer:
        case Relic():
            return icon_of_relic(bearer)
        case Chord():
            families = library.relic_families.values()
            return icon_of_relic_family(next(each.id for each in families if bearer in each.chords))
        case Skill():
            return f"skills/{bearer.id}"
        case HouseRule():
            return bearer.icon
        case Weapon() | Armour():
            return icon_of(bearer)
    return icon_of_origin(bearer.key)


def icon_of_origin(key: str) -> str:
    """The emblem of a race or a class, by its `KIND.ID`. A mod's may bring none."""
    own = f"origins/{key.replace('.', '_')}"
    return own if has_icon(own) else TRAIT_ICON

"""Heroes and their belongings in words."""

from game.core.text import Catalogue, inked
from game.rpg.attributes import Attribute
from game.rpg.gear import Armour, Weapon
from game.rpg.heroes import HeroSheet
from game.rpg.loot import Loot
from game.rpg.origins import Race
from game.systems.run.setup import FIRST_FLOOR
from game.systems.run.state import Run

ATTRIBUTE_INKS = {Attribute.STR: "red", Attribute.DEX: "green", Attribute.CON: "gold", Attribute.INT: "blue"}
ATTRIBUTE_ICONS = {
    Attribute.STR: "interface/strength",
    Attribute.DEX: "interface/dexterity",
    Attribute.CON: "interface/constitution",
    Attribute.INT: "interface/intellect",
}


def title_of(sheet: HeroSheet, text: Catalogue) -> str:
    """Such as "Elf Mage"."""
    race = text(f"race.{sheet.race}.title", sex=sheet.sex)
    return text("hero.title", race=race, vocation=text(f"class.{sheet.character_class}.title", sex=sheet.sex))


def short_attribute(attribute: Attribute, text: Catalogue) -> str:
    return inked(text(f"attribute.{attribute}.short"), ATTRIBUTE_INKS[attribute])


def explained(key: str, text: Catalogue, **fields: object) -> str:
    """A tooltip for anything that has a name and a description."""
    return f"{inked(text(f'{key}.name'), 'gold')}\n{text(f'{key}.about', **fields)}"


def name_of_loot(loot: Loot, text: Catalogue) -> str:
    name = text(f"{loot.key}.name")
    return f"{name} +{loot.bonus}" if isinstance(loot, Weapon | Armour) else name


def about_loot(loot: Loot, text: Catalogue) -> str:
    about = text(f"{loot.key}.about")
    if isinstance(loot, Weapon):
        kind = f"weapon_kind.{loot.kind.id}"
        return f"{text(f'{kind}.name')}: {text(f'{kind}.about')}\n{inked(about, 'grey')}"
    if isinstance(loot, Armour):
        return f"{text('pack.armour_figures', bonus=loot.bonus, index=loot.index)}\n{inked(about, 'grey')}"
    return about


def explained_loot(loot: Loot, text: Catalogue) -> str:
    return f"{inked(name_of_loot(loot, text), 'gold')}\n{about_loot(loot, text)}"


def racial_bonuses(race: Race, text: Catalogue) -> str:
    bonuses = {text(f"stat.{stat}.name"): percent for stat, percent in race.stat_percent.items()}
    bonuses[text("sheet.life.name")] = race.life_percent
    return " · ".join(
        inked(f"{name} {percent:+}%", "green" if percent > 0 else "red")
        for name, percent in bonuses.items()
        if percent
    )


def marks_of(run: Run, text: Catalogue) -> list[str]:
    """What sets a run apart from a plain one."""
    is_playtest = run.setup.invincible or run.setup.start_floor > FIRST_FLOOR
    return [text("book.assisted")] * run.assisted + [text("book.playtest")] * is_playtest

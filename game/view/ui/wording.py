"""Heroes and their belongings in words."""

from game.core.text import LANGUAGES, Catalogue, inked
from game.rpg.adjustments import adjustments
from game.rpg.attributes import Attribute
from game.rpg.effects import NUMBER_OF_STAT, FightKind, Number
from game.rpg.gear import Armour, Gear, Weapon
from game.rpg.held_dice import HIGHEST_FACE, Demand
from game.rpg.library import Library
from game.rpg.loot import Loot
from game.rpg.origins import HeroChoices, Race
from game.rpg.skills import Skill
from game.storage.problems import printable
from game.storage.saves import SaveFile
from game.systems.run.setup import Mode
from game.systems.run.snapshot import Snapshot
from game.view.ui.house_rule_wording import daily_name, encore_name
from game.view.ui.trait_wording import trait_lines

ATTRIBUTE_INKS = {Attribute.STR: "red", Attribute.DEX: "green", Attribute.CON: "gold", Attribute.INT: "blue"}
ATTRIBUTE_ICONS = {
    Attribute.STR: "interface/strength",
    Attribute.DEX: "interface/dexterity",
    Attribute.CON: "interface/constitution",
    Attribute.INT: "interface/intellect",
}
_FIGHT_INKS = {FightKind.TURNS: "gold", FightKind.REALTIME: "cyan"}
_LONGEST_MOD_LIST = 80
_LONGEST_ID = 40


def title_of(sheet: HeroChoices, text: Catalogue) -> str:
    """Such as "Elf Mage"."""
    race = text(f"race.{sheet.race}.title", sex=sheet.sex)
    return text("hero.title", race=race, vocation=text(f"class.{sheet.character_class}.title", sex=sheet.sex))


def short_attribute(attribute: Attribute, text: Catalogue) -> str:
    return inked(text(f"attribute.{attribute}.short"), ATTRIBUTE_INKS[attribute])


def explained(key: str, text: Catalogue, **fields: object) -> str:
    """A tooltip for anything that has a name and a description."""
    return f"{inked(text(f'{key}.name'), 'gold')}\n{text(f'{key}.about', **fields)}"


def forms_of(skill: Skill, mode: Mode, text: Catalogue) -> list[tuple[str, str]]:
    """What it does in each kind of fight that the mode has, with a heading where there are two."""
    if skill.realtime is None:
        return [("", text(f"{skill.key}.about"))]
    if mode is Mode.ESCAPE:
        return [("", text(f"{skill.key}.realtime"))]
    forms = {FightKind.TURNS: "about", FightKind.REALTIME: "realtime"}
    return [
        (inked(text(f"fight_kind.{kind}"), _FIGHT_INKS[kind]), text(f"{skill.key}.{form}"))
        for kind, form in forms.items()
    ]


def about_skill(skill: Skill, mode: Mode, text: Catalogue) -> str:
    return "\n\n".join("\n".join(filter(None, form)) for form in forms_of(skill, mode, text))


def name_of_loot(loot: Loot, text: Catalogue) -> str:
    name = text(f"{loot.key}.name")
    return f"{name} +{loot.bonus}" if isinstance(loot, Weapon | Armour) else name


def figures_of_gear(gear: Gear, text: Catalogue) -> str:
    if isinstance(gear, Weapon):
        kind = f"weapon_kind.{gear.kind.id}"
        return f"{text(f'{kind}.name')}: {text(f'{kind}.about')}"
    return text("pack.armour_figures", bonus=gear.bonus, index=gear.index)


def flavour_of_gear(gear: Gear, text: Catalogue) -> str:
    return inked(text(f"{gear.key}.about"), "grey")


def about_loot(loot: Loot, library: Library, text: Catalogue) -> str:
    if not isinstance(loot, Weapon | Armour):
        return text(f"{loot.key}.about")
    return "\n".join(
        [figures_of_gear(loot, text), *trait_lines(loot, library, text), flavour_of_gear(loot, text)]
    )


def explained_loot(loot: Loot, library: Library, text: Catalogue) -> str:
    return f"{inked(name_of_loot(loot, text), 'gold')}\n{about_loot(loot, library, text)}"


def dice_wanted(demand: Demand, text: Catalogue) -> str:
    """Such as "an odd die" or "two dice that add up to 16 or more"."""
    if demand.pattern:
        return text(f"demand.{demand.pattern}", count=demand.count)
    if demand.total_at_least:
        return text("demand.total", count=demand.count, total=demand.total_at_least)
    limits = {"at_least": demand.at_least > 1, "at_most": demand.at_most < HIGHEST_FACE}
    words = [text(f"demand.{demand.parity or 'any'}", count=demand.count)]
    words += [text(f"demand.{name}", face=getattr(demand, name)) for name, is_set in limits.items() if is_set]
    return " ".join(words)


def racial_bonuses(race: Race, text: Catalogue) -> str:
    names = {number: f"stat.{stat}.name" for stat, number in NUMBER_OF_STAT.items()} | {
        Number.LIFE: "sheet.life.name"
    }
    bonuses = {key: adjustments([race])[number].percent for number, key in names.items()}
    return " · ".join(
        inked(f"{text(key)} {percent:+}%", "green" if percent > 0 else "red")
        for key, percent in bonuses.items()
        if percent
    )


def marks_of(run: Snapshot, text: Catalogue) -> list[str]:
    """What sets a run apart from a plain one."""
    marks = {"book.assisted": run.assisted, "book.playtest": run.setup.is_playtest, "book.modded": run.mods}
    setup = run.setup
    kinds = [daily_name(setup.daily, text)] if setup.daily else []
    kinds += [encore_name(setup.encore, text)] if setup.encore else []
    return kinds + [text(key) for key, holds in marks.items() if holds]


def rules_of(run: Snapshot, text: Catalogue) -> list[str]:
    """Its edition and its mods."""
    mods = [text("saves.mods", mods=printable(", ".join(run.mods), _LONGEST_MOD_LIST))] if run.mods else []
    return [text("saves.edition", edition=run.edition), *mods]


def with_names_of(file: SaveFile, text: Catalogue) -> Catalogue:
    """With the names that the run's mods gave. For a race or class that has none, its id will do."""
    hero, names = file.run.setup.hero, file.likeness.names
    ids = {f"race.{hero.race}.{form}": hero.race for form in ("title", "a")}
    ids[f"class.{hero.character_class}.title"] = hero.character_class
    unnamed = {key: printable(name, _LONGEST_ID) for key, name in ids.items() if key not in text}
    words = unnamed | names.get(text.language, names.get(LANGUAGES[0], {}))
    return text.with_words(words) if words else text

"""Finds the look of a hero, the sheet of a monster, and the icon of a thing."""

from dataclasses import replace

from game.core.assets import AssetStack
from game.rpg.character import Character
from game.rpg.dice import Dice
from game.rpg.gear import Hand
from game.rpg.heroes import make_hero
from game.rpg.library import Library
from game.rpg.loot import Loot
from game.rpg.monsters import Species
from game.rpg.origins import HeroChoices
from game.storage.likeness import Likeness
from game.storage.saves import SaveFile
from game.view import media
from game.view.hero_look import HeroLook


def look_of(hero: Character) -> HeroLook:
    return _look(Likeness.of(hero), hero)


def stored_look(file: SaveFile) -> HeroLook:
    """Of a hero in a list. What the game has no picture of is left out, or stood in for."""
    look = _look(file.likeness, file.run.setup.hero)

    def is_drawn(name: str) -> bool:
        return f"sprites/hero/stage/{name}.png" in media.shown()

    right, left = (kind if is_drawn(f"weapon_{kind}") else None for kind in (look.right, look.left))
    if not is_drawn(f"{look.hero_class}_{look.race}_{look.body}"):
        look = replace(look, race="human", hero_class="warrior")
    return replace(look, right=right, left=left)


def sheet_of_monster(species: Species, assets: AssetStack) -> str:
    """A king is drawn as the game's own, unless he brings a picture."""
    own = f"monsters/{species.id}"
    return "bosses/king_duel" if species.is_king and f"sprites/{own}.png" not in assets else own


def icon_of(loot: Loot) -> str:
    kind, _, name = loot.key.partition(".")
    return f"{kind}s/{name}"


def starting_character(library: Library, choices: HeroChoices) -> Character:
    """The hero as a run would begin, for showing. A run rolls the life for itself."""
    return make_hero(library, choices, Dice(0, "preview"))


def starting_look(library: Library, choices: HeroChoices) -> HeroLook:
    return look_of(starting_character(library, choices))


def _look(likeness: Likeness, hero: Character | HeroChoices) -> HeroLook:
    right, left = map(likeness.held.get, Hand)
    return HeroLook(
        likeness.race, likeness.character_class, str(hero.sex), str(hero.body), right, left, hero.look
    )

"""What a script uses in place of a run's content: today's game, with no mods. The game itself never does."""

from functools import cache

from msgspec.structs import asdict

from game.core.assets import ContentError, own_assets
from game.core.definitions import Reader
from game.rpg.arguments import require_type
from game.rpg.character import Character
from game.rpg.dice import Dice
from game.rpg.heroes import make_hero, starting_weapon
from game.rpg.library import Library
from game.rpg.origins import HeroChoices


@cache
def library() -> Library:
    """The game's own races, classes, skills and gear."""
    reader = Reader(own_assets())
    own = Library(reader)
    if reader.faults:
        raise ContentError(*reader.faults)
    return own


class HeroSheet(HeroChoices, frozen=True, kw_only=True):
    """The choices for a new hero, which are refused at once if they name what `library()` lacks."""

    def __post_init__(self) -> None:
        super().__post_init__()
        starting_weapon(library(), self)


@cache
def ready_made_heroes() -> tuple[HeroSheet, ...]:
    return tuple(HeroSheet(**asdict(choices)) for choices in library().heroes)


def create_hero(sheet: HeroSheet, dice: Dice) -> Character:
    """A level 1 hero with the basic weapon, Weapon Strike and the class's own skill."""
    # Made again, since its points are a dict, which may have been changed since they were checked.
    checked = HeroSheet(**asdict(require_type(sheet, HeroSheet, "sheet")))
    return make_hero(library(), checked, require_type(dice, Dice, "dice"))

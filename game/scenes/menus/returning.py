"""What a returning player played last, and whom they have to choose from."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.core.errors import Invalid
from game.rpg.heroes import starting_weapon
from game.rpg.origins import HeroChoices
from game.scenes.shell.context import Context
from game.systems.career.unlocks import unlocked_heroes
from game.systems.content.content import Content
from game.systems.run.setup import Setup

RUNS_LOOKED_AT = 4
"""Of the saves, and as many of the hall."""


def latest_setups(context: Context) -> list[Setup]:
    """The newest first. The day chooses a daily descent's, so those say nothing of the player."""
    runs = context.folder.runs
    saves = [run.file for run in runs.saved().window(0, RUNS_LOOKED_AT)]
    files = sorted(saves + runs.ended().window(0, RUNS_LOOKED_AT), key=lambda file: -file.saved_at)
    setups = (file.run.setup for file in files)
    return [setup for setup in setups if setup.daily is None and can_be_made(context.content, setup.hero)]


def heroes_on_offer(context: Context) -> list[HeroChoices]:
    return [*context.content.heroes, *unlocked_heroes(context.content, context.folder.career)]


def dressed_alike(heroes: Sequence[HeroChoices], own: Sequence[HeroChoices]) -> list[HeroChoices]:
    """Each of them once, in the look of the first of the player's own."""
    dressed = [replace(hero, look=own[0].look) for hero in heroes] if own else heroes
    return [hero for place, hero in enumerate(dressed) if hero not in dressed[:place]]


def can_be_made(content: Content, hero: HeroChoices) -> bool:
    """A hero of another edition, or of a mod, may be one that today's content has no place for."""
    try:
        starting_weapon(content, hero)
    except Invalid:
        return False
    return True

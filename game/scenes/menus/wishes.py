"""What the command line asks of every run that a launch starts."""

import secrets
from pathlib import Path

from msgspec import Struct

from game.rpg.origins import HeroChoices
from game.systems.content.content import Content
from game.systems.run.setup import FIRST_FLOOR, Mode, Setup

_DRAWN_SEEDS = 1_000_000
"""Short enough to tell a friend."""


class Wishes(Struct, frozen=True, kw_only=True):
    seed: int | None = None
    race: str | None = None
    character_class: str | None = None
    invincible: bool = False
    autoplay: bool = False
    record_to: Path | None = None
    is_unattended: bool = False
    is_playtest: bool = False
    """Whether a floor or a boss was asked for."""

    def hero(self, content: Content) -> HeroChoices:
        """The first ready-made hero that fits, or else one with the suggested build."""
        heroes = content.heroes
        # The mod that had the race or class may have been turned off since the launch.
        race = self.race if self.race in content.races else None
        vocation = self.character_class if self.character_class in content.classes else None
        for hero in heroes:
            if race in (None, hero.race) and vocation in (None, hero.character_class):
                return hero
        from game.systems.hero.advice import suggested_points

        race, vocation = race or heroes[0].race, vocation or heroes[0].character_class
        return HeroChoices(
            name="Alba", race=race, character_class=vocation, points=suggested_points(content, race, vocation)
        )

    def setup(
        self,
        content: Content,
        mode: Mode = Mode.ADVENTURE,
        floor: int = FIRST_FLOOR,
        *,
        at_boss: bool = False,
        encore: int = 0,
    ) -> Setup:
        return Setup(
            seed=fresh_seed() if self.seed is None else self.seed,
            hero=self.hero(content),
            mode=mode,
            start_floor=floor,
            start_at_boss=at_boss,
            invincible=self.invincible,
            encore=encore,
            has_typed_seed=self.seed is not None,
        )


def fresh_seed() -> int:
    return secrets.randbelow(_DRAWN_SEEDS)

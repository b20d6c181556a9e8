"""A hero, and the run ahead, while they are still being chosen."""

import random
from collections.abc import Sequence

from game.rpg.attributes import Attribute
from game.rpg.origins import FREE_POINTS, BodyType, HeroChoices, Sex
from game.systems.content.content import Content
from game.systems.hero.advice import suggested_points
from game.systems.run.setup import Difficulty


class Draft:
    def __init__(self, content: Content, hero: HeroChoices, seed: int | None) -> None:
        self._content = content
        self.seed = seed
        self.turn_difficulty = self.realtime_difficulty = Difficulty.NORMAL
        self.encore = 0
        self.copy(hero)

    @property
    def points_left(self) -> int:
        return FREE_POINTS - sum(self.points.values())

    def copy(self, hero: HeroChoices) -> None:
        self.name, self.sex, self.body, self.look = hero.name, hero.sex, hero.body, hero.look
        self.race, self.character_class, self.weapon = hero.race, hero.character_class, hero.weapon
        self.points = {each: hero.points.get(each, 0) for each in Attribute}

    def choose(self, field: str, value: object) -> None:
        """Another race or class starts again from its own weapon and its own suggested build."""
        setattr(self, field, value)
        if field in ("race", "character_class"):
            self.weapon = None
            self.suggest()

    def shuffle(self) -> None:
        content = self._content
        options: dict[str, Sequence[str]] = {
            "sex": list(Sex),
            "body": list(BodyType),
            "race": list(content.races),
            "character_class": list(content.classes),
        }
        for field, values in options.items():
            self.choose(field, random.choice(values))

    def suggest(self) -> None:
        self.points = suggested_points(self._content, self.race, self.character_class)

    def spend(self, attribute: Attribute, points: int) -> None:
        if points <= self.points_left and self.points[attribute] + points >= 0:
            self.points[attribute] += points

    def sheet(self) -> HeroChoices:
        """Until every point is spent, the suggested build stands in for the player's."""
        points = (
            suggested_points(self._content, self.race, self.character_class)
            if self.points_left
            else self.points
        )
        return HeroChoices(
            name=self.name,
            sex=self.sex,
            body=self.body,
            race=self.race,
            character_class=self.character_class,
            points={attribute: spent for attribute, spent in points.items() if spent},
            weapon=self.weapon,
            look=self.look,
        )

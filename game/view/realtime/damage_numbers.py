"""The numbers over hurt enemies. Each has a place for each cause, where quick hits add up and never pile."""

import string
from dataclasses import dataclass

import pygame
from pymunk import Vec2d

from game.core.store import Entity
from game.systems.realtime.definitions import Rank
from game.systems.realtime.events import EnemyHurt, HarmCause
from game.view import palette
from game.view.realtime.enemy_marks import BURN_COLOUR
from game.view.ui import lettering

SHOWN_SECONDS = 0.8
_RISE_PX = 8
_BOSS_SPREAD = 2
# For each cause: the lettering, the place from the enemy's middle, and which end of the number is there.
_LOOKS = {
    HarmCause.WAVE: (lettering.BIG_NUMBER, Vec2d(0, -32), lettering.CENTRE),
    HarmCause.SHOT: (lettering.OUTLINED.coloured(palette.CYAN3), Vec2d(14, -8), lettering.LEFT),
    HarmCause.POISON: (lettering.OUTLINED.coloured(palette.GREEN5), Vec2d(-14, -10), lettering.RIGHT),
    HarmCause.BURN: (lettering.OUTLINED.coloured(BURN_COLOUR), Vec2d(14, 5), lettering.LEFT),
    HarmCause.OTHER: (lettering.OUTLINED, Vec2d(-14, 5), lettering.RIGHT),
}


def preload_figures() -> None:
    nowhere = pygame.Surface((0, 0))
    for style in (lettering.HEADLINE, *(style for style, _, _ in _LOOKS.values())):
        lettering.write(nowhere, f"{string.digits}!", 0, 0, style)


@dataclass(slots=True)
class _Total:
    latest: EnemyHurt
    damage: int
    age_seconds: float = 0.0


class DamageNumbers:
    def __init__(self) -> None:
        self._totals: dict[tuple[Entity, HarmCause], _Total] = {}

    @property
    def shown(self) -> list[int]:
        return [total.damage for total in self._totals.values()]

    def add(self, hurt: EnemyHurt) -> None:
        earlier = self._totals.get((hurt.entity, hurt.cause))
        self._totals[hurt.entity, hurt.cause] = _Total(hurt, hurt.damage + (earlier.damage if earlier else 0))

    def update(self, seconds: float) -> None:
        for total in self._totals.values():
            total.age_seconds += seconds
        self._totals = {
            key: total for key, total in self._totals.items() if total.age_seconds < SHOWN_SECONDS
        }

    def draw(self, canvas: pygame.Surface, camera: Vec2d) -> None:
        for total in self._totals.values():
            hurt = total.latest
            style, offset, align = _LOOKS[hurt.cause]
            x, y = hurt.position - camera + offset * (_BOSS_SPREAD if hurt.rank is Rank.BOSS else 1)
            rise = _RISE_PX * (1 - (1 - total.age_seconds / SHOWN_SECONDS) ** 3)
            words = f"{total.damage}{'!' * hurt.critical}"
            lettering.write(canvas, words, x, y - rise, lettering.HEADLINE if hurt.critical else style, align)

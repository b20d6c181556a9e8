"""The tags that spring up beside a fighter in a cascade: who acted, and what came of it."""

from collections.abc import Sequence
from dataclasses import dataclass

import pygame
from pygame import Rect, Vector2

from game.core.text import Catalogue, inked
from game.systems.events import Side
from game.view import palette
from game.view.duel.yields import Yield
from game.view.sprites import icon
from game.view.ui import frames, lettering

POP_SECONDS = 1.3

_ROWS = 6
_ROW_PX = 18
_LOWEST_ROW = {Side.HERO: Rect(4, 212, 124, 17), Side.MONSTER: Rect(440, 212, 196, 17)}
_NEAREST_X = {Side.HERO: 128, Side.MONSTER: 548}
"""Of a tag's edge to its fighter."""
_FLIGHT_SECONDS = 0.1
_SPRING_SECONDS = 0.15
_SPRING_PX = 4
_ICON_PX = 18
_MARKS = {
    "burn": "moves/burning",
    "poison": "moves/poison",
    "chill": "moves/chilled",
    "stun": "moves/stunned",
    "barrier": "moves/barrier",
    "rally": "moves/rage",
    "mend": "interface/heart",
    "bleed": "interface/heart",
    "coins": "interface/coin",
    "dice": "interface/die",
    "reroll": "interface/reroll",
}
_ON_THE_MONSTER = ("damage", "burn", "poison", "chill", "stun")


@dataclass
class Pop:
    area: Rect
    icon: str
    words: str
    mark: str | None
    source: Vector2 | None
    """Where its icon flies in from."""
    age: float = 0.0


class Pops:
    """Each keeps its row for as long as it shows, since figures that scroll can't be read."""

    def __init__(self) -> None:
        self._rows: dict[tuple[Side, int], Pop] = {}

    @property
    def showing(self) -> list[Pop]:
        return list(self._rows.values())

    def add(self, picture: str, name: str, given: Yield | None, source: Rect | None, text: Catalogue) -> None:
        """One that flies in from the strip needs no name, unless it has no figure either."""
        side = Side.MONSTER if given and given.kind in _ON_THE_MONSTER else Side.HERO
        parts = [inked(name, "gold")] * (not source or not given) + [_figure(given, text)] * bool(given)
        words, mark = " ".join(filter(None, parts)), _MARKS.get(given.kind) if given else None
        width = _ICON_PX * (1 + bool(mark)) + lettering.width_of(words, lettering.STRONG) + 6
        row = max(range(_ROWS), key=lambda row: self._age_of(side, row))
        lane = _LOWEST_ROW[side].move(0, -row * _ROW_PX)
        area = Rect(_NEAREST_X[side] - width * (side is Side.HERO), lane.y, width, lane.height)
        area.x = max(lane.x, min(area.x, lane.right - width))
        self._rows[side, row] = Pop(area, picture, words, mark, Vector2(source.center) if source else None)

    def update(self, seconds: float) -> None:
        for pop in self._rows.values():
            pop.age += seconds
        self._rows = {place: pop for place, pop in self._rows.items() if pop.age < POP_SECONDS}

    def give_way(self, areas: Sequence[Rect]) -> None:
        """What the player needs for the next choice comes first."""
        self._rows = {place: pop for place, pop in self._rows.items() if pop.area.collidelist(areas) < 0}

    def draw(self, canvas: pygame.Surface) -> None:
        for pop in self._rows.values():
            area = pop.area.move(0, -round(_SPRING_PX * max(0.0, 1 - pop.age / _SPRING_SECONDS)))
            frames.plate(canvas, area, palette.INK)
            frames.plate(canvas, area.inflate(-2, -2), palette.STONE2)
            lettering.write(canvas, pop.words, area.x + _ICON_PX + 2, area.y + 5, lettering.STRONG)
            if pop.mark:
                icon(pop.mark).draw(canvas, area.right - _ICON_PX // 2 - 1, area.centery)
            spot = Vector2(area.x + _ICON_PX // 2, area.centery)
            if pop.source:
                spot = pop.source.lerp(spot, min(1.0, pop.age / _FLIGHT_SECONDS))
            icon(pop.icon).draw(canvas, *spot)

    def _age_of(self, side: Side, row: int) -> float:
        return self._rows[side, row].age if (side, row) in self._rows else POP_SECONDS


def _figure(given: Yield | None, text: Catalogue) -> str:
    if given is None or given.kind in ("stun", "dice"):
        return ""
    if not given.amount:
        return inked(text("combat.miss" if given.kind == "damage" else "combat.at_limit"), "grey")
    return inked(f"{'-' if given.kind in ('damage', 'bleed') else '+'}{given.amount}", given.ink)

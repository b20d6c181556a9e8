"""The strip that keeps the hand of dice, its rerolls and the coins in view between fights."""

from dataclasses import dataclass

import pygame
from pygame import Rect

from game.core.text import Catalogue
from game.systems.run.state import Run
from game.view import palette
from game.view.sprites import icon
from game.view.ui import frames, lettering
from game.view.ui.widgets import Widget

_HEIGHT_PX = 26
_DIE_PITCH_PX = 24
_DIE_CORNERS = ((0, -10), (11, -2), (11, 2), (0, 10), (-11, 2), (-11, -2))
_DIE_FACE = ((0, -10), (8, 2), (0, 7), (-8, 2))


@dataclass(kw_only=True)
class SmallHand(Widget):
    faces: tuple[int, ...]

    def draw(self, canvas: pygame.Surface, focused: bool) -> None:
        frames.panel(canvas, self.area, corners=False)
        for place, face in enumerate(self.faces):
            x, y = self.area.x + 15 + place * _DIE_PITCH_PX, self.area.centery - 1
            for corners, colour in ((_DIE_CORNERS, palette.BLUE2), (_DIE_FACE, palette.BLUE3)):
                pygame.draw.polygon(canvas, colour, [(x + across, y + down) for across, down in corners])
            lettering.write(canvas, str(face), x + 0.5, y - 3, lettering.OUTLINED, lettering.CENTRE)
        super().draw(canvas, focused)


@dataclass(kw_only=True)
class Counter(Widget):
    icon: str
    count: int

    def draw(self, canvas: pygame.Surface, focused: bool) -> None:
        frames.panel(canvas, self.area, corners=False)
        icon(self.icon).draw(canvas, self.area.x + 13, self.area.centery)
        style = lettering.STRONG if self.count else lettering.FAINT
        lettering.write(canvas, str(self.count), self.area.x + 24, self.area.centery - 4, style)
        super().draw(canvas, focused)


def holdings(
    run: Run, text: Catalogue, top_right: tuple[int, int], *, with_dice: bool = True
) -> list[Widget]:
    """Only what the run's edition has."""
    values, (right, top) = run.content.values, top_right
    widgets: list[Widget] = []

    def next_area(width: int) -> Rect:
        return Rect((widgets[-1].area.left if widgets else right) - width, top, width, _HEIGHT_PX)

    counters = (
        (values.market, "coin", run.coins, text("holdings.coins_tip")),
        (
            run.held.faces,
            "reroll",
            run.held.rerolls,
            text("holdings.rerolls_tip", most=values.hand.most_rerolls),
        ),
    )
    for is_in_play, name, count, tip in counters:
        if is_in_play:
            area = next_area(31 + lettering.width_of("0" * len(str(count)), lettering.STRONG))
            widgets.append(Counter(area=area, icon=f"interface/{name}", count=count, tip=tip))
    if run.held.faces and with_dice:
        area = next_area(len(run.held.faces) * _DIE_PITCH_PX + 7)
        widgets.append(SmallHand(area=area, faces=run.held.faces, tip=text("holdings.dice_tip")))
    return widgets

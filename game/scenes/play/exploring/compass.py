"""The four buttons that take a room's doors, each with the sign of what is behind it."""

from collections.abc import Callable
from dataclasses import dataclass

import pygame
from pygame import Rect

from game.core.units import Direction
from game.scenes.play.session import Session
from game.systems.commands import Move
from game.view.exploring import signs
from game.view.sprites import icon
from game.view.ui.widgets import Button

_CENTRE = (237, 297)


@dataclass(kw_only=True)
class DoorButton(Button):
    sign: str | None

    def draw(self, canvas: pygame.Surface, focused: bool) -> None:
        if not self.sign:
            super().draw(canvas, focused)
            return
        Button(area=self.area, act=self.act, selected=self.selected).draw(canvas, focused)
        for name, across in ((str(self.icon), -8), (self.sign, 8)):
            icon(name).draw(canvas, self.area.centerx + across, self.area.centery - 1)


def door_button(session: Session, side: Direction, go: Callable[[], None]) -> DoorButton:
    run, text, (dx, dy) = session.play.run, session.context.text, side.step
    neighbour = run.room.doors.get(side)
    state = "new"
    if neighbour in run.visited:
        state = "safe" if neighbour in run.cleared else "guarded"
    way, notice = text(f"way.{side}"), signs.door_notices(run).get(side)
    tip = text(f"explore.door_{state}", way=way)
    return DoorButton(
        area=Rect(0, 0, 40, 22).move_to(center=(_CENTRE[0] + 34 * dx, _CENTRE[1] + 25 * dy)),
        icon=f"interface/arrow_{side}",
        sign=notice.icon if notice else None,
        act=go,
        tip=f"{way.capitalize()}. {signs.told(notice, text)}" if notice else tip,
        refusal=session.why_not(Move(side)) if neighbour is None else "",
        selected=neighbour is not None and state == "new",
    )

"""The large map, from which the hero can cross cleared rooms at once."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Rect

from game.scenes.play.session import Session
from game.scenes.shell.dialogue import CENTRE, Modal
from game.systems.commands import Command, Travel
from game.view import palette
from game.view.exploring import minimap
from game.view.exploring.signs import notice_of, told
from game.view.sprites import icon
from game.view.ui import frames, lettering
from game.view.ui.widgets import Button, Widget

_BOX = Rect(0, 0, 440, 316).move_to(center=CENTRE)
_CHART = Rect(_BOX.x + 12, _BOX.y + 18, _BOX.width - 24, 238)
_SCALES = (
    minimap.Scale((40, 28), (58, 44)),
    minimap.Scale((32, 22), (44, 32)),
    minimap.Scale((24, 20), (32, 24)),
)
_ICONS = {"boss": "interface/crown", "monster": "interface/skull", "unknown": "interface/help"}


class _RoomButton(Button):
    """Its sign stays bright even where the hero can't go at once, since routes are planned by it."""

    def draw(self, canvas: pygame.Surface, focused: bool) -> None:
        Button(area=self.area, act=self.act, refusal=self.refusal).draw(canvas, focused)
        if isinstance(self.icon, str):
            icon(self.icon).draw(canvas, self.area.centerx, self.area.centery - 1)


class MapScreen(Modal):
    controls = (Button, _RoomButton)
    tip_area = Rect(_BOX.x + 14, _BOX.bottom - 55, _BOX.width - 28, 20)

    def __init__(self, session: Session, act: Callable[[Command], None]) -> None:
        super().__init__(session.context)
        self._session = session
        self._run = session.play.run
        self._act = act
        self._places = minimap.place_rooms(self._run, _CHART.inflate(-12, -12), _SCALES)
        self.opening_focus = self._places[self._run.room_id].topleft

    def widgets(self) -> list[Widget]:
        close = Rect(0, 0, 110, 22).move_to(midbottom=(_BOX.centerx, _BOX.bottom - 10))
        return [
            *map(self.room_button, self._places),
            self.button(close, "common.close", self.leave, shortcut="map"),
        ]

    def room_button(self, room: int) -> Button:
        area, mark = self._places[room], minimap.mark_of(self._run, self._run.map.rooms[room])
        if room == self._run.room_id:
            return Button(
                area=area, icon="interface/character", act=self.leave, selected=True, tip=self.say("map.here")
            )
        notice, refusal = notice_of(self._run, room), self._session.why_not(Travel(room))
        marked = _ICONS.get(mark, f"interface/{mark}") if mark else None
        tips = [told(notice, self.context.text)] if notice else []
        tips += [] if refusal else [self.say("map.travel")]
        return _RoomButton(
            area=area,
            icon=notice.icon if notice else marked,
            act=partial(self._travel, room),
            refusal=refusal,
            tip=" ".join(tips),
        )

    def explain(self, canvas: pygame.Surface, widget: Widget) -> None:
        """What a room holds matters more than that it is out of reach."""
        if widget.tip and self.tip_area:
            self.paint_tip(canvas, widget.tip, self.tip_area, lettering.WARM)
        else:
            super().explain(canvas, widget)

    def paint(self, canvas: pygame.Surface) -> None:
        run = self._run
        self.paint_box(
            canvas,
            _BOX,
            f"{self.say('hud.floor', floor=run.floor)} · {self.say(f'region.{run.region}.name')}",
        )
        frames.parchment(canvas, _CHART)
        minimap.draw_passages(canvas, run, self._places, palette.WOOD2, width=4)

    def _travel(self, room: int) -> None:
        self.leave()
        self._act(Travel(room))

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
from game.view.ui import frames
from game.view.ui.widgets import Button, Widget

_BOX = Rect(0, 0, 440, 316).move_to(center=CENTRE)
_CHART = Rect(_BOX.x + 12, _BOX.y + 18, _BOX.width - 24, 238)
_SCALES = (minimap.Scale((40, 28), (58, 44)),)
_ICONS = {"boss": "interface/crown", "monster": "interface/skull", "unknown": "interface/help"}


class MapScreen(Modal):
    tip_area = Rect(_BOX.x + 14, _BOX.bottom - 55, _BOX.width - 28, 20)

    def __init__(self, session: Session, act: Callable[[Command], None]) -> None:
        super().__init__(session.context)
        self._session = session
        self._run = session.play.run
        self._act = act
        self._places = minimap.place_rooms(self._run, _CHART.inflate(-12, -12), _SCALES)
        self.focus = self._places[self._run.room_id].topleft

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
        return Button(
            area=area,
            icon=_ICONS.get(mark, f"interface/{mark}") if mark else None,
            act=partial(self._travel, room),
            refusal=self._session.why_not(Travel(room)),
            tip=self.say("map.travel"),
        )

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

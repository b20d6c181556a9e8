"""The large map, from which the hero can cross cleared rooms at once."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Rect

from game.scenes.play.session import Session
from game.scenes.shell.dialogue import CENTRE, Modal
from game.systems.commands import Command, Travel
from game.view import minimap
from game.view.widgets import Button, Widget

_BOX = Rect(0, 0, 400, 286).move_to(center=CENTRE)
_CHART = Rect(_BOX.x + 12, _BOX.y + 18, _BOX.width - 24, 204)
_ROOM_PX = (36, 26)
_PITCH_PX = (52, 40)
_ICONS = {"boss": "interface/crown", "monster": "interface/skull", "unknown": "interface/help"}


class MapScreen(Modal):
    tip_area = Rect(_BOX.x + 14, _BOX.bottom - 56, _BOX.width - 28, 20)

    def __init__(self, session: Session, act: Callable[[Command], None]) -> None:
        super().__init__(session.context)
        self._session = session
        self._run = session.play.run
        self._act = act
        self._places = minimap.place_rooms(self._run, _CHART, _ROOM_PX, _PITCH_PX)
        self.focus = self._places[self._run.room_id].topleft

    def widgets(self) -> list[Widget]:
        run = self._run
        rooms: list[Widget] = []
        for room in minimap.known_rooms(run):
            is_here, mark = room.id == run.room_id, minimap.mark_of(run, room)
            icon = (
                "interface/character" if is_here else _ICONS.get(mark, f"interface/{mark}") if mark else None
            )
            button = Button(
                area=self._places[room.id], icon=icon, act=partial(self._travel, room.id), selected=is_here
            )
            if is_here:
                button.act, button.tip = self.leave, self.say("map.here")
            else:
                button.refusal, button.tip = self._session.why_not(Travel(room.id)), self.say("map.travel")
            rooms.append(button)
        close = Rect(0, 0, 110, 22).move_to(midbottom=(_BOX.centerx, _BOX.bottom - 10))
        return [*rooms, self.button(close, "common.close", self.leave, shortcut="map")]

    def paint(self, canvas: pygame.Surface) -> None:
        run = self._run
        self.paint_box(
            canvas,
            _BOX,
            f"{self.say('hud.floor', floor=run.floor)} · {self.say(f'region.{run.region}.name')}",
        )
        minimap.draw_passages(canvas, run, self._places, width=3)

    def _travel(self, room: int) -> None:
        self.leave()
        self._act(Travel(room))

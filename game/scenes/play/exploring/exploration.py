"""Walking a turn floor, room by room."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import pygame
from pygame import Rect, Vector2

from game.core.events import Event
from game.core.units import Direction
from game.engine.controls import Menu
from game.engine.signals import Pressed, Signal
from game.scenes.play.duel.turn_combat import TurnCombat
from game.scenes.play.exploring import desk
from game.scenes.play.play_scene import PlayScene
from game.scenes.play.session import Session
from game.systems import events
from game.systems.commands import Command, Move, OpenChest
from game.systems.exploring.features import FeatureKind, feature_here
from game.systems.playthrough import Phase
from game.view import palette
from game.view.exploring.chamber import DOOR_SPOTS, FEATURE_SPOT, HERO_SPOT, draw_chamber
from game.view.exploring.descriptions import room_description, room_name
from game.view.exploring.minimap import draw_minimap
from game.view.hero_look import stage_picture
from game.view.particles import Particles
from game.view.portraits import look_of
from game.view.sprites import icon, mirrored
from game.view.ui import frames, lettering
from game.view.ui.widgets import Button, Widget, row

WALK_SECONDS = 0.38
PILOT_WAIT_SECONDS = 0.3
_MAP_PANEL = Rect(514, 4, 122, 76)
_WAYS = dict(zip((Menu.UP, Menu.RIGHT, Menu.DOWN, Menu.LEFT), Direction, strict=True))
_COMPASS_CENTRE = (237, 297)
_FEATURE_BUTTON = Rect(298, 261, 165, 38)
_MENU_BUTTONS = row(Rect(298, 305, 165, 28), 4, 3)
_ARROW_BOB_PX = 2
_DOOR_PICTURE_PX = (70, 96)


@dataclass
class _Walk:
    start: Vector2
    end: Vector2
    then: Callable[[], None] | None
    seconds: float = 0.0


class Exploration(PlayScene):
    name = "exploration"
    tip_area = Rect(desk.ACTION_AREA.x, 337, desk.ACTION_AREA.width, 20)

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._place = Vector2(HERO_SPOT)
        self._faces_left = False
        self._walk: _Walk | None = None
        self._idle_seconds = 0.0
        self._particles = Particles()
        if session.play.phase is Phase.EXPLORING:
            self.announce_floor()

    def surface(self) -> None:
        super().surface()
        if self.is_on_top:
            self._move_on()
        if self.is_on_top:
            self.context.play_music(self.run.region)

    def widgets(self) -> list[Widget]:
        if self.session.play.phase is not Phase.EXPLORING:
            return []
        doors = [self._door_button(side) for side in Direction]
        menus = (
            ("pack", "interface/pack", self.open_pack),
            ("hero", "interface/character", self.open_hero),
            ("map", "interface/map", self.open_map),
            ("pause", "interface/gear", self.pause),
        )
        prompt = self.context.prompt
        buttons = [
            Button(
                area=area,
                icon=name,
                act=act,
                shortcut=action,
                key_label=prompt(action),
                tip=self.say(f"explore.{action}_tip"),
            )
            for area, (action, name, act) in zip(_MENU_BUTTONS, menus, strict=True)
        ]
        minimap = Widget(area=_MAP_PANEL, tip=self.say("hud.map_tip"))
        return [
            self._feature_button(),
            *doors,
            *buttons,
            minimap,
            *desk.desk_widgets(self.run, self.context.text, self.open_pack),
        ]

    def handle(self, signal: Signal) -> None:
        if self.handle_common(signal):
            return
        if not isinstance(signal, Pressed):
            super().handle(signal)
        elif not signal.repeated:
            self._finish_walks()
            if self.is_on_top and not self.put_choice():
                self._press_here(signal)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._particles.update(seconds)
        if self._walk:
            self._walk.seconds += seconds
            self._place = self._walk.start.lerp(self._walk.end, min(1.0, self._walk.seconds / WALK_SECONDS))
            if self._walk.seconds >= WALK_SECONDS:
                self._arrive()
        elif not self._move_on() and not self.put_choice() and self.session.pilot:
            self._idle_seconds += seconds
            if self._idle_seconds >= PILOT_WAIT_SECONDS:
                self._idle_seconds = 0.0
                command = self.session.pilot.command(self.session.play)
                if isinstance(command, Move):
                    self._go(command.direction)
                else:
                    self.act(command)

    def present(self, event: Event) -> None:
        match event:
            case events.FloorBegan(realtime=False):
                self.context.play_music(self.run.region)
                self.announce_floor()
            case events.RoomEntered(came_by=side):
                self._place, self.focus = Vector2(DOOR_SPOTS[side] if side else HERO_SPOT), None
                if side:
                    self._walk_to(HERO_SPOT)
            case events.Rested(regained=life) | events.Healed(life=life):
                x, y = self._place
                self._particles.play("heal", x, y - 24)
                self._particles.say(f"+{life}", x, y - 90, lettering.BIG_NUMBER.coloured(palette.GREEN5))

    def act(self, command: Command) -> None:
        super().act(command)
        if self.session.play.phase is Phase.REALTIME or self.session.is_over:
            self._walk = None
            self.leave()

    def paint(self, canvas: pygame.Surface) -> None:
        run, text = self.run, self.context.text
        draw_chamber(canvas, run, self.context.seconds)
        self._paint_door_arrows(canvas)
        picture = stage_picture(
            look_of(run.character), "move" if self._walk else "idle", self.context.seconds
        )
        frames.ground_shadow(canvas, self._place.x, self._place.y, 48)
        (mirrored(picture) if self._faces_left else picture).draw(canvas, *self._place)
        self._particles.draw(canvas)
        desk.paint_place(canvas, text, run.floor, text(f"region.{run.region}.name"))
        frames.panel(canvas, _MAP_PANEL)
        draw_minimap(canvas, run, _MAP_PANEL.inflate(-10, -10))
        area = desk.paint_desk(canvas, run, text, run.character.life, room_name(run, text))
        lettering.write_paragraph(canvas, room_description(run, text), area)
        self.draw_hint(canvas, ("move", "potion") if self._needs_potion() else ("move",), 30)

    def _needs_potion(self) -> bool:
        hero = self.run.character
        return hero.life * 2 < hero.max_life and any(item.heals for item in self.run.pack.items)

    def _paint_door_arrows(self, canvas: pygame.Surface) -> None:
        bob = _ARROW_BOB_PX if self.context.seconds % 1 < 0.5 else 0
        for side, neighbour in self.run.room.doors.items():
            if neighbour not in self.run.visited and not self._walk:
                x, y = Vector2(DOOR_SPOTS[side]) + Vector2(side.step) * bob
                icon(f"interface/arrow_{side}").draw(canvas, x, y - (14 if side is Direction.SOUTH else 34))

    def _door_button(self, side: Direction) -> Button:
        dx, dy = side.step
        area = Rect(0, 0, 34, 22).move_to(center=(_COMPASS_CENTRE[0] + 37 * dx, _COMPASS_CENTRE[1] + 25 * dy))
        neighbour = self.run.room.doors.get(side)
        state = "new"
        if neighbour in self.run.visited:
            state = "safe" if neighbour in self.run.cleared else "guarded"
        return Button(
            area=area,
            icon=f"interface/arrow_{side}",
            act=partial(self._go, side),
            tip=self.say(f"explore.door_{state}", way=self.say(f"way.{side}")),
            refusal=self.session.why_not(Move(side)) if neighbour is None else "",
            selected=neighbour is not None and state == "new",
        )

    def _feature_button(self) -> Button:
        feature = feature_here(self.run)
        if feature is None:
            nothing = self.say("explore.nothing_tip")
            return Button(
                area=_FEATURE_BUTTON, label=self.say("explore.nothing"), act=lambda: None, refusal=nothing
            )
        return self.button(
            _FEATURE_BUTTON,
            f"feature.{feature}",
            lambda: self._walk_to(FEATURE_SPOT, partial(self.use, feature)),
            icon=f"interface/{feature}",
            shortcut="use",
            key_label=self.context.prompt("use"),
            refusal=self.session.why_not(OpenChest()) if feature is FeatureKind.CHEST else "",
        )

    def _press_here(self, pressed: Pressed) -> None:
        """Directions walk, where on other screens they would move the focus."""
        side = _WAYS.get(pressed.menu) if pressed.menu else None
        if pressed.control == "mouse:left" and pressed.pointer[1] < desk.HERO_PANEL.top:
            doors = {
                side: Rect((0, 0), _DOOR_PICTURE_PX).move_to(midbottom=DOOR_SPOTS[side])
                for side in self.run.room.doors
            }
            side = next((side for side, area in doors.items() if area.collidepoint(pressed.pointer)), None)
        if side in self.run.room.doors:
            self._go(side)
        elif side:
            self.context.mixer.play("menu_refuse", 0.5)
        elif pressed.control == "mouse:left" and _MAP_PANEL.collidepoint(pressed.pointer):
            self.open_map()
        else:
            super().handle(pressed)

    def _go(self, side: Direction) -> None:
        self.session.follow_hint("move")
        self._walk_to(DOOR_SPOTS[side], partial(self.act, Move(side)))

    def _walk_to(self, spot: tuple[int, int], then: Callable[[], None] | None = None) -> None:
        if spot[0] != self._place.x:
            self._faces_left = spot[0] < self._place.x
        self._walk = _Walk(
            self._place, Vector2(spot), then, seconds=WALK_SECONDS * (self._place == Vector2(spot))
        )

    def _arrive(self) -> None:
        walk, self._walk = self._walk, None
        if walk:
            self._place = walk.end
            if walk.then:
                walk.then()
        if self.is_on_top and not self._walk:
            self._move_on()

    def _finish_walks(self) -> None:
        while self._walk and self.is_on_top:
            self._arrive()

    def _move_on(self) -> bool:
        phase = self.session.play.phase
        if self.session.is_over or phase is Phase.REALTIME:
            self.leave()
        elif phase is Phase.DUEL:
            self._place, self._faces_left = Vector2(HERO_SPOT), False
            self.context.stack.push(TurnCombat(self.session))
        return not self.is_on_top

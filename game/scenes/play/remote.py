"""The controls of a replay: pause, speed and floor. Each has a button for the mouse, and a key of its own."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial

import pygame
from pygame import Rect

from game.core.units import VIEW_HEIGHT_PX, VIEW_WIDTH_PX
from game.engine.controls import Device, Menu
from game.engine.signals import Pointed, Pressed, Scrolled, Signal
from game.playtest.chapters import Chapter
from game.playtest.playback import Playback
from game.scenes.play.session import ReplaySession
from game.scenes.shell.bindings import label_of
from game.scenes.shell.work import work_on
from game.systems.recital.recital import Recital
from game.systems.run.setup import REALTIME_FLOORS
from game.view import palette
from game.view.ui import frames, lettering, replay_bar
from game.view.ui.replay_bar import FloorCell, MarkButton, RemoteLayout
from game.view.ui.widgets import Button, draw_tooltip, row, widget_under

SPEEDS = (0.5, 1.0, 2.0, 4.0, 8.0)
SHOWN_SECONDS = 3.5
"""After the watcher's last touch."""
_BAR_SIZE_PX = (292, 24)
_BAR_LEFT = 176
_GAUGE = Rect(0, VIEW_HEIGHT_PX - 3, VIEW_WIDTH_PX, 3)
_TAG_RIGHT = VIEW_WIDTH_PX - 6
_TAG_STYLE = lettering.OUTLINED.coloured(palette.GOLD3)


class Remote:
    """Each scene of a replay has one. What outlasts a scene is in the session."""

    def __init__(
        self,
        session: ReplaySession,
        layout: RemoteLayout,
        open_menu: Callable[[], None],
        leave: Callable[[], None],
    ) -> None:
        self._session = session
        self._context = session.context
        self._open_menu = open_menu
        self._leave = leave
        self._bar = Rect((_BAR_LEFT, layout.bar_top), _BAR_SIZE_PX)
        self._layout = layout

    @property
    def is_shown(self) -> bool:
        return self._is_awake or self._session.is_paused

    def buttons(self) -> list[Button]:
        session, text, bar = self._session, self._context.text, self._bar

        def button(x: int, width: int, name: str, mark: replay_bar.Mark, act: Callable[[], None]) -> Button:
            area = Rect(x, bar.y + 4, width, bar.height - 8)
            return MarkButton(area=area, mark=mark, act=act, tip=text(f"watching.{name}_tip"))

        pausing = ("play", replay_bar.PLAY) if session.is_paused else ("pause", replay_bar.PAUSE)
        chapters = session.playback.chapters
        cells = row(Rect(bar.x + 83, bar.y + 4, bar.width - 106, bar.height - 8), len(chapters), 1)
        return [
            button(bar.x + 4, 17, *pausing, self._toggle_pause),
            button(bar.x + 23, 14, "slower", replay_bar.SLOWER, partial(self._change_speed, -1)),
            button(bar.x + 66, 14, "faster", replay_bar.FASTER, partial(self._change_speed, 1)),
            *map(self._cell, cells, chapters),
            button(bar.right - 20, 16, "menu", replay_bar.MENU, self._open_menu),
        ]

    def handle(self, signal: Signal) -> None:
        if not isinstance(signal, Pressed | Pointed | Scrolled):
            return
        was_shown, self._session.touched_seconds = self.is_shown, self._context.seconds
        match signal:
            case Scrolled(steps):
                self._change_speed(-1 if steps > 0 else 1)
            case Pressed(control="mouse:left") if was_shown:
                self._click(signal.pointer)
            case Pressed(repeated=False):
                self._press(signal.menu)

    def draw(self, canvas: pygame.Surface) -> None:
        session, text, playback = self._session, self._context.text, self._session.playback
        speed = f"{Fraction(session.chosen_speed)}×"
        tag = text("watching.tag", speed=text("watching.paused") if session.is_paused else speed)
        self._draw_tag(canvas, tag)
        if not self.is_shown:
            frames.bar(canvas, _GAUGE, playback.tick / max(1, playback.ticks), palette.GOLD2)
            return
        has_mouse, buttons = self._context.input.device is Device.MOUSE, self.buttons()
        pointed = widget_under(buttons, self._context.input.pointer) if has_mouse else None
        if self._is_awake and not has_mouse:
            top = self._layout.legend_top
            tab = self._bar.move_to(top=top, height=self._bar.top + 1 - top)
            replay_bar.draw_legend(canvas, self._legend(), tab)
        frames.panel(canvas, self._bar, edge=palette.GOLD1, corners=False)
        lettering.write(canvas, speed, self._bar.x + 52, self._bar.y + 8, lettering.HEADING, lettering.CENTRE)
        for button in buttons:
            button.draw(canvas, button is pointed)
        if pointed:
            draw_tooltip(canvas, pointed.tip, pointed.area.inflate(0, 6))

    def _draw_tag(self, canvas: pygame.Surface, tag: str) -> None:
        top = self._layout.tag_top
        if self._layout.has_tag_plate:
            words = Rect(0, top, lettering.width_of(tag, _TAG_STYLE), 8).move_to(right=_TAG_RIGHT)
            frames.plate(canvas, words.inflate(8, 6), palette.INK)
        lettering.write(canvas, tag, _TAG_RIGHT, top, _TAG_STYLE, lettering.RIGHT)

    @property
    def _is_awake(self) -> bool:
        devices = self._context.input
        is_pointed_at = devices.device is Device.MOUSE and self._bar.collidepoint(devices.pointer)
        return is_pointed_at or self._context.seconds - self._session.touched_seconds < SHOWN_SECONDS

    def _cell(self, area: Rect, chapter: Chapter) -> Button:
        playback, text = self._session.playback, self._context.text
        if isinstance(playback.play, Recital):
            icon, tip = "interface/music", text("watching.again_tip")
        elif chapter.is_kings_room:
            icon, tip = "interface/crown", text("watching.king_tip")
        else:
            icon, tip = None, text("watching.floor_tip", floor=chapter.floor)
        return FloorCell(
            area=area,
            label="" if icon else str(chapter.floor),
            icon=icon,
            tip=tip,
            selected=chapter is playback.chapter,
            share=playback.share_played_of(chapter),
            is_realtime=icon is not None or chapter.floor in REALTIME_FLOORS,
            act=partial(self._jump, chapter),
        )

    def _legend(self) -> list[tuple[str, str]]:
        context, text = self._context, self._context.text
        fixed = label_of("pad:a" if context.input.device is Device.PAD else "key:return", text)
        caps = {
            "play" if self._session.is_paused else "pause": context.prompt("confirm") or fixed,
            "speed": "↑↓",
            "again" if len(self._session.playback.chapters) == 1 else "floor": "←→",
            "menu": context.prompt("pause"),
        }
        return [(cap, text(f"watching.{name}")) for name, cap in caps.items() if cap]

    def _click(self, pointer: tuple[int, int]) -> None:
        if button := widget_under(self.buttons(), pointer):
            button.act()
        elif not self._bar.collidepoint(pointer):
            self._toggle_pause()

    def _press(self, meaning: Menu | None) -> None:
        match meaning:
            case Menu.CONFIRM:
                self._toggle_pause()
            case Menu.BACK:
                self._open_menu()
            case Menu.UP | Menu.DOWN:
                self._change_speed(1 if meaning is Menu.UP else -1)
            case Menu.LEFT | Menu.RIGHT:
                self._change_floor(1 if meaning is Menu.RIGHT else -1)

    def _toggle_pause(self) -> None:
        self._session.is_paused = not self._session.is_paused
        self._context.mixer.play("menu_accept")

    def _change_speed(self, way: int) -> None:
        session = self._session
        place = SPEEDS.index(session.chosen_speed) + way
        is_possible = 0 <= place < len(SPEEDS)
        if is_possible:
            session.chosen_speed, session.is_paused = SPEEDS[place], False
        self._context.mixer.play("menu_move" if is_possible else "menu_refuse")

    def _change_floor(self, way: int) -> None:
        """Going back from the first floor starts it again."""
        playback = self._session.playback
        place = max(0, playback.chapters.index(playback.chapter) + way)
        if place < len(playback.chapters):
            self._jump(playback.chapters[place])
        else:
            self._context.mixer.play("menu_refuse")

    def _jump(self, chapter: Chapter) -> None:
        context, playback = self._context, self._session.playback
        context.mixer.play("page")
        if chapter.start:
            self._arrive(playback.at(chapter))
        else:
            title = context.text("watching.winding", floor=chapter.floor)
            work_on(context, title, partial(playback.at, chapter), self._arrive)

    def _arrive(self, playback: Playback) -> None:
        self._session.jump_to(playback)
        self._leave()

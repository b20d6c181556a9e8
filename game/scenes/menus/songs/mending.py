"""Hearing a song's beat as a click, and putting it right. Every change is kept at once."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Rect

from game.engine.controls import WAYS, Menu
from game.engine.signals import Pressed, Signal
from game.rhythm.listening import (
    TAPS_NEEDED,
    Hearing,
    can_double,
    can_halve,
    doubled,
    halved,
    shifted,
    tapped,
)
from game.scenes.menus.songs.playing import PlayingPage
from game.scenes.shell.context import Context
from game.scenes.shell.listing import BOX, CAPTION
from game.scenes.shell.work import work_on
from game.storage.songs.loading import LoadedSong
from game.view import palette
from game.view.songs.lane import draw_lane
from game.view.sprites import sheet
from game.view.ui import frames, lettering
from game.view.ui.vignettes import PLINTH, draw_figures_shadow
from game.view.ui.widgets import Button, Widget, row

TAPPING_ENDS_AFTER_MS = 1600
"""Tapping goes on for as long as the player likes, so that no tap too many presses a button."""
_INSIDE = BOX.inflate(-24, 0)
_LANE = Rect(_INSIDE.x, BOX.y + 26, _INSIDE.width, 76)
_PICTURE = Rect(_INSIDE.x, _LANE.bottom + 4, _INSIDE.width, 34)
_MESSAGE = Rect(_INSIDE.x + 8, _PICTURE.bottom + 20, _INSIDE.width - 16, 33)
_UPPER_ROW = Rect(_INSIDE.x, BOX.bottom - 78, _INSIDE.width, 34)
_LOWER_ROW = Rect(_INSIDE.x, BOX.bottom - 38, _INSIDE.width, 26)
_HOP_PX = 5


class MendingScreen(PlayingPage):
    title_key = "songs.page.mend"

    def __init__(self, context: Context, song: LoadedSong, mended: Callable[[LoadedSong], object]) -> None:
        super().__init__(context, song, _PICTURE)
        self.taps_ms: list[float] | None = None
        """None unless the player is tapping along."""
        self.message = "listen"
        self._mended = mended
        self._earlier: list[Hearing] = []

    def surface(self) -> None:
        super().surface()
        self._sound_the_beat()

    def close(self) -> None:
        self.context.mixer.click_along(())

    def seek(self, ms: float) -> None:
        super().seek(ms)
        self._sound_the_beat()

    def back(self) -> None:
        if self.taps_ms is None:
            super().back()
        else:
            self.context.mixer.play("menu_back")
            self._stop_tapping()

    def update(self, seconds: float) -> None:
        taps_ms = self.taps_ms
        if taps_ms and not -TAPPING_ENDS_AFTER_MS < self.now_ms - taps_ms[-1] < TAPPING_ENDS_AFTER_MS:
            self._judge(taps_ms)

    def widgets(self) -> list[Widget]:
        if self.taps_ms is not None:
            return [self._cancel_button()]
        hearing, earlier = self.song.hearing, self._earlier
        tap, shift = row(_UPPER_ROW, 2)
        halve, double, undo, found = row(_LOWER_ROW, 4)
        return [
            self.button(tap, "songs.mend.tap", self._begin_tapping, icon="interface/crosshair"),
            self._mend_button(shift, "shift", lambda: self._change(shifted(hearing)), icon="songs/metronome"),
            self._mend_button(halve, "halve", lambda: self._change(halved(hearing)), can_halve(hearing)),
            self._mend_button(double, "double", lambda: self._change(doubled(hearing)), can_double(hearing)),
            self._mend_button(undo, "undo", lambda: self._keep(earlier.pop()), bool(earlier)),
            self._mend_button(found, "found", partial(self._change, self.song.found), self.song.is_mended),
            self.back_button(),
            self.seek_bar(),
        ]

    def handle(self, signal: Signal) -> None:
        if isinstance(signal, Pressed) and self.taps_ms is not None and self._is_tap(signal):
            tap_ms = self.context.clock.song_ms_at(signal.wall_ms) % self.song.track.length_ms
            if self.taps_ms and tap_ms < self.taps_ms[-1]:
                self._judge(self.taps_ms)  # The song has come round to its start.
            else:
                self.taps_ms.append(tap_ms)
                self.message = "tap"
        else:
            super().handle(signal)

    def paint(self, canvas: pygame.Surface) -> None:
        super().paint(canvas)
        song, taps_ms = self.song, self.taps_ms
        self._paint_jester(canvas)
        frames.panel(canvas, BOX)
        lettering.write(
            canvas,
            song.track.title,
            BOX.centerx,
            BOX.y + 12,
            lettering.HEADING,
            lettering.CENTRE,
            _INSIDE.width,
        )
        draw_lane(
            canvas, _LANE, song.hearing, self.now_ms, song.hearing.beats_ms if taps_ms is None else taps_ms
        )
        self.paint_times(canvas)
        is_heard = self.context.mixer.is_open or self.message != "listen"
        message = self.say(f"songs.mend.says.{self.message if is_heard else 'no_device'}", count=TAPS_NEEDED)
        if taps_ms is not None:
            self.skyline.draw(canvas, self.now_ms / song.track.length_ms, focused=False)
            gauge = Rect(0, 0, 280, 10).move_to(center=_UPPER_ROW.center)
            is_enough = len(taps_ms) >= TAPS_NEEDED
            colour = palette.GREEN4 if is_enough else palette.CYAN2
            frames.bar(canvas, gauge, len(taps_ms) / TAPS_NEEDED, colour, notches=TAPS_NEEDED)
            message = self.say("songs.mend.says.enough") if is_enough else message
        self._paint_message(canvas, message)
        self._paint_tempo(canvas)

    def _paint_message(self, canvas: pygame.Surface, message: str) -> None:
        spare_px = _MESSAGE.height - len(lettering.wrap(message, _MESSAGE.width)) * lettering.LINE_PX
        lettering.write_paragraph(
            canvas, message, _MESSAGE.move(0, spare_px // 2 + 4), align=lettering.CENTRE
        )

    def _paint_jester(self, canvas: pygame.Surface) -> None:
        """He lands on each beat, but keeps still while the player taps, who should follow their ears."""
        within = self.song.track.beat_at(self.now_ms) % 1 if self.taps_ms is None else 0.0
        draw_figures_shadow(canvas)
        picture = sheet("monsters/court_jester").picture("idle", len(self.taps_ms or ()) / 4)
        picture.draw(canvas, PLINTH[0], PLINTH[1] - 4 * _HOP_PX * within * (1 - within))

    def _paint_tempo(self, canvas: pygame.Surface) -> None:
        song, box = self.song, CAPTION.move_to(height=52)
        frames.panel(canvas, box, corners=False)
        tempo = self.say("songs.bpm", bpm=round(song.hearing.bpm))
        lettering.write(canvas, tempo, box.centerx, box.y + 11, lettering.BIG_NUMBER, lettering.CENTRE)
        state = self.say("songs.mend.mended" if song.is_mended else "songs.mend.as_found")
        lettering.write(
            canvas, state, box.centerx, box.y + 35, lettering.QUIET, lettering.CENTRE, box.width - 12
        )

    def _mend_button(
        self, area: Rect, name: str, act: Callable[[], object], can: bool = True, icon: str | None = None
    ) -> Button:
        refusal = "" if can else self.say(f"songs.mend.{name}_refusal")
        return self.button(area, f"songs.mend.{name}", act, refusal=refusal, icon=icon)

    def _cancel_button(self) -> Button:
        area = _LOWER_ROW.inflate(130 - _LOWER_ROW.width, 0)
        return self.button(area, "work.cancel", self._stop_tapping, tip=self.say("songs.mend.tapping_tip"))

    def _is_tap(self, pressed: Pressed) -> bool:
        on_cancel = pressed.control == "mouse:left" and self._cancel_button().area.collidepoint(
            pressed.pointer
        )
        return not (on_cancel or pressed.repeated or pressed.menu in (Menu.BACK, *WAYS))

    def _begin_tapping(self) -> None:
        self.taps_ms, self.message = [], "tap"
        self._sound_the_beat()

    def _stop_tapping(self) -> None:
        self.taps_ms, self.message, self.focus = None, "listen", None
        self._sound_the_beat()

    def _judge(self, taps_ms: list[float]) -> None:
        self.taps_ms = []
        if len(taps_ms) < TAPS_NEEDED:
            self._ask_again("too_few")
        else:
            fit = partial(tapped, self.song.hearing, taps_ms)
            work_on(self.context, self.say("songs.mend.fitting"), fit, self._take_tapped)

    def _take_tapped(self, hearing: Hearing | None) -> None:
        if hearing is None:
            self._ask_again("uneven")
        else:
            self._stop_tapping()
            self._change(hearing)
            self.context.mixer.play("menu_accept")

    def _ask_again(self, message: str) -> None:
        self.message = message
        self.context.mixer.play("menu_refuse")

    def _change(self, hearing: Hearing) -> None:
        self._earlier.append(self.song.hearing)
        self._keep(hearing)

    def _keep(self, hearing: Hearing) -> None:
        self.song = self.context.folder.library.mend(self.song, hearing)
        self.message = "kept" if self.song.is_mended else "listen"
        self._mended(self.song)
        self._sound_the_beat()

    def _sound_the_beat(self) -> None:
        self.context.mixer.click_along(self.song.hearing.beats_ms if self.taps_ms is None else ())

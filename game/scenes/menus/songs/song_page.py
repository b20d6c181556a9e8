"""One song: what was heard in it, and what can be done with it."""

from functools import partial

import pygame
from pygame import Rect

from game.rhythm.listening import Verdict
from game.scenes.menus.launcher import Launcher
from game.scenes.menus.songs.choosing import ask_to_remove, best_grade, load_then
from game.scenes.menus.songs.mending import MendingScreen
from game.scenes.menus.songs.playing import PlayingPage
from game.scenes.play.practice.sessions import FloorDrill
from game.scenes.shell.listing import BOX, CAPTION
from game.storage.songs.listed import ListedSong, as_text
from game.storage.songs.loading import LoadedSong
from game.systems.run.setup import Mode
from game.view import palette
from game.view.songs.gramophone import draw_gramophone
from game.view.songs.rows import as_minutes
from game.view.songs.skyline import LOUDNESS_COLOURS, Skyline
from game.view.sprites import icon
from game.view.ui import frames, lettering
from game.view.ui.widgets import Chooser, Figure, Widget, column, row

_INSIDE = BOX.inflate(-24, 0)
_PICTURE = Rect(_INSIDE.x, BOX.y + 50, _INSIDE.width, 88)
_VERDICT = Rect(_INSIDE.x, _PICTURE.bottom + 18, _INSIDE.width, 42)
_MAIN_ROW = Rect(_INSIDE.x, _VERDICT.bottom + 8, _INSIDE.width, 38)
_LOWER_ROW = Rect(_INSIDE.x, BOX.bottom - 36, _INSIDE.width, 24)
_LEGEND_GAP_PX = 12


class SongPage(PlayingPage):
    title_key = "menu.songs"

    def __init__(self, launcher: Launcher, listed: ListedSong, song: LoadedSong) -> None:
        super().__init__(launcher.context, song, _PICTURE)
        self._launcher = launcher
        self.listed = listed

    def widgets(self) -> list[Widget]:
        recital, use, trial = row(_MAIN_ROW, 3)
        remove = _LOWER_ROW.move_to(x=trial.x, width=trial.width)
        beat = _LOWER_ROW.move_to(width=use.right - _LOWER_ROW.x)
        offer = partial(self._launcher.offer_recital, self.song.track)
        ask = partial(ask_to_remove, self.context, self.listed, self.leave)
        is_used = self._is_used()
        mend = self.opener(partial(MendingScreen, song=self.song, mended=self._follow))
        return [
            self.button(recital, "songs.page.recital", offer, icon="interface/crown"),
            self.button(
                use,
                "songs.page.used" if is_used else "songs.page.use",
                self._toggle_use,
                icon="songs/tick" if is_used else "interface/die",
                selected=is_used,
            ),
            self.button(trial, "songs.page.try", self._try, icon="interface/stairs"),
            self._difficulty_chooser(beat)
            if self.song.is_map
            else self.button(beat, "songs.page.mend", mend, icon="songs/metronome"),
            self.button(remove, "songs.page.remove", ask, icon="songs/remove"),
            self.back_button(),
            self.seek_bar(),
        ]

    def paint(self, canvas: pygame.Surface) -> None:
        super().paint(canvas)
        draw_gramophone(canvas, self.context.seconds, is_playing=True)
        frames.panel(canvas, BOX)
        title, artist = self.listed.title, self.listed.artist
        fits = lettering.width_of(title, lettering.HEADLINE) <= _INSIDE.width
        style, y = (lettering.HEADLINE, BOX.y + 13) if fits else (lettering.HEADING, BOX.y + 19)
        lettering.write(
            canvas, title, BOX.centerx, y + 6 * (not artist), style, lettering.CENTRE, _INSIDE.width
        )
        lettering.write(
            canvas, artist, BOX.centerx, BOX.y + 35, lettering.WARM, lettering.CENTRE, _INSIDE.width
        )
        self.paint_times(canvas)
        self._paint_legend(canvas)
        self._paint_verdict(canvas)
        self._paint_figures(canvas)

    def _paint_legend(self, canvas: pygame.Surface) -> None:
        names = [self.say(f"songs.page.{name}") for name in ("quiet", "middling", "loud")]
        width = sum(lettering.width_of(name) + 9 + _LEGEND_GAP_PX for name in names) - _LEGEND_GAP_PX
        x, y = _PICTURE.centerx - width // 2, _PICTURE.bottom + 3
        for name, colour in zip(names, LOUDNESS_COLOURS, strict=True):
            frames.plate(canvas, Rect(x, y + 1, 6, 6), colour)
            x += lettering.write(canvas, name, x + 9, y, lettering.QUIET) + 9 + _LEGEND_GAP_PX

    def _paint_verdict(self, canvas: pygame.Surface) -> None:
        song, notice = self.song, self.song.notice
        kind = "map" if song.is_map else "mended" if song.is_mended else Verdict.SURE
        words = notice.told(self.context.text) if notice else self.say(f"songs.page.verdict.{kind}")
        frames.plate(canvas, _VERDICT, palette.WOOD1 if notice else palette.STONE2)
        icon("songs/warning" if notice else "songs/tick").draw(canvas, _VERDICT.x + 16, _VERDICT.centery)
        area = Rect(_VERDICT.x + 32, _VERDICT.y, _VERDICT.width - 40, 3 * lettering.LINE_PX)
        height = min(area.height, len(lettering.wrap(words, area.width)) * lettering.LINE_PX)
        lettering.write_paragraph(canvas, words, area.move(0, (_VERDICT.height - height) // 2 + 2))

    def _paint_figures(self, canvas: pygame.Surface) -> None:
        song = self.song
        figures = (
            ("length", as_minutes(song.track.length_ms)),
            ("tempo", self.say("songs.bpm", bpm=round(song.hearing.bpm)) if song.has_beat else "-"),
            ("objects", str(len(song.track.objects)))
            if song.is_map
            else ("sections", str(len(song.track.sections))),
            ("best", best_grade(self.context, song.track.id) or "-"),
        )
        frames.panel(canvas, CAPTION, corners=False)
        areas = column(CAPTION.x + 6, CAPTION.y + 6, CAPTION.width - 12, 16, len(figures), gap=2)
        for area, (name, value) in zip(areas, figures, strict=True):
            Figure(area=area, label=self.say(f"songs.page.{name}"), value=value).draw(canvas, focused=False)

    def _difficulty_chooser(self, area: Rect) -> Chooser:
        refs = [each.ref for each in self.listed.maps]
        source = self.song.track.source
        number = refs.index(source) if source in refs else 0

        def step(way: int) -> None:
            if len(refs) > 1:
                load_then(self.context, self.listed, refs[(number + way) % len(refs)], self._change_map)

        return Chooser(
            area=area,
            label=self.say("songs.page.difficulty"),
            value=as_text(source.difficulty or "") if source else "",
            tip=self.say("songs.page.difficulty_tip", number=number + 1, count=len(refs)),
            step=step,
            value_width=170,
        )

    def _is_used(self) -> bool:
        own = self.context.own_song
        return own is not None and own.id == self.song.track.id

    def _toggle_use(self) -> None:
        self.context.own_song = None if self._is_used() else self.song.track

    def _try(self) -> None:
        launcher = self._launcher
        launcher.start(
            partial(FloorDrill, self.context, launcher.hero(), Mode.ESCAPE.floors[0], self.song.track)
        )

    def _change_map(self, song: LoadedSong) -> None:
        if self._is_used():
            self.context.own_song = song.track
        self.song, self.skyline = song, Skyline(song.found, _PICTURE)

    def _follow(self, song: LoadedSong) -> None:
        self.song = song
        if self._is_used():
            self.context.own_song = song.track

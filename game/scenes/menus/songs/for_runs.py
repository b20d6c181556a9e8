"""Your songs: the list, and the choice of music for runs."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Rect

from game.scenes.menus.songs.browser import SongBrowser
from game.scenes.menus.songs.choosing import load_then, shortened
from game.scenes.menus.songs.song_page import SongPage
from game.scenes.shell.listing import CAPTION
from game.storage.songs.listed import ListedSong
from game.storage.songs.loading import LoadedSong
from game.storage.songs.places import place_of
from game.view.songs.rows import SongRow
from game.view.ui import frames, lettering
from game.view.ui.widgets import Widget, column

_CHOICES = column(CAPTION.x + 7, CAPTION.y + 19, CAPTION.width - 14, 17, 3, gap=2)


class SongsScreen(SongBrowser):
    title_key = "menu.songs"
    tips_key = "songs.tips"

    def choose(self, song: ListedSong) -> None:
        context, own = self.context, self.context.own_song
        ref = next((each.ref for each in song.maps if own and each.ref == own.source), song.ref)
        load_then(context, song, ref, partial(self._show, song))

    def row(self, song: ListedSong, area: Rect) -> SongRow:
        row, own = super().row(song, area), self.context.own_song
        row.selected = bool(own and own.source and place_of(own.source.path) in song.places)
        return row

    def side_widgets(self) -> list[Widget]:
        own = self.context.own_song
        in_use = "one" if own else "drawn" if self.context.settings.draw_songs else "soundtrack"
        acts: dict[str, Callable[[], None]] = {
            "soundtrack": partial(self._use_list, is_drawn=False),
            "one": self._show_own_song,
            "drawn": partial(self._use_list, is_drawn=True),
        }
        soundtrack, one, drawn = (
            self.button(
                area,
                f"songs.runs.{name}",
                act,
                selected=name == in_use,
                icon="songs/chosen" if name == in_use else "songs/unchosen",
            )
            for area, (name, act) in zip(_CHOICES, acts.items(), strict=True)
        )
        if own:
            one.label, one.tip = own.title, self.say("songs.runs.one_in_use", title=shortened(own.title))
        else:
            one.refusal = self.say("songs.runs.none_chosen")
        if not (self.library.songs() or in_use == "drawn"):
            drawn.refusal = self.say("songs.runs.none_listed")
        return [soundtrack, one, drawn]

    def paint(self, canvas: pygame.Surface) -> None:
        super().paint(canvas)
        frames.panel(canvas, CAPTION, corners=False)
        heading = self.say("songs.runs.heading")
        lettering.write(
            canvas, heading, CAPTION.x + 8, CAPTION.y + 7, lettering.HEADING, limit=CAPTION.width - 16
        )

    def _show(self, listed: ListedSong, song: LoadedSong) -> None:
        """Loading reads a file again if it had been refused or has changed, so its entry may be another."""
        self.context.stack.push(SongPage(self.launcher, self.library.song_at(listed.path) or listed, song))

    def _use_list(self, *, is_drawn: bool) -> None:
        self.context.own_song = None
        self.context.change_settings(draw_songs=is_drawn)

    def _show_own_song(self) -> None:
        own = self.context.own_song
        if own and own.source and (song := self.library.song_at(own.source.path)):
            self.point_at(song)

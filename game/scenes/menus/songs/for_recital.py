"""Choosing the song of a Recital, from the player's own and the game's."""

from functools import partial

import pygame
from msgspec.structs import replace
from pygame import Rect

from game.rhythm.tracks import SongRef
from game.scenes.menus.launcher import Launcher
from game.scenes.menus.songs.browser import SongBrowser
from game.scenes.menus.songs.choosing import load_then, shortened
from game.scenes.shell.context import TITLE
from game.scenes.shell.listing import Entry, Listing, draw_caption
from game.scenes.shell.work import work_on
from game.storage.songs.listed import ListedSong, as_text, named
from game.storage.songs.loading import LoadedSong
from game.view.songs.gramophone import draw_gramophone
from game.view.songs.rows import SongRow
from game.view.songs.titles import title_of_track


class RecitalSongsScreen(SongBrowser):
    title_key = "songs.recital.title"
    tips_key = "songs.recital.tips"

    def __init__(self, launcher: Launcher) -> None:
        super().__init__(launcher)
        content = self.context.content
        for track in map(content.track, content.assets.stems("music/", ".toml")):
            song = named(f"track:{track.id}", title_of_track(track, self.context.text), TITLE)
            bpm = 60_000 * len(track.beats_ms) / track.length_ms
            self.own_songs.append(replace(song, length_ms=track.length_ms, bpm=bpm, track_id=track.id))
            self.own_tracks[song.place] = track

    def choose(self, song: ListedSong) -> None:
        if track := self.own_tracks.get(song.place):
            title = self.say("songs.opening", title=shortened(song.title))
            work_on(
                self.context, title, partial(self.library.with_sections, track), self.launcher.offer_recital
            )
        elif len(song.maps) > 1:
            self.context.stack.push(DifficultyScreen(self.launcher, song))
        else:
            _offer(self.launcher, song, song.ref)

    def row(self, song: ListedSong, area: Rect) -> SongRow:
        row = super().row(song, area)
        if song.place in self.own_tracks:
            row.icon = "interface/crown"
        return row

    def paint(self, canvas: pygame.Surface) -> None:
        super().paint(canvas)
        draw_caption(canvas, self.say("songs.recital.caption"))


class DifficultyScreen(Listing):
    title_key = "songs.page.difficulty"

    def __init__(self, launcher: Launcher, song: ListedSong) -> None:
        super().__init__(launcher.context)
        self._launcher = launcher
        self._song = song

    def entries(self) -> list[Entry]:
        return [
            Entry(
                label=as_text(each.name),
                detail=self.say("songs.objects", count=each.objects),
                icon="songs/beatmap",
                tip=self.say("songs.recital.difficulty_tip"),
                act=partial(_offer, self._launcher, self._song, each.ref),
            )
            for each in self._song.maps
        ]

    def caption(self) -> str:
        return f"{self._song.title[:80]}\n{self._song.artist[:60]}".strip()

    def paint(self, canvas: pygame.Surface) -> None:
        super().paint(canvas)
        draw_gramophone(canvas, self.context.seconds, is_playing=self.context.clock.track is not None)


def _offer(launcher: Launcher, song: ListedSong, ref: SongRef) -> None:
    context = launcher.context

    def offer(loaded: LoadedSong) -> None:
        if notice := loaded.notice:
            context.notices.show(notice.told(context.text))
        launcher.offer_recital(loaded.track)

    load_then(context, song, ref, offer)

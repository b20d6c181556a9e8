"""Choosing one of the player's own beatmaps, and its difficulty, for the real-time floors."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.core.worded import WordedError
from game.rhythm.beatmaps import PlayableMap, difficulties, load_song
from game.scenes.menus.creation import CreationScreen
from game.scenes.menus.launcher import Launcher
from game.scenes.play.practice.sessions import FloorDrill
from game.scenes.shell.context import Context
from game.scenes.shell.dialogue import Answer, Dialogue
from game.scenes.shell.listing import Entry, Listing, LongListing
from game.storage.lazy_list import LazyList
from game.systems.run.setup import Mode
from game.view.hero_look import stage_picture
from game.view.portraits import starting_look


def _song_entry(launcher: Launcher) -> Callable[..., Entry]:
    look = starting_look(launcher.context.content, launcher.hero())
    return partial(Entry, icon="interface/music", picture=partial(stage_picture, look, "idle"))


class SongsScreen(LongListing[Path]):
    title_key = "menu.songs"

    def __init__(self, launcher: Launcher) -> None:
        super().__init__(launcher.context, LazyList())
        self.launcher = launcher
        self.entry = _song_entry(launcher)

    def surface(self) -> None:
        self.context.play_music("title")
        self.items = self.context.folder.song_files()

    def entry_for(self, item: Path) -> Entry:
        return self.entry(
            label=item.stem, detail=item.parent.name, act=partial(offer_song, self.launcher, item)
        )

    def entries(self) -> list[Entry]:
        song = self.context.own_song
        soundtrack = self.entry(
            label=self.say("songs.soundtrack"),
            detail=self.say("songs.replaced", title=song.title) if song else self.say("songs.in_use"),
            tip=self.say("songs.folder", folder=self.context.folder.songs),
            selected=song is None,
            act=partial(setattr, self.context, "own_song", None),
        )
        return [soundtrack]

    def caption(self) -> str:
        return self.say("songs.caption")


class DifficultyScreen(Listing):
    title_key = "menu.songs"

    def __init__(self, launcher: Launcher, path: Path, maps: list[PlayableMap]) -> None:
        super().__init__(launcher.context)
        self.launcher = launcher
        self.entry = _song_entry(launcher)
        self._path = path
        self._maps = maps

    def surface(self) -> None:
        self.context.play_music("title")

    def entries(self) -> list[Entry]:
        return [
            self.entry(
                label=each.name,
                detail=self.say("songs.objects", count=each.objects),
                tip=self.say("songs.difficulty_tip"),
                act=partial(self._choose, each.name),
            )
            for each in self._maps
        ]

    def caption(self) -> str:
        return f"{self._maps[0].title[:80]}\n{self._maps[0].artist[:60]}"

    def _choose(self, difficulty: str) -> None:
        context, launcher = self.context, self.launcher
        try:
            use_song(context, self._path, difficulty)
        except WordedError as error:
            _refuse(context, error)
            return
        drill = partial(FloorDrill, context, launcher.hero(), Mode.ESCAPE.floors[0])
        answers = [
            Answer(self.say("songs.try"), partial(launcher.start, drill)),
            Answer(
                self.say("songs.escape"), lambda: context.stack.push(CreationScreen(launcher, Mode.ESCAPE))
            ),
            Answer(self.say("songs.later"), self.leave),
        ]
        context.stack.push(
            Dialogue(context, difficulty, self.say("songs.chosen"), answers, "interface/music")
        )


def use_song(context: Context, path: Path, difficulty: str | None) -> None:
    context.own_song = load_song(path, difficulty, context.folder.song_cache, context.mixer.length_ms)


def offer_song(launcher: Launcher, path: Path) -> None:
    """Remember a beatmap and ask for its difficulty. In the middle of a run it is only remembered."""
    context = launcher.context
    try:
        maps = difficulties(path)
    except WordedError as error:
        if launcher.is_playing:
            context.notices.show(error.told(context.text), bad=True)
        else:
            _refuse(context, error)
        return
    context.folder.remember_song(path)
    if launcher.is_playing:
        context.notices.show(context.text("songs.added", title=maps[0].title))
    else:
        context.stack.push(DifficultyScreen(launcher, path, maps))


def _refuse(context: Context, error: WordedError) -> None:
    context.stack.push(
        Dialogue(
            context, context.text("songs.refused"), error.told(context.text), icon_name="interface/music"
        )
    )

"""The title menu."""

from functools import partial

import pygame
from pygame import Rect

from game.scenes.menus.creation import CreationScreen
from game.scenes.menus.hall import HallScreen
from game.scenes.menus.help import HelpScreen
from game.scenes.menus.launcher import Launcher
from game.scenes.menus.mods import ModsScreen
from game.scenes.menus.options import OptionsScreen
from game.scenes.menus.practice import PracticeScreen
from game.scenes.menus.saves import SavesScreen, resume, whereabouts
from game.scenes.menus.songs import RecitalSongsScreen, SongsScreen
from game.scenes.shell.screen import Screen
from game.storage.lazy_list import LazyList
from game.storage.problems import Lacking
from game.storage.saves import SavedRun
from game.systems.run.setup import Mode
from game.view.hero_look import stage_picture
from game.view.portraits import starting_look, stored_look
from game.view.scenery import TitleBackdrop
from game.view.ui import frames
from game.view.ui.widgets import Button, Widget, column, row

PILOT_WAIT_SECONDS = 1.0
_HERO_FEET = (150, 310)
_LEFT, _WIDTH_PX, _BOTTOM = 236, 168, 332
_SMALL_ROW = Rect(_LEFT, _BOTTOM - 18, _WIDTH_PX, 18).inflate(62, 0)
_FOOTER = Rect(0, 340, 640, 20)


class TitleScreen(Screen):
    name = "menu"
    tip_area = Rect(20, _FOOTER.y + 6, 600, 11)

    def __init__(self, launcher: Launcher) -> None:
        super().__init__(launcher.context)
        self._launcher = launcher
        self._latest: SavedRun | None = None
        self._saved = LazyList[SavedRun]()
        self._seconds = 0.0
        self._dress()

    def surface(self) -> None:
        self.context.play_music("title")
        self._saved = self.context.folder.runs.saved()
        if (latest := self._saved.first()) != self._latest:
            self._latest, self.focus = latest, None
            self._warn_if_lacking()
        self._dress()
        if self.context.headless:
            self._start_autoplay()

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        if self._seconds >= PILOT_WAIT_SECONDS:
            self._start_autoplay()

    def back(self) -> None:
        self.focus = self.widgets()[-1].area.topleft

    def widgets(self) -> list[Widget]:
        launcher, push = self._launcher, self.context.stack.push
        choices = [
            ("menu.adventure", "die", lambda: push(CreationScreen(launcher, Mode.ADVENTURE))),
            ("menu.escape", "flee", lambda: push(CreationScreen(launcher, Mode.ESCAPE))),
            ("menu.recital", "crown", lambda: push(RecitalSongsScreen(launcher))),
            ("menu.practice", "star", lambda: push(PracticeScreen(launcher))),
            ("menu.songs", "music", lambda: push(SongsScreen(launcher))),
            ("menu.hall", "book", lambda: push(HallScreen(launcher))),
        ]
        small = [
            ("menu.options", self.opener(OptionsScreen)),
            ("menu.mods", self.opener(ModsScreen)),
            ("menu.help", self.opener(partial(HelpScreen, teach=launcher.teach))),
            ("menu.quit", self.leave),
        ]
        areas = column(_LEFT, _BOTTOM - 18 - 25 * len(choices), _WIDTH_PX, 22, len(choices), gap=3)
        small_areas = row(_SMALL_ROW, len(small), 3)
        return [
            *self._continue_buttons(areas[0].top - 3),
            *(
                self.button(area, key, act, icon=f"interface/{icon}")
                for area, (key, icon, act) in zip(areas, choices, strict=True)
            ),
            *(self.button(area, key, act) for area, (key, act) in zip(small_areas, small, strict=True)),
        ]

    def paint(self, canvas: pygame.Surface) -> None:
        context = self.context
        self._backdrop.draw(canvas, context.seconds, context.clock.beat())
        frames.ground_shadow(canvas, *_HERO_FEET, 52)
        stage_picture(self._look, "idle", context.seconds).draw(canvas, *_HERO_FEET)
        frames.veil(canvas, 0.7, area=_FOOTER)

    def _dress(self) -> None:
        """Afresh each time, since a mod may have been turned on or off."""
        self._backdrop = TitleBackdrop()
        latest = self._latest
        self._look = (
            stored_look(latest.file) if latest else starting_look(self.context.content, self._launcher.hero())
        )

    def _warn_if_lacking(self) -> None:
        try:
            if self._latest:
                self.context.roster.content_for(self._latest.file.run)
        except Lacking as problem:
            self.context.folder.report(problem)

    def _continue_buttons(self, bottom: int) -> list[Button]:
        latest, launcher = self._latest, self._launcher
        if latest is None:
            return []
        area = Rect(_LEFT, bottom - 30, _WIDTH_PX, 30)
        detail, act = whereabouts(latest.file.run, self.context.text), partial(resume, launcher, latest)
        button = self.button(area, "menu.continue", act, icon="interface/bed", detail=detail)
        if len(self._saved) == 1:
            return [button]
        others = Button(
            area=Rect(area.right - 26, area.y, 26, area.height),
            icon="interface/character",
            tip=self.say("menu.saves_tip", count=len(self._saved)),
            act=lambda: self.context.stack.push(SavesScreen(launcher, self._saved)),
        )
        button.area.width -= others.area.width + 3
        return [button, others]

    def _start_autoplay(self) -> None:
        launcher = self._launcher
        if launcher.wishes.autoplay and launcher.session is None:
            launcher.begin(launcher.setup())

"""The title menu. It imports nothing that it leads to, so that it appears before the rest has loaded."""

import math
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import Rect

from game.scenes.menus.wishes import Wishes
from game.scenes.shell.context import Context
from game.scenes.shell.screen import Screen
from game.storage.lazy_list import LazyList
from game.storage.problems import Lacking
from game.storage.saves import SavedRun
from game.view.hero_look import HeroLook, stage_picture
from game.view.portraits import starting_look, stored_look
from game.view.scenery import TitleBackdrop
from game.view.sprites import icon
from game.view.ui import frames
from game.view.ui.widgets import Button, Widget, column, row

if TYPE_CHECKING:
    from game.scenes.menus.launcher import Launcher
    from game.storage.crediting import Arrears

PILOT_WAIT_SECONDS = 1.0
RUNS_CREDITED_PER_FRAME = 1
RUNS_CREDITED_ON_LEAVING = 100
"""So that a quick player of an earlier release finds all unlocked that their hall has earned."""
_ROWS = (
    {"adventure": "interface/die"},
    {"daily": "career/daily"},
    {"escape": "interface/flee", "recital": "interface/crown"},
    {"practice": "interface/star", "songs": "interface/music"},
    {"hall": "interface/book", "feats": "career/medal", "codex": "career/codex"},
)
"""Each way's icon, by its name in `destinations.py`."""
_WAYS_THAT_SHOW_UNLOCKS = ("adventure", "escape", "feats", "codex")
_SMALL_WAYS = ("options", "mods", "help")
_HERO_FEET = (144, 310)
_LAURELS = (140, 256, 54)
"""The centre and the radius of the arc over the hero, on which there is a star for each Encore won."""
_LAUREL_STEP_DEGREES = 15
_LEFT, _WIDTH_PX, _BOTTOM = 200, 240, 332
_SMALL_ROW = Rect(_LEFT, _BOTTOM - 18, _WIDTH_PX, 18)
_FOOTER = Rect(0, 340, 640, 20)


class TitleScreen(Screen):
    name = "menu"
    notices_top_px = 126
    """Between the logo and the menu."""
    tip_area = Rect(20, _FOOTER.y + 6, 600, 11)

    def __init__(self, context: Context, wishes: Wishes, launcher: Callable[[], "Launcher"]) -> None:
        super().__init__(context)
        self._wishes = wishes
        self._launcher = launcher
        self._latest: SavedRun | None = None
        self._saved = LazyList[SavedRun]()
        self._looked_into: SavedRun | None = None
        self._look: HeroLook | None = None
        self._backdrop = self._backdrop_earned()
        self._arrears: Arrears | None = None
        self._seconds = 0.0

    def surface(self) -> None:
        self.context.play_music("title")
        self._dress()
        if self._look or self.context.headless:
            self._bring_hero()
        if self.context.headless:
            self._start_autoplay()

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        if self._seconds and not self._look:
            self._bring_hero()
        if self._arrears:
            self._settle_arrears(RUNS_CREDITED_PER_FRAME)
        if self._seconds >= PILOT_WAIT_SECONDS:
            self._start_autoplay()

    def back(self) -> None:
        self.focus = self.widgets()[-1].area.topleft

    def widgets(self) -> list[Widget]:
        lines = column(_LEFT, _SMALL_ROW.top - 25 * len(_ROWS), _WIDTH_PX, 22, len(_ROWS), gap=3)
        *small_areas, last_area = row(_SMALL_ROW, len(_SMALL_WAYS) + 1, 3)
        return [
            *self._continue_buttons(lines[0].top - 3),
            *(
                self.button(area, f"menu.{name}", partial(self._open, name), icon=picture)
                for line, ways in zip(lines, _ROWS, strict=True)
                for area, (name, picture) in zip(row(line, len(ways), 3), ways.items(), strict=True)
            ),
            *(
                self.button(area, f"menu.{name}", partial(self._open, name))
                for area, name in zip(small_areas, _SMALL_WAYS, strict=True)
            ),
            self.button(last_area, "menu.quit", self.leave),
        ]

    def paint(self, canvas: pygame.Surface) -> None:
        context = self.context
        self._backdrop.draw(canvas, context.seconds, context.clock.beat())
        if self._look:
            frames.ground_shadow(canvas, *_HERO_FEET, 52)
            stage_picture(self._look, "idle", context.seconds).draw(canvas, *_HERO_FEET)
        self._paint_laurels(canvas)
        frames.veil(canvas, 0.7, area=_FOOTER)

    def _paint_laurels(self, canvas: pygame.Surface) -> None:
        won, (x, y, radius) = self.context.folder.career.adventures_ladder - 1, _LAURELS
        for number in range(won):
            place = pygame.Vector2(0, -radius).rotate((number - (won - 1) / 2) * _LAUREL_STEP_DEGREES)
            bob = math.sin(2 * self.context.seconds + number)
            icon("interface/star").draw(canvas, x + place.x, y + place.y + bob)

    def _backdrop_earned(self) -> TitleBackdrop:
        return TitleBackdrop(at_dawn=self.context.folder.career.adventures_ladder > 0)

    def _settle_arrears(self, most: int) -> None:
        """Credit what the hall and the records show, and tell of any feat that it earns."""
        from game.storage.crediting import award_feats
        from game.view.ui.feat_cards import reward_words

        context = self.context
        if not (self._arrears and self._arrears.settle(most)):
            return
        self._arrears, feats = None, award_feats(context.folder, context.content)
        self._backdrop = self._backdrop_earned()
        if len(feats) == 1:
            reward = reward_words(feats[0], context.text)
            context.notices.show(
                self.say("menu.feat_earned", name=self.say(f"{feats[0].key}.name"), reward=reward)
            )
        elif feats:
            context.notices.show(self.say("menu.feats_earned", count=len(feats)))

    def _open(self, destination: str) -> None:
        from game.scenes.menus.destinations import DESTINATIONS

        if destination in _WAYS_THAT_SHOW_UNLOCKS:
            self._settle_arrears(RUNS_CREDITED_ON_LEAVING)
        self.context.stack.push(DESTINATIONS[destination](self._launcher()))

    def _continue(self, saved: SavedRun) -> None:
        from game.scenes.menus.saves import resume

        resume(self._launcher(), saved)

    def _list_saves(self) -> None:
        from game.scenes.menus.saves import SavesScreen

        self.context.stack.push(SavesScreen(self._launcher(), self._saved))

    def _dress(self) -> None:
        """Afresh each time, since a mod may have been turned on or off."""
        self._backdrop = self._backdrop_earned()
        self._saved = self.context.folder.runs.saved()
        if (latest := self._saved.first()) != self._latest:
            self._latest, self.focus = latest, None

    def _bring_hero(self) -> None:
        """It takes the content, so at the launch it waits until the menu has been shown once."""
        from game.storage.crediting import Arrears

        latest, content = self._latest, self.context.content
        self._arrears = Arrears(self.context.folder)
        file = latest.file if latest else self.context.folder.runs.ended().first()
        self._look = stored_look(file) if file else starting_look(content, self._wishes.hero(content))
        if latest != self._looked_into:
            self._looked_into = latest
            self._warn_if_lacking()

    def _warn_if_lacking(self) -> None:
        try:
            if self._latest:
                self.context.roster.content_for(self._latest.file.run)
        except Lacking as problem:
            self.context.folder.report(problem)

    def _continue_buttons(self, bottom: int) -> list[Button]:
        latest = self._latest
        if latest is None:
            return []
        area = Rect(_LEFT, bottom - 30, _WIDTH_PX, 30)
        run, act = latest.file.run, partial(self._continue, latest)
        detail = f"{self.say('hud.floor', floor=run.floor.number)} · {run.setup.hero.name}"
        button = self.button(area, "menu.continue", act, icon="interface/bed", detail=detail)
        if len(self._saved) == 1:
            return [button]
        others = Button(
            area=Rect(area.right - 26, area.y, 26, area.height),
            icon="interface/character",
            tip=self.say("menu.saves_tip", count=len(self._saved)),
            act=self._list_saves,
        )
        button.area.width -= others.area.width + 3
        return [button, others]

    def _start_autoplay(self) -> None:
        if self._wishes.autoplay and (launcher := self._launcher()).session is None:
            launcher.begin(launcher.setup())

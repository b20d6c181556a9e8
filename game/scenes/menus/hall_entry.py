"""One run of the hall: its chronicle, and its replay to watch or to keep."""

import contextlib
from functools import partial
from pathlib import Path

import pygame
from pygame import Rect

from game.scenes.menus.launcher import Launcher
from game.scenes.play.endings.chronicle import ChronicleScreen
from game.scenes.shell.dialogue import CENTRE, Dialogue, Modal
from game.storage.folder import DataFolder
from game.storage.hall import HallPlace
from game.storage.problems import Problem
from game.storage.replay_shelf import RECENT_REPLAYS, Keeping
from game.storage.replays import read_replay
from game.storage.saves import SaveFile
from game.systems.run.score import score_of
from game.systems.run.state import Outcome
from game.view.hero_look import stage_picture
from game.view.portraits import stored_look
from game.view.ui import lettering
from game.view.ui.hall_row import draw_rank
from game.view.ui.score_sheet import points_in_words
from game.view.ui.vignettes import draw_niche
from game.view.ui.widgets import Button, Widget, column

_BOX = Rect(0, 0, 380, 232).move_to(center=CENTRE)
_NICHE = Rect(_BOX.x + 14, _BOX.y + 20, 132, 156)
_RANK = Rect(_NICHE.right + 12, _NICHE.y, 34, 30)
_BUTTONS = column(_RANK.x, _RANK.bottom + 10, _BOX.right - 14 - _RANK.x, 26, 4)


def icon_of_outcome(file: SaveFile) -> str:
    return "interface/crown" if file.run.outcome is Outcome.VICTORY else "interface/skull"


def watch_file(launcher: Launcher, path: Path) -> None:
    context = launcher.context
    try:
        launcher.watch(read_replay(path))
    except Problem as problem:
        context.notices.show(problem.told(context.text), bad=True)


class HallEntryScreen(Modal):
    tip_area = Rect(_BOX.x + 14, _NICHE.bottom + 8, _BOX.width - 28, 3 * lettering.LINE_PX + 4)

    def __init__(self, launcher: Launcher, standing: HallPlace) -> None:
        super().__init__(launcher.context)
        self._launcher = launcher
        self._standing = standing
        self._shelf = self.context.folder.runs.replays
        self._look = stored_look(standing.file)
        self._score = score_of(standing.file.run).total
        self._keeping: Keeping | None = None
        if self.context.folder.writable and not self._shelf.keeping_of(standing.id):
            _adopt_last_replay(self.context.folder, standing)

    def surface(self) -> None:
        self._keeping = self._shelf.keeping_of(self._standing.id)
        self.context.play_music("title")

    def widgets(self) -> list[Widget]:
        chronicle, watch, keep, back = _BUTTONS
        refusal = "" if self._keeping else self._about_replay()
        is_kept = self._keeping is Keeping.KEPT
        read = self.opener(partial(ChronicleScreen, file=self._standing.file))
        return [
            self.button(chronicle, "hall.read", read, icon="interface/book", tip=self._about_replay()),
            self.button(watch, "hall.watch_this", self._watch, icon="interface/hourglass", refusal=refusal),
            Button(
                area=keep,
                label=self.say("hall.release" if is_kept else "hall.keep"),
                icon="interface/chest",
                tip=self.say("hall.release_tip" if is_kept else "hall.keep_tip", recent=RECENT_REPLAYS),
                refusal=refusal,
                selected=is_kept,
                act=partial(self._keep, Keeping.RECENT if is_kept else Keeping.KEPT),
            ),
            self.button(
                back, "common.back", self.leave, icon="interface/arrow_west", tip=self._about_replay()
            ),
        ]

    def paint(self, canvas: pygame.Surface) -> None:
        run = self._standing.file.run
        self.paint_box(canvas, _BOX, run.setup.hero.name)
        pose = "victory" if run.outcome is Outcome.VICTORY else "idle"
        draw_niche(canvas, _NICHE, stage_picture(self._look, pose, self.context.seconds))
        draw_rank(canvas, _RANK, self._standing.rank)
        x = _RANK.right + 8
        width = lettering.write(
            canvas, points_in_words(self._score, self.context.text), x, _RANK.y + 2, lettering.HEADLINE
        )
        lettering.write(canvas, self.say("hall.points", count=self._score), x + width + 5, _RANK.y + 9)
        ending = self.say(f"book.{run.outcome}", sex=run.setup.hero.sex)
        facts = f"{ending} · {self.say('hud.floor', floor=run.floor.number)}"
        lettering.write(canvas, facts, x, _RANK.y + 22, lettering.QUIET, limit=_BUTTONS[0].right - x)

    def _about_replay(self) -> str:
        return self.say(f"hall.about_{self._keeping or 'none'}", recent=RECENT_REPLAYS)

    def _watch(self) -> None:
        # Another copy of the game may have moved it since.
        self.surface()
        if self._keeping:
            watch_file(self._launcher, self._shelf.path_of(self._standing.id, self._keeping))

    def _keep(self, keeping: Keeping) -> None:
        context, run_id = self.context, self._standing.id
        try:
            self._shelf.keep(run_id, keeping)
        except Problem as problem:
            context.notices.show(problem.told(context.text), bad=True)
        self._keeping = self._shelf.keeping_of(run_id)
        if self._keeping is keeping is Keeping.KEPT:
            message = f"{self.say('hall.kept_about')}\n\n{self._shelf.path_of(run_id, keeping).absolute()}"
            context.stack.push(Dialogue(context, self.say("hall.kept"), message, icon_name="interface/chest"))


def _adopt_last_replay(folder: DataFolder, standing: HallPlace) -> None:
    """An earlier release recorded only the run that was played last, which may be this one."""
    saved = folder.runs.saved().first()
    if folder.runs.hall.is_latest(standing.id) and not (
        saved and saved.file.saved_at > standing.file.saved_at
    ):
        # A last replay that is missing or damaged says so when it is asked for itself.
        with contextlib.suppress(Problem):
            replay = read_replay(folder.last_replay)
            if replay.start.setup == standing.file.run.setup:
                folder.runs.replays.adopt(standing.id, replay)

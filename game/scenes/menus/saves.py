"""The heroes whose runs can be continued."""

import time
from collections.abc import Callable
from functools import partial

from game.core.text import Catalogue
from game.scenes.menus.launcher import Launcher
from game.scenes.shell.listing import Entry, Listing
from game.storage.problems import Problem
from game.storage.saves import SavedRun, SaveFile
from game.systems.run.snapshot import Snapshot, restore_run
from game.view.hero_look import stage_picture
from game.view.portraits import look_of
from game.view.ui import wording


class SavesScreen(Listing):
    title_key = "saves.title"

    def __init__(self, launcher: Launcher) -> None:
        super().__init__(launcher.context)
        self._launcher = launcher
        self._entries = [
            entry_of(saved.file, self.context.text, "interface/bed", partial(self._resume, saved))
            for saved in self.context.folder.saved_runs()
        ]

    def entries(self) -> list[Entry]:
        return self._entries

    def caption(self) -> str:
        return self.say("saves.caption")

    def _resume(self, saved: SavedRun) -> None:
        self.leave()
        resume(self._launcher, saved)


def resume(launcher: Launcher, saved: SavedRun) -> None:
    try:
        launcher.resume(saved.id)
    except Problem as problem:
        launcher.context.notices.show(problem.told(launcher.context.text), bad=True)


def whereabouts(run: Snapshot, text: Catalogue) -> str:
    return f"{text('hud.floor', floor=run.whereabouts.floor)} · {run.setup.hero.name}"


def entry_of(file: SaveFile, text: Catalogue, icon: str, act: Callable[[], object]) -> Entry:
    """A run, living or ended, as a line of a list."""
    run = restore_run(file.run)
    setup = run.setup
    facts = [
        wording.title_of(setup.hero, text),
        text("hero.level", level=run.character.level),
        text(f"mode.{setup.mode}"),
        text("hud.floor", floor=run.floor),
        *wording.marks_of(run, text),
    ]
    day = time.strftime("%Y-%m-%d %H:%M", time.localtime(file.saved_at))
    return Entry(
        label=setup.hero.name,
        detail=" · ".join(facts),
        icon=icon,
        tip=f"{day} · {text('pause.seed', seed=setup.seed)}",
        act=act,
        picture=partial(stage_picture, look_of(setup.hero, run.character), "idle"),
    )

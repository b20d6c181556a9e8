"""The hall of heroes: the runs that have ended, and the replay of the last one played."""

from functools import partial

from game.scenes.menus.launcher import Launcher
from game.scenes.menus.saves import entry_of
from game.scenes.play.endings.chronicle import ChronicleScreen
from game.scenes.shell.listing import Entry, Listing
from game.storage.problems import Problem
from game.storage.replays import read_replay
from game.storage.saves import SaveFile
from game.systems.run.snapshot import restore_run
from game.systems.run.state import Outcome
from game.view.sprites import sheet


class HallScreen(Listing):
    title_key = "menu.hall"

    def __init__(self, launcher: Launcher) -> None:
        super().__init__(launcher.context)
        self._launcher = launcher
        folder, text = self.context.folder, self.context.text
        self._files = folder.hall()
        watch = Entry(
            label=text("hall.watch"),
            detail=text("hall.watch_detail"),
            icon="interface/hourglass",
            tip=text("hall.watch_tip"),
            refusal="" if folder.last_replay.exists() else text("hall.no_replay"),
            act=self._watch,
            picture=partial(sheet("props/treasure").picture, "idle"),
        )
        self._entries = [watch] + [
            entry_of(
                file,
                text,
                "interface/crown" if _is_won(file) else "interface/skull",
                partial(self._read, file),
            )
            for file in self._files
        ]

    def surface(self) -> None:
        self.context.play_music("title")

    def entries(self) -> list[Entry]:
        return self._entries

    def caption(self) -> str:
        if not self._files:
            return self.say("hall.empty")
        return self.say("hall.caption", runs=len(self._files), wins=sum(map(_is_won, self._files)))

    def _read(self, file: SaveFile) -> None:
        self.context.stack.push(ChronicleScreen(self.context, restore_run(file.run)))

    def _watch(self) -> None:
        try:
            self._launcher.watch(read_replay(self.context.folder.last_replay))
        except Problem as problem:
            self.context.notices.show(problem.told(self.context.text), bad=True)


def _is_won(file: SaveFile) -> bool:
    return file.run.outcome is Outcome.VICTORY

"""The hall of heroes: the runs that have ended, and the replay of the last one played."""

from functools import partial

from game.scenes.menus.launcher import Launcher
from game.scenes.menus.saves import entry_of
from game.scenes.play.endings.chronicle import ChronicleScreen
from game.scenes.shell.listing import Entry, LongListing
from game.storage.problems import Problem
from game.storage.replays import read_replay
from game.storage.saves import SaveFile
from game.systems.run.state import Outcome
from game.view.sprites import sheet

INDEXED_PER_FRAME = 4


class HallScreen(LongListing[SaveFile]):
    title_key = "menu.hall"

    def __init__(self, launcher: Launcher) -> None:
        folder = launcher.context.folder
        super().__init__(launcher.context, folder.runs.ended())
        self._launcher = launcher
        self._has_replay = folder.last_replay.exists()

    def surface(self) -> None:
        self.context.play_music("title")

    def update(self, seconds: float) -> None:
        runs = self.context.folder.runs
        if runs.hall.catch_up(INDEXED_PER_FRAME):
            self.items = runs.hall.entries()
            runs.keep_index()

    def close(self) -> None:
        self.context.folder.runs.keep_index()

    def entries(self) -> list[Entry]:
        watch = Entry(
            label=self.say("hall.watch"),
            detail=self.say("hall.watch_detail"),
            icon="interface/hourglass",
            tip=self.say("hall.watch_tip"),
            refusal="" if self._has_replay else self.say("hall.no_replay"),
            act=self._watch,
            picture=partial(sheet("props/treasure").picture, "idle"),
        )
        return [watch]

    def entry_for(self, item: SaveFile) -> Entry:
        icon = "interface/crown" if item.run.outcome is Outcome.VICTORY else "interface/skull"
        return entry_of(item, self.context.text, icon, self.opener(partial(ChronicleScreen, file=item)))

    def caption(self) -> str:
        hall = self.context.folder.runs.hall
        if not hall.is_indexed:
            return self.say("hall.sorting", runs=hall.count)
        return (
            self.say("hall.caption", runs=hall.count, wins=hall.wins)
            if hall.count
            else self.say("hall.empty")
        )

    def _watch(self) -> None:
        try:
            self._launcher.watch(read_replay(self.context.folder.last_replay))
        except Problem as problem:
            self.context.notices.show(problem.told(self.context.text), bad=True)

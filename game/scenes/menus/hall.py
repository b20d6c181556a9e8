"""The hall of heroes: the runs that have ended, by score or by date, and the last run's replay."""

from dataclasses import dataclass
from functools import partial

import pygame
from pygame import Rect

from game.scenes.menus.hall_entry import HallEntryScreen, icon_of_outcome, watch_file
from game.scenes.menus.launcher import Launcher
from game.scenes.menus.saves import entry_of
from game.scenes.shell.listing import BOX, CAPTION, ROW_AREAS, ROWS, Entry, LongListing
from game.storage.hall import HallOrder, HallPlace
from game.storage.replay_shelf import RECENT_REPLAYS, Keeping
from game.systems.run.score import score_of
from game.view import palette
from game.view.ui.hall_row import HallRow, draw_vacancy
from game.view.ui.score_sheet import points_in_words
from game.view.ui.widgets import Button, Widget, column

INDEXED_PER_FRAME = 4
_SIDE_BUTTONS = column(CAPTION.x, BOX.y + 1, CAPTION.width, 22, 2)
_REPLAY_COLOURS = {Keeping.RECENT: palette.STONE6, Keeping.KEPT: palette.GREEN4, None: None}


@dataclass(frozen=True, kw_only=True)
class _RankedEntry(Entry):
    standing: HallPlace
    score: int


class HallScreen(LongListing[HallPlace]):
    title_key = "hall.title"
    controls = (Button, HallRow)
    least_rows = ROWS

    def __init__(self, launcher: Launcher) -> None:
        folder = launcher.context.folder
        folder.runs.look_at_hall()
        self._order = HallOrder.BEST
        super().__init__(launcher.context, folder.runs.hall.standings(self._order))
        self._launcher = launcher
        self._has_last_replay = folder.last_replay.exists()
        self._keepings: dict[str, Keeping | None] = {}

    def surface(self) -> None:
        self._keepings.clear()
        self.context.play_music("title")

    def update(self, seconds: float) -> None:
        runs = self.context.folder.runs
        if runs.hall.catch_up(INDEXED_PER_FRAME):
            self.items = runs.hall.standings(self._order)
            runs.keep_index()

    def close(self) -> None:
        self.context.folder.runs.keep_index()

    def entry_for(self, item: HallPlace) -> Entry:
        open_ = self.opener(lambda _: HallEntryScreen(self._launcher, item))
        entry = entry_of(item.file, self.context.text, icon_of_outcome(item.file), open_)
        return _RankedEntry(**vars(entry), standing=item, score=score_of(item.file.run).total)

    def widgets(self) -> list[Widget]:
        widgets = super().widgets()
        for place, entry in enumerate(self._shown()):
            assert isinstance(entry, _RankedEntry)
            widgets[place] = self._row(widgets[place].area, entry)
        *listed, back = widgets
        areas = iter(_SIDE_BUTTONS)
        if len(self.items) > 1:
            listed.append(self.button(next(areas), f"hall.order_{self._order}", self._reorder))
        if self._has_last_replay:
            watch = partial(watch_file, self._launcher, self.context.folder.last_replay)
            listed.append(self.button(next(areas), "hall.watch", watch))
        return [*listed, back]

    def paint(self, canvas: pygame.Surface) -> None:
        super().paint(canvas)
        for place in range(len(self._shown()), ROWS):
            rank = self._leaf * ROWS + place + 1
            draw_vacancy(canvas, ROW_AREAS[place], rank, self.say("hall.vacant") if rank == 1 else "")

    def caption(self) -> str:
        hall = self.context.folder.runs.hall
        if not hall.is_indexed:
            return self.say("hall.sorting", runs=hall.count)
        if not hall.count:
            return self.say("hall.empty")
        return self.say("hall.caption", runs=hall.count, wins=hall.wins, recent=RECENT_REPLAYS)

    def _row(self, area: Rect, entry: _RankedEntry) -> Widget:
        run_id = entry.standing.id
        if run_id not in self._keepings:
            self._keepings[run_id] = self.context.folder.runs.replays.keeping_of(run_id)
        keeping = self._keepings[run_id]
        return HallRow(
            area=area,
            label=entry.label,
            detail=entry.detail,
            icon=entry.icon,
            tip=f"{entry.tip} · {self.say(f'hall.replay_{keeping}')}" if keeping else entry.tip,
            act=entry.act,
            rank=entry.standing.rank,
            score=points_in_words(entry.score, self.context.text),
            replay_colour=_REPLAY_COLOURS[keeping],
        )

    def _reorder(self) -> None:
        self._order = HallOrder.LATEST if self._order is HallOrder.BEST else HallOrder.BEST
        self.items, self._leaf = self.context.folder.runs.hall.standings(self._order), 0

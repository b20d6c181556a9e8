"""The story of a run, as an open book: the hero and the path taken, the tale, then relics and damage."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise

import pygame
from pygame import Rect

from game.engine.controls import Menu
from game.engine.signals import Pressed, Signal
from game.scenes.play.endings.reckoning import Reckoning
from game.scenes.shell.bindings import TURNING_BUTTONS
from game.scenes.shell.context import Context
from game.scenes.shell.dialogue import Dialogue
from game.scenes.shell.mashing import MashGuard
from game.scenes.shell.screen import Screen
from game.storage.problems import Problem
from game.storage.saves import SaveFile
from game.systems.run.chronicle import paragraphs
from game.systems.run.score import score_of
from game.systems.run.setup import LAST_FLOOR
from game.systems.run.state import Outcome
from game.systems.run.trail import Trail
from game.view import palette
from game.view.hero_look import stage_picture
from game.view.portraits import stored_look
from game.view.scenery import BookBackdrop
from game.view.ui import lettering, wording
from game.view.ui.lettering import CENTRE, LINE_PX, PAGE, PAGE_HEADING, RIGHT, write
from game.view.ui.score_sheet import points_in_words
from game.view.ui.vignettes import draw_niche
from game.view.ui.widgets import Button, Widget, row

PILOT_SECONDS = 6.0
_PAGES = (Rect(56, 38, 240, 260), Rect(344, 38, 240, 260))
_LINES_PER_PAGE = _PAGES[0].height // LINE_PX
_PREVIOUS, _BUTTONS, _NEXT = Rect(28, 330, 36, 22), Rect(76, 330, 488, 22), Rect(576, 330, 36, 22)
_TURNERS = {-1: _PREVIOUS, 1: _NEXT}
_WAY_OF_ARROW: dict[Menu | None, int] = {Menu.LEFT: -1, Menu.RIGHT: 1}
_TRAIL_PITCH_PX = 6
_LEAST_LINES_ON_A_PAGE = 8


def leaves_of(lines: Sequence[str]) -> list[Sequence[str]]:
    """The last takes some lines from the one before, rather than stand all but empty."""
    starts = list(range(0, len(lines), _LINES_PER_PAGE))
    if len(starts) > 1:
        starts[-1] = min(starts[-1], len(lines) - _LEAST_LINES_ON_A_PAGE)
    return [lines[start:end] for start, end in pairwise([*starts, len(lines)])]


class ChronicleScreen(Screen):
    name = "chronicle"

    def __init__(
        self,
        context: Context,
        file: SaveFile,
        *,
        closes_itself: bool = False,
        try_again: Callable[[], object] | None = None,
    ) -> None:
        """With `try_again`, the run has only just ended, and its score follows."""
        super().__init__(context)
        self._try_again = try_again
        self._guard = MashGuard()
        self._run = file.run
        self._text = wording.with_names_of(file, context.text)
        self._look = stored_look(file)
        self._story = paragraphs(file.run, self._text, file.likeness.relics)
        self._reckoning = Reckoning(file, self._text, context.shown, _PAGES)
        self._backdrop = BookBackdrop()
        self._seconds_left = PILOT_SECONDS if closes_itself else float("inf")
        self._spread = 0
        self._leaves = leaves_of(lettering.wrap("\n\n".join(self._story), _PAGES[0].width, PAGE))
        self._last_spread = len(self._leaves) // 2 + (not self._reckoning.is_empty)

    @property
    def _is_on_reckoning(self) -> bool:
        return self._spread > len(self._leaves) // 2

    def surface(self) -> None:
        self.context.play_music("ending" if self._run.outcome is Outcome.VICTORY else "title")

    def handle(self, signal: Signal) -> None:
        if self._try_again and self._guard.swallows(signal):
            return
        if not (isinstance(signal, Pressed) and self._turn_by_arrow(signal)):
            super().handle(signal)

    def update(self, seconds: float) -> None:
        self._guard.update(seconds)
        self._seconds_left -= seconds
        if self._seconds_left <= 0:
            self.leave()

    def widgets(self) -> list[Widget]:
        context = self.context
        ways = [
            ("book.story" if self._is_on_reckoning else "book.reckoning", self._jump),
            ("book.save", self._save),
            ("book.to_score" if self._try_again else "book.close", self.leave),
        ][self._reckoning.is_empty :]
        areas = row(_BUTTONS, len(ways) + bool(self._try_again), 6)
        *others, close = (self.button(area, *way) for area, way in zip(areas, ways, strict=False))
        if self._try_again:
            key = context.prompt("retry")
            others.append(
                self.button(
                    areas[-1], "score.again", self._try_again, shortcut="retry", key_label=key, tip=""
                )
            )
        return [
            *self._turner("→", 1),
            close,
            *others,
            *self._turner("←", -1),
            *(self._reckoning.widgets if self._is_on_reckoning else ()),
        ]

    def paint(self, canvas: pygame.Surface) -> None:
        self._backdrop.draw(canvas)
        if self._is_on_reckoning:
            self._reckoning.paint(canvas)
            return
        for side, page in enumerate(_PAGES):
            leaf = 2 * self._spread + side - 1
            if leaf < 0:
                self._paint_hero(canvas, page)
            for number, line in enumerate(self._leaves[leaf] if 0 <= leaf < len(self._leaves) else ()):
                write(canvas, line, page.x, page.y + number * LINE_PX, PAGE)

    def _paint_hero(self, canvas: pygame.Surface, page: Rect) -> None:
        run, text = self._run, self._text
        write(canvas, self._title(), page.centerx, page.y, PAGE_HEADING, CENTRE, page.width)
        write(canvas, wording.title_of(run.setup.hero, text), page.centerx, page.y + 12, PAGE, CENTRE)
        niche = Rect(page.x, page.y + 28, 112, 118)
        pose = "victory" if run.outcome is Outcome.VICTORY else "idle"
        draw_niche(canvas, niche, stage_picture(self._look, pose, self.context.seconds))
        left = niche.right + 10
        write(canvas, text(f"book.{run.outcome}", sex=run.setup.hero.sex), left, niche.y + 4, PAGE_HEADING)
        for number, (label, value) in enumerate(self._figures()):
            y = niche.y + 22 + number * 13
            width = write(canvas, value, page.right, y, PAGE, RIGHT)
            write(canvas, label, left, y, PAGE.coloured(palette.WOOD3), limit=page.right - left - width - 4)
        for number, trail in enumerate(run.trails[:LAST_FLOOR]):
            line, place = divmod(number, 5)
            self._paint_trail(canvas, Rect(page.x + 48 * place, niche.bottom + 8 + 46 * line, 46, 44), trail)
        write(
            canvas,
            self._footnote(),
            page.centerx,
            page.bottom - 8,
            PAGE.coloured(palette.WOOD3),
            CENTRE,
            page.width,
        )

    def _paint_trail(self, canvas: pygame.Surface, area: Rect, trail: Trail) -> None:
        """The rooms walked on one floor, ending in red."""
        middle = pygame.Vector2([(min(axis) + max(axis)) / 2 for axis in zip(*trail.cells, strict=True)])
        places = {cell: area.center + (cell - middle) * _TRAIL_PITCH_PX + (0, 4) for cell in trail.cells}
        pygame.draw.rect(canvas, palette.SKIN1, area, 1)
        write(canvas, str(trail.floor), area.x + 3, area.y + 3, PAGE_HEADING)
        for start, end in trail.passages:
            pygame.draw.line(canvas, palette.WOOD3, places[start], places[end])
        for cell, place in places.items():
            colour = palette.RED3 if cell == trail.cells[-1] else palette.WOOD2
            pygame.draw.rect(canvas, colour, (place - (1, 1), (3, 3)))

    def _title(self) -> str:
        return self.say("book.title", name=self._run.setup.hero.name)

    def _figures(self) -> list[tuple[str, str]]:
        run, tally = self._run, self._run.tally
        values = {
            "score": points_in_words(score_of(run).total, self._text),
            "floor": run.floor.number,
            "level": run.hero.level,
            "kills": tally.kills,
            "blow": tally.best_blow,
        }
        notes = {"combo": tally.best_combo, "notes": f"{tally.share_hit:.0%}"} if tally.notes_hit else {}
        return [(self.say(f"book.{name}"), str(value)) for name, value in (values | notes).items() if value]

    def _footnote(self) -> str:
        run = self._run
        marks = wording.marks_of(run, self.context.text)
        return " · ".join([self.say("pause.seed", seed=run.setup.seed), *marks])

    def _turner(self, label: str, way: int) -> list[Button]:
        """There is none where there is no page to turn to."""
        turn = partial(self._turn, way)
        button = Button(area=_TURNERS[way], label=label, act=turn, shortcut=TURNING_BUTTONS[way])
        return [button] if self._has_page(way) else []

    def _has_page(self, way: int) -> bool:
        return 0 <= self._spread + way <= self._last_spread

    def _turn_by_arrow(self, pressed: Pressed) -> bool:
        """Only from a turner, and only as far as a cover: past that, the arrows move the focus."""
        way, focused = _WAY_OF_ARROW.get(pressed.menu), self.focused(self.widgets())
        if not (way and focused and focused.area in _TURNERS.values() and self._has_page(way)):
            return False
        self._turn(way)
        self.focus = _TURNERS[way if self._has_page(way) else -way].topleft
        return True

    def _turn(self, way: int) -> None:
        self._spread += way
        self.context.mixer.play("page")

    def _jump(self) -> None:
        self._spread = 0 if self._is_on_reckoning else self._last_spread
        self.context.mixer.play("page")

    def _save(self) -> None:
        figures = " · ".join(f"{label}: {value}" for label, value in self._figures())
        told = [self._title(), *self._story, *self._reckoning.paragraphs(), f"{figures}\n{self._footnote()}"]
        story = "\n\n".join(told) + "\n"
        try:
            file = self.context.folder.write_chronicle(self._run.setup.hero.name, story)
        except Problem as problem:
            title, message = self.say("bed.not_saved"), problem.told(self.context.text)
        else:
            title, message = self.say("book.saved"), str(file.absolute())
        self.context.stack.push(Dialogue(self.context, title, message, icon_name="interface/book"))

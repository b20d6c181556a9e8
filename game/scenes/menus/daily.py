"""The daily descent: today's hero and twists, the player's best, and the time that is left."""

from collections.abc import Callable
from datetime import UTC, date, datetime, time
from functools import partial
from itertools import takewhile

import pygame
from msgspec.structs import replace
from pygame import Rect

from game.core.text import inked
from game.scenes.menus.launcher import Launcher
from game.scenes.menus.returning import dressed_alike
from game.scenes.menus.saves import resume
from game.scenes.shell.clipboard import copy_to_clipboard
from game.scenes.shell.listing import BOX, draw_caption
from game.scenes.shell.page import CORNER_BUTTON, Page
from game.systems.run.daily import daily_setup, time_to_next_daily, utc_now
from game.systems.run.score import score_of
from game.view import palette
from game.view.hero_look import stage_picture
from game.view.portraits import look_of, starting_character
from game.view.sprites import icon
from game.view.ui import frames, lettering, wording
from game.view.ui.house_rule_card import HouseRuleCard
from game.view.ui.lettering import CENTRE
from game.view.ui.score_sheet import points_in_words
from game.view.ui.sharing import share_line
from game.view.ui.vignettes import draw_figure
from game.view.ui.widgets import Widget, column, row

_INSIDE = BOX.inflate(-24, -20)
_BANNER = _INSIDE.move_to(height=56)
_TWISTS = column(_INSIDE.x, _BANNER.bottom + 20, _INSIDE.width, 54, 2, gap=4)
_BEST, _CLOCK = row(Rect(_INSIDE.x, _TWISTS[-1].bottom + 7, _INSIDE.width, 42), 2)
_BUTTONS = Rect(_INSIDE.x, _INSIDE.bottom - 22, _INSIDE.width, 22)


class DailyScreen(Page):
    title_key = "daily.title"

    def __init__(self, launcher: Launcher, now: Callable[[], datetime] = utc_now) -> None:
        super().__init__(launcher.context)
        self._launcher = launcher
        self._now = now
        self._content = self.context.roster.content_for_a_daily()
        self._turn_to(now().date())

    def surface(self) -> None:
        """A mod that is left out of the descent may have words and pictures for rules of its own."""
        self.context.show(self._content)

    def close(self) -> None:
        self.context.show(self.context.content)

    def update(self, seconds: float) -> None:
        if (today := self._now().date()) != self._day:
            self._turn_to(today)
            self.context.mixer.play("page")

    def widgets(self) -> list[Widget]:
        context, twists = self.context, self._content.daily_twists
        main = self.button(CORNER_BUTTON, "daily.begin", self._begin, shortcut="pad:start")
        others: list[tuple[str, Callable[[], object], str]] = []
        if saved := self._saved:
            tip = self.say("daily.waiting", floor=saved.file.run.floor.number)
            act = partial(self._leave_for, partial(resume, self._launcher, saved))
            main = self.button(CORNER_BUTTON, "daily.resume", act, tip=tip, shortcut="pad:start")
            others.append(("daily.restart", self._begin, self.say("daily.restart_tip")))
        if self._best_run:
            line = share_line(self._best_run, context.text)
            others.append(("daily.share", partial(copy_to_clipboard, context, line), line))
        areas = row(_BUTTONS, len(others)) if others else []
        return [
            main,
            *(
                self.button(area, key, act, tip=tip)
                for area, (key, act, tip) in zip(areas, others, strict=True)
            ),
            *(
                HouseRuleCard.of(twists[twist], area, context.text)
                for twist, area in zip(self._setup.twists, _TWISTS, strict=True)
            ),
            self.back_button(),
        ]

    def paint(self, canvas: pygame.Surface) -> None:
        super().paint(canvas)
        has_buttons = self._saved or self._best_run
        frames.panel(canvas, BOX if has_buttons else BOX.move_to(height=_BEST.bottom + 11 - BOX.y))
        self._paint_banner(canvas)
        lettering.write(canvas, self.say("daily.twists"), _INSIDE.x + 1, _TWISTS[0].y - 12, lettering.HEADING)
        best = self.context.folder.career.dailies.get(self._day.isoformat())
        points = "–" if best is None else points_in_words(best, self.context.text)
        self._paint_figure(canvas, _BEST, "interface/crown", "daily.best", points)
        minutes, seconds = divmod(time_to_next_daily(self._now()).seconds, 60)
        clock = f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"
        self._paint_figure(canvas, _CLOCK, "interface/hourglass", "daily.next", clock)
        self._paint_hero(canvas)

    def _paint_banner(self, canvas: pygame.Surface) -> None:
        frames.panel(canvas, _BANNER, palette.BLUE1, palette.GOLD1, corners=False)
        day = self._day
        words = self.say("daily.date", day=day.day, month=self.say(f"daily.month.{day.month}"), year=day.year)
        width = lettering.write(canvas, words, _BANNER.centerx, _BANNER.y + 12, lettering.HEADLINE, CENTRE)
        for side in (-1, 1):
            icon("career/daily").draw(canvas, _BANNER.centerx + side * (width // 2 + 18), _BANNER.y + 19)
        about = self.say("daily.without_mods" if self.context.content.mods else "daily.about")
        lettering.write(
            canvas, about, _BANNER.centerx, _BANNER.bottom - 18, lettering.WARM, CENTRE, _BANNER.width - 12
        )

    def _paint_figure(
        self, canvas: pygame.Surface, area: Rect, icon_name: str, key: str, figure: str
    ) -> None:
        frames.plate(canvas, area, palette.INK)
        icon(icon_name).draw(canvas, area.x + 22, area.centery)
        lettering.write(canvas, self.say(key), area.x + 42, area.y + 6, lettering.QUIET)
        lettering.write(canvas, figure, area.x + 42, area.y + 20, lettering.BIG_NUMBER)

    def _paint_hero(self, canvas: pygame.Surface) -> None:
        text, sheet = self.context.text, self._setup.hero
        draw_figure(canvas, stage_picture(look_of(self._hero), "idle", self.context.seconds))
        hero = self._hero
        attributes = (
            f"{wording.short_attribute(each, text)} {points}" for each, points in hero.attributes.items()
        )
        lines = (
            f"{inked(sheet.name, 'gold')} · {wording.title_of(sheet, text)}",
            "  ".join(attributes),
            wording.name_of_loot(next(iter(hero.hands.values())), text),
            text(f"{hero.signature_key}.name"),
        )
        draw_caption(canvas, "\n".join(lines))

    def _turn_to(self, day: date) -> None:
        runs = self.context.folder.runs
        setup = daily_setup(day)
        (hero,) = dressed_alike([setup.hero], self._launcher.own_heroes())
        self._day, self._setup, self.focus = day, replace(setup, hero=hero), None
        self._hero = starting_character(self._content, self._setup.hero)
        dawn = datetime.combine(day, time(), UTC).timestamp()
        # Both lists have the latest first, and are read no further back than the day's beginning.
        saved = takewhile(lambda each: each.file.saved_at >= dawn, runs.saved())
        self._saved = next((each for each in saved if each.file.run.setup.daily == day), None)
        ended = takewhile(lambda file: file.saved_at >= dawn, runs.ended())
        tries = (file.run for file in ended if file.run.setup.daily == day)
        self._best_run = max(tries, key=lambda run: score_of(run).total, default=None)

    def _begin(self) -> None:
        self._leave_for(partial(self._launcher.begin, self._setup))

    def _leave_for(self, start: Callable[[], None]) -> None:
        """The run ends at the title menu."""
        self.context.stack.pop_to_first()
        start()

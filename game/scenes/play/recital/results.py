"""How a Recital went: the grade, the figures, and a plot of the timing from which the delay can be set."""

from collections.abc import Callable
from functools import partial
from statistics import pstdev

import pygame
from pygame import Rect

from game.rhythm.calibration import LARGEST_OFFSET_MS
from game.rhythm.notes import Judgement
from game.scenes.play.endings.chronicle import PILOT_SECONDS
from game.scenes.play.recital.session import RecitalSession
from game.scenes.play.session import Request, Session
from game.scenes.shell.page import CORNER_BUTTON, Page
from game.systems.recital.recital import Recital
from game.view import palette
from game.view.notes import JUDGEMENT_COLOURS
from game.view.recital.grades import as_percent, describe_best_recital, draw_medal
from game.view.recital.outline import SongOutline
from game.view.recital.timing_plot import TimingPlot
from game.view.songs.titles import title_of_track
from game.view.sprites import icon
from game.view.ui import frames, lettering
from game.view.ui.lettering import CENTRE, LINE_PX, RIGHT, write
from game.view.ui.widgets import Button, Widget, row

_SCORE = Rect(14, 32, 186, 286)
_TIMING = Rect(206, 32, 420, 286)
_PLOT = Rect(_TIMING.x + 10, _TIMING.y + 68, _TIMING.width - 20, 148)
_OUTLINE = Rect(_PLOT.x + 40, _PLOT.y - 24, _PLOT.width - 84, 21)
_MEDAL = (_SCORE.centerx, _SCORE.y + 46)
_ACTIONS = row(Rect(_TIMING.x + 10, _TIMING.bottom - 34, _TIMING.width - 20, 24), 2, 6)


class ResultsScreen(Page):
    name = "recital_results"
    title_key = "menu.recital"

    def __init__(self, session: Session, recital: Recital, watch: Callable[[], object]) -> None:
        """For a replay's session, too, which can only be looked at."""
        super().__init__(session.context)
        self._recital, self._stage = recital, recital.stage
        self._own = session if isinstance(session, RecitalSession) and not session.pilot else None
        self._watch = watch
        self._seconds_left = float("inf") if self._own else PILOT_SECONDS
        self._plot = TimingPlot(recital.stage, _PLOT.size, self.context.text)
        self._outline = SongOutline(recital.programme, self._stage.track.length_ms, _OUTLINE)

    def surface(self) -> None:
        self.context.play_music("ending" if self._recital.score else "title")

    def update(self, seconds: float) -> None:
        self._seconds_left -= seconds
        if self._seconds_left <= 0:
            self.leave()

    def widgets(self) -> list[Widget]:
        if self._own is None:
            return [self.back_button()]
        retry, key = partial(self._retry, self._own), self.context.prompt("retry")
        return [
            self.button(CORNER_BUTTON, "recital.retry", retry, shortcut="retry", key_label=key),
            self._delay_button(self._own),
            self.button(_ACTIONS[1], "recital.watch", self._watch, icon="interface/hourglass"),
            self.back_button(),
        ]

    def paint(self, canvas: pygame.Surface) -> None:
        super().paint(canvas)
        frames.panel(canvas, _SCORE)
        frames.panel(canvas, _TIMING)
        self._paint_score(canvas)
        self._paint_timing(canvas)

    def _retry(self, session: RecitalSession) -> None:
        session.request = Request.RETRY
        self.leave()

    def _delay_button(self, session: RecitalSession) -> Button:
        """Pressed again, it puts back the delay that the Recital was played with."""
        lateness_ms, played_ms = self._stage.review.lateness_ms, session.offset_ms
        wanted_ms = max(-LARGEST_OFFSET_MS, min(LARGEST_OFFSET_MS, played_ms + (lateness_ms or 0)))
        is_set = self.context.settings.offset_ms != played_ms
        if lateness_ms is None:
            refusal = self.say("recital.delay_unknown")
        else:
            refusal = "" if self._stage.review.is_off_the_beat else self.say("recital.delay_right")
        key = "recital.delay_kept" if refusal else "recital.delay_undo" if is_set else "recital.delay_set"
        figures = {"wanted": f"{wanted_ms:+}", "played": f"{played_ms:+}"}
        return Button(
            area=_ACTIONS[0],
            label=self.say(key, **figures),
            tip=self.say("recital.delay_undo_tip" if is_set else "recital.delay_set_tip", **figures),
            icon="interface/gear",
            refusal=refusal,
            selected=is_set,
            act=partial(self.context.change_settings, offset_ms=played_ms if is_set else wanted_ms),
        )

    def _paint_score(self, canvas: pygame.Surface) -> None:
        stage, score, box = self._stage, self._recital.score, _SCORE
        caster = stage.caster
        draw_medal(canvas, _MEDAL, score.grade if score else None, self.context.seconds)
        if not score:
            icon("interface/skull").draw(canvas, *_MEDAL)
        accuracy = as_percent(self._recital.accuracy)
        write(canvas, accuracy, box.centerx, box.y + 102, lettering.BIG_NUMBER, CENTRE)
        write(canvas, self._verdict(), box.centerx, box.y + 123, lettering.WARM, CENTRE, box.width - 16)
        boss = "beaten" if stage.is_boss_beaten else "unbeaten" if stage.ensemble.has_boss_come else "unmet"
        lines = [
            *(
                (self.say(f"recital.count.{each}"), str(caster.tally[each]), JUDGEMENT_COLOURS[each])
                for each in Judgement
            ),
            (self.say("recital.best_combo"), str(caster.best_combo), palette.STONE7),
            (self.say("recital.boss"), self.say(f"recital.boss_{boss}"), palette.STONE7),
        ]
        for number, (label, value, colour) in enumerate(lines):
            line = Rect(box.x + 12, box.y + 140 + 17 * number, box.width - 24, 15)
            frames.plate(canvas, line, palette.STONE2)
            write(canvas, label, line.x + 5, line.y + 4, lettering.BODY.coloured(colour))
            write(canvas, value, line.right - 5, line.y + 4, lettering.STRONG, RIGHT)
        words = Rect(box.x + 10, box.bottom - 38, box.width - 20, 3 * LINE_PX)
        lettering.write_paragraph(canvas, self._best(), words, lettering.QUIET, CENTRE)

    def _verdict(self) -> str:
        stage = self._stage
        if not self._recital.score:
            return self.say("recital.fell", share=f"{max(0, stage.song_ms) / stage.track.length_ms:.0%}")
        return self.say("recital.finished" if stage.caster.tally[Judgement.MISS] else "recital.full_combo")

    def _best(self) -> str:
        session = self._own
        if session is None:
            return ""
        lines = [self.say("recital.new_best")] if session.is_new_best else []
        if not session.counts_for_a_best:
            lines.append(self.say("recital.no_best_with_help"))
        if best := session.earlier_best:
            key = "recital.earlier_best" if session.is_new_best else "recital.best"
            lines.append(describe_best_recital(key, best, self.context.text))
        return "\n".join(lines)

    def _paint_timing(self, canvas: pygame.Surface) -> None:
        stage, programme, box = self._stage, self._recital.programme, _TIMING
        title = title_of_track(stage.track, self.context.text)
        write(canvas, title, box.x + 12, box.y + 11, lettering.HEADING, limit=box.width - 24)
        facts = [
            self.say(f"recital.density.{programme.density}.name"),
            self.say("recital.notes", count=len(programme.notes)),
        ]
        facts += [self.say("duet.tag")] if programme.is_duet else []
        write(canvas, " · ".join(facts), box.x + 12, box.y + 25, lettering.QUIET)
        self._outline.draw(canvas, None if self._recital.score else stage.song_ms)
        canvas.blit(self._plot.image, _PLOT)
        write(canvas, self._habit(), box.centerx, _PLOT.bottom + 14, align=CENTRE, limit=box.width - 24)

    def _habit(self) -> str:
        review = self._stage.review
        if review.lateness_ms is None:
            return self.say("recital.habit_unknown")
        way = ("late" if review.lateness_ms > 0 else "early") if review.is_off_the_beat else "even"
        return self.say(
            f"recital.habit_{way}", ms=abs(review.lateness_ms), spread=round(pstdev(review.errors_ms))
        )

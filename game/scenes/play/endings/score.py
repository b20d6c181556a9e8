"""The last screen of a run: its score, what it has unlocked, what is nearest, and another try."""

from collections.abc import Callable
from functools import cached_property, partial

import pygame
from msgspec.structs import replace
from pygame import Rect

from game.core.text import inked
from game.engine.signals import Signal
from game.scenes.shell.clipboard import copy_to_clipboard
from game.scenes.shell.context import Context
from game.scenes.shell.listing import draw_caption
from game.scenes.shell.mashing import MashGuard
from game.scenes.shell.page import CORNER_BUTTON, Page
from game.storage.crediting import Credit
from game.storage.saves import SaveFile
from game.systems.career.unlocks import Headway, nearest
from game.systems.run.score import score_of
from game.systems.run.setup import Setup
from game.systems.run.state import Outcome
from game.systems.story.epitaphs import epitaph
from game.view.hero_look import HeroLook, stage_picture
from game.view.portraits import stored_look
from game.view.ui import frames, lettering, wording
from game.view.ui.feat_cards import FeatCard, demand_words, reward_words
from game.view.ui.house_rule_wording import describe_house_rule
from game.view.ui.relic_wording import rule_of
from game.view.ui.score_sheet import ScoreSheet, points_in_words
from game.view.ui.sharing import share_line
from game.view.ui.vignettes import draw_figure
from game.view.ui.widgets import Button, Widget

CARD_SECONDS = 0.35
MOST_CARDS = 6
MOST_UNLOCKS_AT_ONCE = 4

_SHEET = Rect(198, 32, 160, 286)
_FEATS = Rect(362, 32, 272, 286)
_CARD = Rect(_FEATS.x + 10, _FEATS.y + 24, _FEATS.width - 20, 34)
_CARD_PITCH_PX = 38
_HEADING_PX = 20
_SHEET_BUTTON = Rect(_SHEET.x + 10, _SHEET.bottom - 38, _SHEET.width - 20, 28)


class ScoreScreen(Page):
    def __init__(
        self, context: Context, file: SaveFile, credit: Credit | None, begin: Callable[[Setup], object]
    ) -> None:
        """A run that is not kept has no credit. `begin` starts a new run on the terms of this one."""
        super().__init__(context)
        self.title_key = f"score.title.{file.run.outcome}"
        self._file, self._run, self._begin = file, file.run, begin
        self._guard = MashGuard()
        career = context.folder.career
        self._credit = credit or Credit([], career, career)
        self._score = score_of(file.run)
        self._sheet = ScoreSheet(self._score, context.text)
        self._epitaph = epitaph(file.run, wording.with_names_of(file, context.text))
        if file.run.outcome is Outcome.DEFEAT:
            self._epitaph = f"{inked(self.say('score.kings_review'), 'gold')}\n{self._epitaph}"
        self._unlocked = [Headway(feat, feat.at_least, is_earned=True) for feat in self._credit.feats]
        room = MOST_CARDS - min(len(self._unlocked), MOST_UNLOCKS_AT_ONCE)
        self._nearest = nearest(context.content, career, room)
        self._first_unlock = 0
        self._seconds = 0.0

    def try_again(self) -> None:
        self._start(self._run.setup)

    def surface(self) -> None:
        """Feats are today's, and the run may have lacked the mod that has a feat's words and pictures."""
        self.context.show(self.context.content)

    def leave(self) -> None:
        self._tell_unseen_unlocks()
        super().leave()

    def handle(self, signal: Signal) -> None:
        if not self._guard.swallows(signal):
            super().handle(signal)

    def update(self, seconds: float) -> None:
        self._guard.update(seconds)
        total, cards = self._sheet.total_shown(self._seconds), self._cards_shown
        self._seconds += seconds
        if self._sheet.total_shown(self._seconds) != total:
            self.context.mixer.play("coin", 0.6)
        if cards < self._cards_shown <= len(self._unlocks_on_show):
            self.context.mixer.play("relic")

    def widgets(self) -> list[Widget]:
        setup = self._run.setup
        kind = "again_daily" if setup.daily else "again_same" if setup.has_typed_seed else "again"
        tip = self.say(f"score.{kind}_tip")
        return [
            self.button(CORNER_BUTTON, "score.again", self.try_again, shortcut="retry", tip=tip),
            *self._sheet_buttons,
            *self._more_buttons(),
            *self._cards[: self._cards_shown],
            self.button(CORNER_BUTTON.move_to(x=6), "score.menu", self.leave),
        ]

    def paint(self, canvas: pygame.Surface) -> None:
        super().paint(canvas)
        pose = "victory" if self._run.outcome is Outcome.VICTORY else "fallen"
        draw_figure(canvas, stage_picture(self._look, pose, self._seconds))
        draw_caption(canvas, self._epitaph)
        frames.panel(canvas, _SHEET)
        sheet = _SHEET.inflate(-20, -22)
        if self._sheet_buttons:
            sheet.height = _SHEET_BUTTON.top - 2 - sheet.top
        self._sheet.draw(canvas, sheet, self._seconds, self._verdict())
        cards = self._cards
        if not cards:
            return
        frames.panel(canvas, _FEATS)
        firsts = {len(self._unlocks_on_show): "score.nearest"} | (
            {0: "score.unlocked"} if self._unlocked else {}
        )
        for number, card in enumerate(cards[: self._cards_shown]):
            if number in firsts:
                lettering.write(
                    canvas, self.say(firsts[number]), card.area.x, card.area.y - 13, lettering.HEADING
                )

    @cached_property
    def _look(self) -> HeroLook:
        """Found once the screen is open, since that changes which pictures there are."""
        return stored_look(self._file)

    @property
    def _cards_shown(self) -> int:
        return max(0, int((self._seconds - self._sheet.seconds) / CARD_SECONDS))

    @property
    def _unlocks_on_show(self) -> list[Headway]:
        return self._unlocked[self._first_unlock :][:MOST_UNLOCKS_AT_ONCE]

    def _start(self, setup: Setup) -> None:
        self._tell_unseen_unlocks()
        self._begin(setup)

    def _tell_unseen_unlocks(self) -> None:
        """In a notice, for a player who has not waited for their cards, or even for this screen."""
        if self._cards_shown < len(self._unlocks_on_show):
            self.surface()
            rewards = [reward_words(each.feat, self.context.text) for each in self._unlocked]
            self.context.notices.show(self.say("score.unlocked_notice", rewards=" · ".join(rewards)))

    def _verdict(self) -> str:
        before, daily = self._credit.before, self._run.setup.daily
        if self._run.setup.is_playtest:
            return self.say("book.playtest")
        best = before.dailies.get(daily.isoformat(), 0) if daily else before.best_score
        kind = "daily_best" if daily else "best"
        if self._score.total > best:
            return inked(self.say(f"score.new_{kind}"), "gold")
        return self.say(f"score.{kind}", points=points_in_words(best, self.context.text))

    @cached_property
    def _cards(self) -> list[Widget]:
        unlocks = self._unlocks_on_show
        tops = [_CARD_PITCH_PX * number for number in range(len(unlocks))]
        below = _CARD_PITCH_PX * min(len(self._unlocked), MOST_UNLOCKS_AT_ONCE) + _HEADING_PX * bool(unlocks)
        tops += [below + _CARD_PITCH_PX * number for number in range(len(self._nearest))]
        return list(map(self._card, tops, [*unlocks, *self._nearest]))

    def _card(self, top: int, headway: Headway) -> Widget:
        content, text, feat = self.context.content, self.context.text, headway.feat
        tip = [demand_words(feat, text), inked(reward_words(feat, text), "gold")]
        tip += [rule_of(content.relics[feat.relic], text)] if feat.relic else []
        return FeatCard(
            area=_CARD.move(0, top), headway=headway, content=content, text=text, tip="\n".join(tip)
        )

    def _more_buttons(self) -> list[Button]:
        if len(self._unlocked) <= MOST_UNLOCKS_AT_ONCE:
            return []
        last = self._first_unlock + len(self._unlocks_on_show)
        label = f"{self._first_unlock + 1}-{last} / {len(self._unlocked)} →"
        area = Rect(0, 0, 84, 16).move_to(bottomright=(_CARD.right, _CARD.y - 2))
        return [Button(area=area, label=label, tip=self.say("score.more_tip"), act=self._show_more)]

    def _show_more(self) -> None:
        following = self._first_unlock + MOST_UNLOCKS_AT_ONCE
        self._first_unlock = following if following < len(self._unlocked) else 0
        del self._cards

    @cached_property
    def _sheet_buttons(self) -> list[Button]:
        setup, text = self._run.setup, self.context.text
        if setup.daily:
            line = share_line(self._run, text)
            copy = partial(copy_to_clipboard, self.context, line)
            return [self.button(_SHEET_BUTTON, "score.share", copy, icon="career/daily", tip=line)]
        number = self._credit.after.encores_open
        if number == self._credit.before.encores_open:
            return []
        name, hardship = describe_house_rule(list(self.context.content.encores.values())[number - 1], text)
        return [
            Button(
                area=_SHEET_BUTTON,
                label=self.say("score.next_encore", number=number),
                detail=name,
                icon="interface/crown",
                tip=hardship,
                selected=True,
                act=partial(self._start, replace(setup, encore=number)),
            )
        ]

"""The wall of medals: every feat, how near it is, and what it unlocks."""

import math
from dataclasses import dataclass

import pygame
from pygame import Rect

from game.core.text import inked
from game.scenes.menus.album import Album, album_leaves
from game.scenes.shell.context import Context
from game.scenes.shell.listing import BOX, CAPTION
from game.scenes.shell.page import Page
from game.systems.career.feats import Feat
from game.systems.career.unlocks import Headway, headway
from game.view import palette
from game.view.hero_look import stage_picture
from game.view.sprites import Picture, icon
from game.view.ui import feat_cards, frames, lettering, wording
from game.view.ui.lettering import CENTRE, LINE_PX, write
from game.view.ui.relic_card import draw_window
from game.view.ui.relic_facts import families_of
from game.view.ui.relic_looks import icon_of_relic
from game.view.ui.relic_wording import rule_of
from game.view.ui.score_sheet import points_in_words
from game.view.ui.vignettes import PLINTH, draw_figures_shadow
from game.view.ui.widgets import Button, Widget, row

_COLUMNS, _ROWS = 10, 4
_CAREER = Rect(BOX.x + 9, BOX.y + 9, BOX.width - 18, 28)
_WALL = Rect(BOX.x + 10, _CAREER.bottom + 7, BOX.width - 20, 184)
_CARD = Rect(_CAREER.x, _WALL.bottom + 3, _CAREER.width, 46)
_TURNERS = (Rect(BOX.centerx - 70, 330, 30, 20), Rect(BOX.centerx + 40, 330, 30, 20))
_RELIC_WINDOW = Rect(0, 0, 62, 72).move_to(midbottom=(PLINTH[0], PLINTH[1] - 8))
_REWARD = Rect(CAPTION.x, 226, CAPTION.width, 98)
_STANDING_Y_PX = 66
_BOB_PX = 2


@dataclass(kw_only=True, eq=False, repr=False)
class MedalButton(Button):
    headway: Headway
    picture: Picture

    def draw(self, canvas: pygame.Surface, focused: bool) -> None:
        area = self.area
        if focused or self.selected:
            frames.plate(canvas, area, palette.GOLD2 if focused else palette.STONE4)
            frames.plate(canvas, area.inflate(-2, -2), palette.BLUE2 if focused else palette.STONE2)
        if self.headway.is_earned:
            icon("career/ribbon").draw(canvas, area.centerx, area.bottom - 9)
        else:
            bar = Rect(area.x + 7, area.bottom - 7, area.width - 14, 3)
            feat_cards.draw_headway_bar(canvas, bar, self.headway)
        self.picture.draw(canvas, area.centerx, area.y + 20)


class FeatsScreen(Album[Headway], Page):
    title_key = "feats_page.title"
    controls = (*Page.controls, MedalButton)

    def __init__(self, context: Context) -> None:
        feats = headway(context.content, context.folder.career)
        super().__init__(context, album_leaves(feats, _WALL, _COLUMNS, _ROWS), _TURNERS)
        career = context.folder.career
        self._career = [
            ("career/medal", "earned", f"{sum(each.is_earned for each in feats)} / {len(feats)}"),
            ("interface/stairs", "runs", str(len(career.runs))),
            ("interface/star", "score", points_in_words(career.best_score, context.text)),
            ("interface/crown", "encores", str(max(0, career.adventures_ladder - 1))),
        ]

    def cell_for(self, item: Headway, area: Rect) -> Button:
        picture, name = feat_cards.medal(item, self.context.content), self.say(f"{item.feat.key}.name")
        return MedalButton(area=area, label=name, headway=item, picture=picture, act=self.perform)

    def other_widgets(self) -> list[Widget]:
        return [self.back_button()]

    def paint(self, canvas: pygame.Surface) -> None:
        super().paint(canvas)
        frames.panel(canvas, BOX)
        self._paint_career(canvas)
        frames.panel(canvas, _CARD, palette.STONE2, palette.STONE3, corners=False)
        context = self.context
        feat_cards.draw_feat(canvas, _CARD.inflate(-14, -10), self.in_view, context.content, context.text)
        self._paint_reward(canvas, self.in_view.feat)
        self._paint_caption(canvas, self.in_view)

    def _paint_career(self, canvas: pygame.Surface) -> None:
        for area, (picture, name, figure) in zip(row(_CAREER, len(self._career)), self._career, strict=True):
            frames.plate(canvas, area, palette.STONE2)
            icon(picture).draw(canvas, area.x + 13, area.centery)
            left, width = area.x + 26, area.width - 28
            write(canvas, self.say(f"feats_page.{name}"), left, area.y + 5, lettering.QUIET, limit=width)
            write(canvas, figure, left, area.y + 5 + LINE_PX, lettering.STRONG, limit=width)

    def _paint_reward(self, canvas: pygame.Surface, feat: Feat) -> None:
        content, seconds = self.context.content, self.context.seconds
        draw_figures_shadow(canvas)
        if feat.relic:
            relic = content.relics[feat.relic]
            window = _RELIC_WINDOW.move(0, round(_BOB_PX * math.sin(seconds * 2)))
            frames.panel(canvas, window.inflate(6, 6), edge=palette.GOLD2, corners=False)
            draw_window(canvas, window, icon_of_relic(relic), relic.families, seconds)
        else:
            pose = self.showing.pose("victory")
            stage_picture(feat_cards.reward_look(content, feat.id), *pose).draw(canvas, *PLINTH)

    def _paint_caption(self, canvas: pygame.Surface, shown: Headway) -> None:
        unlocked = "feats_page.relic_unlocked" if shown.feat.relic else "feats_page.unlocked"
        standing = inked(self.say(unlocked), "green") if shown.is_earned else self.say("feats_page.locked")
        words, area = "\n".join(self._about_reward(shown.feat)), _REWARD.inflate(-14, -14)
        height = min(area.height, len(lettering.wrap(words, area.width)) * LINE_PX)
        frames.panel(canvas, _REWARD.move_to(height=height + 11), corners=False)
        lettering.write_paragraph(canvas, words, area, align=CENTRE)
        tag = Rect(0, 0, lettering.width_of(standing) + 30, 20).move_to(center=(PLINTH[0], _STANDING_Y_PX))
        frames.panel(canvas, tag, corners=False)
        icon("career/tick" if shown.is_earned else "interface/lock").draw(canvas, tag.x + 12, tag.centery)
        write(canvas, standing, tag.x + 23, tag.centery - 3)

    def _about_reward(self, feat: Feat) -> list[str]:
        content, text = self.context.content, self.context.text
        name = inked(feat_cards.reward_words(feat, text), "gold")
        if feat.relic:
            relic = content.relics[feat.relic]
            return [name, families_of(relic, text), rule_of(relic, text)]
        if feat.hero:
            weapon = [inked(text(f"weapon.{feat.hero.weapon}.name"), "grey")] if feat.hero.weapon else []
            return [name, wording.title_of(feat.hero, text), *weapon]
        return [name, text("feats_page.look")]

"""The hardships and twists that are in force."""

import math

import pygame
from pygame import Rect

from game.scenes.play.session import Session
from game.scenes.shell.dialogue import CENTRE, Modal
from game.view.ui.house_rule_card import HouseRuleCard
from game.view.ui.house_rule_wording import encore_name
from game.view.ui.widgets import Widget, column, row

_MOST_IN_ONE_COLUMN = 5
_COLUMN_PX, _LONE_COLUMN_PX = 294, 400
_CARD_PX = 54
_GAP_PX = 3
_MARGIN_PX = 12
_HEAD_PX, _FOOT_PX = 18, 38
_TALLEST_PX = 344


class HouseRulesScreen(Modal):
    def __init__(self, session: Session) -> None:
        super().__init__(session.context)
        run, text = session.play.run, self.context.text
        rules = run.house_rules.rules
        across = 1 if len(rules) <= _MOST_IN_ONE_COLUMN else 2
        down = math.ceil(len(rules) / across)
        width = _LONE_COLUMN_PX if across == 1 else across * _COLUMN_PX + _GAP_PX
        pitch = min(_CARD_PX + _GAP_PX, (_TALLEST_PX - _HEAD_PX - _FOOT_PX) // down)
        self._box = Rect(0, 0, width + 2 * _MARGIN_PX, _HEAD_PX + down * pitch + _FOOT_PX).move_to(
            center=CENTRE
        )
        heads = row(
            Rect(self._box.x + _MARGIN_PX, self._box.y + _HEAD_PX, width, pitch - _GAP_PX), across, _GAP_PX
        )
        areas = [area for head in heads for area in column(*head.topleft, *head.size, down, _GAP_PX)]
        self._cards = [
            HouseRuleCard.of(
                rule, area, text, encore_name(number, text) if number <= run.setup.encore else ""
            )
            for number, (rule, area) in enumerate(zip(rules, areas, strict=False), start=1)
        ]

    def widgets(self) -> list[Widget]:
        close = Rect(0, 0, 110, 22).move_to(midbottom=(self._box.centerx, self._box.bottom - 11))
        return [self.button(close, "common.close", self.leave), *self._cards]

    def paint(self, canvas: pygame.Surface) -> None:
        self.paint_box(canvas, self._box, self.say("house_rules.title"))

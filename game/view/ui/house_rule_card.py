"""A hardship or a twist on a plate of its own."""

from dataclasses import dataclass

import pygame
from pygame import Rect

from game.core.text import Catalogue
from game.systems.content.house_rules import HouseRule
from game.view import palette
from game.view.ui import frames, lettering
from game.view.ui.house_rule_wording import describe_house_rule
from game.view.ui.lettering import LINE_PX
from game.view.ui.passages import fits
from game.view.ui.relic_facts import glossary_of
from game.view.ui.widgets import Widget

_WELL_PX = 30
_MARGIN_PX = 7
_NAME_PX = LINE_PX + 2
_CAPITAL_PX = 7


@dataclass(kw_only=True, eq=False, repr=False)
class HouseRuleCard(Widget):
    icon: str
    label: str
    statement: str
    caption: str = ""

    @classmethod
    def of(cls, rule: HouseRule, area: Rect, text: Catalogue, caption: str = "") -> "HouseRuleCard":
        """Its tooltip explains the statement's words, and gives the whole of one that is too long for it."""
        name, statement = describe_house_rule(rule, text)
        words = _words_area(area)
        whole = [] if fits(statement, (words.width, words.height - _NAME_PX)) else [statement]
        tip = "\n".join([*whole, *glossary_of([rule], text)])
        return cls(area=area, icon=rule.icon, label=name, statement=statement, caption=caption, tip=tip)

    def draw(self, canvas: pygame.Surface, focused: bool) -> None:
        area, words = self.area, _words_area(self.area)
        frames.panel(
            canvas, area, palette.STONE2, palette.GOLD2 if focused else palette.STONE4, corners=False
        )
        well = Rect(0, 0, _WELL_PX, _WELL_PX).move_to(midleft=(area.x + _MARGIN_PX, area.centery))
        frames.slot(canvas, well, self.icon, palette.GOLD1, palette.BLUE1)
        height = _NAME_PX + (len(lettering.wrap(self.statement, words.width)) - 1) * LINE_PX + _CAPITAL_PX
        top = max(words.y, words.centery - height // 2 - 1)
        taken = lettering.write(canvas, self.caption, words.right, top, lettering.FAINT, lettering.RIGHT)
        lettering.write(canvas, self.label, words.x, top, lettering.HEADING, limit=words.width - taken)
        below = Rect(words.x, top + _NAME_PX, words.width, words.bottom - top - _NAME_PX)
        lettering.write_paragraph(canvas, self.statement, below)


def _words_area(card: Rect) -> Rect:
    left = card.x + _WELL_PX + 2 * _MARGIN_PX
    return Rect(left, card.y + 5, card.right - _MARGIN_PX - left, card.height - 8)

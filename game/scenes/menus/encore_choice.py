"""The creation screen's choice of an Encore, and the programme of hardships that explains it."""

import pygame
from pygame import Rect

from game.core.text import inked
from game.scenes.menus.draft import Draft
from game.scenes.shell.context import Context
from game.systems.run.score import PERCENT_FOR_EACH_ENCORE
from game.view.ui import frames, lettering
from game.view.ui.house_rule_wording import describe_house_rule, encore_name
from game.view.ui.passages import fits
from game.view.ui.widgets import Chooser

_MARGIN_PX = 8
_HEADING_PX = 16


def encores_open(context: Context) -> int:
    return min(context.folder.career.encores_open, len(context.content.encores))


class EncoreChoice:
    def __init__(self, context: Context, draft: Draft) -> None:
        self._context = context
        self._draft = draft

    def chooser(self, area: Rect) -> Chooser:
        text, draft, most = self._context.text, self._draft, encores_open(self._context)

        def step(way: int) -> None:
            draft.encore = (draft.encore + way) % (most + 1)

        value = text("creation.encore_of", number=draft.encore, most=most)
        return Chooser(
            area=area,
            label=text("creation.encore"),
            value=value if draft.encore else text("creation.no_encore"),
            value_width=124,
            step=step,
            tip=text("creation.encore_tip", percent=PERCENT_FOR_EACH_ENCORE),
        )

    def bonus(self) -> str:
        percent = PERCENT_FOR_EACH_ENCORE * self._draft.encore
        return inked(self._context.text("creation.encore_bonus", percent=percent), "green")

    def statement(self) -> str:
        """Of the hardship that the chosen one adds."""
        name, rule = self._hardships()[-1]
        title = f"{encore_name(self._draft.encore, self._context.text)} · {name}"
        return f"{inked(title, 'gold')}\n{rule}"

    def draw_programme(self, canvas: pygame.Surface, area: Rect) -> None:
        """The newest hardship first. Where room runs out, the oldest have only their names."""
        text = self._context.text
        frames.panel(canvas, area, corners=False)
        inner = area.inflate(-2 * _MARGIN_PX, -2 * _MARGIN_PX)
        lettering.write(canvas, encore_name(self._draft.encore, text), *inner.topleft, lettering.HEADING)
        lettering.write(canvas, self.bonus(), *inner.topright, align=lettering.RIGHT)
        words = Rect(inner.x, inner.y + _HEADING_PX, inner.width, inner.height - _HEADING_PX)
        programmes = map(self._programme, range(self._draft.encore, 1, -1))
        fullest = next((each for each in programmes if fits(each, words.size)), self._programme(1))
        lettering.write_paragraph(canvas, fullest, words)

    def _programme(self, stated: int) -> str:
        lines: list[str] = []
        for age, (name, rule) in enumerate(reversed(self._hardships())):
            if age == 1:
                lines += ["", inked(self._context.text("creation.earlier_encores"), "grey")]
            lines.append(inked(f"{self._draft.encore - age}. {name}", "cyan" if age else "gold"))
            if age < stated:
                lines.append(rule)
        return "\n".join(lines)

    def _hardships(self) -> list[tuple[str, str]]:
        content, text = self._context.content, self._context.text
        rules = list(content.encores.values())[: self._draft.encore]
        return [describe_house_rule(rule, text) for rule in rules]

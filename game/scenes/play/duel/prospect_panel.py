"""Under the relics: what they would add to the action in focus. Its tooltip names each one's part."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import pygame
from pygame import Rect

from game.core.text import Catalogue, inked
from game.rpg.library import Library
from game.scenes.play.duel.prospects import Contribution, Prospect
from game.view.duel.yields import Yield
from game.view.sprites import icon
from game.view.ui import frames, lettering
from game.view.ui.bearers import icon_of_bearer, name_of_bearer
from game.view.ui.widgets import Widget

_WIDTH_PX = 128
"""Any wider, and it would lie on the hero."""
_LOWEST_Y = 211
_MARGIN_PX = 5
_ICON_PX = 16
_MOST_PARTS_TOLD = 14


class ProspectLine(NamedTuple):
    words: str
    icons: tuple[str, ...] = ()
    """A heading has none."""

    @property
    def height(self) -> int:
        return _ICON_PX - 1 if self.icons else lettering.LINE_PX


@dataclass(kw_only=True)
class ProspectPanel(Widget):
    lines: list[ProspectLine]
    keys: frozenset[str]
    """Of all that would act."""

    def paint(self, canvas: pygame.Surface) -> None:
        """Not with the other widgets, which would hide the words that the last blow left over the hero."""
        frames.panel(canvas, self.area, corners=False)
        left, right, y = self.area.x + _MARGIN_PX + 1, self.area.right - _MARGIN_PX, self.area.y + _MARGIN_PX
        for line in self.lines:
            width = lettering.write(canvas, line.words, left, y + (line.height - 7) // 2, lettering.QUIET)
            pitch = min(_ICON_PX, (right - left - width - 2 - _ICON_PX) / max(1, len(line.icons) - 1))
            for place, name in enumerate(reversed(line.icons)):
                icon(name).draw(canvas, right - _ICON_PX // 2 - place * pitch, y + _ICON_PX // 2)
            y += line.height


def prospect_panel(
    prospects: Sequence[Prospect],
    top_left: tuple[int, int],
    library: Library,
    text: Catalogue,
) -> ProspectPanel | None:
    if not prospects:
        return None
    lines = []
    for heading, parts, totals in prospects:
        lines.append(ProspectLine(inked(text(f"prospect.{heading}"), "gold")))
        for total in totals:
            icons = (icon_of_bearer(part.bearer, library) for part in parts if _counts_towards(part, total))
            lines.append(ProspectLine(total.worded(text), tuple(dict.fromkeys(icons))))
    lines = _as_many_as_fit(lines, _LOWEST_Y - top_left[1] - 2 * _MARGIN_PX, text)
    return ProspectPanel(
        area=Rect(top_left, (_WIDTH_PX, sum(line.height for line in lines) + 2 * _MARGIN_PX)),
        lines=lines,
        keys=frozenset(part.bearer.key for prospect in prospects for part in prospect.parts),
        tip=_account(prospects, text),
    )


def _counts_towards(part: Contribution, total: Yield) -> bool:
    return total.kind == ("damage" if part.gives.kind == "flare" else part.gives.kind)


def _as_many_as_fit(lines: list[ProspectLine], height: int, text: Catalogue) -> list[ProspectLine]:
    """Icons give way first, and then the last lines."""
    if sum(line.height for line in lines) <= height:
        return lines
    bare, room = [ProspectLine(line.words) for line in lines], height // lettering.LINE_PX
    if len(bare) <= room:
        return bare
    return [*bare[: room - 1], ProspectLine(text("prospect.more", count=len(bare) - room + 1))]


def _account(prospects: Sequence[Prospect], text: Catalogue) -> str:
    lines, most = [], _MOST_PARTS_TOLD // len(prospects)
    for heading, parts, _ in prospects:
        lines.append(inked(text(f"prospect.{heading}"), "gold"))
        for bearer, gives in parts[:most]:
            words = gives.worded(text)
            told = text("prospect.counted", gives=words) if gives.kind == "boost" else words
            lines.append(f"{name_of_bearer(bearer, text)}: {told}")
        lines += [text("prospect.more", count=len(parts) - most)] * (len(parts) > most)
    return "\n".join([*lines, inked(text("prospect.luck"), "grey")])

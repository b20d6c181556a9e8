"""What each relic of a strip says on hover or focus: its rule, its keywords and what it has done."""

from dataclasses import dataclass

import pygame
from pygame import Rect

from game.core.text import Catalogue, inked
from game.rpg.relics import Chord, Relic
from game.systems.run.ledger import Ledger
from game.view import media
from game.view.ui.relic_facts import meaning_of
from game.view.ui.relic_strip import CELL_PX, Held, RelicStrip, draw_held
from game.view.ui.relic_wording import explained_rule, keywords_of
from game.view.ui.widgets import Widget

TURN_FLOOR_STRIP = Rect(4, 26, 11 * CELL_PX, 3 * CELL_PX)
"""Under the floor's name, the same while exploring as in a duel."""

_MOST_KEYWORDS = 3
"""Any more might not fit on the screen."""


@dataclass(kw_only=True)
class RelicSpot(Widget):
    """The strip draws the relic, but may have closed up over it."""

    held: Held

    def draw(self, canvas: pygame.Surface, focused: bool) -> None:
        if focused:
            draw_held(canvas, self.held, self.held.cell)
            Widget(area=self.held.cell).draw(canvas, focused)


def relic_spots(strip: RelicStrip, ledger: Ledger, text: Catalogue) -> list[Widget]:
    tables = (ledger.acted, ledger.by_turns, ledger.in_real_time)
    return [
        RelicSpot(
            area=held.area,
            held=held,
            tip=_tip(held.bearer, held.family, text, *(table.get(key, 0) for table in tables)),
        )
        for key, held in strip.held.items()
    ]


@media.kept_for_floor(256)
def _tip(
    bearer: Relic | Chord, family: str, text: Catalogue, acted: int, by_turns: int, in_real_time: int
) -> str:
    """A screen asks for its widgets several times a frame."""
    lines = [explained_rule(bearer, text)]
    if isinstance(bearer, Chord):
        lines.append(text("held.chord", count=bearer.relics, family=text(f"relic_family.{family}.name")))
    if acted:
        lines.append(text("held.acted", count=acted))
    elif any(effect.when for effect in bearer.effects):
        # One that only changes a number, such as life, is at work without ever acting.
        lines.append(text("held.idle"))
    damage = {"held.by_turns": by_turns, "held.in_real_time": in_real_time}
    lines += [text(key, amount=amount) for key, amount in damage.items() if amount]
    lines += [
        f"{inked(text(f'{keyword}.name'), 'cyan')}: {inked(meaning_of(keyword, text), 'grey')}"
        for keyword in keywords_of(bearer.effects)[:_MOST_KEYWORDS]
    ]
    return "\n".join(lines)

"""The combo, how far it is from the next tier, and the beat."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import Rect

from game.core.text import Catalogue
from game.rhythm.tiers import Tier, tier_for
from game.systems.realtime.casting import DAMAGE_PER_COMBO
from game.systems.realtime.definitions import BEATS_PER_BAR
from game.systems.realtime.world import World
from game.view import palette
from game.view.realtime.kept_panel import Easel, KeptPanel
from game.view.ui import frames, lettering
from game.view.ui.lettering import RIGHT, write

COMBO_PANEL = Rect(548, 310, 88, 46)
_BEATS = Rect(COMBO_PANEL.x + 7, COMBO_PANEL.y + 37, 74, 4)
_TITLE = lettering.BODY.coloured(palette.CYAN3)
_CROWDING_COMBO = 100
"""From here the count takes the room of the word beside it."""
_TOO_WIDE_COMBO = 1000


def way_to_next_tier(combo: int, tiers: Sequence[Tier]) -> tuple[float, Tier | None]:
    """The share of it that is done, and that tier. At the top there is none."""
    following = next((tier for tier in tiers if tier.from_combo > combo), None)
    start = tier_for(combo, tiers).from_combo
    return (combo - start) / (following.from_combo - start) if following else 1.0, following


def _way_to_goal(world: World, text: Catalogue) -> tuple[float, str]:
    """To the next tier, or in a Recital to the strongest wave."""
    combo, most = world.caster.combo, world.most_combo_counted
    if most and combo < most:
        return combo / most, text("hud.combo_most", combo=most)
    share, following = way_to_next_tier(combo, world.tiers)
    return share, text("hud.next_tier", combo=following.from_combo) if following else text("hud.top_tier")


class ComboPanel:
    def __init__(self, world: World, easel: Easel) -> None:
        self._world = world
        self._count, self._beats = KeptPanel(easel, COMBO_PANEL), KeptPanel(easel, _BEATS)

    def draw(self, canvas: pygame.Surface, text: Catalogue, beat: float) -> None:
        world = self._world
        facts = text, world.caster.combo, world.run.is_duet, world.most_combo_counted
        self._count.draw(canvas, partial(_paint_count, text, world), facts)
        pulse = int(beat // 1 % BEATS_PER_BAR), palette.CYAN3 if beat % 1 < 0.4 else palette.CYAN2
        self._beats.draw(canvas, partial(_paint_beats, *pulse), pulse)


def _paint_count(text: Catalogue, world: World, canvas: pygame.Surface) -> None:
    area, combo = COMBO_PANEL, world.caster.combo
    frames.panel(canvas, area)
    style, y = (lettering.BIG_NUMBER, 7) if combo < _TOO_WIDE_COMBO else (lettering.OUTLINED, 11)
    write(canvas, str(combo), area.x + 7, area.y + y, style)
    title = text("duet.hud" if world.run.is_duet else "hud.combo")
    write(canvas, title, area.right - 6, area.y + 6, _TITLE, RIGHT)
    amount = world.counted(combo) * DAMAGE_PER_COMBO
    added = text("hud.combo_adds", amount=amount) if combo < _CROWDING_COMBO else f"+{amount}"
    write(canvas, added, area.right - 6, area.y + 15, lettering.QUIET, RIGHT)
    share, goal = _way_to_goal(world, text)
    width = write(canvas, goal, area.right - 6, area.y + 26, lettering.ACCENT, RIGHT)
    frames.bar(canvas, Rect(area.x + 8, area.y + 27, area.width - 18 - width, 5), share, palette.GOLD2)


def _paint_beats(current: int, lit: palette.Colour, canvas: pygame.Surface) -> None:
    for number in range(BEATS_PER_BAR):
        colour = lit if number == current else palette.STONE3
        frames.bar(canvas, Rect(_BEATS.x + 1 + number * 19, _BEATS.y + 1, 15, 2), 1, colour)

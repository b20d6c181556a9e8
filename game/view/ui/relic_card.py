"""A relic as a card, and the lit window in which a relic or a chord is shown large."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import pygame
from pygame import Rect, Vector2

from game.core.text import Catalogue
from game.rpg.relics import Relic
from game.view import media, palette
from game.view.sprites import icon, twice_as_large
from game.view.ui import frames, lettering
from game.view.ui.lettering import CENTRE, LINE_PX, write
from game.view.ui.passages import as_much_as_fits
from game.view.ui.relic_facts import families_of, flavour_of, marks_of_relic
from game.view.ui.relic_links import Links
from game.view.ui.relic_looks import colours_of_family, icon_of_relic
from game.view.ui.relic_wording import rule_of
from game.view.ui.widgets import Button

_WINDOW_PX = 56
_RIBBON_PX = 17
_LIFT_PX = 3
_GLOW_PX = 3
_RAYS = 12
_RAY_DEGREES = 13
_TURN_DEGREES_A_SECOND = 9
_HALO_RADIUS_PX = 23
_MARK_PX = 13


@dataclass(kw_only=True)
class RelicCard(Button):
    relic: Relic
    tells_looks: bool = True
    """How it changes the look of shots or waves, which is nothing to one who has yet to see any."""
    links: Links
    text: Catalogue
    seconds: float

    def draw(self, canvas: pygame.Surface, focused: bool) -> None:
        relic, text = self.relic, self.text
        area, seconds = self.area.move(0, -_LIFT_PX * focused), self.seconds * focused
        canvas.blit(_blank_card(area.size, relic.families[0], focused), area.move(-_GLOW_PX, -_GLOW_PX))
        inside = area.inflate(-4, -4)
        window = inside.move_to(height=_WINDOW_PX)
        draw_window(canvas, window, icon_of_relic(relic), relic.families, seconds)
        ribbon = Rect(window.bottomleft, (window.width, _RIBBON_PX))
        name_style = lettering.HEADING if focused else lettering.STRONG
        write(canvas, self.label, ribbon.centerx, ribbon.y + 5, name_style, CENTRE, ribbon.width - 8)
        body = Rect(inside.x + 5, ribbon.bottom + 4, inside.width - 10, inside.bottom - ribbon.bottom - 5)
        write(canvas, families_of(relic, text), body.centerx, body.y, align=CENTRE, limit=body.width)
        self._draw_words(canvas, Rect(body.x, body.y + 14, body.width, body.height - 14), inside, seconds)
        if self.refusal:
            frames.veil(canvas, 0.55, area=area)

    def _draw_words(self, canvas: pygame.Surface, area: Rect, inside: Rect, seconds: float) -> None:
        """The rule and the marks, then the links along the foot. The flavour has what room is left."""
        rule, style = rule_of(self.relic, self.text), lettering.BODY.coloured(palette.WHITE)
        y = area.y + lettering.write_paragraph(canvas, rule, area, style, CENTRE)
        for mark in marks_of_relic(self.relic, self.text, with_looks=self.tells_looks):
            tag = Rect(0, 0, lettering.width_of(mark) + 12, _MARK_PX).move_to(midtop=(area.centerx, y))
            frames.plate(canvas, tag.clip(area), palette.INK)
            write(canvas, mark, tag.centerx, tag.y + 3, align=CENTRE, limit=area.width)
            y += _MARK_PX + 1
        height = self.links.height(area.width, area.bottom - y - 2)
        if height > area.bottom - y:
            lettering.log.debug("too tall for its card: %s", self.label)
        foot = Rect(area.x, area.bottom - height, area.width, height)
        if height:
            canvas.fill(palette.INK, Rect(inside.x, foot.y - 2, inside.width, inside.bottom - foot.y + 2))
            self.links.draw(canvas, foot, seconds)
        flavour = flavour_of(self.relic, self.text)
        spare_px = foot.y - 2 - y - len(lettering.wrap(flavour, area.width)) * LINE_PX
        if spare_px >= 0:
            place = Rect(area.x, y + (spare_px + 2) // 2, area.width, foot.y - y)
            lettering.write_paragraph(canvas, flavour, place, lettering.QUIET, CENTRE)


def draw_window(
    canvas: pygame.Surface, area: Rect, icon_name: str, families: Sequence[str], seconds: float
) -> None:
    """The icon at twice its size, before turning rays. A bridge has half of them in each family's colours."""
    centre, reach, clip = Vector2(area.center), math.hypot(*area.size), canvas.get_clip()
    for number, family in enumerate(families):
        deep, shadow, base, _ = colours_of_family(family)
        left, right = (area.x + area.width * edge // len(families) for edge in (number, number + 1))
        canvas.set_clip(Rect(left, area.y, right - left, area.height).clip(clip))
        canvas.fill(deep)
        for ray in range(_RAYS):
            way = Vector2(reach, 0).rotate(360 * ray / _RAYS + seconds * _TURN_DEGREES_A_SECOND)
            ends = [centre + way.rotate(side * _RAY_DEGREES / 2) for side in (-1, 1)]
            pygame.draw.polygon(canvas, shadow, [centre, *ends])
        for inset, colour in ((0, base), (1, palette.INK), (3, deep)):
            pygame.draw.circle(canvas, colour, centre, _HALO_RADIUS_PX - inset)
    canvas.set_clip(clip)
    twice_as_large(icon(icon_name)).draw(canvas, centre.x, centre.y + math.sin(seconds * math.pi))


def draw_glossary(canvas: pygame.Surface, paragraphs: Sequence[str], area: Rect) -> None:
    """As many as there is room for, on a plate that is no taller than they need."""
    if paragraphs:
        inside = area.inflate(-14, -10)
        words = as_much_as_fits(paragraphs, inside.size)
        height = min(area.height, len(lettering.wrap(words, inside.width)) * LINE_PX + 8)
        frames.panel(canvas, area.move_to(height=height), edge=palette.STONE3, corners=False)
        lettering.write_paragraph(canvas, words, inside.move(0, 1), lettering.QUIET)


@media.kept_for_floor(8)
def _blank_card(size: tuple[int, int], family: str, focused: bool) -> pygame.Surface:
    area, (_, shadow, base, _) = Rect((_GLOW_PX, _GLOW_PX), size), colours_of_family(family)
    card = pygame.Surface(area.inflate(2 * _GLOW_PX, 2 * _GLOW_PX).size)
    card.set_colorkey((0, 0, 0))
    if focused:
        frames.plate(card, card.get_rect(), palette.GOLD1)
        frames.plate(card, area.inflate(4, 4), palette.GOLD3)
    frames.plate(card, area.inflate(2, 2), palette.INK)
    frames.plate(card, area, base if focused else palette.STONE3)
    inside = area.inflate(-4, -4)
    card.fill(palette.STONE2 if focused else palette.STONE1, inside)
    ribbon = Rect(inside.x, inside.y + _WINDOW_PX, inside.width, _RIBBON_PX)
    card.fill(shadow, ribbon)
    card.fill(palette.INK, ribbon.inflate(0, -2))
    return card

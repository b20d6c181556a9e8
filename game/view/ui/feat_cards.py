"""A feat as a medal with its reward on it, and as a card that says what it asks and what it unlocks."""

from dataclasses import dataclass, replace

import pygame
from pygame import Rect

from game.core.text import Catalogue
from game.systems.career.feats import Feat, Yardstick
from game.systems.career.unlocks import Headway
from game.systems.content.content import Content
from game.view import media, palette
from game.view.hero_look import HeroLook, portrait, stage_picture
from game.view.portraits import starting_look
from game.view.sprites import Picture, icon
from game.view.ui import frames, lettering
from game.view.ui.lettering import LINE_PX, RIGHT, write
from game.view.ui.relic_looks import colours_of_family, icon_of_relic
from game.view.ui.widgets import Widget

MEDAL_PX = 34

_MODEL = HeroLook("human", "mage", "female", "slim", "staff")
"""A mage, whose hat shows a look's colours even on a medal."""
_HAT_ABOVE_FEET_PX = 74
_RIM_PX = 3
_BAR_SIZE_PX = (40, 5)
_GAP_PX = 4
_UNEARNED_TINT = (150, 150, 175)


@dataclass(kw_only=True, eq=False, repr=False)
class FeatCard(Widget):
    headway: Headway
    content: Content
    text: Catalogue

    def draw(self, canvas: pygame.Surface, focused: bool) -> None:
        draw_feat(canvas, self.area, self.headway, self.content, self.text)
        super().draw(canvas, focused)


def reward_words(feat: Feat, text: Catalogue) -> str:
    """Such as "Relic: Sun Drum"."""
    if feat.relic:
        return text("reward.relic", name=text(f"relic.{feat.relic}.name"))
    if feat.hero:
        return text("reward.hero", name=feat.hero.name)
    return text("reward.look", name=text(f"look.{feat.look}.name"))


def demand_words(feat: Feat, text: Catalogue) -> str:
    return text(f"{feat.key}.about", count=feat.at_least)


def counted(headway: Headway) -> tuple[int, int]:
    """How far, and of how many, as a player counts. The ladder's first rung is a win, and no Encore."""
    reached, asked = headway.reached, headway.feat.at_least
    if headway.feat.yardstick is Yardstick.LADDER and asked > 1:
        return max(0, reached - 1), asked - 1
    return reached, asked


@media.kept(64)
def reward_look(content: Content, feat_id: str) -> HeroLook:
    """The hero that a feat unlocks, or a model in the look that it unlocks."""
    feat = content.feats[feat_id]
    if feat.hero:
        return starting_look(content, feat.hero)
    return replace(_MODEL, dye=feat.look or "")


def medal(headway: Headway, content: Content) -> Picture:
    """Gold once it is earned, and until then dull iron. It is anchored at its centre."""
    return _medal(content, headway.feat.id, headway.is_earned)


def draw_headway_bar(canvas: pygame.Surface, area: Rect, headway: Headway) -> None:
    reached, asked = counted(headway)
    frames.bar(canvas, area, reached / asked, palette.CYAN2)


def draw_feat(
    canvas: pygame.Surface, area: Rect, headway: Headway, content: Content, text: Catalogue
) -> None:
    """On a dark ground. It needs three lines, and a fourth lets the longest demand leave nothing out."""
    feat, left = headway.feat, area.x + MEDAL_PX + _GAP_PX
    medal(headway, content).draw(canvas, area.x + MEDAL_PX // 2, area.centery)
    width = area.right - left
    demand = [(line, lettering.BODY) for line in lettering.wrap(demand_words(feat, text), width)]
    reward = [(reward_words(feat, text), lettering.ACCENT if headway.is_earned else lettering.FAINT)]
    lines, room = demand + reward, area.height // LINE_PX - 1
    if len(lines) > room:
        lines = reward if headway.is_earned else demand[:room]
    top = area.centery + 2 - (len(lines) + 1) * LINE_PX // 2
    marked_px = _draw_standing(canvas, (area.right, top), headway)
    style = lettering.HEADING if headway.is_earned else lettering.STRONG
    write(canvas, text(f"{feat.key}.name"), left, top, style, limit=width - marked_px - _GAP_PX)
    for number, (line, style) in enumerate(lines, start=1):
        write(canvas, line, left, top + number * LINE_PX, style, limit=width)


def _draw_standing(canvas: pygame.Surface, top_right: tuple[int, int], headway: Headway) -> int:
    """A tick or a bar, and the width that it took. What is done at one stroke has no bar."""
    (right, top), (reached, asked) = top_right, counted(headway)
    if headway.is_earned:
        tick = icon("career/tick")
        tick.draw(canvas, right - tick.anchor[0], top + 3)
        return tick.surface.width
    if asked == 1:
        return 0
    bar = Rect((0, 0), _BAR_SIZE_PX).move_to(topright=(right - 1, top + 1))
    draw_headway_bar(canvas, bar, headway)
    figure_px = write(canvas, f"{reached}/{asked}", bar.x - _GAP_PX, top, lettering.QUIET, RIGHT)
    return bar.width + _GAP_PX + figure_px


@media.kept(128)
def _medal(content: Content, feat_id: str, is_earned: bool) -> Picture:
    radius = MEDAL_PX // 2
    centre, face = (radius, radius), pygame.Surface((MEDAL_PX, MEDAL_PX), pygame.SRCALPHA)
    rim = face.copy()
    feat = content.feats[feat_id]
    if relic := content.relics.get(feat.relic or ""):
        face.fill(colours_of_family(relic.families[0])[0])
        icon(icon_of_relic(relic)).draw(face, *centre)
    elif feat.look:
        face.fill(palette.STONE3)
        stage_picture(reward_look(content, feat_id)).draw(face, radius, radius + _HAT_ABOVE_FEET_PX)
    else:
        face.fill(palette.BLUE1)
        portrait(reward_look(content, feat_id)).draw(face, *centre)
    if not is_earned:
        face.fill(_UNEARNED_TINT, special_flags=pygame.BLEND_RGB_MULT)
    metal = palette.GOLD2 if is_earned else palette.STONE4
    pygame.draw.circle(rim, palette.WHITE, centre, radius)
    face.blit(rim, special_flags=pygame.BLEND_RGBA_MULT)
    pygame.draw.circle(rim, palette.INK, centre, radius)
    pygame.draw.circle(rim, metal, centre, radius - 1)
    pygame.draw.circle(rim, frames.shade(metal, 1), centre, radius - 1, draw_top_left=True)
    pygame.draw.circle(rim, frames.shade(metal, -1), centre, radius - 1, draw_bottom_right=True)
    pygame.draw.circle(rim, palette.INK, centre, radius - _RIM_PX)
    pygame.draw.circle(rim, (0, 0, 0, 0), centre, radius - _RIM_PX - 1)
    face.blit(rim)
    return Picture(face, centre)

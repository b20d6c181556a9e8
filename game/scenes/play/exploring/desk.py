"""The panels along the bottom of the turn floors' screens."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Rect

from game.core.text import Catalogue
from game.rpg.attributes import Attribute
from game.rpg.gear import Hand
from game.rpg.loot import Loot
from game.systems.run.state import Run
from game.view import palette
from game.view.hero_look import portrait
from game.view.portraits import icon_of, look_of
from game.view.scenery import draw_desk
from game.view.ui import frames, lettering, wording
from game.view.ui.lettering import RIGHT, write
from game.view.ui.weapon_families import how_it_plays
from game.view.ui.widgets import Slot, Widget, row

HERO_PANEL = Rect(4, 259, 172, 97)
ACTION_AREA = Rect(182, 261, 281, 95)
TEXT_PANEL = Rect(468, 259, 168, 97)
_PORTRAIT = Rect(10, 265, 38, 38)
_LIFE_BAR = Rect(54, 288, 114, 7)
_EXPERIENCE_BAR = Rect(54, 299, 114, 2)
_ATTRIBUTE_AREAS = dict(zip(Attribute, row(Rect(10, 307, 161, 13), len(Attribute), 3), strict=True))
_SLOT_AREAS = row(Rect(10, 324, 160, 25), 6, 2)


def paint_desk(
    canvas: pygame.Surface,
    run: Run,
    text: Catalogue,
    life: int,
    heading: str,
    *,
    growth: tuple[int, int, int] | None = None,
    max_life: int | None = None,
) -> Rect:
    """Returns the text panel's free area.

    While a blow is shown, `life` may lag behind the hero's, and so may `max_life` and `growth`: the level,
    the experience and the cost of the next level.
    """
    hero = run.character
    level, experience, next_level_cost = growth or (hero.level, hero.experience, hero.next_level_cost)
    max_life = max_life or hero.max_life
    draw_desk(canvas)
    frames.panel(canvas, HERO_PANEL)
    frames.slot(canvas, _PORTRAIT, None, palette.GOLD1, palette.BLUE1)
    portrait(look_of(hero)).draw(canvas, *_PORTRAIT.center)
    level_width = write(canvas, text("hero.level", level=level), 168, 266, lettering.ACCENT, RIGHT)
    write(canvas, hero.name, 53, 266, lettering.STRONG, limit=111 - level_width)
    write(canvas, wording.title_of(run.setup.hero, text), 53, 277, lettering.QUIET, limit=116)
    frames.bar(canvas, _LIFE_BAR, life / max_life, palette.RED3)
    write(
        canvas,
        f"{life}/{max_life}",
        _LIFE_BAR.centerx,
        _LIFE_BAR.y,
        lettering.OUTLINED,
        lettering.CENTRE,
    )
    frames.bar(canvas, _EXPERIENCE_BAR, experience / next_level_cost, palette.GREEN4)
    for attribute, area in _ATTRIBUTE_AREAS.items():
        frames.plate(canvas, area, palette.STONE2)
        write(canvas, wording.short_attribute(attribute, text), area.x + 3, area.y + 3)
        write(canvas, str(hero.attribute(attribute)), area.right - 3, area.y + 3, lettering.STRONG, RIGHT)
    frames.panel(canvas, TEXT_PANEL)
    inside = TEXT_PANEL.inflate(-16, -14)
    write(canvas, heading, inside.x, inside.y, lettering.HEADING, limit=inside.width)
    pygame.draw.rect(canvas, palette.STONE3, (inside.x, inside.y + 11, inside.width, 1))
    return Rect(inside.x, inside.y + 16, inside.width, inside.height - 16)


def paint_place(canvas: pygame.Surface, text: Catalogue, floor_number: int, room: str) -> None:
    floor = text("hud.floor", floor=floor_number)
    floor_width = lettering.width_of(floor, lettering.HEADING)
    frames.panel(canvas, Rect(4, 4, floor_width + lettering.width_of(room) + 24, 20))
    write(canvas, floor, 12, 10, lettering.HEADING)
    write(canvas, room, 19 + floor_width, 10, lettering.QUIET)


def desk_widgets(
    run: Run, text: Catalogue, open_pack: Callable[[], None], pick_hand: Callable[[Hand], None] | None = None
) -> list[Widget]:
    """Every figure of the hero panel, and its slots: the hands, the armour and the first items."""
    hero = run.character
    experience = text("hero.experience_tip", now=hero.experience, needed=hero.next_level_cost)
    widgets = [
        Widget(area=_LIFE_BAR.inflate(0, 2), tip=text("hero.life_tip")),
        Widget(area=_EXPERIENCE_BAR.inflate(0, 4), tip=experience),
        *(
            Widget(area=area, tip=wording.explained(f"attribute.{each}", text))
            for each, area in _ATTRIBUTE_AREAS.items()
        ),
    ]
    held: list[Loot | None] = [
        hero.hands.get(Hand.RIGHT),
        hero.hands.get(Hand.LEFT),
        hero.armour,
        *run.pack.items,
    ]
    for place, area in enumerate(_SLOT_AREAS):
        loot = held[place] if place < len(held) else None
        slot = Slot(area=area, act=open_pack, tip=text("pack.empty_slot"))
        if loot:
            slot.icon, slot.tip = icon_of(loot), wording.explained_loot(loot, run.content, text)
            if footnote := how_it_plays(loot, run.content, text):
                slot.tip += f"\n{footnote.words}"
            slot.badge = str(run.pack.counts.get(loot.id, "")) if place > len(Hand) else ""
        if loot and pick_hand and place < len(Hand):
            slot.act = partial(pick_hand, list(Hand)[place])
        widgets.append(slot)
    return widgets


def hand_area(hand: Hand) -> Rect:
    return _SLOT_AREAS[list(Hand).index(hand)]

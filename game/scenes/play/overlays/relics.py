"""The Relics page: every relic, chord and trait that the hero has, and what each has done in this run."""

import math
from collections.abc import Sequence
from typing import TypeVar

import pygame
from pygame import Rect

from game.core.text import Catalogue
from game.rpg.relics import family_counts
from game.scenes.play.session import Session
from game.scenes.shell.dialogue import Modal
from game.systems.run.state import Run
from game.view import palette
from game.view.ui import frames, lettering
from game.view.ui.lettering import CENTRE, LINE_PX
from game.view.ui.relic_card import draw_glossary, draw_window
from game.view.ui.relic_entries import (
    EntryTile,
    FamilyTile,
    RelicEntry,
    family_entry,
    relic_entry,
    trait_entries,
)
from game.view.ui.relic_links import ROW_PX, chip_rows, draw_chips
from game.view.ui.widgets import Button, Widget, column, row

T = TypeVar("T")

_BOX = Rect(6, 12, 628, 344)
_GRID = Rect(16, 28, 392, 166)
_NAMED_GRID, _ICON_GRID = (3, 6), (16, 6)
"""Columns and rows. The relics go without their names once the first is full."""
_GAP_PX = 2
_CHORDS = Rect(_GRID.x, _GRID.bottom + 17, _GRID.width, 26)
_TRAITS = _CHORDS.move(0, _CHORDS.height + 17)
_FAMILIES_A_PAGE = 7
_TRAITS_A_ROW = 4
_DETAIL = Rect(414, _GRID.y - 4, 210, 230)
_WINDOW_PX = 50
_PARAGRAPH_GAP_PX = 4
_CLOSE = Rect(0, 0, 103, 22).move_to(bottomright=(_DETAIL.right - 1, _TRAITS.bottom))
_MORE = _CLOSE.move_to(x=_DETAIL.x + 1, width=101)
_GLOSSARY = Rect(_GRID.x - 1, _TRAITS.bottom + 4, _DETAIL.right - _GRID.x + 1, 66)


def has_relics_page(run: Run, text: Catalogue) -> bool:
    """The first edition has nothing to put on it."""
    return bool(run.content.relics or trait_entries(run, text))


class RelicsScreen(Modal):
    controls = (Button, EntryTile, FamilyTile)

    def __init__(self, session: Session) -> None:
        super().__init__(session.context)
        self._run = session.play.run
        self._page = 0
        """Only a mod's relics or families can need a second."""
        self._tiles = self._laid_out()
        self.opening_focus = self._tiles[0].area.topleft if self._tiles else None

    def widgets(self) -> list[Widget]:
        more = [self.button(_MORE, "relics_page.more", self._turn_page)] if self._has_pages else []
        return [*self._tiles, *more, self.button(_CLOSE, "common.close", self.leave)]

    def paint(self, canvas: pygame.Surface) -> None:
        self.paint_box(canvas, _BOX, self.say("relics_page.title"))
        for area in self._relic_areas():
            frames.plate(canvas, area, palette.INK)
        if not self._run.character.relics:
            words = _GRID.inflate(-80, 0).move_to(y=_GRID.centery - LINE_PX, height=3 * LINE_PX)
            canvas.fill(palette.INK, _GRID)
            lettering.write_paragraph(canvas, self.say("relics_page.none"), words, lettering.QUIET, CENTRE)
        for name, area in (("chords", _CHORDS), ("traits", _TRAITS)):
            width = lettering.write(
                canvas, self.say(f"relics_page.{name}"), area.x, area.y - 11, lettering.HEADING
            )
            about, x = self.say(f"relics_page.{name}_about"), area.x + width + 8
            lettering.write(canvas, about, x, area.y - 11, lettering.FAINT, limit=area.right - x)
        frames.panel(canvas, _DETAIL, palette.STONE2, corners=False)
        if isinstance(tile := self.focused(self.widgets()), EntryTile):
            self._paint_detail(canvas, tile.entry)
            draw_glossary(canvas, tile.entry.glossary, _GLOSSARY)

    @property
    def _has_pages(self) -> bool:
        run = self._run
        is_full = len(run.character.relics) > math.prod(_ICON_GRID)
        return is_full or len(run.content.relic_families) > _FAMILIES_A_PAGE

    def _turn_page(self) -> None:
        self._page += 1
        self._tiles = self._laid_out()
        self.opening_focus = self._tiles[0].area.topleft if self._tiles else None

    def _on_page(self, things: Sequence[T], room: int) -> Sequence[T]:
        first = self._page % max(1, math.ceil(len(things) / room)) * room
        return things[first : first + room]

    def _relic_areas(self) -> list[Rect]:
        columns, rows = (
            _NAMED_GRID if len(self._run.character.relics) <= math.prod(_NAMED_GRID) else _ICON_GRID
        )
        lines = column(*_GRID.topleft, _GRID.width, (_GRID.height + _GAP_PX) // rows - _GAP_PX, rows, _GAP_PX)
        return [area for line in lines for area in row(line, columns, _GAP_PX)]

    def _laid_out(self) -> list[EntryTile]:
        """A family's relics stand together, the largest family first."""
        run, text, areas = self._run, self.context.text, self._relic_areas()
        hero, counts = run.character, family_counts(run.character.relics)
        families = sorted(run.content.relic_families.values(), key=lambda family: -counts[family.id])
        rank = {family.id: place for place, family in enumerate(families)}
        relics = sorted(hero.relics, key=lambda relic: sorted(rank[each] for each in relic.families))
        tiles = [
            EntryTile(area=area, entry=relic_entry(run, relic, text))
            for area, relic in zip(areas, self._on_page(relics, len(areas)), strict=False)
        ]
        shown = self._on_page(families, _FAMILIES_A_PAGE)
        tiles += [
            FamilyTile(
                area=area,
                entry=family_entry(run, family, text),
                family=family,
                held=counts[family.id],
                is_lit=any(chord in hero.chords for chord in family.chords),
            )
            for area, family in zip(row(_CHORDS, _FAMILIES_A_PAGE, _GAP_PX), shown, strict=False)
        ]
        traits = zip(row(_TRAITS, _TRAITS_A_ROW, _GAP_PX), trait_entries(run, text), strict=False)
        return tiles + [EntryTile(area=area, entry=entry) for area, entry in traits]

    def _paint_detail(self, canvas: pygame.Surface, entry: RelicEntry) -> None:
        window, area = _DETAIL.inflate(-6, -6).move_to(height=_WINDOW_PX), _DETAIL.inflate(-16, -10)
        draw_window(canvas, window, entry.icon, entry.families or [""], self.context.seconds)
        y = window.bottom + 5
        lettering.write(canvas, entry.name, area.centerx, y, lettering.HEADING, CENTRE, area.width)
        lettering.write(canvas, entry.caption, area.centerx, y + LINE_PX, lettering.WARM, CENTRE, area.width)
        y += 2 * LINE_PX + _PARAGRAPH_GAP_PX
        for number, paragraph in enumerate(entry.paragraphs):
            room = Rect(area.x, y, area.width, area.bottom - y - ROW_PX * bool(entry.partners))
            if not number or len(lettering.wrap(paragraph, area.width)) * LINE_PX <= room.height + 3:
                y += lettering.write_paragraph(canvas, paragraph, room, align=CENTRE) + _PARAGRAPH_GAP_PX
        rows = chip_rows(entry.partners, area.width, max(1, (area.bottom - y) // ROW_PX))
        foot = Rect(window.x, area.bottom - len(rows) * ROW_PX, window.width, len(rows) * ROW_PX + 2)
        if rows:
            canvas.fill(palette.INK, foot)
            draw_chips(canvas, rows, (area.x, foot.y + 1))

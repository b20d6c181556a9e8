"""The last two pages of a chronicle: the relics held, and what dealt the run's damage."""

import pygame
from pygame import Rect

from game.core.text import Catalogue, inked
from game.rpg.effects import FightKind
from game.scenes.play.endings.sources import Sources
from game.storage.saves import SaveFile
from game.systems.content.content import Content
from game.systems.run.breakdown import OTHER_KEY, Source, relics_by_family, sources_of
from game.view import palette
from game.view.ui import lettering
from game.view.ui.book_widgets import FAINT, ICON_CELL_PX, Bar, BookLine
from game.view.ui.lettering import CENTRE, LINE_PX, PAGE_HEADING, RIGHT, write
from game.view.ui.relic_looks import icon_of_relic_family
from game.view.ui.widgets import Widget

_HEADING_PX = 16
_BAR_ROW_PX = 19
_MOST_OTHERS_IN_A_TIP = 12
_NAMED_COLUMNS = 2
_FAMILY_CELL_PX = 34
_GAP_PX = 6
_STRIP_PX = _HEADING_PX + ICON_CELL_PX + _GAP_PX


class Reckoning:
    def __init__(self, file: SaveFile, text: Catalogue, content: Content, pages: tuple[Rect, Rect]) -> None:
        self._file, self._text = file, text
        self._sources = Sources(file, text, content)
        self._relics = [f"relic.{relic}" for relic in file.run.hero.relics]
        self._fights = [fight for fight in FightKind if sources_of(file.run.ledger, fight)]
        self._headings: list[tuple[Rect, str, str]] = []
        self._notes: list[tuple[Rect, str]] = []
        self.widgets: list[Widget] = []
        self._lay_out_relics(pages[0])
        self._lay_out_damage(pages[1])

    @property
    def is_empty(self) -> bool:
        """As for a run from before there were relics or a ledger."""
        return not (self._relics or self._fights)

    def paint(self, canvas: pygame.Surface) -> None:
        for area, title, figure in self._headings:
            width = write(canvas, figure, area.right, area.y, FAINT, RIGHT)
            write(canvas, title, area.x, area.y, PAGE_HEADING, limit=area.width - width - 6)
            pygame.draw.rect(canvas, palette.WOOD3, (area.x, area.y + LINE_PX, area.width, 1))
        for area, note in self._notes:
            lettering.write_paragraph(canvas, note, area.move(0, area.height // 3), FAINT, CENTRE)

    def paragraphs(self) -> list[str]:
        """For a text file, which has room for every source."""
        name, told = self._sources.name, []
        if self._relics:
            told.append(f"{self._text('book.relics')}: {', '.join(map(name, self._relics))}")
        for fight in self._fights:
            sources = sources_of(self._file.run.ledger, fight)
            lines = [f"  {self._line(each)}" for each in sources]
            heading = f"{self._text(f'book.damage.{fight}')}: {sum(each.damage for each in sources)}"
            told.append("\n".join([heading, *lines]))
        return told

    def _lay_out_relics(self, page: Rect) -> None:
        keys = self._relics
        area = self._under_heading(page, "book.relics", len(keys))
        if not keys:
            self._notes.append((area, self._text("book.no_relics")))
            return
        area.height -= 2 * _STRIP_PX  # One for the families, and one for the chords.
        top = self._lay_out_entries(keys, area) + _GAP_PX
        self._lay_out_families(Rect(page.x, top, page.width, _HEADING_PX + ICON_CELL_PX))
        rest = Rect(page.x, top + _STRIP_PX, page.width, page.bottom - top - _STRIP_PX)
        if self._sources.chords:
            self._lay_out_entries(self._sources.chords, self._under_heading(rest, "book.chords"))

    def _lay_out_entries(self, keys: list[str], area: Rect) -> int:
        """With their names if there is room, and otherwise as icons alone. Return where they end."""
        named = _cells(area, area.width // _NAMED_COLUMNS, ICON_CELL_PX)
        is_named, sources = len(keys) <= len(named), self._sources
        cells = named if is_named else _cells(area, ICON_CELL_PX, ICON_CELL_PX)
        for key, cell in zip(keys, cells, strict=False):
            label = sources.name(key) if is_named else ""
            self.widgets.append(
                BookLine(area=cell, icon=sources.icon(key), label=label, tip=sources.tip(key))
            )
        return self.widgets[-1].area.bottom

    def _lay_out_families(self, area: Rect) -> None:
        if not (counts := relics_by_family(self._file.likeness.relics)):
            return
        cells = _cells(self._under_heading(area, "book.families"), _FAMILY_CELL_PX, ICON_CELL_PX)
        for (family, count), cell in zip(counts, cells, strict=False):
            key = f"relic_family.{family}"
            about = [self._text(f"{key}.about")] if f"{key}.about" in self._text else []
            tip = "\n".join([inked(self._sources.name(key), "gold"), *about])
            self.widgets.append(
                BookLine(area=cell, icon=icon_of_relic_family(family), label=str(count), tip=tip)
            )

    def _lay_out_damage(self, page: Rect) -> None:
        if not self._fights:
            area = self._under_heading(page, "book.damage.any")
            self._notes.append((area, self._text("book.no_damage")))
            return
        # The two kinds of fight count in different units, so each has a chart of its own.
        height = page.height // len(self._fights)
        for number, fight in enumerate(self._fights):
            self._lay_out_chart(fight, Rect(page.x, page.y + number * (height + 4), page.width, height))

    def _lay_out_chart(self, fight: FightKind, chart: Rect) -> None:
        ledger, sources = self._file.run.ledger, self._sources
        area = self._under_heading(chart, f"book.damage.{fight}", sum(ledger.damage_in(fight).values()))
        cells = _cells(area, area.width, _BAR_ROW_PX)
        shown = sources_of(ledger, fight, len(cells))
        others = sources_of(ledger, fight)[len(cells) - 1 :][:_MOST_OTHERS_IN_A_TIP]
        for source, cell in zip(shown, cells, strict=False):
            key = source.key
            tip = sources.tip(key) if sources.has_rule(key) else ""
            self.widgets.append(
                Bar(
                    area=cell,
                    icon=sources.icon(key),
                    label=sources.name(key),
                    tip="\n".join(map(self._line, others)) if key == OTHER_KEY else tip,
                    figure=str(source.damage),
                    percent=_percent(source),
                    length=source.damage / max(each.damage for each in shown),
                    colours=sources.colours(key),
                )
            )

    def _line(self, source: Source) -> str:
        return f"{self._sources.name(source.key)}: {source.damage} ({_percent(source)})"

    def _under_heading(self, area: Rect, key: str, figure: int = 0) -> Rect:
        """Head an area, and return what is left of it."""
        self._headings.append((area, self._text(key), str(figure or "")))
        return Rect(area.x, area.y + _HEADING_PX - 2, area.width, area.height - _HEADING_PX + 2)


def _cells(area: Rect, width_px: int, height_px: int) -> list[Rect]:
    """As many as fit, in reading order."""
    return [
        Rect(area.x + column * width_px, area.y + line * height_px, width_px, height_px)
        for line in range(area.height // height_px)
        for column in range(area.width // width_px)
    ]


def _percent(source: Source) -> str:
    return f"{percent}%" if (percent := round(100 * source.share)) else "<1%"

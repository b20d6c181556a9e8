"""What a relic would combine with: whatever it would feed or be fed by, and its families' chords."""

from collections.abc import Sequence
from typing import NamedTuple, Self

import pygame
from pygame import Rect

from game.core.text import Catalogue, inked
from game.rpg.effects import Bearer
from game.rpg.relics import Chord, Relic
from game.systems.hero.synergy import ChordHeadway, partners, progress_with
from game.systems.run.state import Run
from game.view import palette
from game.view.sprites import icon
from game.view.ui import frames, lettering
from game.view.ui.bearers import icon_of_bearer
from game.view.ui.lettering import LINE_PX, width_of, write
from game.view.ui.relic_facts import name_of_family
from game.view.ui.relic_looks import colours_of_family, icon_of_relic_family
from game.view.ui.relic_wording import rule_of

ROW_PX = 17
PIP_PITCH_PX = 8
_ICON_PX = 18
_GAP_PX = 6
_MOST_PIPS = 8
"""A mod's longer chord is told by its figures alone."""


class Chip(NamedTuple):
    """An icon, and the words after it. Either may be empty."""

    icon: str
    words: str

    @property
    def width(self) -> int:
        return _ICON_PX * bool(self.icon) + (width_of(self.words) + _GAP_PX) * bool(self.words)


class Links(NamedTuple):
    partners: list[Chip]
    steps: list[ChordHeadway]
    text: Catalogue

    @classmethod
    def of(cls, run: Run, relic: Relic, text: Catalogue) -> Self:
        """Chords wait for the second relic, so that a newcomer meets one thing at a time."""
        hero = run.character
        steps = progress_with(hero, relic, run.content.relic_families) if hero.relics else []
        return cls(partner_chips(run, relic, text), [step for step in steps if step.chord], text)

    @property
    def struck(self) -> list[Chord]:
        return [step.chord for step in self.steps if step.chord and step.strikes]

    def height(self, width: int, most: int) -> int:
        return self._steps_height(width) + ROW_PX * len(self._partner_rows(width, most))

    def draw(self, canvas: pygame.Surface, area: Rect, seconds: float) -> None:
        y = area.y + draw_chips(canvas, self._partner_rows(*area.size), area.topleft)
        for step in self.steps:
            self._draw_step(canvas, step, Rect(area.x, y, area.width, ROW_PX), seconds)
            y += ROW_PX
            for line in self._rule_lines(step, area.width):
                write(canvas, line, area.x, y + 1, lettering.BODY.coloured(palette.GOLD3))
                y += LINE_PX

    def _partner_rows(self, width: int, height: int) -> list[list[Chip]]:
        return chip_rows(self.partners, width, (height - self._steps_height(width)) // ROW_PX)

    def _steps_height(self, width: int) -> int:
        return sum(ROW_PX + LINE_PX * len(self._rule_lines(step, width)) for step in self.steps)

    def _rule_lines(self, step: ChordHeadway, width: int) -> tuple[str, ...]:
        return lettering.wrap(rule_of(step.chord, self.text), width) if step.chord and step.strikes else ()

    def _draw_step(self, canvas: pygame.Surface, step: ChordHeadway, row: Rect, seconds: float) -> None:
        assert step.chord
        family, needed = step.family.id, step.chord.relics
        icon(icon_of_relic_family(family)).draw(canvas, row.x + 8, row.centery)
        x = row.x + _ICON_PX + 1
        if needed <= _MOST_PIPS:
            draw_pips(canvas, (x, row.centery), family, step.relics, needed, last_blinks=seconds % 1 < 0.5)
            x += needed * PIP_PITCH_PX + 3
        words = self.text(
            "relic_links.strikes" if step.strikes else "relic_links.towards",
            chord=self.text(f"{step.chord.key}.name"),
            family=name_of_family(family, self.text),
            held=step.relics,
            needed=needed,
        )
        write(canvas, words, x, row.centery - 3, limit=row.right - x)


def partner_chips(run: Run, bearer: Bearer, text: Catalogue) -> list[Chip]:
    """After a caption, if there are any."""
    chips = [
        Chip(icon_of_bearer(each, run.content), inked(text(f"{each.key}.name"), "green"))
        for each in partners(run.character, bearer)
    ]
    return [Chip("", text("relic_links.goes_with")), *chips] if chips else []


def chip_rows(chips: Sequence[Chip], width: int, most_rows: int) -> list[list[Chip]]:
    """For lack of room the icons lose their names, and then the last of them give way to a count."""
    if most_rows < 1:
        return []
    rows = _flowed(chips, width)
    if len(rows) <= most_rows:
        return rows
    bare = [Chip(chip.icon, "") if chip.icon else chip for chip in chips]
    rows, kept = _flowed(bare, width), len(bare)
    while len(rows) > most_rows and kept > 1:
        kept -= 1
        rows = _flowed([*bare[:kept], Chip("", f"+{len(bare) - kept}")], width)
    return rows


def draw_chips(canvas: pygame.Surface, rows: Sequence[Sequence[Chip]], corner: tuple[int, int]) -> int:
    """Returns the height that they took."""
    for number, chips in enumerate(rows):
        x, y = corner[0], corner[1] + number * ROW_PX + ROW_PX // 2
        for chip in chips:
            if chip.icon:
                icon(chip.icon).draw(canvas, x + 8, y)
            write(canvas, chip.words, x + _ICON_PX * bool(chip.icon), y - 3, lettering.QUIET)
            x += chip.width
    return len(rows) * ROW_PX


def draw_pips(
    canvas: pygame.Surface,
    midleft: tuple[int, int],
    family_id: str,
    held: int,
    needed: int,
    *,
    last_blinks: bool = False,
) -> None:
    _, shadow, base, light = colours_of_family(family_id)
    for number in range(needed):
        pip = Rect(0, 0, 7, 7).move_to(midleft=(midleft[0] + number * PIP_PITCH_PX, midleft[1]))
        is_new = last_blinks and number == held - 1
        frames.plate(canvas, pip, light if is_new else shadow if number < held else palette.STONE4)
        fill = palette.WHITE if is_new else base if number < held else palette.INK
        frames.plate(canvas, pip.inflate(-2, -2), fill)


def _flowed(chips: Sequence[Chip], width: int) -> list[list[Chip]]:
    rows: list[list[Chip]] = []
    for chip in chips:
        if not rows or sum(each.width for each in (*rows[-1], chip)) > width + _GAP_PX * bool(chip.words):
            rows.append([])
        rows[-1].append(chip)
    return rows

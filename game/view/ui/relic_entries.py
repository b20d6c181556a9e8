"""The entries of the Relics page: each relic, family and trait, as its tile and all that is said of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import pygame
from pygame import Rect

from game.core.text import Catalogue, inked
from game.rpg.effects import Bearer
from game.rpg.gear import Gear
from game.rpg.origins import Race
from game.rpg.relics import Relic, RelicFamily, family_counts
from game.systems.run.state import Run
from game.view import palette
from game.view.sprites import icon
from game.view.ui import frames, lettering
from game.view.ui.bearers import icon_of_bearer
from game.view.ui.lettering import LINE_PX
from game.view.ui.relic_facts import families_of, flavour_of, glossary_of, marks_of_relic, record_of
from game.view.ui.relic_links import PIP_PITCH_PX, Chip, draw_pips, partner_chips
from game.view.ui.relic_looks import colours_of_family, icon_of_relic, icon_of_relic_family
from game.view.ui.relic_wording import rule_of
from game.view.ui.trait_wording import trait_names, traits_of
from game.view.ui.widgets import Widget
from game.view.ui.wording import name_of_loot

_ICON_PX = 22


class RelicEntry(NamedTuple):
    icon: str
    name: str
    families: Sequence[str]
    """Whose colours it wears. A trait has none."""
    caption: str
    paragraphs: list[str]
    """The weightiest first."""
    glossary: list[str]
    partners: Sequence[Chip] = ()


@dataclass(kw_only=True)
class EntryTile(Widget):
    """With its name, if it is wide enough."""

    entry: RelicEntry
    is_lit: bool = True

    @property
    def label(self) -> str:
        return self.entry.name

    def draw(self, canvas: pygame.Surface, focused: bool) -> None:
        area, families = self.area, self.entry.families
        deep = colours_of_family(families[0] if families else "")[0]
        frames.plate(
            canvas, area, palette.GOLD3 if focused else palette.STONE4 if self.is_lit else palette.STONE2
        )
        frames.plate(canvas, area.inflate(-2, -2), palette.BLUE2 if focused else palette.STONE2)
        well = Rect(area.x + 1, area.y + 1, _ICON_PX - 2, area.height - 2)
        frames.plate(canvas, well, deep if self.is_lit else palette.STONE1)
        icon(self.entry.icon).draw(canvas, *well.center)
        if area.width > 2 * _ICON_PX:
            self.draw_beside(canvas, Rect(well.right + 3, area.y, area.right - well.right - 5, area.height))

    def draw_beside(self, canvas: pygame.Surface, area: Rect) -> None:
        lines = min(2, len(lettering.wrap(self.label, area.width)))
        top = area.centery - (lines * LINE_PX - 4) // 2 - 1
        lettering.write_paragraph(canvas, self.label, area.move_to(y=top, height=2 * LINE_PX))


@dataclass(kw_only=True)
class FamilyTile(EntryTile):
    """A row of pips for each chord. It is lit once one has been struck."""

    family: RelicFamily
    held: int

    def draw_beside(self, canvas: pygame.Surface, area: Rect) -> None:
        ends = sorted(chord.relics for chord in self.family.chords)
        runs = list(zip([0, *ends], ends, strict=False))
        if not runs or any((end - start) * PIP_PITCH_PX > area.width for start, end in runs):
            lettering.write(canvas, str(self.held), area.centerx, area.centery - 4, align=lettering.CENTRE)
            return
        for number, (start, end) in enumerate(runs):
            y = area.centery + number * PIP_PITCH_PX - (len(runs) - 1) * PIP_PITCH_PX // 2
            draw_pips(canvas, (area.x, y), self.family.id, self.held - start, end - start)


def relic_entry(run: Run, relic: Relic, text: Catalogue) -> RelicEntry:
    return RelicEntry(
        icon_of_relic(relic),
        text(f"{relic.key}.name"),
        relic.families,
        families_of(relic, text),
        [
            rule_of(relic, text),
            *marks_of_relic(relic, text),
            *_record(run, relic, text),
            *_flavour(relic, text),
        ],
        glossary_of([relic], text),
        partner_chips(run, relic, text),
    )


def family_entry(run: Run, family: RelicFamily, text: Catalogue) -> RelicEntry:
    held, paragraphs = family_counts(run.character.relics)[family.id], []
    for chord in family.chords:
        state = "struck" if chord in run.character.chords else "unstruck"
        heading = text(
            f"relics_page.{state}", chord=text(f"{chord.key}.name"), held=held, needed=chord.relics
        )
        lines = [heading, rule_of(chord, text), *record_of(chord.key, run.ledger, text)]
        paragraphs.append("\n".join(lines))
    about = [inked(text(key), "grey")] if (key := f"{family.key}.about") in text else []
    return RelicEntry(
        icon_of_relic_family(family.id),
        text(f"{family.key}.name"),
        [family.id],
        text("relics_page.count", count=held),
        [*paragraphs, *about],
        glossary_of(family.chords, text),
    )


def trait_entries(run: Run, text: Catalogue) -> list[RelicEntry]:
    """One for the race and for each piece of gear that has any. The ledger goes by these, not by trait."""
    hero, entries = run.character, []
    bearers: list[Race | Gear] = [hero.race, *hero.hands.values(), *filter(None, [hero.armour])]
    for bearer in bearers:
        if traits := traits_of(bearer, run.content, text):
            entry = RelicEntry(
                icon_of_bearer(bearer, run.content),
                ", ".join(trait_names(bearer, text)),
                (),
                text(f"{bearer.key}.name") if isinstance(bearer, Race) else name_of_loot(bearer, text),
                [*(rule_of(trait, text) for trait in traits), *_record(run, bearer, text)],
                glossary_of(traits, text),
                partner_chips(run, bearer, text),
            )
            entries.append(entry)
    return entries


def _record(run: Run, bearer: Bearer, text: Catalogue) -> list[str]:
    lines = record_of(bearer.key, run.ledger, text)
    return ["\n".join([text("relics_page.this_run"), *lines])] if lines else []


def _flavour(relic: Relic, text: Catalogue) -> list[str]:
    return [inked(flavour, "grey")] if (flavour := flavour_of(relic, text)) else []

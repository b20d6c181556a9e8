"""The relics' part of the HUD: their strip, the points saved towards a heart and a block, and the tempo."""

import math
from functools import partial

import pygame
from pygame import Rect

from game.core.events import Event
from game.core.text import Catalogue
from game.systems.events import EffectActed, Swayed
from game.systems.realtime.floor import RealtimeFloor
from game.view import palette
from game.view.realtime.belongings import FAMILY_SLOT
from game.view.realtime.combo_panel import COMBO_PANEL
from game.view.realtime.kept_panel import Easel, KeptPanel
from game.view.ui import frames, lettering
from game.view.ui.relic_looks import colours_of_family
from game.view.ui.relic_strip import CELL_PX, FLASH_SECONDS, RelicStrip
from game.view.ui.relic_wording import explained_rule

SHOWN_IN_THE_HUD = ("relic.", "chord.", "weapon.", "armour.", "race.")
"""How their keys begin. A dozen of them act every two bars, which is too many to call out."""
STRIP = Rect(4, 100, 3 * CELL_PX, 11 * CELL_PX)
"""Down the left edge, between two rows of boons and the name of the skill."""
MENDING_GAUGE = Rect(45, 23, 68, 1)
BARRIER_GAUGE = Rect(127, 26, 24, 2)
TEMPO_TAG = Rect(COMBO_PANEL.x + 4, 285, COMBO_PANEL.width - 8, 13)
_PORTRAIT = Rect(7, 7, 32, 32)
# A trait has no place on the strip, so it lights up whatever stands for its bearer.
_TRAIT_AREAS = {"weapon": FAMILY_SLOT, "armour": _PORTRAIT, "race": _PORTRAIT}
_TRAIT_LIT_SECONDS = FLASH_SECONDS * 0.75
_TIP_MARGIN_PX = 6


class RelicPanel:
    def __init__(self, floor: RealtimeFloor, easel: Easel) -> None:
        run = floor.run
        self.strip = RelicStrip(STRIP, run.character, run.content.relic_families)
        self._floor = floor
        self._seconds = 0.0
        self._lit_seconds: dict[tuple[int, ...], float] = {}
        """When each of the traits' areas was last lit."""
        self._tempo_tag = KeptPanel(easel, TEMPO_TAG.union(COMBO_PANEL).inflate(8, 8))
        self._minds_tempo = False
        self._asked_at_beat = math.inf

    def notice(self, event: Event) -> None:
        match event:
            case EffectActed(key):
                self._flash(key)
            case Swayed(keys):
                for key in keys:
                    self._flash(key)

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        self.strip.update(seconds)

    def draw(self, canvas: pygame.Surface, text: Catalogue, *, flashes: bool) -> None:
        self.strip.draw(canvas, flashes=flashes)
        for area, began in self._lit_seconds.items():
            if self._seconds - began < _TRAIT_LIT_SECONDS:
                pygame.draw.rect(canvas, palette.GOLD3 if flashes else palette.GOLD1, area, 2)
        floor = self._floor
        full = floor.tuning.cast.points_to_a_heart
        if floor.reserves.mending:
            frames.bar(canvas, MENDING_GAUGE, floor.reserves.mending / full, palette.RED3)
        if floor.reserves.barrier:
            frames.bar(canvas, BARRIER_GAUGE, floor.reserves.barrier / full, palette.BLUE3)
        if self.minds_tempo:
            self._draw_tempo(canvas, text)

    def tips(self, text: Catalogue) -> list[tuple[Rect, str]]:
        floor = self._floor
        tips = [(held.area, explained_rule(held.bearer, text)) for held in self.strip.held.values()]
        reserves, full = floor.reserves, floor.tuning.cast.points_to_a_heart
        for name, gauge, points in (
            ("mending", MENDING_GAUGE, reserves.mending),
            ("barrier", BARRIER_GAUGE, reserves.barrier),
        ):
            if points:
                tip = text(f"relic_hud.{name}_tip", points=points, full=full)
                tips.append((gauge.inflate(0, _TIP_MARGIN_PX), tip))
        return [*tips, (TEMPO_TAG, text("keyword.tempo.realtime"))] if self.minds_tempo else tips

    @property
    def minds_tempo(self) -> bool:
        """Whether an effect of the hero's asks about it in real time. That is looked up once a beat."""
        floor = self._floor
        if self._asked_at_beat != floor.beat // 1:
            self._asked_at_beat = floor.beat // 1
            effects = (effect for bearer in floor.prowess.bearers() for effect in bearer.effects)
            self._minds_tempo = any(
                effect.proviso.in_tempo is not None and not effect.needs_turns for effect in effects
            )
        return self._minds_tempo

    def _flash(self, key: str) -> None:
        self.strip.flash(key)
        area = _TRAIT_AREAS.get(key.partition(".")[0])
        if area and self._seconds - self._lit_seconds.get(tuple(area), -math.inf) >= FLASH_SECONDS:
            self._lit_seconds[tuple(area)] = self._seconds

    def _draw_tempo(self, canvas: pygame.Surface, text: Catalogue) -> None:
        in_tempo = self._floor.prowess.standing.in_tempo
        self._tempo_tag.draw(canvas, partial(self._paint_tempo, text, in_tempo), text, in_tempo)

    def _paint_tempo(self, text: Catalogue, in_tempo: bool, canvas: pygame.Surface) -> None:
        floor, (_, shadow, base, _) = self._floor, colours_of_family("tempo")
        if in_tempo:
            frames.panel(canvas, TEMPO_TAG, shadow, base, corners=False)
            pygame.draw.rect(canvas, base, COMBO_PANEL, 2)
            words, style = text("keyword.tempo.name"), lettering.STRONG
        else:
            frames.panel(canvas, TEMPO_TAG, corners=False)
            words, style = text("relic_hud.tempo_from", combo=floor.tuning.cast.tempo_combo), lettering.QUIET
        lettering.write(canvas, words, TEMPO_TAG.centerx, TEMPO_TAG.y + 3, style, lettering.CENTRE)

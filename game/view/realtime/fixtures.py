"""Spikes, vents, pots and kegs. A hazard warns with the same red stripes and "!" as an enemy's blow."""

import math
from dataclasses import replace
from functools import cache, lru_cache, partial

import pygame
from pygame import Rect
from pymunk import Vec2d

from game.core.events import Event
from game.core.units import TILE_PX, VIEW_HEIGHT_PX, VIEW_WIDTH_PX
from game.dungeon.rooms import Cell, FixtureKind
from game.systems.realtime.breakables import BLAST_PX
from game.systems.realtime.components import Breakable, Spikes, Vent
from game.systems.realtime.definitions import BEATS_PER_BAR
from game.systems.realtime.events import FixtureBroke, RoomChanged
from game.systems.realtime.floor import RealtimeFloor
from game.systems.realtime.hazards import HazardState, state_of
from game.view import media, palette
from game.view.realtime.actors import Drawing
from game.view.realtime.marks import hatched_disc
from game.view.realtime.tween import Tween
from game.view.sprites import Picture, sheet
from game.view.ui import frames, lettering

_SHEETS = {FixtureKind.POT: "props/pot", FixtureKind.KEG: "props/keg"}
_FEET_PX = 6
"""Below the middle of its tile."""
_SHADOW_PX = 20
_VENT_WARNING_PX = 18
_VENT_MARK_ABOVE_PX = 36
_VENT_MARK = replace(lettering.OUTLINED, scale=2)
_CLOSING_PX = 7
"""How far outside a bed of spikes its warning begins."""
_PALE_LINE = palette.STONE7
"""Red alone is as grey as the floor to some eyes."""
_BED_OUTLINE = ((4, palette.INK), (3, palette.RED4), (1, _PALE_LINE))
"""How far outside a bed of spikes each colour reaches, in px."""
_BLAST_SECONDS = 0.45
_BLAST_DASHES = 16


class Fixtures:
    def __init__(self, floor: RealtimeFloor, tween: Tween | None = None) -> None:
        self._floor = floor
        self._tween = tween or Tween(floor)
        self._seconds = 0.0
        self._blasts: list[tuple[Vec2d, float]] = []

    def notice(self, event: Event) -> None:
        match event:
            case RoomChanged():
                self._blasts = []
            case FixtureBroke(FixtureKind.KEG, position):
                self._blasts.append((position, self._seconds))

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        self._blasts = [
            (place, began) for place, began in self._blasts if self._seconds - began < _BLAST_SECONDS
        ]

    def draw_ground(self, canvas: pygame.Surface, camera: Vec2d) -> None:
        floor = self._floor
        for _, thing in floor.store.each(Breakable):
            place = thing.position - camera
            if thing.is_broken:
                sheet(_SHEETS[thing.kind]).picture("broken").draw(canvas, place.x, place.y + _FEET_PX)
            elif thing.kind is FixtureKind.KEG and floor.enemies_within(BLAST_PX, of=thing.position):
                # A wave would set it off now.
                _blast_edge().draw(canvas, *place)
        for _, spikes in floor.store.each(Spikes):
            self._draw_spikes(canvas, spikes, camera)
        for _, vent in floor.store.each(Vent):
            if state_of(floor, vent) is HazardState.WARNING:
                _draw_vent_warning(canvas, vent.position - camera, self._tween.share_of_beat)
        for place, began in self._blasts:
            _draw_blast(canvas, place - camera, (self._seconds - began) / _BLAST_SECONDS)

    def drawings(self, canvas: pygame.Surface, camera: Vec2d) -> list[Drawing]:
        """Those that stand up from the floor."""
        floor = self._floor
        standing = [
            (thing.position, sheet(_SHEETS[thing.kind]).picture("idle", self._seconds + thing.place * 0.37))
            for _, thing in floor.store.each(Breakable)
            if not thing.is_broken
        ]
        standing += [(vent.position, self._picture("props/vent", vent)) for _, vent in floor.store.each(Vent)]
        # They stop no feet, so they are sorted as if farther back, and never hide whoever is on their tile.
        return [
            (place.y - TILE_PX / 2, partial(_draw_standing, canvas, picture, place - camera))
            for place, picture in standing
        ]

    def _picture(self, name: str, hazard: Spikes | Vent) -> Picture:
        """A warning and a strike both begin on a beat, so the song times their animations."""
        floor = self._floor
        return sheet(name).picture(
            state_of(floor, hazard), self._tween.share_of_beat * floor.bar_seconds / BEATS_PER_BAR
        )

    def _draw_spikes(self, canvas: pygame.Surface, spikes: Spikes, camera: Vec2d) -> None:
        state, picture = state_of(self._floor, spikes), self._picture("props/spikes", spikes)
        left, top = camera.int_tuple
        strips = [strip.move(-left, -top) for strip in _strips(spikes.cells)]
        if state is not HazardState.IDLE:
            closing = (
                round(_CLOSING_PX * (1 - self._tween.share_of_beat)) if state is HazardState.WARNING else 0
            )
            for strip in strips if closing else ():
                _draw_stripes(canvas, strip.inflate(8 + 2 * closing, 8 + 2 * closing))
            # The tiles are drawn over the middle, which leaves one outline round a bed of any shape.
            canvas.fblits(
                [
                    (_slab(strip.width, outset, colour), (strip.x - outset, strip.y - outset))
                    for outset, colour in _BED_OUTLINE
                    for strip in strips
                ]
            )
        for tile in (picture, _warning_tile()) if state is HazardState.WARNING else (picture,):
            surface, x, y = tile.surface, TILE_PX // 2 - tile.anchor[0], TILE_PX // 2 - tile.anchor[1]
            canvas.fblits(
                [
                    (surface, (at + x, strip.y + y))
                    for strip in strips
                    for at in range(strip.x, strip.right, TILE_PX)
                ]
            )


def preload_fixtures() -> None:
    _stripes((VIEW_WIDTH_PX, VIEW_HEIGHT_PX))
    _warning_tile()
    _blast_edge()


def _draw_standing(canvas: pygame.Surface, picture: Picture, place: Vec2d) -> None:
    frames.ground_shadow(canvas, place.x, place.y + _FEET_PX, _SHADOW_PX)
    picture.draw(canvas, place.x, place.y + _FEET_PX)


def _draw_vent_warning(canvas: pygame.Surface, centre: Vec2d, progress: float) -> None:
    hatching = hatched_disc(_VENT_WARNING_PX)
    canvas.blit(hatching, hatching.get_rect(center=centre.int_tuple))
    radius = _VENT_WARNING_PX + 14 * (1 - progress)
    pygame.draw.circle(canvas, palette.INK, centre, radius + 1, 5)
    pygame.draw.circle(canvas, palette.RED4, centre, radius, 3)
    pygame.draw.circle(canvas, _PALE_LINE, centre, radius - 2, 1)
    lettering.write(canvas, "!", centre.x, centre.y - _VENT_MARK_ABOVE_PX, _VENT_MARK, lettering.CENTRE)


def _draw_blast(canvas: pygame.Surface, centre: Vec2d, progress: float) -> None:
    """A ring that leaps to the blast's edge, and thins away there."""
    radius, width = BLAST_PX * min(1, 0.5 + 2.5 * progress), max(1, round(5 * (1 - progress)))
    pygame.draw.circle(canvas, palette.INK, centre, radius + 1, width + 2)
    pygame.draw.circle(canvas, palette.GOLD3, centre, radius, width)


def _draw_stripes(canvas: pygame.Surface, area: Rect) -> None:
    """They keep their slant in step across the screen, so that those of neighbours join."""
    stripes = _stripes(canvas.size)
    canvas.blit(stripes, area, area)


@lru_cache(maxsize=4)
def _strips(cells: frozenset[Cell]) -> list[Rect]:
    """The cells as runs along their rows, in px."""
    strips: list[Rect] = []
    for row, column in sorted((row, column) for column, row in cells):
        tile = Rect(column * TILE_PX, row * TILE_PX, TILE_PX, TILE_PX)
        if strips and strips[-1].topright == tile.topleft:
            strips[-1].union_ip(tile)
        else:
            strips.append(tile)
    return strips


@lru_cache(maxsize=48)
def _slab(strip_px: int, outset: int, colour: palette.Colour) -> pygame.Surface:
    slab = pygame.Surface((strip_px + 2 * outset, TILE_PX + 2 * outset))
    slab.fill(colour)
    return slab


@media.kept_for_floor(1)
def _stripes(size: tuple[int, int]) -> pygame.Surface:
    image = pygame.Surface(size)
    image.set_colorkey((0, 0, 0))
    for x in range(-size[1], size[0], 4):
        pygame.draw.line(image, palette.RED4, (x, size[1]), (x + size[1], 0), 2)
    return image


@cache
def _warning_tile() -> Picture:
    """Dark, so that a pink bullet still shows as it crosses."""
    image = pygame.Surface((TILE_PX, TILE_PX), pygame.SRCALPHA)
    image.fill((*palette.RED1, 150))
    lettering.write(image, "!", TILE_PX / 2, 4, lettering.OUTLINED, lettering.CENTRE)
    return Picture(image, (TILE_PX // 2, TILE_PX // 2))


@cache
def _blast_edge() -> Picture:
    half = BLAST_PX + 2
    image = pygame.Surface((2 * half, 2 * half))
    for dash in range(_BLAST_DASHES):
        angles = ((dash + share) * math.tau / _BLAST_DASHES for share in (0, 0.25, 0.5))
        arc = [Vec2d(half, half) + Vec2d.from_polar(BLAST_PX, angle) for angle in angles]
        pygame.draw.lines(image, palette.GOLD1, False, arc)
    image.set_colorkey((0, 0, 0), pygame.RLEACCEL)
    return Picture(image, (half, half))

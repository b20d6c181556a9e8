"""How far the hero's wave reaches, and the way to the nearest enemy when none is near enough."""

import math

import pygame
from pygame import Vector2
from pymunk import Vec2d

from game.systems.realtime.components import Body
from game.systems.realtime.floor import RealtimeFloor
from game.view import media, palette
from game.view.palette import Colour
from game.view.realtime.marks import wave_look
from game.view.realtime.tween import Tween
from game.view.ui import lettering

PATIENCE_MS = 500
"""How long the hero may be too far away before being told, so that the line never flickers."""
_PLAIN_COLOUR = palette.STONE7
_SEGMENTS = 24
_GAP_SHARE = 0.3
_STEPS_PER_SEGMENT = 4
_LINE_PX = 2
_TOOTH_LENGTH_PX = 5
_ARMED_TOOTH_LENGTH_PX = 10
_TOOTH_HALF_WIDTH_PX = 3
_MARGIN_PX = 4
_TICK_GAP_PX = 16
_TICK_PX = 3
_POINTER = ((9, 0), (-5, 7), (-2, 0), (-5, -7))
_POINTER_DISTANCE_PX = 30
_POINTER_SWAY_PX = 2
_ADVICE_BELOW_HERO_PX = 46


def draw_range(
    canvas: pygame.Surface, centre: Vec2d, radius: float, *, has_enemy: bool, skill_colour: Colour | None
) -> None:
    """A broken line, which closes and grows teeth once the wave would hit something.

    Bullets are dots, and the rings of notes and waves are plain and move, so shape alone tells it apart.
    """
    edge = _edge_image(radius, has_enemy, skill_colour)
    canvas.blit(edge, edge.get_rect(center=centre.int_tuple))


def draw_shot_reach(canvas: pygame.Surface, centre: Vec2d, radius: float, *, has_enemy: bool) -> None:
    """A hairline, far fainter than the wave's range: ticks alone, which join once the shot would hit."""
    edge = _shot_edge_image(radius, has_enemy)
    canvas.blit(edge, edge.get_rect(center=centre.int_tuple))


class ReachAdvice:
    """Tells a player who is waiting for notes why none come."""

    def __init__(self, floor: RealtimeFloor, tween: Tween) -> None:
        self._floor = floor
        self._tween = tween
        self._too_far_since_ms = math.inf

    @property
    def target(self) -> Vec2d | None:
        """Where the nearest enemy is, for as long as the advice is due."""
        floor = self._floor
        if floor.song_ms - self._too_far_since_ms < PATIENCE_MS or not self._is_too_far:
            return None
        _, nearest = floor.enemies_within(math.inf)[0]
        return floor.store.get(nearest, Body).position

    def update(self) -> None:
        """It goes by the song, which stands still during a pause or a count-in."""
        now_ms = self._floor.song_ms
        self._too_far_since_ms = min(self._too_far_since_ms, now_ms) if self._is_too_far else math.inf

    def draw(self, canvas: pygame.Surface, camera: Vec2d, words: str) -> None:
        target = self.target
        if target is None:
            return
        hero = self._floor.hero.position
        centre, angle = self._tween.hero - camera, (target - hero).angle
        distance = _POINTER_DISTANCE_PX + _POINTER_SWAY_PX * math.sin(self._tween.beat * math.tau)
        corners = [centre + Vec2d(distance + along, aside).rotated(angle) for along, aside in _POINTER]
        pygame.draw.polygon(canvas, palette.INK, corners, 4)
        pygame.draw.polygon(canvas, palette.WHITE, corners)
        lettering.write(
            canvas, words, centre.x, centre.y + _ADVICE_BELOW_HERO_PX, lettering.OUTLINED, lettering.CENTRE
        )

    @property
    def _is_too_far(self) -> bool:
        floor, tuning = self._floor, self._floor.tuning.cast
        if not (floor.in_fight and floor.run.hearts and floor.enemies) or floor.caster.notes:
            return False
        return not floor.enemies_within(floor.wave_range + tuning.beginning_margin)


def preload_reach(floor: RealtimeFloor) -> None:
    colours = {None, *(wave_look(skill)[1] for skill in floor.prowess.skills)}
    for has_enemy in (False, True):
        for colour in colours:
            _edge_image(floor.wave_range, has_enemy, colour)
        if floor.family and floor.family.reach < floor.wave_range:
            _shot_edge_image(floor.family.reach, has_enemy)


@media.kept_for_floor(10)
def _edge_image(radius: float, is_closed: bool, skill_colour: Colour | None) -> pygame.Surface:
    # An armed skill lengthens the teeth too, since its colour may be as pale as the plain one.
    tooth_px = _ARMED_TOOTH_LENGTH_PX if skill_colour else _TOOTH_LENGTH_PX
    rim = _edge_shape(radius, is_closed, tooth_px, palette.INK)
    image = pygame.Surface(rim.size)
    image.fblits([(rim, (x, y)) for x in (-1, 0, 1) for y in (-1, 0, 1)])
    image.blit(_edge_shape(radius, is_closed, tooth_px, skill_colour or _PLAIN_COLOUR), (0, 0))
    image.set_colorkey((0, 0, 0), pygame.RLEACCEL)
    return image


def _edge_shape(radius: float, is_closed: bool, tooth_px: int, colour: Colour) -> pygame.Surface:
    half = round(radius) + _MARGIN_PX
    shape, centre, step = pygame.Surface((2 * half, 2 * half)), Vector2(half), math.tau / _SEGMENTS
    gap = 0 if is_closed else _GAP_SHARE
    shares = [gap / 2 + (1 - gap) * each / _STEPS_PER_SEGMENT for each in range(_STEPS_PER_SEGMENT + 1)]
    tooth = ((0, -_TOOTH_HALF_WIDTH_PX), (-tooth_px, 0), (0, _TOOTH_HALF_WIDTH_PX))
    for segment in range(_SEGMENTS):
        arc = [centre + Vector2(radius, 0).rotate_rad((segment + share) * step) for share in shares]
        pygame.draw.lines(shape, colour, False, arc, _LINE_PX)
        if is_closed:
            corners = [
                centre + Vector2(radius + out, aside).rotate_rad(segment * step) for out, aside in tooth
            ]
            pygame.draw.polygon(shape, colour, corners)
    shape.set_colorkey((0, 0, 0), pygame.RLEACCEL)
    return shape


@media.kept_for_floor(4)
def _shot_edge_image(radius: float, is_lit: bool) -> pygame.Surface:
    half = round(radius) + _MARGIN_PX
    image = pygame.Surface((2 * half, 2 * half))
    ticks = round(math.tau * radius / _TICK_GAP_PX)
    for drop, colour in ((1, palette.STONE1), (0, palette.CYAN2 if is_lit else palette.STONE6)):
        centre = Vec2d(half, half + drop)
        if is_lit:
            pygame.draw.circle(image, colour, centre, radius + 1, 1)
        for tick in range(ticks):
            way = Vec2d.from_polar(1, tick * math.tau / ticks)
            pygame.draw.line(image, colour, centre + way * (radius - _TICK_PX), centre + way * radius)
    image.set_colorkey((0, 0, 0), pygame.RLEACCEL)
    return image

"""The hero's shots: strokes that fade, missiles with trails, and the places where bullets were cut."""

import math
from collections import deque
from dataclasses import dataclass, field

import pygame
from pygame import Vector2
from pymunk import Vec2d

from game.core.events import Event
from game.rpg.effects import Number
from game.systems.realtime.components import Missile, Shot
from game.systems.realtime.events import BulletsCut, RoomChanged, ShotLoosed
from game.systems.realtime.families import ShotKind
from game.systems.realtime.floor import RealtimeFloor
from game.systems.realtime.shots import MOST_SHOTS_A_NOTE
from game.view import media, palette
from game.view.realtime.relics.dress import Families, in_family_colours
from game.view.realtime.relics.layer import RelicLayer
from game.view.realtime.relics.trimmings import trim_stroke, trim_wake
from game.view.realtime.shot_shapes import (
    LANE_PX,
    WHIFF,
    Glow,
    Stroke,
    draw_streak,
    glow_of,
    is_stroke,
    on_screen,
    pointing,
)
from game.view.realtime.tween import Tween
from game.view.sprites import Picture, rimmed, sheet, silhouette

_TRAIL_POINTS = 11
_KNIFE_TRAIL_PX = 11
_AXE_TRAIL_PX = 16
_WHIRL_RADIUS_PX = 19
_WHIRL_RADIANS_PER_SECOND = 16
_WHIRL_STEPS = 6
_WHIRL_WIDTH_PX = 7
_WHIRL_PICTURES = 24
"""To a half turn, after which it looks the same again."""
_WAKE_GAP_PX = 22
_LANE_OPENING_PX = 30
_MOST_CUTS = 2
_CUT_SECONDS = 0.25
_CUT_DASH_GAP_PX = 18


@dataclass(slots=True)
class _Trail:
    shot: Shot
    glow: Glow
    families: Families = ()
    aside: Vec2d = field(default_factory=Vec2d.zero)
    """Where it is drawn from where it is, since the axes of one note fly as one."""
    wakes: int = 0
    points: deque[Vec2d] = field(default_factory=lambda: deque(maxlen=_TRAIL_POINTS + 1))


def is_whiff(floor: RealtimeFloor, loosed: ShotLoosed) -> bool:
    """Whether nothing was in its reach."""
    family = loosed.shot.family
    return not (loosed.struck if is_stroke(family.shot) else floor.enemies_within(family.reach))


class ShotLayer:
    def __init__(
        self, floor: RealtimeFloor, relics: RelicLayer | None = None, tween: Tween | None = None
    ) -> None:
        """Whoever passes `relics` draws it, and with it the flames and shards that the shots shed."""
        self._floor = floor
        self._relics = relics or RelicLayer(floor)
        self._tween = tween or Tween(floor)
        self._last_played = (-1, 0)
        """Its tick, and how many came before it in that tick."""
        self._seconds = 0.0
        self._side = 1
        self._strokes: list[Stroke] = []
        self._untrimmed: list[tuple[Stroke, Families]] = []
        """A stroke sheds its flames and shards from its second frame, since its first has enough to do."""
        # A missile does not know its note's judgement, but it carries the very shot that its event did.
        self._trails: dict[int, _Trail] = {}
        self._cuts: list[tuple[BulletsCut, float]] = []

    def notice(self, event: Event) -> None:
        match event:
            case RoomChanged():
                self._strokes, self._cuts, self._untrimmed = [], [], []
            case BulletsCut():
                self._cuts = [*self._cuts, (event, self._seconds)][-_MOST_CUTS:]
            case ShotLoosed():
                self._notice_shot(event)

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        while self._untrimmed:
            trim_stroke(self._relics.flurry, *self._untrimmed.pop(0))
        for stroke in self._strokes:
            stroke.age_seconds += seconds
        self._strokes = [stroke for stroke in self._strokes if stroke.progress < 1]
        self._cuts = [(cut, began) for cut, began in self._cuts if self._seconds - began < _CUT_SECONDS]
        flying = [(missile, self._trail_of(missile)) for missile in self._floor.missiles]
        self._trails = {id(trail.shot): trail for _, trail in flying}
        for missile, trail in flying:
            place = _place_of(missile, trail)
            if not trail.points or trail.points[-1] != place:
                trail.points.append(place)
            if trail.families and missile.flown_px >= (trail.wakes + 1) * _WAKE_GAP_PX:
                trail.wakes += 1
                trim_wake(self._relics.flurry, place, missile.heading, trail.families, trail.wakes)

    def draw_ground(self, canvas: pygame.Surface, camera: Vec2d, flashes: bool) -> None:
        """What lies under everyone's feet."""
        for stroke in self._strokes:
            if stroke.kind is ShotKind.QUAKE:
                stroke.draw(canvas, camera, flashes)

    def draw(self, canvas: pygame.Surface, camera: Vec2d, flashes: bool) -> None:
        for cut, began in self._cuts:
            _draw_cut(canvas, cut.position - camera, cut.radius, (self._seconds - began) / _CUT_SECONDS)
        for stroke in self._strokes:
            if stroke.kind is not ShotKind.QUAKE:
                stroke.draw(canvas, camera, flashes)
        for missile in self._floor.missiles:
            self._draw_missile(canvas, missile, camera)

    def _notice_shot(self, loosed: ShotLoosed) -> None:
        shot, kind, lane = loosed.shot, loosed.shot.family.shot, self._lane_of(loosed.shot)
        whiffs = is_whiff(self._floor, loosed)
        families = () if whiffs else self._relics.dress.worn_by("shot", shot.sent_by)
        glow = WHIFF if whiffs else in_family_colours(glow_of(kind, loosed.power), families, loosed.power)
        if is_stroke(kind):
            self._side = -self._side
            stroke = Stroke(loosed, glow, self._side, lane)
            self._strokes.append(stroke)
            # Trimmings on every shot of a note would fill the gap that tells them apart.
            if families and lane >= 0:
                self._untrimmed.append((stroke, families))
        else:
            # Seekers part by themselves.
            aside = loosed.direction.perpendicular() * (lane * 1.5 * LANE_PX * (kind is ShotKind.BOOMERANG))
            self._trails[id(shot)] = trail = _Trail(shot, glow, families, aside)
            trail.points.append(loosed.position)

    def _lane_of(self, shot: Shot) -> float:
        if not shot.is_played:
            return 0
        floor, (tick, place) = self._floor, self._last_played
        count = max(1, min(MOST_SHOTS_A_NOTE, floor.numbers[Number.SHOTS].whole(1)))
        place = (place + 1) % count if tick == floor.song_tick else 0
        self._last_played = floor.song_tick, place
        return place - (count - 1) / 2

    def _trail_of(self, missile: Missile) -> _Trail:
        return self._trails.get(id(missile.shot)) or _Trail(
            missile.shot, glow_of(missile.shot.family.shot, 1)
        )

    def _draw_missile(self, canvas: pygame.Surface, missile: Missile, camera: Vec2d) -> None:
        trail = self._trail_of(missile)
        glow, latest = trail.glow, _place_of(missile, trail)
        place = self._tween.place_of_missile(missile) + (latest - missile.position) - camera
        # It has yet to be seen at the last tick's place, so that is no part of its trail.
        behind = [point for point in trail.points if point != latest][-round(_TRAIL_POINTS * glow.size) :]
        path = [*on_screen(behind, camera), place]
        if missile.shot.family.shot is ShotKind.BOOMERANG:
            dull = glow if trail.families else glow._replace(body=palette.BLUE3, core=glow.body)
            draw_streak(canvas, path, dull, _AXE_TRAIL_PX * glow.size)
            half_turns = self._seconds * _WHIRL_RADIANS_PER_SECOND / math.pi
            _whirl(glow, int(half_turns % 1 * _WHIRL_PICTURES)).draw(canvas, *place)
            picture = sheet("shots/axe").picture("idle", self._seconds)
        else:
            draw_streak(canvas, path, glow, _KNIFE_TRAIL_PX * glow.size)
            picture = pointing("shots/dagger", missile.heading)
        if glow is WHIFF:
            picture = silhouette(picture, glow.core)
        elif glow.size == 1:
            picture = rimmed(picture, glow.body, 1)
        picture.draw(canvas, *place)


@media.kept_for_floor(8 * _WHIRL_PICTURES)
def _whirl(glow: Glow, turn: int) -> Picture:
    """Two blurs that chase each other round the axe."""
    radius, half = _WHIRL_RADIUS_PX * (0.55 + 0.45 * glow.size), _WHIRL_RADIUS_PX + _WHIRL_WIDTH_PX
    image = pygame.Surface((2 * half, 2 * half))
    for blur in (0, 1):
        angles = [math.pi * (blur + turn / _WHIRL_PICTURES) + 0.38 * step for step in range(_WHIRL_STEPS)]
        path = [(half + radius * math.cos(angle), half + radius * math.sin(angle)) for angle in angles]
        draw_streak(image, path, glow, _WHIRL_WIDTH_PX * glow.size)
    image.set_colorkey((0, 0, 0), pygame.RLEACCEL)
    return Picture(image, (half, half))


def _place_of(missile: Missile, trail: _Trail) -> Vec2d:
    return missile.position + trail.aside * min(1, missile.flown_px / _LANE_OPENING_PX)


def _draw_cut(canvas: pygame.Surface, centre: Vec2d, radius: float, progress: float) -> None:
    """Slanting slashes round the place that was cleared."""
    dashes = max(6, round(math.tau * radius / _CUT_DASH_GAP_PX))
    reach, slash = radius * (0.8 + 0.2 * progress), Vector2(3, 5) * (1 - progress**2)
    for number in range(dashes):
        angle = number * math.tau / dashes + progress * 12 / radius
        middle, half = Vector2(reach, 0).rotate_rad(angle) + centre, slash.rotate_rad(angle)
        pygame.draw.line(canvas, palette.BLUE1, middle - half, middle + half, 4)
        pygame.draw.line(canvas, palette.CYAN3, middle - half, middle + half, 2)

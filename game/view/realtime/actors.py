"""The hero and the enemies of a real-time room, posed by what they are doing and have just done."""

import math
from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pymunk import Vec2d

from game.core.events import Event
from game.core.store import Entity
from game.systems.realtime import events
from game.systems.realtime.bosses import PHASES
from game.systems.realtime.components import Body, Boss, Enemy, Telegraph
from game.systems.realtime.definitions import BOSS_RADIUS_PX, Rank
from game.systems.realtime.floor import RealtimeFloor
from game.view import palette
from game.view.hero_look import HeroLook, small_picture
from game.view.notes import draw_ring, held_share
from game.view.palette import Colour
from game.view.portraits import look_of
from game.view.realtime import enemy_marks, hero_marks
from game.view.realtime.relics.dress import Dress
from game.view.realtime.tween import Tween
from game.view.sprites import Picture, mirrored, sheet, silhouette
from game.view.ui import frames
from game.view.ui.relic_looks import colours_of_family

Drawing = tuple[float, Callable[[], None]]
"""How far down the room a thing stands, and how to draw it."""

HERO_FEET_PX = 10
"""Below the hit point, which is at the hero's heart."""
BOSS_DEATH_SECONDS = 1.5
_POSE_SECONDS = {"attack": 0.4, "hurt": 0.25}
_FLASH_SECONDS = 0.07
LEAST_FLASH_GAP_SECONDS = 0.35
"""Shots come up to four times a second, and nothing may flash more than three."""
_RECOIL_SECONDS = 0.14
_RECOIL_PX = 4
_NO_RECOIL = Vec2d.zero()
_SWING_FRAME_SECONDS = 0.08
"""A shot has already left, so the hero's attack skips its wind-up."""
_STRIKE_FRAME_SECONDS = 0.2
"""Where an attack animation's wind-up ends."""
_MOVING_PX_PER_SECOND = 8
_BOSS_FEET_PER_RADIUS = 1.3
_AFTER_IMAGES = ((0.07, palette.BLUE2), (0.035, palette.BLUE3))


class Actors:
    def __init__(self, floor: RealtimeFloor, dress: Dress | None = None, tween: Tween | None = None) -> None:
        self._tween = tween or Tween(floor)
        self._floor = floor
        self._dress = dress or Dress(floor)
        self._seconds = 0.0
        self._poses: dict[Entity, tuple[str, float]] = {}
        self._flashed_seconds: dict[Entity, float] = {}
        self._recoils: dict[Entity, tuple[Vec2d, float]] = {}
        self._hands, self._hero_look = dict(floor.run.character.hands), look_of(floor.run.character)
        self._hero_faces_left = False
        self._dying_boss: tuple[events.EnemyDied, float] | None = None

    @property
    def dying_boss_place(self) -> Vec2d | None:
        return self._dying_boss[0].position if self._dying_boss else None

    def notice(self, event: Event) -> None:
        hero = self._floor.run.hero
        match event:
            case events.HeroHit():
                self._poses[hero] = ("hurt", self._seconds)
            case events.EnemyDied(rank=Rank.BOSS):
                self._dying_boss = (event, self._seconds)
            case events.RoomChanged():
                self._dying_boss, self._flashed_seconds, self._recoils = None, {}, {}
            case events.ShotLoosed(direction=direction):
                self._poses[hero] = ("attack", self._seconds - _SWING_FRAME_SECONDS)
                self._recoils[hero] = (direction, self._seconds)
                self._hero_faces_left = direction.x < 0
            case events.WaveReleased() if not self._floor.family or hero not in self._poses:
                self._poses[hero] = ("attack", self._seconds)
            case events.EnemyHurt():
                self._notice_hurt(event)
            case events.EnemyFired(entity=entity) | events.EnemyStruck(entity=entity) if (
                entity not in self._poses
            ):
                self._poses[entity] = ("attack", self._seconds - _STRIKE_FRAME_SECONDS)

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        self._poses = {
            entity: (pose, began)
            for entity, (pose, began) in self._poses.items()
            if self._seconds - began < _POSE_SECONDS[pose]
        }
        if self._dying_boss and self._seconds - self._dying_boss[1] > BOSS_DEATH_SECONDS:
            self._dying_boss = None
        is_aiming = self._floor.family and self._floor.run.hero in self._poses
        if (sideways := self._floor.hero.facing.x) and not is_aiming:
            self._hero_faces_left = sideways < 0

    def drawings(self, canvas: pygame.Surface, camera: Vec2d, flashes: bool) -> list[Drawing]:
        floor = self._floor
        enemies = [
            (body.position.y, partial(self._draw_enemy, canvas, entity, enemy, body, camera, flashes))
            for entity, enemy, body in floor.enemies
        ]
        if self._dying_boss:
            enemies.append(
                (
                    self._dying_boss[0].position.y,
                    partial(self._draw_dying_boss, canvas, camera, *self._dying_boss),
                )
            )
        return [*enemies, (floor.hero.position.y, partial(self._draw_hero, canvas, camera))]

    def is_flashing(self, entity: Entity) -> bool:
        return self._seconds - self._flashed_seconds.get(entity, -math.inf) < _FLASH_SECONDS

    def _notice_hurt(self, hurt: events.EnemyHurt) -> None:
        """Any hit rocks it. A boss flinches only at a wave, and a lesser hit never hides a warning."""
        entity, floor = hurt.entity, self._floor
        self._recoils[entity] = ((hurt.position - floor.hero.position).normalized(), self._seconds)
        is_wave = hurt.cause is events.HarmCause.WAVE
        if hurt.rank is Rank.BOSS and not is_wave:
            return
        may_flash = self._seconds - self._flashed_seconds.get(entity, -math.inf) >= LEAST_FLASH_GAP_SECONDS
        if may_flash:
            self._flashed_seconds[entity] = self._seconds
        if is_wave or (may_flash and not floor.store.find(entity, Telegraph)):
            self._poses[entity] = ("hurt", self._seconds)

    def _recoil(self, entity: Entity) -> Vec2d:
        """How far it is drawn from where it is: the hero lunges, and an enemy is knocked back."""
        way, began = self._recoils.get(entity, (_NO_RECOIL, -math.inf))
        share = 1 - (self._seconds - began) / _RECOIL_SECONDS
        return way * (_RECOIL_PX * share) if share > 0 else _NO_RECOIL

    def _draw_hero(self, canvas: pygame.Surface, camera: Vec2d) -> None:
        floor, run = self._floor, self._floor.run
        pose, seconds = self._pose(run.hero, floor.hero)
        if not run.hearts:
            pose = "fallen"
        elif floor.dodge.rolling:
            pose, seconds = "dodge", floor.dodge.rolling.progress * floor.tuning.hero.dodge_seconds
        elif floor.caster.is_holding and pose != "hurt":
            pose, seconds = "attack", 0.0
        picture = small_picture(self._look(), pose, seconds)
        picture = mirrored(picture) if self._hero_faces_left else picture
        heart = self._tween.hero - camera
        feet = heart + Vec2d(0, HERO_FEET_PX)
        frames.ground_shadow(canvas, *feet, 18)
        for lag_seconds, colour in self._after_images() if floor.dodge.rolling else ():
            silhouette(picture, colour).draw(canvas, *(feet - floor.hero.velocity * lag_seconds))
        picture.draw(canvas, *(feet + self._recoil(run.hero)))
        if floor.caster.is_holding:
            hero_marks.draw_charge(
                canvas, heart, held_share(floor.caster.notes[0], floor.song_ms), self._seconds
            )
        if floor.ward:
            hero_marks.draw_ward(canvas, heart, floor.ward.progress, self._seconds)
        # Immunity shows as a closing bubble, since blinking would flash too often.
        if floor.immunity and run.hearts:
            draw_ring(
                canvas, (round(heart.x), round(heart.y)), 20 - 8 * floor.immunity.progress, palette.STONE7
            )

    def _look(self) -> HeroLook:
        """Within a floor, only what is in the hands can change."""
        hero = self._floor.run.character
        if hero.hands != self._hands:
            self._hands, self._hero_look = dict(hero.hands), look_of(hero)
        return self._hero_look

    def _after_images(self) -> Sequence[tuple[float, Colour]]:
        """How many seconds each lags, the farthest first."""
        families = self._dress.worn_by("dodge")
        if not families:
            return _AFTER_IMAGES
        (far, _), (near, _) = _AFTER_IMAGES
        return (far, colours_of_family(families[-1])[1]), (near, colours_of_family(families[0])[2])

    def _draw_enemy(
        self, canvas: pygame.Surface, entity: Entity, enemy: Enemy, body: Body, camera: Vec2d, flashes: bool
    ) -> None:
        pose, seconds = self._pose(entity, body)
        boss = self._floor.store.find(entity, Boss)
        telegraph = self._floor.store.find(entity, Telegraph)
        if pose in ("idle", "move") and telegraph:
            pose, seconds = "attack", 0.0
        picture = (
            self._boss_picture(enemy, boss, pose, seconds, is_warning=telegraph is not None)
            if boss
            else sheet(f"enemies/{enemy.id}").picture(pose, seconds)
        )
        if not boss and self._floor.hero.position.x < body.position.x:
            picture = mirrored(picture)
        if flashes and self.is_flashing(entity):
            picture = silhouette(picture, palette.WHITE)
        feet = (
            self._tween.place_of(body)
            - camera
            + Vec2d(0, body.radius * (_BOSS_FEET_PER_RADIUS if boss else 1))
        )
        feet += self._recoil(entity)
        if boss:
            frames.ground_shadow(canvas, *feet, round(body.radius * 2.8))
            picture.draw(canvas, *feet)
        else:
            enemy_marks.draw_standing(canvas, picture, feet, body.radius)
            enemy_marks.draw_enemy_gauges(canvas, enemy, feet, body.radius)
        enemy_marks.draw_enemy_ailments(canvas, self._floor, enemy, feet - Vec2d(0, picture.anchor[1]))

    def _draw_dying_boss(
        self, canvas: pygame.Surface, camera: Vec2d, death: events.EnemyDied, began: float
    ) -> None:
        """It shudders, and sinks into the floor."""
        progress = (self._seconds - began) / BOSS_DEATH_SECONDS
        picture = sheet(f"bosses/{death.enemy}").picture("hurt")
        feet = death.position - camera + Vec2d(0, BOSS_RADIUS_PX * _BOSS_FEET_PER_RADIUS)
        canvas.set_clip((0, 0, canvas.width, max(0, feet.y + 2)))
        picture.draw(
            canvas, feet.x + 2 * math.sin(self._seconds * 50), feet.y + picture.anchor[1] * progress**3
        )
        canvas.set_clip(None)

    def _boss_picture(
        self, enemy: Enemy, boss: Boss, pose: str, seconds: float, *, is_warning: bool
    ) -> Picture:
        """A boss fires all the time, so it shows an attack only as each one begins."""
        if pose != "hurt" and not is_warning:
            pose, seconds = "enraged" if boss.phase == PHASES - 1 else "idle", self._seconds
        return sheet(f"bosses/{enemy.id}").picture(pose, seconds)

    def _pose(self, entity: Entity, body: Body) -> tuple[str, float]:
        if entity in self._poses:
            pose, began = self._poses[entity]
            return pose, self._seconds - began
        # The offset keeps a crowd from breathing in step.
        return (
            "move" if body.velocity.length > _MOVING_PX_PER_SECOND else "idle",
            self._seconds + entity * 0.37,
        )

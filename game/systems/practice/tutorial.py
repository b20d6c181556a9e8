"""A safe room that teaches by doing: move, dodge, cast, hold a note, cast under fire, and use the skill."""

import math
from enum import StrEnum

from msgspec.structs import replace
from pymunk import Vec2d

from game.bullets.geometry import bearing
from game.bullets.looks import Look
from game.bullets.pool import Firing
from game.bullets.volleys import fan, row
from game.core.events import Event
from game.core.units import TILE_PX
from game.dungeon.rooms import Layout
from game.rhythm.caster import NoteJudged
from game.rhythm.notes import Judgement
from game.rhythm.scheduler import EVEN
from game.rhythm.tracks import Track
from game.systems.realtime.arrivals import is_room_empty
from game.systems.realtime.components import Threat
from game.systems.realtime.definitions import BEATS_PER_BAR, Recruit
from game.systems.realtime.doors import lock_doors, open_doors
from game.systems.realtime.events import (
    EnemyFired,
    EnemyHurt,
    HarmCause,
    HeroHit,
    LessonBegan,
    SkillCast,
    WaveReleased,
)
from game.systems.realtime.floor import RealtimeFloor
from game.systems.realtime.harm import hurt_enemy
from game.systems.run.ledger import Ledger
from game.systems.run.state import Run


class Lesson(StrEnum):
    MOVE = "move"
    DODGE = "dodge"
    CAST = "cast"
    HOLD = "hold"
    UNDER_FIRE = "under_fire"
    SKILL = "skill"
    DONE = "done"


class Setback(StrEnum):
    """Why the last attempt did not count."""

    HIT = "hit"
    STOOD_STILL = "still"
    DROPPED_HOLD = "dropped"


GOALS = {
    Lesson.MOVE: 120,
    Lesson.DODGE: 2,
    Lesson.CAST: 2,
    Lesson.HOLD: 2,
    Lesson.UNDER_FIRE: 3,
    Lesson.SKILL: 1,
    Lesson.DONE: 1,
}
"""Pixels to walk, walls to dodge, waves to land, notes to hold, waves to land unhurt, and skills to use."""

WALL_SPEED = 70
WALL_SPACING_PX = 6
TARGET_LIFE_IN_BASES = 20
"""Shots must not fell the target before each wave, however strong the hero is."""
TARGET_VOLLEY = fan(3, 70, 55).advanced(8)
"""Slow and wide, so that one step aside is enough."""
LEAST_SIDESTEP_PX = 16
"""Between waves. A blade, a skill or the immunity after a hit can spare even a hero who stands still."""

_LESSONS_WITH_TARGET = (Lesson.CAST, Lesson.HOLD, Lesson.UNDER_FIRE, Lesson.SKILL)


class Tutorial(RealtimeFloor):
    """The run lends its hero. It is over when `lesson` is DONE."""

    def __init__(self, run: Run, song: Track | None = None) -> None:
        self.lesson = Lesson.MOVE
        self.setback: Setback | None = None
        self._achieved = 0.0
        self._walked_px = 0.0
        self._was_hit = self._is_wall_ahead = self._has_target_fired = False
        super().__init__(run, song)
        self.hits_cost_hearts, self.ledger = False, Ledger()

    def reassess(self) -> None:
        """Hold notes wait for their own lesson."""
        super().reassess()
        if self.family and self.lesson is Lesson.CAST:
            phrasing = replace(self.family.phrasing, hold=EVEN.hold)
            self.family = replace(self.family, phrasing=phrasing, charged_percent=0)

    @property
    def progress(self) -> float:
        """Through the current lesson, from 0 to 1."""
        return self._achieved / GOALS[self.lesson]

    @property
    def in_boss_room(self) -> bool:
        return False

    def _layout(self) -> Layout:
        content = self.run.content
        return content.layout("tutorial", content.layout_names("tutorial")[0]).with_doors(())

    def _furnish(self) -> None:
        self._last_position = Vec2d(*self.room.centre)
        self.set_room(self.room, self._last_position)
        lock_doors(self)
        self.events.append(LessonBegan(self.lesson))

    def _settle(self) -> None:
        self._walked_px += self.hero.position.get_distance(self._last_position)
        self._last_position = self.hero.position
        if self.lesson in (Lesson.DODGE, Lesson.UNDER_FIRE) and self._has_happened(HeroHit):
            self._was_hit, self.setback = True, Setback.HIT
        match self.lesson:
            case Lesson.MOVE:
                self._achieved = self._walked_px
            case Lesson.DODGE:
                self._count(self._has_dodged_wall())
                self._send_wall()
            case Lesson.CAST:
                self._count(self._has_landed_wave())
            case Lesson.HOLD:
                self._count(self._has_held_note())
            case Lesson.UNDER_FIRE:
                self._count(self._has_landed_wave_on_the_move())
                self._return_fire()
            case Lesson.SKILL:
                is_released = any(isinstance(event, WaveReleased) and event.skill for event in self.events)
                self._count(is_released or self._has_happened(SkillCast))
        if self.progress >= 1:
            self._next_lesson()
        if self.lesson in _LESSONS_WITH_TARGET:
            self._send_target()

    def _count(self, is_done: bool) -> None:
        if is_done:
            self._achieved, self.setback = self._achieved + 1, None

    def _has_happened(self, kind: type[Event]) -> bool:
        return any(isinstance(event, kind) for event in self.events)

    def _applies(self, lesson: Lesson) -> bool:
        if lesson is Lesson.HOLD:
            return bool((family := self.prowess.family) and family.charged_percent)
        return lesson is not Lesson.SKILL or self.prowess.skill is not None

    def _next_lesson(self) -> None:
        lessons = list(Lesson)
        self.lesson = next(filter(self._applies, lessons[lessons.index(self.lesson) + 1 :]))
        self._achieved, self._walked_px, self._was_hit = 0, 0, False
        self.reassess()
        self.events.append(LessonBegan(self.lesson))
        if self.lesson is Lesson.UNDER_FIRE:
            # The combo of the easy lessons would bring the quickest notes to the hardest one.
            self.caster.combo = 0
        if self.lesson is Lesson.SKILL:
            # The player may already have tried the button, and should not now have to wait for it.
            self.skill.recharge.stop()
        if self.lesson is Lesson.DONE:
            open_doors(self)
            self.squads.clear()
            for entity, enemy, _ in self.enemies:
                hurt_enemy(self, entity, enemy.life + enemy.shield)

    def _has_dodged_wall(self) -> bool:
        if self._has_happened(HeroHit):
            self._is_wall_ahead = False
        if not self._is_wall_ahead or not len(self.pool):
            return False
        wall = self.pool.live
        self._is_wall_ahead = bool((self.hero.position.x - wall.x[0]) * wall.heading_x[0] > 0)
        return not self._is_wall_ahead and bool(self.dodge.rolling)

    def _has_landed_wave(self) -> bool:
        return any(isinstance(event, EnemyHurt) and event.cause is HarmCause.WAVE for event in self.events)

    def _has_held_note(self) -> bool:
        for event in self.events:
            if isinstance(event, NoteJudged) and event.note.hold_ms:
                if event.judgement is not Judgement.MISS:
                    return True
                self.setback = Setback.DROPPED_HOLD
        return False

    def _has_landed_wave_on_the_move(self) -> bool:
        """A hit spoils only the wave that it falls in. Those already landed are kept."""
        if not self._has_target_fired:
            self._walked_px = 0
        if not (self._has_target_fired and self._has_landed_wave()):
            return False
        was_hit, has_moved = self._was_hit, self._walked_px >= LEAST_SIDESTEP_PX
        self._was_hit, self._walked_px = False, 0
        if not (was_hit or has_moved):
            self.setback = Setback.STOOD_STILL
        return has_moved and not was_hit

    def _return_fire(self) -> None:
        """Straight at the hero as each bar begins, stunned or not, and warned of as any enemy's is."""
        for entity, _, body in self.enemies:
            if self.take_due_warning(entity):
                aimed = TARGET_VOLLEY.turned(bearing(body.position, self.hero.position))
                self.pool.fire(aimed, Look.PINK_PEARL, body.position, Firing())
                self._has_target_fired = True
                self.events.append(EnemyFired(*self.describe(entity)))
            elif self.is_new_beat and math.floor(self.beat) % BEATS_PER_BAR == BEATS_PER_BAR - 1:
                self.warn(entity, Threat.SHOT, body.position, body.radius)

    def _send_wall(self) -> None:
        """From the end of the room that is farther from the hero, too tight to slip through."""
        if len(self.pool):
            return
        middle_x, middle_y = self.room.centre
        height = (self.room.height - 2) * TILE_PX - WALL_SPACING_PX
        wall = row(height // WALL_SPACING_PX + 1, height, WALL_SPEED).moved(2.5 * TILE_PX - middle_x, 0)
        angle = 0 if self.hero.position.x > middle_x else 180
        self.pool.fire(wall.turned(angle), Look.PINK_PEARL, (middle_x, middle_y), Firing())
        self._is_wall_ahead = True

    def _send_target(self) -> None:
        if not self.squads and is_room_empty(self):
            content = self.run.content
            life = round(TARGET_LIFE_IN_BASES * self.prowess.base_damage())
            self.squads.append(
                [Recruit(content.enemies[content.values.tutorial_target], life, is_armed=False)]
            )

"""A safe room that teaches by doing: move, dodge through a wall of bullets, cast, and use the skill."""

from enum import StrEnum

from pymunk import Vec2d

from game.bullets.looks import Look
from game.bullets.pool import Firing
from game.bullets.volleys import row
from game.core.units import TILE_PX
from game.dungeon.rooms import Layout
from game.rhythm.tracks import Track
from game.systems.realtime.arrivals import is_room_empty
from game.systems.realtime.definitions import Recruit
from game.systems.realtime.doors import lock_doors, open_doors
from game.systems.realtime.events import EnemyHurt, HeroHit, LessonBegan, WaveReleased
from game.systems.realtime.floor import RealtimeFloor
from game.systems.realtime.harm import hurt_enemy
from game.systems.run.state import Run


class Lesson(StrEnum):
    MOVE = "move"
    DODGE = "dodge"
    CAST = "cast"
    SKILL = "skill"
    DONE = "done"


GOALS = {Lesson.MOVE: 120, Lesson.DODGE: 2, Lesson.CAST: 2, Lesson.SKILL: 1, Lesson.DONE: 1}
"""Pixels to walk, walls to dodge, waves to land, and skills to release."""

WALL_SPEED = 70
WALL_SPACING_PX = 6
TARGET_LIFE = 400


class Tutorial(RealtimeFloor):
    """The run lends its hero and is left as it was. It is over when `lesson` is DONE."""

    def __init__(self, run: Run, song: Track | None = None) -> None:
        self.lesson = Lesson.MOVE
        self._achieved = 0.0
        self._is_wall_ahead = False
        super().__init__(run, song)
        self.hits_cost_hearts = False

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
        match self.lesson:
            case Lesson.MOVE:
                self._achieved += self.hero.position.get_distance(self._last_position)
                self._last_position = self.hero.position
            case Lesson.DODGE:
                self._achieved += self._has_dodged_wall()
                self._send_wall()
            case Lesson.CAST:
                self._achieved += any(isinstance(event, EnemyHurt) for event in self.events)
                self._send_target()
            case Lesson.SKILL:
                self._achieved += any(
                    isinstance(event, WaveReleased) and event.skill for event in self.events
                )
                self._send_target()
        if self.progress >= 1:
            self._next_lesson()

    def _next_lesson(self) -> None:
        lessons = [lesson for lesson in Lesson if lesson is not Lesson.SKILL or self.prowess.skill]
        self.lesson, self._achieved = lessons[lessons.index(self.lesson) + 1], 0
        self.events.append(LessonBegan(self.lesson))
        if self.lesson is Lesson.SKILL:
            # The player may already have tried the button, and should not now have to wait for it.
            self.skill.recharge.stop()
        if self.lesson is Lesson.DONE:
            open_doors(self)
            self.squads.clear()
            for entity, enemy, _ in self.enemies:
                hurt_enemy(self, entity, enemy.life + enemy.shield)

    def _has_dodged_wall(self) -> bool:
        if any(isinstance(event, HeroHit) for event in self.events):
            self._is_wall_ahead = False
        if not self._is_wall_ahead or not len(self.pool):
            return False
        wall = self.pool.live
        self._is_wall_ahead = bool((self.hero.position.x - wall.x[0]) * wall.heading_x[0] > 0)
        return not self._is_wall_ahead and bool(self.dodge.rolling)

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
            self.squads.append(
                [Recruit(content.enemies[content.values.tutorial_target], TARGET_LIFE, is_armed=False)]
            )

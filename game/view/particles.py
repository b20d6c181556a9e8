"""Short-lived decoration: sparks, floating words, effect animations and screen shake.

It has random numbers of its own, so nothing here can change a run.
"""

import math
import random
from dataclasses import dataclass

import pygame

from game.view.palette import Colour
from game.view.sprites import Picture, Sheet, mirrored, sheet
from game.view.ui import lettering

MOST_SPARKS = 300
_DRAG_PER_SECOND = 4.0
_WORD_RISE_PX = 12
_SHAKE_HALF_LIFE_SECONDS = 0.06

cosmetic = random.Random(0)


@dataclass(slots=True)
class _Spark:
    x: float
    y: float
    speed_x: float
    speed_y: float
    colour: Colour
    seconds_left: float
    size_px: int


@dataclass(slots=True)
class _Word:
    text: str
    x: float
    y: float
    style: lettering.Style
    seconds: float
    badge: Picture | None
    age: float = 0.0


@dataclass(slots=True)
class _Clip:
    sheet: Sheet
    x: float
    y: float
    flipped: bool
    age: float = 0.0

    @property
    def is_over(self) -> bool:
        animation = self.sheet.layout.animations["play"]
        return self.age * animation.fps >= len(animation.frames)

    def picture(self) -> Picture:
        picture = self.sheet.picture("play", self.age)
        return mirrored(picture) if self.flipped else picture


class Particles:
    def __init__(self) -> None:
        self._sparks: list[_Spark] = []
        self._words: list[_Word] = []
        self._clips: list[_Clip] = []

    def burst(
        self,
        x: float,
        y: float,
        colour: Colour,
        count: int,
        speed: float,
        seconds: float = 0.4,
        size_px: int = 2,
    ) -> None:
        for _ in range(min(count, MOST_SPARKS - len(self._sparks))):
            angle, pace = cosmetic.uniform(0, math.tau), speed * cosmetic.uniform(0.6, 1.6)
            life = seconds * cosmetic.uniform(0.6, 1.2)
            self._sparks.append(
                _Spark(x, y, pace * math.cos(angle), pace * math.sin(angle), colour, life, size_px)
            )

    def say(
        self,
        text: str,
        x: float,
        y: float,
        style: lettering.Style,
        seconds: float = 0.9,
        badge: Picture | None = None,
    ) -> None:
        """The badge stands after the words."""
        self._words.append(_Word(text, x, y, style, seconds, badge))

    def hush(self, x: float, y: float, reach_px: float) -> None:
        """Take away the words near a place."""
        self._words = [word for word in self._words if math.dist((word.x, word.y), (x, y)) > reach_px]

    def play(self, effect: str, x: float, y: float, *, flipped: bool = False) -> None:
        self._clips.append(_Clip(sheet(f"effects/{effect}"), x, y, flipped))

    def update(self, seconds: float) -> None:
        drag = math.exp(-_DRAG_PER_SECOND * seconds)
        for spark in self._sparks:
            spark.x += spark.speed_x * seconds
            spark.y += spark.speed_y * seconds
            spark.speed_x *= drag
            spark.speed_y *= drag
            spark.seconds_left -= seconds
        for word in self._words:
            word.age += seconds
        for clip in self._clips:
            clip.age += seconds
        self._sparks = [spark for spark in self._sparks if spark.seconds_left > 0]
        self._words = [word for word in self._words if word.age < word.seconds]
        self._clips = [clip for clip in self._clips if not clip.is_over]

    def draw(self, canvas: pygame.Surface, left: int = 0, top: int = 0) -> None:
        """(left, top) is the point that lies at the canvas's corner."""
        for clip in self._clips:
            clip.picture().draw(canvas, clip.x - left, clip.y - top)
        for spark in self._sparks:
            size = spark.size_px - (spark.seconds_left <= 0.15)
            pygame.draw.rect(canvas, spark.colour, (spark.x - left, spark.y - top, size, size))
        for word in self._words:
            rise = _WORD_RISE_PX * (1 - (1 - word.age / word.seconds) ** 3)
            x, y = word.x - left, word.y - top - rise
            width = lettering.write(canvas, word.text, x, y, word.style, lettering.CENTRE)
            if word.badge:
                word.badge.draw(canvas, x + width / 2 + word.badge.anchor[0] + 1, y + 3)


class Shake:
    def __init__(self) -> None:
        self._size_px = 0.0

    def jolt(self, size_px: float) -> None:
        self._size_px = max(self._size_px, size_px)

    def update(self, seconds: float) -> None:
        self._size_px *= 0.5 ** (seconds / _SHAKE_HALF_LIFE_SECONDS)

    def offset(self, percent: int) -> tuple[int, int]:
        size = round(self._size_px * percent / 100)
        return cosmetic.randint(-size, size), cosmetic.randint(-size, size)

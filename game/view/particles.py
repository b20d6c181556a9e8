"""Short-lived decoration: sparks, floating words, effect animations and screen shake.

It has random numbers of its own, so nothing here can change a run.
"""

import math
import random
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple

import pygame

from game.view.palette import Colour
from game.view.sprites import Picture, Sheet, mirrored, sheet
from game.view.ui import lettering

MOST_SPARKS = 300
_DRAG_PER_SECOND = 4.0
_WORD_RISE_PX = 12
_TALLEST_WORD_PX = 18
_LONGEST_LIFE_SHARE = 1.2
_SHRINKING_SECONDS = 0.15
"""A spark is a pixel smaller for the last of its life."""
_SHAKE_HALF_LIFE_SECONDS = 0.06
_SHAKES_PER_SECOND = 60
"""Whatever the rate of frames. Any faster, it would be a blur."""

cosmetic = random.Random(0)


class _Spark(NamedTuple):
    """As shares of its spray's speed and seconds."""

    across: float
    down: float
    life: float


class _Spray(NamedTuple):
    """Sparks that left one place together. Their age says where each is, so none has to be moved."""

    x: float
    y: float
    dots: tuple[pygame.Surface, pygame.Surface]
    """Whole, and shrunk."""
    sparks: list[_Spark]
    speed: float
    seconds: float
    began_seconds: float


@dataclass(slots=True)
class _Word:
    text: str
    x: float
    y: float
    style: lettering.Style
    seconds: float
    badge: Picture | None
    age: float = 0.0

    @property
    def path(self) -> pygame.Rect:
        """All that it covers as it rises."""
        width = lettering.width_of(self.text, self.style)
        return pygame.Rect(
            self.x - width / 2, self.y - _WORD_RISE_PX, width, _WORD_RISE_PX + _TALLEST_WORD_PX
        )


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
        self._seconds = 0.0
        self._sprays: list[_Spray] = []
        self._sparks = 0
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
        if (count := min(count, MOST_SPARKS - self._sparks)) > 0:
            first = int(cosmetic.random() * MOST_SPARKS)
            sparks = _scattered_sparks()[first : first + count]
            self._sprays.append(_Spray(x, y, _dots(colour, size_px), sparks, speed, seconds, self._seconds))
            self._sparks += count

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

    def give_way(self, area: pygame.Rect) -> None:
        """Take away the words that would lie under something."""
        self._words = [word for word in self._words if not area.colliderect(word.path)]

    def play(self, effect: str, x: float, y: float, *, flipped: bool = False) -> None:
        self._clips.append(_Clip(sheet(f"effects/{effect}"), x, y, flipped))

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        for word in self._words:
            word.age += seconds
        for clip in self._clips:
            clip.age += seconds
        self._sprays = [
            spray
            for spray in self._sprays
            if self._seconds - spray.began_seconds < _LONGEST_LIFE_SHARE * spray.seconds
        ]
        self._sparks = sum([len(spray.sparks) for spray in self._sprays])
        self._words = [word for word in self._words if word.age < word.seconds]
        self._clips = [clip for clip in self._clips if not clip.is_over]

    def draw(self, canvas: pygame.Surface, left: int = 0, top: int = 0) -> None:
        """(left, top) is the point that lies at the canvas's corner."""
        for clip in self._clips:
            clip.picture().draw(canvas, clip.x - left, clip.y - top)
        if self._sprays:
            self._draw_sparks(canvas, left, top)
        for word in self._words:
            rise = _WORD_RISE_PX * (1 - (1 - word.age / word.seconds) ** 3)
            x, y = word.x - left, word.y - top - rise
            width = lettering.write(canvas, word.text, x, y, word.style, lettering.CENTRE)
            if word.badge:
                word.badge.draw(canvas, x + width / 2 + word.badge.anchor[0] + 1, y + 3)

    def _draw_sparks(self, canvas: pygame.Surface, left: int, top: int) -> None:
        stamps = []
        for x, y, dots, sparks, speed, seconds, began_seconds in self._sprays:
            age = self._seconds - began_seconds
            flown_px = speed * (1 - math.exp(-_DRAG_PER_SECOND * age)) / _DRAG_PER_SECOND
            spent, shrinking = age / seconds, (age + _SHRINKING_SECONDS) / seconds
            stamps += [
                (dots[life <= shrinking], (x - left + across * flown_px, y - top + down * flown_px))
                for across, down, life in sparks
                if life > spent
            ]
        canvas.fblits(stamps)


@cache
def _scattered_sparks() -> list[_Spark]:
    """Each spray takes a run of these, so that a blow need not roll dice for dozens."""
    chance, sparks = random.Random(0), []
    for _ in range(2 * MOST_SPARKS):
        angle, pace = chance.uniform(0, math.tau), chance.uniform(0.6, 1.6)
        life = chance.uniform(0.6, _LONGEST_LIFE_SHARE)
        sparks.append(_Spark(pace * math.cos(angle), pace * math.sin(angle), life))
    return sparks


@lru_cache(maxsize=64)
def _dots(colour: Colour, size_px: int) -> tuple[pygame.Surface, pygame.Surface]:
    whole, shrunk = (pygame.Surface((side, side)) for side in (size_px, size_px - 1))
    whole.fill(colour)
    shrunk.fill(colour)
    return whole, shrunk


class Shake:
    def __init__(self) -> None:
        self._size_px = 0.0
        self._way = (0.0, 0.0)
        self._shakes_due = 0.5
        """It begins half-way, so that frames of the same rate never fall on the edge between two."""

    def jolt(self, size_px: float) -> None:
        self._size_px = max(self._size_px, size_px)

    def update(self, seconds: float) -> None:
        self._size_px *= 0.5 ** (seconds / _SHAKE_HALF_LIFE_SECONDS)
        self._shakes_due += seconds * _SHAKES_PER_SECOND
        if self._shakes_due >= 1:
            self._shakes_due %= 1
            self._way = cosmetic.uniform(-1, 1), cosmetic.uniform(-1, 1)

    def offset(self, percent: int) -> tuple[int, int]:
        size_px = self._size_px * percent / 100
        return round(self._way[0] * size_px), round(self._way[1] * size_px)

"""The pool that holds every bullet in a room. No Python loop ever runs once for each bullet.

With the usual few hundred bullets a tick costs as much as it has numpy calls. So passes that cannot matter
are skipped, and `argmax` and `nonzero` stand in for `max` and `any`, which take several times as long.
"""

import copy
import math
import zlib
from typing import NamedTuple, Self

import numpy as np

from game.bullets import motion
from game.bullets.flight import Aim, Become, Flight, Glide, Split, Vanish, Veer
from game.bullets.geometry import Indices, Mask, heading, normalised, rotated
from game.bullets.looks import HIT_RADIUS_PX, RADIUS_OF_LOOK_PX, Look
from game.bullets.table import Bullets
from game.bullets.volleys import Volley
from game.bullets.walls import Walls
from game.core.units import TICKS_PER_SECOND, TILE_PX, Point

DEFAULT_CAPACITY = 8192
GRAZE_PX = 10.0
LIFETIME_SECONDS = 20.0
"""How long a bullet flies on after its flight's last step, if it meets no wall."""

_LONGEST_MOVE_PX = TILE_PX / 2
_LARGEST_RADIUS_PX = max(HIT_RADIUS_PX.values())
_RADII_PX: list[float] = RADIUS_OF_LOOK_PX.tolist()
_SLACK_PX = 0.25
"""Far more than rounding can add up to, so that a rough test never rules out what the exact one finds."""
_FEW = 8
"""Up to this many bullets are quicker to move one by one."""
_EXPIRING = 0
"""The plan of a bullet that has no steps left."""


class Firing(NamedTuple):
    """What a bullet remembers of its firing."""

    owner: int = 0
    ms_per_beat: float = 500


class Hit(NamedTuple):
    owner: int


class Contact(NamedTuple):
    """What one tick's bullets did to the hero: whose hit, if any, and how many newly passed close by."""

    hit: Hit | None = None
    grazes: int = 0


_NO_CONTACT = Contact()
_NO_BULLETS = Bullets.blank(0)


class BulletPool:
    """Live bullets are packed at the front of one table, and the holes they leave are filled from its tail.

    `speed_scale` slows or hastens the bullets' own time, so their paths keep their shapes.
    """

    def __init__(self, walls: Walls, capacity: int = DEFAULT_CAPACITY, speed_scale: float = 1.0) -> None:
        self.walls = walls
        self.speed_scale = speed_scale
        self._table = Bullets.blank(capacity)
        self.clear()

    def __len__(self) -> int:
        return self._count

    @property
    def live(self) -> Bullets:
        """A view of the bullets in flight, good until the pool next changes."""
        return self._live

    def clear(self) -> None:
        self._resize(0)
        self.clock_seconds = 0.0
        self._plans: list[Flight] = [(Vanish(),)]
        self._plan_numbers: dict[Flight, int] = {}
        # Until a bullet needs one of these passes, it is skipped.
        self._curving = self._accelerating = False

    def fire(
        self, volley: Volley, look: Look, origin: Point, firing: Firing, flight: Flight = (), bounces: int = 0
    ) -> None:
        fired = Bullets.blank(len(volley))
        fired.owner = firing.owner
        fired.beat_seconds = firing.ms_per_beat / 1000
        fired.bounces = bounces
        self._launch(fired, volley.moved(*origin), look, flight)

    def add(self, bullets: Bullets) -> None:
        """Take in ready-made bullets. Those in a wall, or beyond the capacity, are dropped."""
        admitted = self.walls.admit(bullets.x, bullets.y)
        if np.count_nonzero(admitted) < len(admitted):
            bullets = bullets[admitted]
        bullets = bullets[: len(self._table) - self._count]
        self._table[self._count : self._count + len(bullets)] = bullets
        self._resize(self._count + len(bullets))
        self._note_motion(bullets)

    def step(self, hero: Point, hero_radius: float, vulnerable: bool = True) -> Contact:
        """Advance one tick. Bullets that hit the hero are spent; they pass through one who is immune."""
        if not self._count:
            self.clear()
            return _NO_CONTACT
        seconds = self.speed_scale / TICKS_PER_SECOND
        self._take_due_steps(hero, seconds)
        self.clock_seconds += seconds
        if not self._count:
            return _NO_CONTACT
        live = self._live
        if self._curving:
            motion.curve(live, seconds)
        if self._accelerating:
            motion.accelerate(live, seconds)
        speed = live.speed
        longest_px = max(speed.item(speed.argmax()), 0) * seconds
        # A very fast bullet makes the tick into several moves, none long enough to cross a wall.
        moves = math.ceil(longest_px / _LONGEST_MOVE_PX)
        if moves <= 1:
            return self._move(seconds, longest_px, hero, hero_radius, vulnerable)
        contacts = [
            self._move(seconds / moves, _LONGEST_MOVE_PX, hero, hero_radius, vulnerable) for _ in range(moves)
        ]
        hit = max((contact.hit for contact in contacts if contact.hit), default=None)
        return Contact(hit, sum(contact.grazes for contact in contacts))

    def burn(self, centre: Point, radius: float) -> Bullets:
        """Destroy the bullets in a circle, and return them."""
        if not self._count:
            return _NO_BULLETS
        return self._extract(motion.squared_distances(self._live, centre) <= radius * radius)

    def brush(self, hero: Point, hero_radius: float) -> int:
        """Count the bullets that one who is immune newly passes through or close by."""
        live = self.live
        fresh = (motion.squared_distances(live, hero) < (hero_radius + GRAZE_PX) ** 2) & (live.grazed == 0)
        live.grazed[fresh] = 1
        return int(np.count_nonzero(fresh))

    def dismiss(self, owner: int) -> Bullets:
        """Destroy one creature's bullets, and return them."""
        return self._extract(self.live.owner == owner)

    def copy(self) -> Self:
        """A pool that goes on as this one would, for looking ahead."""
        twin = copy.copy(self)
        twin._table = Bullets.blank(len(self._table))
        twin._table[: self._count] = self.live
        twin._resize(self._count)
        twin._plans, twin._plan_numbers = self._plans.copy(), self._plan_numbers.copy()
        return twin

    def checksum(self) -> int:
        """Of the bullets' places to a sixteenth of a pixel."""
        live = self.live
        return zlib.crc32((np.concatenate([live.x, live.y]) * 16).astype("<i4").tobytes())

    def _resize(self, count: int) -> None:
        self._count = count
        self._live = self._table[:count]

    def _move(
        self, seconds: float, longest_px: float, hero: Point, hero_radius: float, vulnerable: bool
    ) -> Contact:
        live = self._live
        motion.move_bullets(live, seconds)
        spent = self.walls.stop(live.x, live.y)
        contact = _NO_CONTACT
        if vulnerable and (near := self._near(hero, hero_radius + longest_px + _SLACK_PX)):
            contact = self._touch(np.array(near), spent, seconds, hero, hero_radius)
        [ended] = spent.nonzero()
        if not len(ended):
            return contact
        if np.count_nonzero(bounces := live.bounces[ended]):
            bouncing = bounces > 0
            bounced = live[ended[bouncing]]
            motion.bounce(bounced, self.walls, seconds)
            live[ended[bouncing]] = bounced
            ended = ended[~bouncing]
        self._remove(ended)
        return contact

    def _near(self, hero: Point, reach: float) -> list[int]:
        """The few bullets that are worth an exact test: they may have hit, or grazed for the first time."""
        live = self._live
        squared = motion.squared_distances(live, hero)
        [around] = (squared < (reach + _LARGEST_RADIUS_PX + GRAZE_PX) ** 2).nonzero()
        if not len(around):
            return []
        look, grazed = live.look, live.grazed
        return [
            index
            for index in around.tolist()
            if math.sqrt(squared.item(index)) - _RADII_PX[int(look.item(index))]
            < (reach if grazed.item(index) else reach + GRAZE_PX)
        ]

    def _touch(self, near: Indices, spent: Mask, seconds: float, hero: Point, hero_radius: float) -> Contact:
        """Test the move just made against the hero, and mark the bullets that hit as spent."""
        live = self._live
        gap = motion.closest_approach(live, near, hero, seconds) - hero_radius
        gap -= RADIUS_OF_LOOK_PX[live.look[near].astype(np.intp)]
        grazing = near[(gap >= 0) & (gap < GRAZE_PX) & (live.grazed[near] == 0)]
        live.grazed[grazing] = 1
        hitting = near[gap < 0]
        if not len(hitting):
            return Contact(None, len(grazing))
        spent[hitting] = True
        live.bounces[hitting] = 0
        return Contact(Hit(int(live.owner[hitting[0]])), len(grazing))

    def _take_due_steps(self, hero: Point, seconds: float) -> None:
        # Half a tick's grace rounds each step to the nearest tick. Splinters are due at once, hence the loop.
        limit = self.clock_seconds + seconds / 2
        while len(indices := (self._live.due <= limit).nonzero()[0]):
            due = self._take_out(indices)
            plans = sorted(set(due.plan.tolist()))
            for plan in plans:
                self._follow(due[due.plan == plan] if len(plans) > 1 else due, self._plans[int(plan)], hero)

    def _launch(self, bullets: Bullets, volley: Volley, look: Look, flight: Flight) -> None:
        bullets.x, bullets.y = volley.x, volley.y
        bullets.heading_x, bullets.heading_y = volley.heading_x, volley.heading_y
        bullets.speed = bullets.firing_speed = volley.speed
        bullets.look = look
        bullets.plan = self._number_of(flight) if flight else _EXPIRING
        bullets.due = self.clock_seconds + (0 if flight else LIFETIME_SECONDS)
        self.add(bullets)

    def _follow(self, bullets: Bullets, flight: Flight, hero: Point) -> None:
        """Take the flight's steps up to its next glide, and put back the bullets that go on."""
        bullets.turn = bullets.acceleration = 0
        for taken, step in enumerate(flight, start=1):
            match step:
                case Glide():
                    self._glide(bullets, step, flight[taken:])
                    return
                case Veer(angle):
                    turned = rotated(bullets.heading_x, bullets.heading_y, heading(angle))
                    bullets.heading_x, bullets.heading_y = turned
                case Aim():
                    aimed = normalised(hero[0] - bullets.x, hero[1] - bullets.y)
                    bullets.heading_x, bullets.heading_y, _ = aimed
                case Become(look):
                    bullets.look = look
                case Split():
                    self._split(bullets, step)
                    return
                case Vanish():
                    return
        bullets.plan, bullets.due = _EXPIRING, self.clock_seconds + LIFETIME_SECONDS
        self.add(bullets)

    def _glide(self, bullets: Bullets, glide: Glide, rest: Flight) -> None:
        # A whole number of ticks, so that the turn and the speed come out exactly as asked.
        tick_seconds = self.speed_scale / TICKS_PER_SECOND
        seconds = np.maximum(np.rint(bullets.beat_seconds * (glide.beats / tick_seconds)), 1) * tick_seconds
        bullets.turn = math.radians(glide.turn) / seconds
        if glide.pace is not None:
            bullets.acceleration = (bullets.firing_speed * glide.pace - bullets.speed) / seconds
        bullets.plan, bullets.due = self._number_of(rest), seconds + self.clock_seconds
        self.add(bullets)

    def _split(self, parents: Bullets, split: Split) -> None:
        places = Volley(parents.x, parents.y, parents.heading_x, parents.heading_y, parents.speed)
        children = parents[np.arange(len(parents)).repeat(len(split.volley))]
        children.bounces = children.grazed = 0
        self._launch(children, split.volley.at_each(places), split.look, split.flight)

    def _number_of(self, flight: Flight) -> int:
        number = self._plan_numbers.setdefault(flight, len(self._plans))
        if number == len(self._plans):
            self._plans.append(flight)
        return number

    def _note_motion(self, bullets: Bullets) -> None:
        self._curving = self._curving or bool(np.count_nonzero(bullets.turn))
        self._accelerating = self._accelerating or bool(np.count_nonzero(bullets.acceleration))

    def _extract(self, chosen: Mask) -> Bullets:
        [ascending] = chosen.nonzero()
        return self._take_out(ascending) if len(ascending) else _NO_BULLETS

    def _take_out(self, ascending: Indices) -> Bullets:
        extracted = self._table[ascending]
        self._remove(ascending)
        return extracted

    def _remove(self, ascending: Indices) -> None:
        """Fill the holes from the tail, so that the cost is that of the dead and not of the living."""
        if not len(ascending):
            return
        remaining = self._count - len(ascending)
        if len(ascending) <= _FEW:
            dead, cells = ascending.tolist(), self._table.cells
            survivors = [index for index in range(remaining, self._count) if index not in dead]
            for hole, survivor in zip(dead, survivors, strict=False):
                cells[:, hole] = cells[:, survivor]
        else:
            holes = ascending[: ascending.searchsorted(remaining)]
            tail_survives = np.ones(len(ascending), dtype=np.bool_)
            tail_survives[ascending[len(holes) :] - remaining] = False
            self._table[holes] = self._table[tail_survives.nonzero()[0] + remaining]
        self._resize(remaining)

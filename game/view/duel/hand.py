"""The dice that the hero holds, in their tray. It follows the events, so it never shows a roll too soon."""

import math
from dataclasses import dataclass

import pygame
from pygame import Rect, Vector2

from game.rpg.held_dice import MOST_HELD, HeldDice
from game.systems.events import DiceChange, HandChanged, Side
from game.view import palette
from game.view.particles import Particles
from game.view.sprites import icon, sheet
from game.view.ui import frames, lettering
from game.view.ui.relic_looks import icon_of_relic_family

DIE_PX = 54
TRAY = Rect(236, 216, 176, 37)
DIE_SPOTS = [(TRAY.centerx + 57 * (place - MOST_HELD // 2), 219) for place in range(MOST_HELD)]
LIFT_PX = 9
TUMBLE_SECONDS = 0.4
FLIGHT_SECONDS = 0.15

_FIGURE = lettering.Style(lettering.BIG_NUMBER.colour, bold=True, edge=lettering.Edge.OUTLINE, scale=2)
_FIGURE_RISE_PX = 8
_HOP_SECONDS = 0.25
_BOUNCE_PX = 26
_BOUNCES = 2.5
_LIFT_PX_PER_SECOND = 110
_SPARKS = {
    DiceChange.TURNED: palette.GOLD3,
    DiceChange.WEBBED: palette.WHITE,
    DiceChange.HEATED: palette.RED4,
}


def draw_held_die(
    canvas: pygame.Surface, held: HeldDice, place: int, x: float, y: float, *, chosen: bool
) -> None:
    """At rest, centred on (x, y)."""
    look = "_hot" if place == held.hot else "_chosen" if chosen else ""
    sheet(f"effects/held_die{look}").picture("rest").draw(canvas, x, y)
    lettering.write(canvas, str(held.faces[place]), x, y - _FIGURE_RISE_PX, _FIGURE, lettering.CENTRE)
    if place == held.webbed:
        sheet("effects/die_web").picture("rest").draw(canvas, x, y)


def _draw_tempo_mark(canvas: pygame.Surface, x: int, y: int) -> None:
    for radius, colour in ((11, palette.INK), (10, palette.VIOLET3), (9, palette.VIOLET1)):
        pygame.draw.circle(canvas, colour, (x, y), radius)
    icon(icon_of_relic_family("tempo")).draw(canvas, x, y)


def die_area(place: int) -> Rect:
    return Rect(0, 0, DIE_PX, DIE_PX).move_to(center=DIE_SPOTS[place])


@dataclass
class _Flight:
    start: Vector2
    end: Vector2
    seconds: float = 0.0


class Tray:
    def __init__(self, held: HeldDice, thief_spot: tuple[int, int]) -> None:
        self.held = held
        self.raised: tuple[int, ...] = ()
        """The dice that the action in focus would take."""
        self.in_tempo: tuple[int, ...] = ()
        """The dice that would keep tempo, for a hero to whom it matters."""
        self.destination = Vector2(TRAY.midtop)
        """Where a die that is spent flies to."""
        self._thief_spot = Vector2(thief_spot)
        self._lifts = [0.0] * MOST_HELD
        self._tumbles = [0.0] * MOST_HELD
        self._hops = [0.0] * MOST_HELD
        """The seconds that are left of each."""
        self._flights: list[_Flight] = []
        self._particles = Particles()

    def show(self, event: HandChanged) -> None:
        before, self.held = self.held, event.held
        for place in event.places:
            x, y = DIE_SPOTS[place]
            if event.change in (DiceChange.SPENT, DiceChange.TAKEN):
                end = self._thief_spot if event.by is Side.MONSTER else self.destination
                self._flights.append(_Flight(Vector2(x, y - self._lifts[place]), end))
                self._tumbles[place], self._lifts[place] = TUMBLE_SECONDS + FLIGHT_SECONDS, 0.0
            elif event.change is DiceChange.ROLLED:
                self._tumbles[place] = TUMBLE_SECONDS
            else:
                self._hops[place] = _HOP_SECONDS
                self._particles.burst(x, y, _SPARKS[event.change], count=14, speed=110)
            if event.change is DiceChange.TURNED:
                gain = event.held.faces[place] - before.faces[place]
                ink = palette.GREEN5 if gain > 0 else palette.RED4
                self._particles.say(f"{gain:+}", x, y - 38, lettering.OUTLINED.coloured(ink))

    def settle(self) -> None:
        """The player may choose now, and must see every face."""
        self._tumbles = [0.0] * MOST_HELD

    def update(self, seconds: float) -> None:
        self._particles.update(seconds)
        step = _LIFT_PX_PER_SECOND * seconds
        for place in range(MOST_HELD):
            if 0 < self._tumbles[place] <= seconds:
                x, y = DIE_SPOTS[place]
                self._particles.burst(x, y + 20, palette.STONE6, count=6, speed=50, seconds=0.25)
            self._tumbles[place] = max(0.0, self._tumbles[place] - seconds)
            self._hops[place] = max(0.0, self._hops[place] - seconds)
            wanted = LIFT_PX * (place in self.raised)
            self._lifts[place] += max(-step, min(step, wanted - self._lifts[place]))
        for flight in self._flights:
            flight.seconds += seconds
        self._flights = [flight for flight in self._flights if flight.seconds < FLIGHT_SECONDS]

    def draw(self, canvas: pygame.Surface) -> None:
        if not self.held.faces:
            return
        frames.panel(canvas, TRAY, palette.GREEN1, palette.WOOD3)
        for place, (x, y) in enumerate(DIE_SPOTS):
            frames.ground_shadow(canvas, x, y + 23, 40)
            left = self._tumbles[place] / TUMBLE_SECONDS
            if not left:
                hop = 8 * math.sin(math.pi * self._hops[place] / _HOP_SECONDS)
                draw_held_die(
                    canvas, self.held, place, x, y - self._lifts[place] - hop, chosen=place in self.raised
                )
                if place in self.in_tempo:
                    _draw_tempo_mark(canvas, x + 17, y - 17 - round(self._lifts[place]))
            elif left <= 1:
                bounce = _BOUNCE_PX * left * abs(math.sin(math.pi * _BOUNCES * left))
                sheet("effects/held_die").picture("roll", 1.5 * self._tumbles[place] + x).draw(
                    canvas, x, y - bounce
                )
        for flight in self._flights:
            share = flight.seconds / FLIGHT_SECONDS
            spot = flight.start.lerp(flight.end, 1 - (1 - share) ** 2)
            sheet("effects/held_die_chosen").picture("roll", 2 * flight.seconds).draw(canvas, *spot)
        self._particles.draw(canvas)

"""The dice that the hero holds."""

import pygame

from game.rpg.held_dice import HeldDice
from game.view.sprites import sheet
from game.view.ui import lettering

DIE_PX = 54
_FIGURE = lettering.Style(lettering.BIG_NUMBER.colour, bold=True, edge=lettering.Edge.OUTLINE, scale=2)
_FIGURE_RISE_PX = 8


def draw_held_die(
    canvas: pygame.Surface, held: HeldDice, place: int, x: float, y: float, *, chosen: bool
) -> None:
    """At rest, centred on (x, y)."""
    look = "_hot" if place == held.hot else "_chosen" if chosen else ""
    sheet(f"effects/held_die{look}").picture("rest").draw(canvas, x, y)
    lettering.write(canvas, str(held.faces[place]), x, y - _FIGURE_RISE_PX, _FIGURE, lettering.CENTRE)
    if place == held.webbed:
        sheet("effects/die_web").picture("rest").draw(canvas, x, y)

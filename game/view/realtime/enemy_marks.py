"""What sets an enemy apart from the scenery: its rim, the ring that it stands in, and its gauges."""

from functools import lru_cache

import pygame
from pygame import Rect
from pymunk import Vec2d

from game.systems.realtime.components import Enemy
from game.systems.realtime.definitions import Rank
from game.systems.realtime.floor import RealtimeFloor
from game.view import palette
from game.view.sprites import Picture, icon, rimmed
from game.view.ui import frames, lettering
from game.view.ui.relic_looks import colours_of_family

RIM_COLOUR = palette.GOLD2
"""Light enough for any floor in greyscale, and neither the hero's white nor the notes' cyan."""
BURN_COLOUR = colours_of_family("fire")[-1]
_RIM_PX = 2
"""A single pixel between two lines of ink blurs to the grey of the floor."""
_RING_WIDTH_PER_RADIUS = 2.6
_RING_MARGIN_PX = 14
_RING_FLATNESS = 0.42
_RING_OPACITY = 170
_GAUGE_BELOW_RING_PX = 2
_AILMENT_PITCH_PX = 10
_AILMENT_ABOVE_PX = 6
_STRENGTH_STYLES = {
    "poison": lettering.Style(palette.GREEN5, edge=lettering.Edge.OUTLINE),
    "burn": lettering.Style(BURN_COLOUR, edge=lettering.Edge.OUTLINE),
}
_DOUBLE_DAMAGE = "x2"
"""With a letter, since the font's multiplication sign is too small to read in a fight."""


def draw_standing(canvas: pygame.Surface, picture: Picture, feet: Vec2d, radius: float) -> None:
    """Only enemies stand in a ring, which tells them from the hero where colour does not."""
    ring = _ring_image(radius)
    canvas.blit(ring, ring.get_rect(center=(round(feet.x), round(feet.y) - 1)))
    rimmed(picture, RIM_COLOUR, _RIM_PX).draw(canvas, *feet)


def draw_enemy_gauges(canvas: pygame.Surface, enemy: Enemy, feet: Vec2d, radius: float) -> None:
    if enemy.life == enemy.max_life and not enemy.max_shield:
        return
    top = feet.y + _ring_image(radius).height // 2 + _GAUGE_BELOW_RING_PX
    area = Rect(0, 0, radius * 2 + 6, 2).move_to(midtop=(feet.x, top))
    frames.bar(canvas, area, enemy.life / enemy.max_life, palette.RED3)
    if enemy.shield:
        frames.bar(canvas, area.move(0, 3), enemy.shield / enemy.max_shield, palette.BLUE3)
        if enemy.rank is Rank.ELITE:
            icon("interface/heart").draw(canvas, area.right + 8, area.y + 3)
            lettering.write(canvas, _DOUBLE_DAMAGE, area.right + 15, area.y - 1, lettering.OUTLINED)


def draw_enemy_ailments(canvas: pygame.Surface, floor: RealtimeFloor, enemy: Enemy, crown: Vec2d) -> None:
    """In a row over its head. Poison and burn have their strengths after them."""
    suffers = {
        "stun": floor.is_stunned(enemy),
        "chill": floor.is_chilled(enemy),
        "poison": enemy.poison,
        "burn": enemy.burn,
    }
    names = [name for name, is_so in suffers.items() if is_so]
    x, y = crown.x - (len(names) - 1) / 2 * _AILMENT_PITCH_PX, crown.y - _AILMENT_ABOVE_PX
    for name in names:
        icon(f"ailments/{name}").draw(canvas, x, y)
        if style := _STRENGTH_STYLES.get(name):
            x += lettering.write(canvas, str(suffers[name]), x + 6, y - 3, style) + 2
        x += _AILMENT_PITCH_PX


@lru_cache(maxsize=16)
def _ring_image(radius: float) -> pygame.Surface:
    width = round(radius * _RING_WIDTH_PER_RADIUS) + _RING_MARGIN_PX
    image = pygame.Surface((width, round(width * _RING_FLATNESS)), pygame.SRCALPHA)
    area = image.get_rect()
    pygame.draw.ellipse(image, (*palette.INK, _RING_OPACITY), area)
    pygame.draw.ellipse(image, palette.RED4, area.inflate(-2, -2), 1)
    return image

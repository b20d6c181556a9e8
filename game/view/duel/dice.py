"""The dice of a blow, and the sum that they make."""

import math
from collections.abc import Sequence

import pygame
from pygame import Rect

from game.core.text import Catalogue, inked
from game.systems.events import Side, Struck
from game.view import palette
from game.view.duel.sum_steps import in_tenths, opening_figure, sum_steps
from game.view.sprites import icon, rimmed, sheet
from game.view.ui import frames, lettering
from game.view.ui.lettering import CENTRE, write

SUM_PANEL = Rect(242, 128, 164, 28)
_COLUMNS_X = (270, 324, 378)
_DIE_Y = 106
_STAR_POINTS = 9
_SWAYING_RISE_PX = 33
_ICON_PX = 20
_FREE_BELOW_PX = 22
_STEP_LABEL_PX = 114
ATTACK_DIE_SPOT = (_COLUMNS_X[0], _DIE_Y)


def sum_area(struck: Struck, text: Catalogue) -> Rect:
    """It grows by a line for each step. That of a monster's blow stays while the reroll's button is below."""
    grown = len(sum_steps(struck, text)) * lettering.LINE_PX
    lift = grown if struck.gauges.side is Side.HERO else max(0, grown - _FREE_BELOW_PX)
    return Rect(SUM_PANEL.x, SUM_PANEL.y - lift, SUM_PANEL.width, SUM_PANEL.height + grown)


def draw_dice(
    canvas: pygame.Surface,
    struck: Struck,
    text: Catalogue,
    rolling_seconds: float | None,
    swaying: Sequence[str] = (),
) -> None:
    """The hero's die is always the blue one. `rolling_seconds` is None once the dice have come to rest.

    `swaying` are the icons of whatever has changed the blow.
    """
    strike, plan = struck.strike, struck.strike.plan
    panel = sum_area(struck, text)
    die_y = panel.y - SUM_PANEL.y + _DIE_Y
    _draw_swaying(canvas, swaying, die_y - _SWAYING_RISE_PX)
    attacker, defender = ("red", "blue") if struck.gauges.side is Side.HERO else ("blue", "red")
    clash = strike.clashes[0] if strike.clashes else None
    dice = (
        [(attacker, clash.attack_die, plan.swings[0].die), (defender, clash.defence_die, plan.defence_die)]
        if clash
        else [(attacker, strike.hit_die, 0)]
    )
    for x, (colour, face, was_held) in zip(_COLUMNS_X, dice, strict=False):
        # The hit check is rolled, never held, and a hero who spent a 10 must not take it for that die.
        die = sheet(f"effects/die_{colour if clash else 'red'}")
        frames.ground_shadow(canvas, x, die_y + 17, 28)
        if rolling_seconds is None or was_held:
            die.picture("rest").draw(canvas, x, die_y)
            write(canvas, str(face), x, die_y - 3, lettering.OUTLINED, CENTRE)
        else:
            die.picture("roll", rolling_seconds).draw(
                canvas, x, die_y - 14 * abs(math.sin(rolling_seconds * 14 + x))
            )
    if rolling_seconds is not None:
        return
    frames.panel(canvas, panel, corners=False)
    if not strike.hit:
        needed = text("combat.needed", face=strike.hit_die, needed=plan.hit_needs)
        _write_column(canvas, panel, panel.centerx, text("combat.miss"), needed)
        return
    _draw_star(canvas, _COLUMNS_X[2], die_y, strike.damage)
    if clash:
        _write_column(
            canvas,
            panel,
            _COLUMNS_X[0],
            f"({clash.attack_die}+{clash.attack_bonus})",
            inked(text("combat.attack"), attacker),
        )
        _write_column(
            canvas,
            panel,
            _COLUMNS_X[1],
            f"({clash.defence_die}+{clash.defence_bonus})",
            inked(text("combat.defence"), defender),
        )
        write(canvas, "-", sum(_COLUMNS_X[:2]) / 2, panel.y + 5, lettering.QUIET, CENTRE)
        write(canvas, "=", sum(_COLUMNS_X[1:]) / 2, panel.y + 5, lettering.QUIET, CENTRE)
    else:
        _write_column(
            canvas, panel, sum(_COLUMNS_X[:2]) // 2, text("combat.spell"), text("combat.no_defence")
        )
    steps = sum_steps(struck, text)
    caption = text("combat.base" if steps else "combat.damage")
    _write_column(canvas, panel, _COLUMNS_X[2], in_tenths(opening_figure(strike)), inked(caption, "gold"))
    for number, (label, damage) in enumerate(steps):
        y = panel.y + SUM_PANEL.height - 2 + number * lettering.LINE_PX
        write(canvas, label, _COLUMNS_X[2] - 18, y, lettering.WARM, lettering.RIGHT, _STEP_LABEL_PX)
        write(canvas, f"→{in_tenths(damage)}", _COLUMNS_X[2] - 13, y, lettering.STRONG)


def _draw_swaying(canvas: pygame.Surface, icons: Sequence[str], y: int) -> None:
    pitch = min(_ICON_PX, SUM_PANEL.width / max(1, len(icons)))
    for place, name in enumerate(icons):
        x = SUM_PANEL.centerx + pitch * (place - (len(icons) - 1) / 2)
        rimmed(icon(name), palette.GOLD2, 1).draw(canvas, x, y)


def _write_column(canvas: pygame.Surface, panel: Rect, x: int, figure: str, caption: str) -> None:
    write(canvas, figure, x, panel.y + 5, lettering.STRONG, CENTRE)
    write(canvas, caption, x, panel.y + 15, lettering.QUIET, CENTRE)


def _draw_star(canvas: pygame.Surface, x: int, y: int, damage: int) -> None:
    for outer, colour in ((22, palette.INK), (20, palette.GOLD2), (15, palette.RED3)):
        corners = [
            pygame.Vector2(x, y)
            + pygame.Vector2(outer * (1 if corner % 2 else 0.68), 0).rotate(corner * 180 / _STAR_POINTS)
            for corner in range(2 * _STAR_POINTS)
        ]
        pygame.draw.polygon(canvas, colour, corners)
    write(canvas, str(damage), x, y - 7, lettering.HEADLINE, CENTRE)

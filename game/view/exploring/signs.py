"""The signs on a room's doors, and what they say."""

from typing import NamedTuple

import pygame
from pygame import Rect

from game.core.text import Catalogue, inked
from game.core.units import VIEW_HEIGHT_PX, VIEW_WIDTH_PX, Direction
from game.systems.exploring.signs import Sign, sign_of
from game.systems.run.state import Run
from game.view import palette
from game.view.sprites import icon, sheet
from game.view.ui import frames, lettering

SIGN_SPOTS = {"north": (320, 74), "east": (572, 104), "south": (368, 240), "west": (68, 104)}
"""Three hang in their arches, and the southern one on a gatepost."""
_ICONS = {Sign.MONSTER: "skull"}
_HALF_SIGN_PX = 13
_CAPTION_LIMITS = Rect(3, 0, VIEW_WIDTH_PX - 6, VIEW_HEIGHT_PX)
_TRAIT_ICON_PX = 18


class Notice(NamedTuple):
    """What is known of a room from outside."""

    sign: Sign
    species: str | None = None
    champion: str | None = None

    @property
    def icon(self) -> str:
        return f"interface/{_ICONS.get(self.sign, self.sign)}"


def has_signs(run: Run) -> bool:
    """Only floors that are dealt offer a choice of routes. The first edition's keep their secrets."""
    return not run.plan.realtime and run.content.values.turn_map.deal is not None


def notice_of(run: Run, room: int) -> Notice | None:
    """None for a room that has been cleared and has nothing more to give."""
    if not has_signs(run):
        return None
    sign = sign_of(run, room)
    if sign in (Sign.MONSTER, Sign.CHAMPION):
        return Notice(sign, run.plan.monsters[room].species, run.plan.monsters[room].champion)
    is_spent = sign is Sign.QUIET or (sign is Sign.BED and run.bed_used)
    return None if is_spent and room in run.cleared else Notice(sign)


def door_notices(run: Run) -> dict[Direction, Notice]:
    return {side: notice for side, room in run.room.doors.items() if (notice := notice_of(run, room))}


def told(notice: Notice, text: Catalogue) -> str:
    """What is behind the door, and for a champion its trait's rule."""
    if not notice.species:
        return text(f"sign.{notice.sign}")
    monster = text(f"monster.{notice.species}.name")
    if not notice.champion:
        return text("sign.monster", monster=monster)
    key = f"champion.{notice.champion}"
    return text("sign.champion", monster=monster, trait=text(f"{key}.name"), rule=text(f"{key}.about"))


def champion_warnings(run: Run, text: Catalogue) -> list[str]:
    """A key or a stick walks at once, so these rules can't be left to the buttons' tips."""
    return [
        text(
            "sign.warning",
            way=text(f"way.{side}"),
            trait=text(f"champion.{notice.champion}.name"),
            rule=text(f"champion.{notice.champion}.about"),
        )
        for side, notice in door_notices(run).items()
        if notice.champion
    ]


def draw_signs(canvas: pygame.Surface, run: Run, text: Catalogue) -> None:
    for side, notice in door_notices(run).items():
        sheet("props/door_sign").picture().draw(canvas, *SIGN_SPOTS[side])
        icon(notice.icon).draw(canvas, *SIGN_SPOTS[side])
        if notice.species:
            _draw_caption(canvas, side, notice, text)


def _draw_caption(canvas: pygame.Surface, side: Direction, notice: Notice, text: Catalogue) -> None:
    lines = [text(f"monster.{notice.species}.name")]
    lines += [inked(text(f"champion.{notice.champion}.name"), "gold")] if notice.champion else []
    indent = _TRAIT_ICON_PX * bool(notice.champion)
    box = Rect(0, 0, max(map(lettering.width_of, lines)) + indent + 10, len(lines) * lettering.LINE_PX + 3)
    x, y = SIGN_SPOTS[side]
    if side is Direction.SOUTH:
        box.midleft = (x + _HALF_SIGN_PX + 2, y - 1)
    else:
        box.midtop = (x, y + _HALF_SIGN_PX)
    box.clamp_ip(_CAPTION_LIMITS)
    frames.plate(canvas, box.inflate(2, 2), palette.INK)
    frames.plate(canvas, box, palette.GOLD1 if notice.champion else palette.WOOD3)
    frames.plate(canvas, box.inflate(-2, -2), palette.RED1 if notice.champion else palette.WOOD1)
    if notice.champion:
        icon(f"champions/{notice.champion}").draw(canvas, box.x + 12, box.centery)
    for number, line in enumerate(lines):
        lettering.write(canvas, line, box.x + 5 + indent, box.y + 3 + number * lettering.LINE_PX)

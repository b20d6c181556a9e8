"""Choosing between playing alone and a duet, and the device on which the second player has the notes."""

from pygame import Rect

from game.engine.controls import Device
from game.scenes.shell.context import Context
from game.view.ui.widgets import Chooser

_PARTNERS = (None, Device.MOUSE, Device.PAD, Device.KEYBOARD)


def duet_chooser(context: Context, area: Rect) -> Chooser:
    def step(way: int) -> None:
        context.partner = _PARTNERS[(_PARTNERS.index(context.partner) + way) % len(_PARTNERS)]

    key = f"duet.{context.partner or 'off'}"
    text = context.text
    lacks_pad = context.partner is Device.PAD and not context.input.gamepads.count
    tip = text("duet.no_pad" if lacks_pad else f"{key}_tip")
    return Chooser(area=area, label=text("duet.tag"), value=text(key), step=step, tip=tip)

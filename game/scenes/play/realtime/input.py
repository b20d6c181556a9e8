"""Gathers what the player does between ticks into the next tick's command."""

from game.core.units import Direction
from game.engine.controls import Device, device_of
from game.engine.signals import Pressed, Released
from game.rhythm.notes import Note, Press
from game.scenes.shell.bindings import NOTE_ACTIONS
from game.scenes.shell.context import Context
from game.systems.realtime.commands import Tick


def press_of(pressed: Pressed, context: Context, centre: tuple[int, int]) -> Press | None:
    """The attempt at a note that a control makes, timed from when it arrived. Notes lie around `centre`."""
    if pressed.repeated:
        return None
    song_ms = round(context.clock.song_ms_at(pressed.wall_ms))
    if "hit" in pressed.actions:
        return Press(song_ms, pressed.pointer[0] - centre[0], pressed.pointer[1] - centre[1])
    button = next((side for side in Direction if f"note_{side}" in pressed.actions), None)
    return Press(song_ms, button=button) if button else None


def label_of_note(note: Note, context: Context) -> str:
    """Its number for a mouse, and otherwise the button that plays it."""
    is_clicked = context.device_for("hit") is Device.MOUSE
    return str(note.number) if is_clicked else context.prompt(f"note_{note.button}")


class TickBuilder:
    def __init__(self, context: Context, centre: tuple[int, int]) -> None:
        self._context = context
        self._centre = centre
        self._actions: set[str] = set()
        self._presses: list[Press] = []
        self._releases: list[int] = []

    def notice(self, pressed: Pressed) -> None:
        """In a duet, a slip of one player's finger never spoils the other's part."""
        partner, device = self._context.partner, device_of(pressed.control)
        # Two can share a keyboard, or have a pad each, but a mouse has one hand on it.
        if not (pressed.repeated or partner is device is Device.MOUSE):
            self._actions |= pressed.actions
        if partner in (None, device) and (press := press_of(pressed, self._context, self._centre)):
            self._presses.append(press)

    def notice_release(self, released: Released) -> None:
        """A hold ends only as the last finger is lifted, so neither a slow nor a stray one cuts it short."""
        devices = self._context.input
        plays_notes = any(released.control in devices.bindings[action] for action in NOTE_ACTIONS)
        if plays_notes and not any(map(devices.is_held, NOTE_ACTIONS)):
            self._releases.append(round(self._context.clock.song_ms_at(released.wall_ms)))

    def take(self) -> Tick:
        def is_on(action: str) -> bool:
            """A tap that began and ended between two ticks still counts for one."""
            return action in self._actions or self._context.input.is_held(action)

        tick = Tick(
            move_x=is_on("right") - is_on("left"),
            move_y=is_on("down") - is_on("up"),
            dodge="dodge" in self._actions,
            skill="skill" in self._actions,
            presses=tuple(self._presses),
            releases=tuple(self._releases),
            next_skill="next_skill" in self._actions,
        )
        self._actions.clear()
        self._presses.clear()
        self._releases.clear()
        return tick

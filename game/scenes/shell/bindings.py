"""The game's actions, the controls that they start with, and what happens when one is rebound."""

from collections.abc import Mapping

from game.core.text import Catalogue
from game.engine.controls import ALL_CONTROLS, Device, device_of, printed_letter

Bindings = dict[str, list[str]]

DEFAULTS: Bindings = {
    "up": ["key:w", "pad:stick_up", "pad:dpad_up"],
    "down": ["key:s", "pad:stick_down", "pad:dpad_down"],
    "left": ["key:a", "pad:stick_left", "pad:dpad_left"],
    "right": ["key:d", "pad:stick_right", "pad:dpad_right"],
    "hit": ["mouse:left", "key:z"],
    "note_north": ["key:up", "pad:y"],
    "note_south": ["key:down", "pad:a"],
    "note_west": ["key:left", "pad:x"],
    "note_east": ["key:right", "pad:b"],
    "dodge": ["key:space", "mouse:right", "pad:rightshoulder", "pad:righttrigger"],
    "skill": ["key:e", "pad:leftshoulder", "pad:lefttrigger"],
    "next_skill": ["key:q", "mouse:middle", "pad:leftstick"],
    "next_die": ["key:q", "pad:rightshoulder"],
    "reroll": ["key:x", "pad:x"],
    "use": ["key:f", "key:return", "pad:a"],
    "pack": ["key:i", "pad:x"],
    "hero": ["key:c", "pad:y"],
    "map": ["key:m", "pad:back"],
    "retry": ["key:r", "pad:rightstick"],
    "pause": ["key:escape", "pad:start"],
    "confirm": ["key:space"],
    "back": ["mouse:right", "key:backspace"],
    "fullscreen": ["key:f11"],
    "debug": ["key:f3"],
}
CONTROLS_PER_DEVICE = 2
NOTE_ACTIONS = frozenset({"hit", "note_north", "note_south", "note_west", "note_east"})
BODY_ACTIONS = frozenset({"up", "down", "left", "right", "dodge", "skill", "next_skill"})
"""In a duet, one player has those and the other these."""

_ALWAYS = {"up", "down", "left", "right", "retry", "pause", "fullscreen", "debug"}
# Actions that are in use at the same time can't share a control.
_SITUATIONS = (
    _ALWAYS | NOTE_ACTIONS | BODY_ACTIONS,
    _ALWAYS | {"dodge", "next_skill", "use", "pack", "hero", "map"},
    _ALWAYS | {"confirm", "back", "pack", "hero"},
    _ALWAYS | {"confirm", "back", "skill", "next_die", "reroll"},
)
_LABELS = {
    **{f"key:{way}": arrow for way, arrow in (("up", "↑"), ("down", "↓"), ("left", "←"), ("right", "→"))},
    **{control: control for control in ("mouse:left", "mouse:right")},
    "key:escape": "Esc",
    "pad:leftshoulder": "LB",
    "pad:rightshoulder": "RB",
    "pad:lefttrigger": "LT",
    "pad:righttrigger": "RT",
    "pad:leftstick": "L3",
    "pad:rightstick": "R3",
}


def with_overrides(overrides: Mapping[str, list[str]]) -> Bindings:
    """An action that is newer than the player's settings goes without any control that they gave a rival."""
    chosen = {action: controls for action, controls in overrides.items() if is_sound(action, controls)}

    def left_free(action: str) -> list[str]:
        taken = {control for rival in _rivals_of(action) for control in chosen.get(rival, ())}
        return [control for control in DEFAULTS[action] if control not in taken]

    return {action: left_free(action) for action in DEFAULTS} | chosen


def is_sound(action: str, controls: list[str]) -> bool:
    return action in DEFAULTS and ALL_CONTROLS.issuperset(controls)


def controls_on(bindings: Bindings, action: str, pad: bool) -> list[str]:
    return [control for control in bindings[action] if (device_of(control) is Device.PAD) == pad]


def rebound(bindings: Bindings, action: str, old: str | None, new: str) -> Bindings:
    """Put `new` in the place of `old`. A rival action that had `new` gets `old` in exchange."""

    def swapped(controls: list[str], out: str | None, into: str | None) -> list[str]:
        changed = [into if control == out else control for control in controls] if out else [*controls, into]
        return list(dict.fromkeys(filter(None, changed)))

    result = {rival: swapped(bindings[rival], new, old) for rival in _rivals_of(action)}
    return bindings | result | {action: swapped(bindings[action], old, new)}


def label_of(control: str, text: Catalogue) -> str:
    """What is printed on a control, as short as a key cap needs it."""
    if control in _LABELS:
        return _LABELS[control]
    key = f"control.{control.replace(':', '_')}"
    if key in text:
        return text(key)
    letter = printed_letter(control) if device_of(control) is Device.KEYBOARD else None
    return letter or control.partition(":")[2].replace("_", " ").capitalize()[:10]


def worded_label_of(control: str, text: Catalogue) -> str:
    """The same, but in words where a key cap would show a picture of a mouse."""
    is_mouse = device_of(control) is Device.MOUSE
    return text(f"control.{control.replace(':', '_')}") if is_mouse else label_of(control, text)


def _rivals_of(action: str) -> set[str]:
    return set().union(*(situation for situation in _SITUATIONS if action in situation)) - {action}

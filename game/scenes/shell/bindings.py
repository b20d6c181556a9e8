"""The game's actions, the controls that they start with, and what happens when one is rebound."""

from collections.abc import Mapping

from game.core.text import Catalogue
from game.engine.controls import (
    ALL_CONTROLS,
    ALT_ENTER,
    CMD_ENTER,
    ENTER_KEYS,
    FIXED_MENU_CONTROLS,
    FULLSCREEN_CHORDS,
    IS_MAC,
    Device,
    Menu,
    device_of,
    printed_letter,
    works_menus,
)
from game.view.ui import pad_pictures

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
    # A Mac keeps F11 for showing its desktop.
    "fullscreen": [CMD_ENTER if IS_MAC else "key:f11", ALT_ENTER],
    "debug": ["key:f3"],
}
CONTROLS_PER_DEVICE = 2
NOTE_ACTIONS = frozenset({"hit", "note_north", "note_south", "note_west", "note_east"})
BODY_ACTIONS = frozenset({"up", "down", "left", "right", "dodge", "skill", "next_skill"})
"""In a duet, one player has those and the other these."""

_OVER_MENUS = {"retry", "pause", "fullscreen", "debug"}
"""They are heard before any menu is."""
_ALWAYS = {"up", "down", "left", "right"} | _OVER_MENUS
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
    "pad:a": pad_pictures.SOUTH,
    "pad:b": pad_pictures.EAST,
    "pad:x": pad_pictures.WEST,
    "pad:y": pad_pictures.NORTH,
    "pad:leftshoulder": pad_pictures.LEFT_BUMPER,
    "pad:rightshoulder": pad_pictures.RIGHT_BUMPER,
    "pad:lefttrigger": pad_pictures.LEFT_TRIGGER,
    "pad:righttrigger": pad_pictures.RIGHT_TRIGGER,
    "pad:back": pad_pictures.LEFT_CENTRE,
    "pad:start": pad_pictures.RIGHT_CENTRE,
    "pad:leftstick": pad_pictures.LEFT_STICK + pad_pictures.PRESSED,
    "pad:rightstick": pad_pictures.RIGHT_STICK + pad_pictures.PRESSED,
}
_MODIFIER_NAMES = {"alt": "Option" if IS_MAC else "Alt", "cmd": "Cmd"}
TURNING_BUTTONS = {-1: "pad:leftshoulder", 1: "pad:rightshoulder"}
"""They turn a book's pages, back and forward."""


def with_overrides(overrides: Mapping[str, list[str]]) -> Bindings:
    """An action that is newer than the player's settings goes without any control that they gave a rival."""
    stored = {action: controls for action, controls in overrides.items() if is_sound(action, controls)}
    chosen = {action: [each for each in stored[action] if may_bind(action, each)] for action in stored}

    def left_free(action: str) -> list[str]:
        taken = {control for rival in _rivals_of(action) for control in chosen.get(rival, ())}
        return [control for control in DEFAULTS[action] if control not in taken]

    # Older versions let anything be bound. What an action loses here, it gets back from its defaults.
    for action, controls in chosen.items():
        for lost in (each for each in stored[action] if not may_bind(action, each)):
            spare = controls_on({action: left_free(action)}, action, device_of(lost) is Device.PAD)
            controls += [each for each in spare if each not in controls][:1]

    bindings = {action: left_free(action) for action in DEFAULTS} | chosen
    return bindings | {
        "fullscreen": [each for each in bindings["fullscreen"] if not _is_played(each, bindings)]
    }


def may_bind(action: str, control: str) -> bool:
    """Escape always pauses, the fullscreen chords always do that, and nothing may take a menu's controls."""
    if control == "key:escape":
        return action == "pause"
    if control in FULLSCREEN_CHORDS:
        return action == "fullscreen"
    if action in _OVER_MENUS and works_menus(control):
        return action == "pause" and FIXED_MENU_CONTROLS.get(control) is Menu.BACK
    return True


def is_sound(action: str, controls: list[str]) -> bool:
    return action in DEFAULTS and ALL_CONTROLS.issuperset(controls)


def controls_on(bindings: Bindings, action: str, pad: bool) -> list[str]:
    return [control for control in bindings[action] if (device_of(control) is Device.PAD) == pad]


def rebound(bindings: Bindings, action: str, old: str | None, new: str) -> Bindings:
    """Put `new` in the place of `old`. A rival action that had `new` gets `old` in exchange, if it may."""

    def swapped(controls: list[str], out: str | None, into: str | None) -> list[str]:
        changed = [into if control == out else control for control in controls] if out else [*controls, into]
        return list(dict.fromkeys(filter(None, changed)))

    result = {
        rival: swapped(bindings[rival], new, old if old and may_bind(rival, old) else None)
        for rival in _rivals_of(action)
    }
    return bindings | result | {action: swapped(bindings[action], old, new)}


def label_of(control: str, text: Catalogue) -> str:
    """What is printed on a key, or a picture of a pad's button, as short as a key cap needs it."""
    if control in _LABELS:
        return _LABELS[control]
    if control in FULLSCREEN_CHORDS:
        modifier, key = control.removeprefix("key:").split("+")
        return f"{_MODIFIER_NAMES[modifier]}+{label_of(f'key:{key}', text)}"
    key = f"control.{control.replace(':', '_')}"
    if key in text:
        return text(key, left=pad_pictures.LEFT_STICK, right=pad_pictures.RIGHT_STICK)
    letter = printed_letter(control) if device_of(control) is Device.KEYBOARD else None
    return letter or control.partition(":")[2].replace("_", " ").capitalize()[:10]


def worded_label_of(control: str, text: Catalogue) -> str:
    """The same, but in words where a key cap would show a picture of a mouse."""
    is_mouse = device_of(control) is Device.MOUSE
    return text(f"control.{control.replace(':', '_')}") if is_mouse else label_of(control, text)


def pad_place_of(control: str, text: Catalogue) -> str:
    """The words that explain a picture of a pad's button, or "" for any other control."""
    key = f"pad_place.{control.removeprefix('pad:')}"
    return text(key) if key in text else ""


def _is_played(control: str, bindings: Bindings) -> bool:
    """Whether it is a chord whose keys both have a use in a fight, where they may well be down together."""
    fighting = {each for action in NOTE_ACTIONS | BODY_ACTIONS for each in bindings[action]}
    return not (fighting.isdisjoint(FULLSCREEN_CHORDS.get(control, ())) or fighting.isdisjoint(ENTER_KEYS))


def _rivals_of(action: str) -> set[str]:
    return set().union(*(situation for situation in _SITUATIONS if action in situation)) - {action}

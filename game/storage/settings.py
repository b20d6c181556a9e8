"""The player's options. The file may be edited by hand: each good value is kept, and each bad one named."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta

from game.rhythm.calibration import LARGEST_OFFSET_MS
from game.storage.problems import Problem

SETTINGS_VERSION = 1
LARGEST_SCALE = 8

Percent = Annotated[int, Meta(ge=0, le=100)]


class Settings(msgspec.Struct, frozen=True, kw_only=True):
    language: Literal["system", "en", "es"] = "system"
    music_volume: Percent = 70
    sound_volume: Percent = 80
    hit_volume: Percent = 80
    offset_ms: Annotated[int, Meta(ge=-LARGEST_OFFSET_MS, le=LARGEST_OFFSET_MS)] = 0
    fullscreen: bool = False
    scale: Annotated[int, Meta(ge=0, le=LARGEST_SCALE)] = 0
    """0 suits the desktop."""
    shake: Percent = 100
    flashes: bool = True
    colour_blind: bool = False
    dimming: Percent = 0
    hints: bool = True
    rhythm_casts: bool = True
    wide_timing: bool = False
    auto_cast: bool = False
    slow_bullets: bool = False
    dead_zone: Annotated[int, Meta(ge=15, le=80)] = 25
    rumble: bool = True
    bindings: dict[str, list[str]] = {}
    """The controls of each action that the player has rebound."""


def interpret_settings(fields: dict[str, Any], path: Path, report: Callable[[Problem], None]) -> Settings:
    good: dict[str, Any] = {}
    for name, value in fields.items():
        if name == "bindings" and isinstance(value, dict):
            good[name] = {}
            for action, controls in value.items():
                if _is_valid(name, {action: controls}):
                    good[name][action] = controls
                else:
                    report(Problem("bad_setting", file=path.name, setting=f"bindings.{action}"[:40]))
        elif _is_valid(name, value):
            good[name] = value
        else:
            report(Problem("bad_setting", file=path.name, setting=name[:40]))
    return msgspec.convert(good, Settings, strict=False)


def _is_valid(name: str, value: object) -> bool:
    try:
        # Not strict, so that "true" or "50" in quotes means what its writer meant.
        msgspec.convert({name: value}, Settings, strict=False)
    except msgspec.ValidationError:
        return False
    return name in Settings.__struct_fields__

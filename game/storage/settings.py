"""The player's options. The file may be edited by hand: each good value is kept, and each bad one named."""

import json
import re
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta

from game.rhythm.calibration import LARGEST_OFFSET_MS
from game.rhythm.charts.density import DEFAULT_DENSITY, Density
from game.storage import version_1
from game.storage.documents import Report, parse_json, read_limited
from game.storage.formats import Fields, Format
from game.storage.problems import Damaged, Problem, printable

SETTINGS_FORMAT = Format((version_1.upgrade_settings,))
LARGEST_SCALE = 8
SYSTEM_LANGUAGE = "system"

_MOST_MENDED_CHARACTERS = 20_000
_MOST_NAMED = 12
_LONGEST_NAME = 40
_COMMENT_LINE = re.compile(r"^[ \t]*(//|#).*", re.MULTILINE)
_SPARE_COMMA = re.compile(r",(?=\s*[\]}])")
_TABLE = re.compile(r"\{([^{}]*)\}")
_NAME = re.compile(r"""\b(\w++)["'”]?\s*+[:=]\s*""")
_REST_OF_VALUE = re.compile(r"[^,}\n]*")

Slider = Annotated[int, Meta(ge=0, le=100)]


class Settings(msgspec.Struct, frozen=True, kw_only=True):
    language: Annotated[str, Meta(max_length=16)] = SYSTEM_LANGUAGE
    music_volume: Slider = 70
    sound_volume: Slider = 80
    hit_volume: Slider = 80
    offset_ms: Annotated[int, Meta(ge=-LARGEST_OFFSET_MS, le=LARGEST_OFFSET_MS)] = 0
    fullscreen: bool = False
    scale: Annotated[int, Meta(ge=0, le=LARGEST_SCALE)] = 0
    """0 suits the desktop."""
    fill_window: bool = True
    vsync: bool = True
    shake: Slider = 100
    flashes: bool = True
    colour_blind: bool = False
    dimming: Slider = 0
    hints: bool = True
    rhythm_casts: bool = True
    wide_timing: bool = False
    auto_cast: bool = False
    slow_bullets: bool = False
    draw_songs: bool = False
    """Whether a new run draws a song for each real-time floor from the player's own."""
    recital_density: Density = DEFAULT_DENSITY
    dead_zone: Annotated[int, Meta(ge=15, le=80)] = 25
    rumble: bool = True
    bindings: dict[str, list[str]] = {}
    """The controls of each action that the player has rebound."""
    mods_off: tuple[str, ...] = ()
    """By the names of their folders. Any other in mods/ is on."""


def read_settings(path: Path, report: Report) -> Settings:
    text = read_limited(path)
    try:
        fields = parse_json(text, path)
    except Damaged:
        # A file that is cut off has lost values, which its backup still has.
        if len(text) > _MOST_MENDED_CHARACTERS or not text.rstrip().endswith("}"):
            raise
        if not (fields := _mended(text)):
            raise
    good, bad = _sifted(SETTINGS_FORMAT.upgraded(fields, path))
    for name in bad[:_MOST_NAMED]:
        report(Problem("bad_setting", file=path.name, setting=printable(name, _LONGEST_NAME)))
    return msgspec.convert(good, Settings, strict=False)


def _mended(text: str) -> Fields:
    """Each `name: value` of a file that a slip of the hand, such as a comma too many, has made invalid."""
    fields: Fields = {}
    text, place = _SPARE_COMMA.sub("", _COMMENT_LINE.sub("", text)), 0
    while name := _NAME.search(text, place):
        rest = _REST_OF_VALUE.match(text, name.end())
        assert rest, "it matches even nothing"
        try:
            fields[name[1]], place = json.JSONDecoder().raw_decode(text, name.end())
            if text[place : rest.end()].strip()[:1] in ("", '"', "/", "#"):
                continue
        except (ValueError, RecursionError):
            if inner := name[1] == "bindings" and _TABLE.match(text, name.end()):
                fields[name[1]], place = _mended(inner[1]), inner.end()
                continue
        fields[name[1]], place = rest[0].strip().strip("'“”"), rest.end()
    return fields


def _sifted(fields: Fields) -> tuple[Fields, list[str]]:
    """The good values, and the names of the others."""
    good: Fields = {}
    bad = []
    for name, written in fields.items():
        value = written.strip().lower() if isinstance(written, str) else written
        if name == "bindings" and isinstance(value, dict):
            good[name] = {action: each for action, each in value.items() if _is_valid(name, {action: each})}
            bad += [f"bindings.{action}" for action in value if action not in good[name]]
        elif _is_valid(name, value):
            good[name] = value
        else:
            bad.append(name)
    return good, bad


def _is_valid(name: str, value: object) -> bool:
    if name not in Settings.__struct_fields__:
        return False
    try:
        # Not strict, so that "true" or "50" in quotes means what its writer meant.
        msgspec.json.encode(msgspec.convert({name: value}, Settings, strict=False))
    except (msgspec.ValidationError, UnicodeError):
        return False
    return True

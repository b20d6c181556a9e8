"""Reads the text of an .osu file. A line that cannot be understood is skipped, as in osu!, and counted."""

import codecs
import math
import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable
from pathlib import PurePath
from typing import NamedTuple, TypeVar

from game.core.assets import decode_text
from game.rhythm.beatmaps import limits
from game.rhythm.beatmaps.beatmap import Beatmap, BeatmapError, HitObject, Kind, Tempo
from game.rhythm.labels import as_label

T = TypeVar("T")

_HEADER = re.compile(r"osu\s+file\s+format\s+v(\d{1,4})\b", re.IGNORECASE)
_OTHER_MODES = {1: "osu!taiko", 2: "osu!catch", 3: "osu!mania"}
_FIRST_VERSION_ON_TIME = 5
_OLD_VERSIONS_OFFSET_MS = 24
_DEFAULT_SLIDER_MULTIPLIER = 1.4
_NEW_COMBO_BIT = 4
_FIELD_WIDTH, _FIELD_HEIGHT = 512, 384
_LARGEST_NUMBER = 2**31
# osu! itself holds these values within the same bounds.
_BEAT_BOUNDS_MS = (6, 60_000)
_SPEED_BOUNDS = (0.1, 10)
_MULTIPLIER_BOUNDS = (0.4, 3.6)


class _Line(NamedTuple):
    number: int
    text: str


class _Fault(NamedTuple):
    line: int
    section: str
    key: str
    fields: dict[str, object]


class _Unreadable(Exception):
    """A key under "beatmap" and its fields. It is cheap, because every line of a file may raise one."""

    def __init__(self, key: str, **fields: object) -> None:
        self.key = key
        self.fields = fields


class _TimingPoint(NamedTuple):
    ms: float
    beat_ms: float | None
    """None if the point only sets the sliders' speed."""
    speed: float


def parse(raw: bytes, name: str) -> Beatmap:
    """`name` is the file's, for messages, and stands in for a missing title."""
    document = _Document(raw, name)
    mode = document.number("general", "mode", 0)
    if mode != 0:
        raise BeatmapError("other_mode", file=name, mode=_OTHER_MODES.get(int(mode), f"game mode {mode:g}"))
    if not document.sections["hitobjects"]:
        raise BeatmapError("no_objects", file=name)
    multiplier = document.number("difficulty", "slidermultiplier", _DEFAULT_SLIDER_MULTIPLIER)
    timing = _Timing(document.rows("timingpoints", _timing_point), _clamp(multiplier, _MULTIPLIER_BOUNDS))
    if not timing.tempos:
        raise document.first_fault("timingpoints") or BeatmapError("no_tempo", file=name)
    objects = document.rows("hitobjects", lambda fields: _hit_object(fields, timing))
    if not objects:
        raise document.first_fault("hitobjects") or BeatmapError("no_objects", file=name)
    return Beatmap(
        title=document.label("title", "titleunicode") or as_label(PurePath(name).stem),
        artist=document.label("artist", "artistunicode"),
        difficulty=document.label("version") or "Normal",
        audio_name=document.text("general", "audiofilename").strip('"'),
        offset_ms=_OLD_VERSIONS_OFFSET_MS if document.version < _FIRST_VERSION_ON_TIME else 0,
        tempos=timing.tempos,
        objects=tuple(sorted(objects)),
        skipped_lines=len(document.faults),
        skipped=document.skipped(),
    )


class _Document:
    """The file's lines by section, without blanks and comments. Names are matched in any letter case."""

    def __init__(self, raw: bytes, name: str) -> None:
        self._name = name
        text = _decode(raw)
        if text.count("\n") > limits.MAP_LINES:
            raise BeatmapError("too_long", file=name, limit=f"{limits.MAP_LINES:,}")
        stripped = (_Line(number, line.strip()) for number, line in enumerate(text.split("\n"), start=1))
        self._lines = [line for line in stripped if line.text and not line.text.startswith("//")]
        if not self._lines:
            raise BeatmapError("empty", file=name)
        header = _HEADER.match(self._lines[0].text)
        # osu! takes a map with no header for one of the newest version.
        self.version = int(header[1]) if header else _FIRST_VERSION_ON_TIME
        self.faults: list[_Fault] = []
        self.sections: defaultdict[str, list[_Line]] = defaultdict(list)
        section = "general"
        for line in self._lines:
            # A title may hold two slashes of its own.
            bare = line.text if section == "metadata" and line.text[0] != "[" else _uncommented(line.text)
            if bare.startswith("[") and bare.endswith("]"):
                section = bare[1:-1].strip().lower()
            else:
                self.sections[section].append(_Line(line.number, bare))
        if not header and self.sections.keys().isdisjoint(("metadata", "timingpoints", "hitobjects")):
            raise BeatmapError("no_header", file=name)

    def text(self, section: str, key: str) -> str:
        setting = self._setting(section, key)
        return setting.text if setting else ""

    def label(self, *keys: str) -> str:
        """The first of these pieces of metadata that is given."""
        return next(filter(None, (as_label(self.text("metadata", key)) for key in keys)), "")

    def number(self, section: str, key: str, default: float) -> float:
        setting = self._setting(section, key)
        lines = [setting] if setting and setting.text else []
        return next(iter(self._read(section, lines, lambda text: _number(text, "value"))), default)

    def rows(self, section: str, read: Callable[[list[str]], T]) -> list[T]:
        return self._read(section, self.sections[section], lambda text: read(text.split(",")))

    def first_fault(self, section: str) -> BeatmapError | None:
        """As a reason to refuse the map, when nothing of use is left in this section."""
        fault = next((fault for fault in self.faults if fault.section == section), None)
        if fault is None:
            return None
        key = "bad_last_line" if fault.line == self._lines[-1].number else "bad_line"
        return BeatmapError(key, file=self._name, line=fault.line, cause=_cause(fault))

    def skipped(self) -> BeatmapError | None:
        if not self.faults:
            return None
        first = min(self.faults, key=lambda fault: fault.line)
        key = "skipped_last" if first.line == self._lines[-1].number else "skipped"
        return BeatmapError(
            key, file=self._name, count=len(self.faults), line=first.line, cause=_cause(first)
        )

    def _setting(self, section: str, key: str) -> _Line | None:
        for line in reversed(self.sections[section]):
            found, _, value = line.text.partition(":")
            if found.strip().lower() == key:
                return _Line(line.number, value.strip())
        return None

    def _read(self, section: str, lines: list[_Line], read: Callable[[str], T]) -> list[T]:
        values = []
        for line in lines:
            try:
                values.append(read(line.text))
            except _Unreadable as error:
                self.faults.append(_Fault(line.number, section, error.key, error.fields))
        return values


class _Timing:
    """The tempo and the sliders' speed at every moment."""

    def __init__(self, points: list[_TimingPoint], slider_multiplier: float) -> None:
        # A new tempo resets the speed, unless a point at the same moment sets one.
        self._points = sorted(points, key=lambda point: (point.ms, point.beat_ms is None))
        beats = {point.ms: point.beat_ms for point in self._points if point.beat_ms is not None}
        self.tempos = tuple(Tempo(*tempo) for tempo in beats.items())
        self._pixels_per_beat = 100 * slider_multiplier

    def slide_ms(self, start_ms: float, pixels: float) -> float:
        tempo = self.tempos[max(0, bisect_right(self.tempos, start_ms, key=lambda tempo: tempo.ms) - 1)]
        passed = bisect_right(self._points, start_ms, key=lambda point: point.ms)
        speed = self._points[passed - 1].speed if passed else 1
        return pixels * tempo.beat_ms / (self._pixels_per_beat * speed)


def _timing_point(fields: list[str]) -> _TimingPoint:
    _require(fields, 2, "timing_point")
    ms = _number(fields[0], "time")
    # Maps use these on purpose, for sliders with no ticks and other tricks.
    if fields[1].strip().lower().lstrip("+-") in ("nan", "infinity"):
        return _TimingPoint(ms, None, 1)
    length = _number(fields[1], "beat_length", largest=math.inf)
    if length < 0:
        return _TimingPoint(ms, None, _clamp(100 / -length, _SPEED_BOUNDS))
    inherits = length == 0 or (len(fields) > 6 and fields[6].strip() == "0")
    return _TimingPoint(ms, None if inherits else _clamp(length, _BEAT_BOUNDS_MS), 1)


def _hit_object(fields: list[str], timing: _Timing) -> HitObject:
    _require(fields, 5, "hit_object")
    ms, bits = _number(fields[2], "time"), int(_number(fields[3], "type"))
    x = _clamp(_number(fields[0], "position"), (0, _FIELD_WIDTH))
    y = _clamp(_number(fields[1], "position"), (0, _FIELD_HEIGHT))
    circle = HitObject(ms, Kind.CIRCLE, x=x, y=y, begins_combo=bool(bits & _NEW_COMBO_BIT))
    if bits & Kind.CIRCLE:
        return circle
    if bits & Kind.SLIDER:
        _require(fields, 7, "slider")
        pixels = max(0, _number(fields[7], "length")) if len(fields) > 7 else 0
        spans = max(1, int(_number(fields[6], "slides")))
        return circle._replace(kind=Kind.SLIDER, span_ms=timing.slide_ms(ms, pixels), spans=spans)
    if bits & Kind.SPINNER:
        _require(fields, 6, "spinner")
        return circle._replace(
            kind=Kind.SPINNER, span_ms=max(0, _number(fields[5], "end_time") - ms), spans=1
        )
    raise _Unreadable("bad_type", bits=bits)


def _require(fields: list[str], count: int, what: str) -> None:
    given = len(fields) - (not fields[-1].strip())
    if given < count:
        raise _Unreadable("too_few", what=what, count=count, given=given)


def _number(text: str, what: str, largest: float = _LARGEST_NUMBER) -> float:
    try:
        value = float(text)
    except ValueError:
        raise _Unreadable("no_number", what=what, value=as_label(text)) from None
    if not abs(value) < largest:
        raise _Unreadable("out_of_range", what=what, value=as_label(text))
    return value


def _cause(fault: _Fault) -> BeatmapError:
    """The field `what` names a term, which is put into words with the rest."""
    terms = {"what": BeatmapError(f"term.{fault.fields['what']}")} if "what" in fault.fields else {}
    return BeatmapError(fault.key, **(fault.fields | terms))


def _clamp(value: float, bounds: tuple[float, float]) -> float:
    return min(max(value, bounds[0]), bounds[1])


def _uncommented(text: str) -> str:
    return text.partition("//")[0].rstrip()


def _decode(raw: bytes) -> str:
    # The first character is ASCII, so a zero beside it shows UTF-16 that has lost its byte order mark.
    if 0 in raw[:2]:
        raw = (codecs.BOM_UTF16_BE if raw[0] == 0 else codecs.BOM_UTF16_LE) + raw
    # Editors leave a second byte order mark at the start, and old ones an end-of-file character.
    return decode_text(raw).strip("\ufeff\x1a")

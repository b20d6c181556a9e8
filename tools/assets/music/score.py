"""Reads a `.score` file. The format is described in docs/makers/music.md."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path

from game.core.assets import ContentError, read_text
from tools.assets.music.kit import Kit
from tools.assets.music.theory import DEGREES, OCTAVE, parse_chord, parse_pitch

HOLD, REST, WHOLE_CHORD = "-", ".", "x"
# The descant and the percussion are no part of the track itself. They make its combo layer.
VOICES = ("tune", "counter", "arp", "pad", "bass", "descant")
_ROLES = ("chords", *VOICES, "drums", "fill", "percussion")

_STEPS_PER_BAR = (1, 2, 4, 8, 16)
_RANGES = {"bpm": (40, 240), "room": (0.2, 6)}

# A bar is divided evenly among its steps, and a step among its symbols.
Bar = tuple[tuple[str, ...], ...]


@dataclass(frozen=True)
class Part:
    line: int
    bars: tuple[Bar, ...] = ()
    instrument: str = ""
    shift: int = 0
    # Has no bars of its own: follows the tune on the nearest chord tone beneath it.
    shadow: bool = False


@dataclass
class Section:
    line: int
    parts: dict[str, Part] = field(default_factory=dict)
    shift: int = 0


@dataclass(frozen=True)
class Score:
    file_name: str
    title: str
    bpm: float
    room_seconds: float
    sections: tuple[Section, ...]


@dataclass
class _Statement:
    line: int
    head: str
    # The text after the colon, and each indented line that follows, with their line numbers.
    body: list[tuple[int, str]]

    @property
    def text(self) -> str:
        return " ".join(text for _, text in self.body).strip()


def _semitones(text: str | None) -> int:
    if abs(semitones := int(text or 0)) > OCTAVE:
        raise ValueError(f"{text} transposes by more than an octave")
    return semitones


class _Reader:
    def __init__(self, path: Path, kit: Kit) -> None:
        self._path = path
        self._kit = kit
        self._settings: dict[str, _Statement] = {}
        self._sections: dict[str, Section] = {}

    def read(self) -> Score:
        section = None
        for statement in self._statements():
            with self._blame(statement.line):
                if statement.head.startswith("["):
                    section = self._open_section(statement)
                elif section is not None:
                    self._set_part(section, statement)
                elif statement.head in ("title", "order", *_RANGES):
                    self._settings[statement.head] = statement
                else:
                    raise ValueError(f"'{statement.head}' is not one of title, bpm, room and order")
        for name, section in self._sections.items():
            self._check_lengths(name, section)
        title = self._setting("title").text
        return Score(self._path.name, title, self._number("bpm"), self._number("room"), self._order())

    @contextmanager
    def _blame(self, line: int) -> Iterator[None]:
        try:
            yield
        except ValueError as error:
            raise ContentError(f"{self._path.name}, line {line}: {error}") from error

    def _statements(self) -> list[_Statement]:
        statements: list[_Statement] = []
        for line, raw in enumerate(read_text(self._path).split("\n"), start=1):
            # A sharp is always joined to its letter, so a comment's # never is.
            text = re.sub(r"(^|\s)#.*", "", raw).rstrip()
            if text[:1].isspace() and statements:
                statements[-1].body.append((line, text))
            elif text:
                head, _, rest = text.partition(":")
                statements.append(_Statement(line, head.strip(), [(line, rest)] if rest else []))
        return statements

    def _setting(self, name: str) -> _Statement:
        if name not in self._settings or not self._settings[name].text:
            raise ContentError(f"{self._path.name}, line 1: '{name}:' must be given before the sections")
        return self._settings[name]

    def _number(self, name: str) -> float:
        setting, (low, high) = self._setting(name), _RANGES[name]
        with self._blame(setting.line):
            if not re.fullmatch(r"\d+(\.\d+)?", setting.text) or not low <= float(setting.text) <= high:
                raise ValueError(f"{name} must be a number from {low} to {high}")
        return float(setting.text)

    def _order(self) -> tuple[Section, ...]:
        order = self._setting("order")
        with self._blame(order.line):
            return tuple(self._section(name) for name in order.text.split())

    def _section(self, name: str) -> Section:
        if name not in self._sections:
            raise ValueError(f"there is no section [{name}]")
        return self._sections[name]

    def _open_section(self, statement: _Statement) -> Section:
        match = re.fullmatch(r"\[(\w+)\](?:\s+like\s+(\w+))?(?:\s+([+-]\d\d?))?", statement.head)
        if match is None or statement.body:
            raise ValueError("write [B], [B] like A or [B] like A +2, and do not indent its parts")
        name, model, shift = match.groups()
        if name in self._sections:
            raise ValueError(f"there is already a section [{name}]")
        parts = dict(self._section(model).parts) if model else {}
        self._sections[name] = Section(statement.line, parts, _semitones(shift))
        return self._sections[name]

    def _set_part(self, section: Section, statement: _Statement) -> None:
        match = re.fullmatch(r"(\w+)(?:\s+(\w+))?(?:\s+([+-]\d\d?))?", statement.head)
        if match is None or match[1] not in _ROLES:
            raise ValueError(f"'{statement.head}' is not one of {', '.join(_ROLES)}")
        role, instrument, shift = match.groups()
        if statement.text == "off":
            section.parts.pop(role, None)
            return
        if role in VOICES and instrument not in self._kit.instruments:
            raise ValueError(f"'{role}' needs one of these instruments: {', '.join(self._kit.instruments)}")
        part = Part(statement.line, instrument=instrument or "", shift=_semitones(shift))
        if statement.text == "same":
            if role not in section.parts:
                raise ValueError(f"there is no earlier '{role}' to be the same as")
            part = replace(section.parts[role], instrument=part.instrument, shift=part.shift)
        elif statement.text == "shadow" and role == "counter":
            part = replace(part, shadow=True)
        else:
            part = replace(part, bars=self._bars(statement, self._symbol_check(role)))
        section.parts[role] = part

    def _symbol_check(self, role: str) -> Callable[[str], object]:
        def check_note(symbol: str) -> None:
            if symbol not in (REST, WHOLE_CHORD, *DEGREES):
                parse_pitch(symbol)

        def check_drums(symbol: str) -> None:
            if symbol != REST and not (symbol and set(symbol) <= self._kit.drums.keys()):
                raise ValueError(f"'{symbol}' is not made of the drums {' '.join(self._kit.drums)}")

        return parse_chord if role == "chords" else check_note if role in VOICES else check_drums

    def _bars(self, statement: _Statement, check: Callable[[str], object]) -> tuple[Bar, ...]:
        bars: list[Bar] = []
        for line, text in statement.body:
            with self._blame(line):
                for steps in map(str.split, text.split("|")):
                    if steps == ["%"] and bars:
                        bars.append(bars[-1])
                        continue
                    if len(steps) not in _STEPS_PER_BAR:
                        raise ValueError(f"bar {len(bars) + 1} has {len(steps)} steps, not 1, 2, 4, 8 or 16")
                    bars.append(tuple(tuple(step.split(",")) for step in steps))
                    for symbol in ",".join(steps).split(","):
                        if symbol != HOLD:
                            check(symbol)
        if not bars:
            raise ValueError("a part needs a colon and at least one bar")
        if bars[0][0][0] == HOLD:
            raise ValueError(f"a part cannot start with '{HOLD}': there is nothing to hold")
        return tuple(bars)

    def _check_lengths(self, name: str, section: Section) -> None:
        with self._blame(section.line):
            if "chords" not in section.parts:
                raise ValueError(f"[{name}] has no chords")
        length = len(section.parts["chords"].bars)
        for role, part in section.parts.items():
            with self._blame(part.line):
                if part.bars and length % len(part.bars):
                    raise ValueError(f"{len(part.bars)} bars of {role} do not fit the {length} of [{name}]")


def read_score(path: Path, kit: Kit) -> Score:
    return _Reader(path, kit).read()

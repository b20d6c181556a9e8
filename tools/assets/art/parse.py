"""Turns the statements of a source file into a drawing."""

from collections.abc import Callable
from pathlib import Path

import numpy as np

from game.core.assets import ContentError
from tools.assets.art.colours import INDEX
from tools.assets.art.drawing import REST, ROOT, Change, Drawing, Group, Sequence, Stamp
from tools.assets.art.parts import FEWEST_POINTS, read_pixels, read_shape, read_stamp
from tools.assets.art.source import Statement, read_statements

_NUMBERS_AFTER_VERB = {
    "move": 2,
    "scale": 2,
    "rotate": 1,
    "lean": 1,
    "thicken": 1,
    "hide": 0,
    "show": 0,
}


def parse(path: Path) -> Drawing:
    parser = _Parser()
    for statement in read_statements(path):
        parser.read(statement)
    drawing = parser.drawing
    if not drawing.parts:
        raise ContentError(f"{path}: nothing is drawn")
    if not drawing.animations:
        drawing.animations["idle"] = Sequence([REST])
    return drawing


class _Parser:
    def __init__(self) -> None:
        self.drawing = Drawing()
        self._group = ROOT
        self._anchored = False
        self._readers: dict[str, Callable[[Statement], None]] = {
            "size": self._size,
            "anchor": self._anchor,
            "clip": self._clip,
            "outline": self._outline,
            "material": self._material,
            "key": self._key,
            "point": self._point,
            "px": self._stamp,
            "grid": self._stamp,
            "icon": self._icon,
            "pose": self._pose,
            "variant": self._variant,
            "anim": self._animation,
        } | dict.fromkeys(FEWEST_POINTS, self._shape)

    def read(self, statement: Statement) -> None:
        keyword = statement.words[0]
        if keyword != "size" and self.drawing.size == (0, 0):
            raise statement.error("a drawing starts with 'size WIDTH HEIGHT'")
        if statement.rows and keyword not in ("px", "grid", "icon", "pose", "variant"):
            raise statement.rows[0].error(f"'{keyword}' takes no indented lines")
        if keyword.startswith("@"):
            self._open_group(statement)
        else:
            self._readers[statement.known("statement", keyword, self._readers)](statement)

    def _size(self, statement: Statement) -> None:
        width, height = (int(statement.numbers(word, 1)[0]) for word in statement.arguments("W H", 2, 2))
        if min(width, height) < 1:
            raise statement.error("the size must be at least 1 by 1")
        self.drawing.size = (width, height)
        if not self._anchored:
            self.drawing.anchor = (width // 2, height)

    def _anchor(self, statement: Statement) -> None:
        x, y = statement.numbers(",".join(statement.arguments("X,Y", 1, 2)), 2)
        self.drawing.anchor = (int(x), int(y))
        self._anchored = True

    def _clip(self, statement: Statement) -> None:
        statement.arguments("", 0, 0)
        self.drawing.clipped = True

    def _outline(self, statement: Statement) -> None:
        (word,) = statement.arguments("on|off", 1, 1)
        self.drawing.outlined = statement.known("setting", word, ("on", "off")) == "on"

    def _material(self, statement: Statement) -> None:
        name, *colours = statement.arguments("NAME LINE DEEP SHADOW BASE LIGHT GLINT", 7, 7)
        self.drawing.materials[name] = tuple(INDEX[statement.known("colour", c, INDEX)] for c in colours)

    def _key(self, statement: Statement) -> None:
        key, colour = statement.arguments("CHARACTER COLOUR", 2, 2)
        if len(key) != 1:
            raise statement.error(f"a key is one character, not '{key}'")
        self.drawing.keys[key] = INDEX[statement.known("colour", colour, INDEX)]

    def _open_group(self, statement: Statement) -> None:
        self._group = statement.words[0][1:]
        if self._group in self.drawing.groups:
            if len(statement.words) > 1:
                raise statement.error(f"group '{self._group}' is set up where it is first named")
            return
        parent, pivot, hidden = ROOT, None, False
        words = iter(statement.words[1:])
        for word in words:
            match statement.known("group setting", word, ("in", "pivot", "hidden")):
                case "in":
                    parent = statement.known("group", next(words, ""), self.drawing.groups)
                case "pivot":
                    pivot = np.array(statement.numbers(next(words, ""), 2))
                case _:
                    hidden = True
        self.drawing.groups[self._group] = Group(parent, pivot, hidden)

    def _point(self, statement: Statement) -> None:
        name, place = statement.arguments("NAME X,Y", 2, 2)
        self.drawing.points[name] = (self._group, np.array(statement.numbers(place, 2)))

    def _shape(self, statement: Statement) -> None:
        self.drawing.parts.append(read_shape(statement, self.drawing, self._group))

    def _stamp(self, statement: Statement) -> None:
        self.drawing.parts.append(read_stamp(statement, self.drawing, self._group))

    def _icon(self, statement: Statement) -> None:
        """An icon is a hidden group, a pose that shows it and an animation, all of one name."""
        (name,) = statement.arguments("NAME", 1, 1)
        drawing = self.drawing
        if name in drawing.groups:
            raise statement.error(f"'{name}' is already drawn")
        self._group = name
        drawing.groups[name] = Group(ROOT, hidden=True)
        drawing.poses[name] = [Change(name, "show")]
        drawing.animations[name] = Sequence([name])
        drawing.clipped = True
        width, height = drawing.size
        if not self._anchored:
            drawing.anchor = (width // 2, height // 2)
        if statement.rows:
            pixels = read_pixels(statement, drawing)
            spare = np.subtract(drawing.size, pixels.shape)
            if spare.min() < 0:
                raise statement.error(f"'{name}' is larger than the size, {width} by {height}")
            drawing.parts.append(Stamp(name, np.floor(spare / 2), pixels, frozenset(), is_grid=True))

    def _pose(self, statement: Statement) -> None:
        name, *words = statement.arguments("NAME: CHANGE; CHANGE", 1)
        self.drawing.poses[name.rstrip(":")] = self._changes(statement, words)

    def _variant(self, statement: Statement) -> None:
        axis, name, *words = statement.arguments("AXIS NAME: CHANGE; CHANGE", 2)
        self.drawing.variants.setdefault(axis, {})[name.rstrip(":")] = self._changes(statement, words)

    def _changes(self, statement: Statement, words: list[str]) -> list[Change]:
        return [
            change
            for source, text in [(statement, words), *((row, row.words) for row in statement.rows)]
            for clause in " ".join(text).split(";")
            if clause.strip()
            for change in self._clause(source, *clause.split())
        ]

    def _clause(self, statement: Statement, subject: str, *rest: str) -> list[Change]:
        drawing = self.drawing
        if not rest:
            return drawing.poses[statement.known("pose", subject, drawing.poses)]
        if rest[0] == "becomes":
            old, new = (
                statement.known("material", m, drawing.materials) for m in (subject, " ".join(rest[1:]))
            )
            return [Change(old, "becomes", material=new)]
        groups = [statement.known("group", name, drawing.groups) for name in subject.split(",")]
        changes = []
        words = iter(rest)
        for verb in words:
            count = _NUMBERS_AFTER_VERB[statement.known("change", verb, _NUMBERS_AFTER_VERB)]
            amount = statement.numbers(next(words, ""), count) if count else ()
            if verb in ("scale", "thicken") and 0 in amount:
                raise statement.error(f"cannot {verb} by zero; use 'hide'")
            changes += [Change(group, verb, amount) for group in groups]
        return changes

    def _animation(self, statement: Statement) -> None:
        name, speed, mode, *poses = statement.arguments("NAME FPS loop|once POSE...", 4)
        (fps,) = statement.numbers(speed, 1)
        if fps <= 0:
            raise statement.error("frames per second must be above zero")
        self.drawing.animations[name] = Sequence(
            [statement.known("pose", pose, self.drawing.poses) for pose in poses],
            fps,
            loop=statement.known("mode", mode, ("loop", "once")) == "loop",
        )

"""Reads the statements that draw something: shapes and typed pixels."""

import re

import numpy as np

from tools.assets.art.drawing import Drawing, Piece, Pixels, Shape, Stamp
from tools.assets.art.source import Statement

FEWEST_POINTS = {"ball": 2, "poly": 3, "blob": 3, "limb": 2, "line": 2}
MIRRORS = ("m", "sym")
SHAPE_OPTIONS = (*MIRRORS, "flat", "shiny", "fur", "folds", "soft", "melt", "paint", "bare")
STAMP_OPTIONS = (*MIRRORS, "bare", "edge")
_STEPS = re.compile(r"[+-][0-5]")


def read_shape(statement: Statement, drawing: Drawing, group: str) -> Shape:
    kind = statement.words[0]
    material, *words = statement.arguments("MATERIAL POINTS [OPTIONS]", 2)
    bias = sum(int(word) for word in (material, *words) if _STEPS.fullmatch(word))
    words = [word for word in words if not _STEPS.fullmatch(word)]
    options = frozenset(statement.known("option", word, SHAPE_OPTIONS) for word in words if word.isalpha())
    outlines = " ".join(word for word in words if not word.isalpha()).split("+")
    return Shape(
        group,
        kind,
        None if _STEPS.fullmatch(material) else statement.known("material", material, drawing.materials),
        [_read_piece(statement, drawing, outline.split()) for outline in outlines],
        options,
        bias,
    )


def _read_piece(statement: Statement, drawing: Drawing, words: list[str]) -> Piece:
    kind = statement.words[0]
    if kind == "ball" and len(words) != FEWEST_POINTS[kind]:
        raise statement.error("a ball needs a centre and its radii: 'X,Y RX,RY'")
    if len(words) < FEWEST_POINTS[kind]:
        raise statement.error(f"a {kind} needs at least {FEWEST_POINTS[kind]} points")
    points, ties = [], {}
    for index, word in enumerate(words):
        place, tied, group = word.partition("@")
        points.append(statement.numbers(place, 3 if kind == "limb" else 2))
        if tied:
            ties[index] = statement.known("group", group, drawing.groups)
    return Piece(np.array(points), ties)


def read_stamp(statement: Statement, drawing: Drawing, group: str) -> Stamp:
    corner, *words = statement.arguments("X,Y [ROW/ROW] [OPTIONS]", 1)
    inline = words.pop(0) if words and not statement.rows else ""
    return Stamp(
        group,
        np.array(statement.numbers(corner, 2)),
        read_pixels(statement, drawing, inline),
        frozenset(statement.known("option", word, STAMP_OPTIONS) for word in words),
        is_grid=statement.words[0] == "grid",
    )


def read_pixels(statement: Statement, drawing: Drawing, inline: str = "") -> Pixels:
    """Read the rows indented below a statement, or those given on its own line."""
    sources = [(statement, inline)] if inline else [(row, "/".join(row.words)) for row in statement.rows]
    rows = [
        [drawing.keys[source.known("colour key", key, drawing.keys)] for key in text]
        for source, texts in sources
        for text in texts.split("/")
    ]
    if not any(rows):
        raise statement.error("expected rows of pixels, indented on the lines below")
    pixels = np.zeros((max(map(len, rows)), len(rows)), np.uint8)
    for y, row in enumerate(rows):
        pixels[: len(row), y] = row
    return pixels

"""The logo, written with a broad pen and cast in gold."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from tools.assets.art.drawing import Mask
from tools.assets.art.masks import border, piece_mask, shifted
from tools.assets.scenery.colours import CELLARS, ramp
from tools.assets.scenery.painting import Painting
from tools.assets.scenery.props import Prop

SIZE = (110, 110)
ORIGIN = (20, 70)
NIB = ((-4.2, 1.4), (3.0, -3.6), (4.2, -1.4), (-3.0, 3.6))
DEPTH_PIXELS = 5
# The advance of each letter, and its pen strokes: x to the right and y up from the baseline.
LETTERS = {
    "T": (33, "-4,36 0,43 8,44 34,42 41,46 + 19,42 19,6 24,2 + 19,6 11,2"),
    "D": (46, "-1,45 22,45 32,39 37,28 37,17 31,6 21,2 -1,2 + 9,44 9,3"),
    "o": (31, "4,22 4,7 13,2 22,7 22,22 13,27 4,22"),
    "n": (33, "1,25 5,27 5,2 + 5,20 16,27 22,23 22,5 26,2"),
    "t": (24, "8,37 8,6 13,2 18,5 + 1,26 17,26"),
    "u": (33, "1,25 5,27 5,6 11,2 22,9 + 22,27 22,5 26,2"),
    "a": (32, "4,23 13,27 21,23 21,5 25,2 + 21,17 10,15 4,11 4,6 10,2 21,8"),
    "g": (32, "22,24 13,27 4,22 4,8 11,3 22,9 + 22,27 22,-7 14,-13 5,-11 1,-7"),
    "e": (29, "21,6 13,2 4,7 4,22 13,27 21,21 6,12"),
}
# Each word with its baseline and its metal, from the top of a letter to the bottom.
WORDS = (
    ("Tontuna", 56, "gold3 gold3 gold2 gold2 gold1 gold2"),
    ("Dungeon", 104, "white stone7 stone7 stone6 stone5 stone6"),
)
STRETCH = 1.14


def _strokes(text: str) -> Mask:
    inked = np.zeros(SIZE, bool)
    for stroke in text.split("+"):
        points = np.array([word.split(",") for word in stroke.split()], float) * (STRETCH, -1) + ORIGIN
        for start, end in pairwise(points):
            for first, second in pairwise(np.array([*NIB, NIB[0]])):
                swept = np.array([start + first, start + second, end + second, end + first])
                inked |= piece_mask("poly", swept, np.eye(3), 1, SIZE)
    return inked


def _letter(strokes: str, metal: str) -> Prop:
    art, face = Painting(SIZE, CELLARS), _strokes(strokes)
    rim = face | border(face)
    body: Mask = np.any([shifted(rim, depth // 2, depth) for depth in range(DEPTH_PIXELS)], axis=0)
    edged = body | border(body)
    art.fill(edged | border(edged), "ink")
    art.fill(body, "red1")
    art.fill(body & shifted(rim, 1, 2), "red2")
    art.fill(rim, "wood2")
    band = (art.y - ORIGIN[1] + 34 + (art.x + art.y) % 2 * 0.9) / 6
    art.fill(face, ramp(metal)[np.clip(band, 0, 5).astype(int)])
    art.darken(face & ~shifted(face, -2, -1))
    art.lighten(face & ~shifted(face, 1, 0))
    art.fill(face & ~shifted(face, 0, 1), "white")
    return art.as_prop(*ORIGIN)


def logo_letters(middle: int) -> Iterator[Prop]:
    """Each letter, anchored so that drawing it at (0, 0) puts it in its place."""
    for word, baseline, metal in WORDS:
        x = middle - sum(LETTERS[letter][0] for letter in word) * STRETCH / 2
        for letter in word:
            advance, strokes = LETTERS[letter]
            cast = _letter(strokes, metal)
            yield Prop(cast.pixels, (cast.anchor[0] - round(x), cast.anchor[1] - baseline))
            x += advance * STRETCH

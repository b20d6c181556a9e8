"""Colours as palette indices, the characters that type them, and the shared materials."""

import numpy as np

from game.view.palette import COLOURS

Material = tuple[int, ...]
"""Six palette indices: line, deep, shadow, base, light, glint."""

LINE, DEEP, SHADOW, BASE, LIGHT, GLINT = range(6)

CLEAR = 0
INDEX = {name: index for index, name in enumerate(COLOURS, start=1)}
INK = INDEX["ink"]
RGBA = np.array([(0, 0, 0, 0), *((*colour, 255) for colour in COLOURS.values())], np.uint8)


def plain(index: int) -> Material:
    return (index,) * (GLINT + 1)


_RAMP_KEYS = {
    "stone": "1234567",
    "dusk": "AB",
    "ember": "EFG",
    "wood": "abcd",
    "skin": "st",
    "gold": "ghi",
    "red": "pqrR",
    "green": "vVxXY",
    "blue": "lmn",
    "cyan": "oyz",
    "violet": "uUT",
}
KEYS = {".": CLEAR, "k": INK, "w": INDEX["white"]} | {
    key: INDEX[f"{ramp}{step}"] for ramp, keys in _RAMP_KEYS.items() for step, key in enumerate(keys, start=1)
}

_MATERIALS = {
    "steel": "stone1 stone3 stone4 stone6 stone7 white",
    "iron": "ink stone2 stone3 stone4 stone5 stone7",
    "slate": "stone1 stone3 stone4 stone5 stone6 stone7",
    "grey": "stone1 stone2 stone4 stone5 stone6 stone7",
    "snow": "stone2 stone5 stone6 stone7 white white",
    "fur": "wood1 ember1 ember2 ember3 skin1 skin2",
    "wood": "ink wood1 wood2 wood3 wood4 skin1",
    "hair": "wood1 wood2 wood3 wood4 gold1 gold2",
    "skin": "wood2 wood3 skin1 skin2 skin2 white",
    "belly": "wood2 ember3 skin1 skin2 skin2 white",
    "bone": "wood2 ember3 skin1 skin2 white white",
    "paw": "wood1 wood3 red4 skin1 skin2 white",
    "pink": "red1 red2 red3 red4 skin1 skin2",
    "red": "ink red1 red2 red3 red4 skin2",
    "dark": "ink ink ink red1 red1 red2",
    "gold": "wood2 wood3 gold1 gold2 gold3 white",
    "green": "green1 green2 green3 green4 green5 gold3",
    "moss": "ink green1 green2 green3 green4 green5",
    "blue": "ink blue1 blue2 blue3 cyan2 cyan3",
    "glow": "blue1 cyan1 cyan2 cyan3 white white",
    "violet": "ink stone1 violet1 violet2 violet3 white",
}
# Every colour is also a material without shading.
MATERIALS: dict[str, Material] = {name: plain(index) for name, index in INDEX.items()} | {
    name: tuple(INDEX[colour] for colour in colours.split()) for name, colours in _MATERIALS.items()
}

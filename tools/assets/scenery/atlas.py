"""Packs patches into an indexed PNG, beside the JSON file that the game reads them by."""

from pathlib import Path

import msgspec
import numpy as np
import pygame

from game.view.scenery.atlas import AtlasLayout, Patch
from game.view.scenery.motes import Motes
from tools.assets.art.colours import RGBA
from tools.assets.art.drawing import Pixels
from tools.assets.scenery.painting import Painting
from tools.assets.scenery.props import Prop

WIDTH = 640
KEY_COLOUR = (255, 0, 255)
"""Stands for transparency, and so must be no colour of the palette."""
_NOTHING = Prop(np.zeros((1, 1), np.uint8), (0, 0))


class Atlas:
    def __init__(self) -> None:
        self.patches: dict[str, list[Prop]] = {}
        self.palette: Pixels = RGBA[:, :3].copy()
        self._motes: dict[str, list[Motes]] = {}

    @classmethod
    def of(cls, art: Painting) -> "Atlas":
        """A scene whose layer "base" is this painting."""
        atlas = cls()
        atlas.add_layer("base", art)
        return atlas

    def add_layer(self, name: str, art: Painting, beneath: Pixels | None = None) -> None:
        """Keep only what differs from the developed frames beneath, and then from the first frame."""
        frames = art.developed()
        if beneath is not None:
            frames *= np.any(frames != beneath, axis=0)
        changes = [frame * (frame != frames[0]) for frame in frames[1:]]
        kept = [frames[0], *changes] if np.any(changes) else [frames[0]]
        self.patches[name] = [Prop.trimmed(frame, (0, 0)) if frame.any() else _NOTHING for frame in kept]
        if art.motes:
            self._motes[name] = art.motes

    def save(self, path: Path) -> None:
        """Write PATH.png and PATH.json."""
        across = max(WIDTH, *(len(piece.pixels) for group in self.patches.values() for piece in group))
        places, height = self._pack(across)
        image = pygame.Surface((across, height), depth=8)
        image.set_palette([KEY_COLOUR, *self.palette[1:].tolist()])
        pixels = np.zeros((across, height), np.uint8)
        for piece, (x, y, width, tall) in places.items():
            pixels[x : x + width, y : y + tall] = piece.pixels
        pygame.surfarray.blit_array(image, pixels)
        patches = {
            name: [Patch(places[piece], (-piece.anchor[0], -piece.anchor[1])) for piece in pieces]
            for name, pieces in self.patches.items()
        }
        path.parent.mkdir(parents=True, exist_ok=True)
        pygame.image.save(image, path.with_suffix(".png"))
        path.with_suffix(".json").write_bytes(msgspec.json.encode(AtlasLayout(patches, self._motes)) + b"\n")

    def _pack(self, across: int) -> tuple[dict[Prop, tuple[int, int, int, int]], int]:
        """Put each patch, tallest first, on the first shelf with room for it."""
        pieces = dict.fromkeys(piece for group in self.patches.values() for piece in group)
        filled_by_top: dict[int, int] = {}
        places, bottom = {}, 0
        for piece in sorted(pieces, key=lambda piece: -piece.pixels.shape[1]):
            width, height = piece.pixels.shape
            top = next((top for top, filled in filled_by_top.items() if filled + width <= across), bottom)
            left = filled_by_top.get(top, 0)
            places[piece] = (left, top, width, height)
            filled_by_top[top], bottom = left + width, max(bottom, top + height)
        return places, bottom

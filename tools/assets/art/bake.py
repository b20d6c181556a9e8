"""Renders every pose of a source file and packs the frames into sheets."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, product
from pathlib import Path

import msgspec
import numpy as np
import pygame

from game.core.assets import ContentError
from game.view.sprites import Animation, Pixel, SheetLayout
from tools.assets.art.colours import CLEAR, RGBA
from tools.assets.art.drawing import Change, Drawing, Floats, Pixels
from tools.assets.art.masks import bounds
from tools.assets.art.parse import parse
from tools.assets.art.render import margin, render

FRAMES_PER_ROW = 8


@dataclass(frozen=True)
class BakedSheet:
    name: str
    layout: SheetLayout
    frames: list[Pixels]

    def image(self) -> pygame.Surface:
        width, height = self.layout.size
        columns = min(len(self.frames), FRAMES_PER_ROW)
        rows = -(-len(self.frames) // columns)
        pixels = np.zeros((columns * width, rows * height), np.uint8)
        for index, frame in enumerate(self.frames):
            row, column = divmod(index, columns)
            pixels[column * width : (column + 1) * width, row * height : (row + 1) * height] = frame
        return to_surface(pixels)

    def save(self, folder: Path) -> None:
        path = folder / f"{self.name}.png"
        path.parent.mkdir(parents=True, exist_ok=True)
        pygame.image.save(self.image(), path)
        path.with_suffix(".json").write_bytes(msgspec.json.encode(self.layout) + b"\n")


def to_surface(pixels: Pixels) -> pygame.Surface:
    return pygame.image.frombytes(RGBA[pixels.T].tobytes(), (pixels.shape[0], pixels.shape[1]), "RGBA")


def bake_folder(folder: Path, prefix: str = "") -> Iterator[BakedSheet]:
    """Bake each source whose path within the folder starts with the prefix."""
    names = sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*.art"))
    chosen = [name for name in names if name.startswith(prefix)]
    if not chosen:
        raise ContentError(f"no source matches {folder / prefix}*.art")
    for name in chosen:
        drawing = parse(folder / name)
        for choices in product(*(axis.items() for axis in drawing.variants.values())):
            sheet_name = "_".join([name.removesuffix(".art"), *(choice for choice, _ in choices)])
            yield _bake(sheet_name, drawing, list(chain.from_iterable(changes for _, changes in choices)))


def _bake(name: str, drawing: Drawing, variant: list[Change]) -> BakedSheet:
    poses = list(dict.fromkeys(pose for sequence in drawing.animations.values() for pose in sequence.poses))
    frames = [render(drawing, variant, drawing.poses[pose]) for pose in poses]
    used = np.any([frame.pixels != CLEAR for frame in frames], axis=0)
    if not used.any():
        raise ContentError(f"{name}: every frame is empty")
    columns, rows = bounds(np.ones_like(used) if drawing.clipped else used)

    def within_frame(point: Floats) -> Pixel:
        return int(np.floor(point[0] + 0.5)) - columns.start, int(np.floor(point[1] + 0.5)) - rows.start

    layout = SheetLayout(
        size=(columns.stop - columns.start, rows.stop - rows.start),
        anchor=within_frame(np.add(drawing.anchor, margin(drawing))),
        animations={
            label: Animation([poses.index(pose) for pose in sequence.poses], sequence.fps, sequence.loop)
            for label, sequence in drawing.animations.items()
        },
        points={label: [within_frame(frame.points[label]) for frame in frames] for label in drawing.points},
    )
    return BakedSheet(name, layout, [frame.pixels[columns, rows] for frame in frames])

"""Loads baked sprite sheets: a PNG of equal frames, in rows, and a JSON file that describes it."""

from dataclasses import dataclass
from functools import cache, lru_cache

import msgspec
import pygame

from game.core.assets import ASSETS, ContentError
from game.view.palette import Colour

Pixel = tuple[int, int]


class Animation(msgspec.Struct, frozen=True, omit_defaults=True):
    frames: list[int]
    fps: float = 6.0
    loop: bool = True


class SheetLayout(msgspec.Struct, frozen=True, omit_defaults=True):
    size: Pixel
    anchor: Pixel
    """The pixel that is placed at the drawing position: between the feet, or an icon's centre."""
    animations: dict[str, Animation]
    points: dict[str, list[Pixel]] = {}
    """Named places, such as a hand, with one position for each frame."""


@dataclass(frozen=True, eq=False)
class Picture:
    """One frame and its anchor. Pictures are shared, so never draw on the surface."""

    surface: pygame.Surface
    anchor: Pixel

    def draw(self, canvas: pygame.Surface, x: float, y: float) -> None:
        canvas.blit(self.surface, (round(x) - self.anchor[0], round(y) - self.anchor[1]))


@dataclass(frozen=True, eq=False)
class Sheet:
    layout: SheetLayout
    pictures: list[Picture]

    def frame_index(self, animation: str, seconds: float = 0.0) -> int:
        steps = self.layout.animations[animation]
        step = max(0, int(seconds * steps.fps))
        count = len(steps.frames)
        return steps.frames[step % count if steps.loop else min(step, count - 1)]

    def picture(self, animation: str = "idle", seconds: float = 0.0) -> Picture:
        return self.pictures[self.frame_index(animation, seconds)]


@lru_cache(maxsize=128)
def sheet(name: str) -> Sheet:
    """Load assets/sprites/NAME.png, where NAME is such as "monsters/rat_butcher"."""
    path = ASSETS / "sprites" / f"{name}.png"
    try:
        layout = msgspec.json.decode(path.with_suffix(".json").read_bytes(), type=SheetLayout)
        image = pygame.image.load(path).convert_alpha()
    except (OSError, msgspec.DecodeError) as error:
        raise ContentError(f"sprites/{name}: {error}") from error
    width, height = layout.size
    pictures = [
        Picture(image.subsurface((x, y, width, height)), layout.anchor)
        for y in range(0, image.get_height(), height)
        for x in range(0, image.get_width(), width)
    ]
    return Sheet(layout, pictures)


@cache
def icon(name: str) -> Picture:
    """An icon by "SHEET/NAME", such as "items/bomb". It is anchored at its centre."""
    group, _, member = name.partition("/")
    return sheet(f"icons/{group}").picture(member)


@lru_cache(maxsize=512)
def mirrored(picture: Picture) -> Picture:
    surface = pygame.transform.flip(picture.surface, True, False)
    return Picture(surface, (surface.get_width() - picture.anchor[0], picture.anchor[1]))


@lru_cache(maxsize=256)
def silhouette(picture: Picture, colour: Colour) -> Picture:
    """The picture's shape in one colour, for hit flashes and after-images."""
    shape = pygame.mask.from_surface(picture.surface)
    return Picture(shape.to_surface(setcolor=colour, unsetcolor=(0, 0, 0, 0)), picture.anchor)
